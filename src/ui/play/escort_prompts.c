#include "ui/play/escort_prompts.h"

#include "ui/map/hex_description.h"
#include "ui/widgets/widgets.h"
#include "view/known.h"

/* In hexes: how far off an escort may be, and how much further one seems for having other work. */
enum { ESCORT_RANGE = 10, BUSY_HEXES = 2 };

/* Either may be NULL. */
typedef struct {
    const Piece *group, *ward;
} EscortPair;

static const char *name_of(const PlayScreen *play, const Piece *piece)
{
    return unit_of(play->world, piece)->about.name;
}

static bool is_settler(const PlayScreen *play, const Piece *piece)
{
    return unit_of(play->world, piece)->role == ROLE_SETTLER;
}

static Command escort_command(const PlayScreen *play, EscortPair pair)
{
    Command command = my_command(play, COMMAND_STANCE);
    command.piece = id_of_piece(play->world, pair.group);
    command.stance = STANCE_ESCORT;
    command.hex = pair.ward ? pair.ward->hex : NONE;
    return command;
}

/* In an enemy's reach, with no moves left: only a guard that comes this turn is of use. */
static bool is_stranded(const PlayScreen *play, const Piece *ward)
{
    return ward->moves <= 0 && captors_at(&play->danger, play->world, play->me, ward->hex) > 0;
}

static const Piece *best_escort_for(const PlayScreen *play, const Piece *ward)
{
    const World *world = play->world;
    const Piece *best = NULL;
    int32_t least_trouble = NUMBER_LIMIT;
    EACH_PIECE_OF (group, world, my_civ(play)) {
        int32_t away = distance(world, group->hex, ward->hex);
        int32_t duties = (group->post != NONE) + (group->moves <= 0 && away > 0) +
                         (group->health <= FULL_HEALTH / 2) +
                         2 * (2 * group->soldiers < piece_full_size(world, group)) +
                         (city_at(world, group->hex) != NULL);
        bool at_hand = away == 0 && group->post == NONE && !city_at(world, group->hex);
        int32_t trouble = at_hand ? 0 : 1 + away + BUSY_HEXES * duties;
        if (unit_of(world, group)->role == ROLE_SOLDIER && !piece_is_naval(world, group) &&
            !group->wave && group->stance != STANCE_ESCORT && away <= ESCORT_RANGE &&
            could_travel(world, my_civ(play), group->hex, ward->hex) && trouble < least_trouble &&
            (!is_stranded(play, ward) || could_reach_now(world, play->paths, group, ward->hex))) {
            best = group;
            least_trouble = trouble;
        }
    }
    return best;
}

/* A settler comes before any other that is not under the cursor. */
static const Piece *neediest_civilian(const PlayScreen *play, const Piece *group)
{
    const World *world = play->world;
    const Piece *best = NULL;
    int32_t nearest = NUMBER_LIMIT;
    EACH_PIECE_OF (piece, world, my_civ(play)) {
        if (piece_is_group(piece))
            continue;
        if (piece->hex == play->seat->cursor)
            return piece;
        int32_t away =
            distance(world, group->hex, piece->hex) + (is_settler(play, piece) ? 0 : ESCORT_RANGE);
        if (away < nearest && !escort_of(world, piece)) {
            best = piece;
            nearest = away;
        }
    }
    return best;
}

static EscortPair pair_for(const PlayScreen *play, const Piece *piece)
{
    return piece_is_group(piece) ? (EscortPair){piece, neediest_civilian(play, piece)}
                                 : (EscortPair){best_escort_for(play, piece), piece};
}

Refusal escort_refusal(const PlayScreen *play)
{
    EscortPair pair = pair_for(play, selected_piece(play));
    if (pair.ward && escort_of(play->world, pair.ward))
        return "It already has an escort.";
    if (!pair.group)
        return is_stranded(play, pair.ward) ? "No free group can get to it this turn."
                                            : "No group is near enough, and free, to escort it.";
    Command command = escort_command(play, pair);
    return command_check(play->world, &command);
}

void give_escort(PlayScreen *play)
{
    EscortPair pair = pair_for(play, selected_piece(play));
    if (!pair.group || !pair.ward)
        return;
    Command command = escort_command(play, pair);
    const char *group = name_of(play, pair.group), *ward = name_of(play, pair.ward);
    const City *home = city_at(play->world, pair.group->hex);
    Line cost = home ? line_of(" That leaves %s unguarded.", home->name) : (Line){""};
    if (!give_command(play, command))
        return;
    if (piece_of(play->world, command.piece)->stance == STANCE_ESCORT)
        notify(play, LOOK_PLAIN, "Your %d %s will go wherever the %s goes.%s",
               piece_of(play->world, command.piece)->soldiers, group, ward, cost.text);
    else
        notify(play, LOOK_WARNING, "Your %s can find no way to the %s.", group, ward);
}

void accept_risk(PlayScreen *play, const Piece *civilian)
{
    ARRAY_PUSH(play->seat->dismissed.pieces, civilian->tag.serial);
}

static int32_t captors_on_path(const PlayScreen *play)
{
    return move_preview_captors(&play->preview, play->world, &play->danger, play->me);
}

/* Raiders come out of the fog, so a settler is at risk outside the borders even with none in sight.
 */
static bool settler_leaves_borders(const PlayScreen *play, const Piece *piece)
{
    if (!is_settler(play, piece) || my_civ(play)->facts.cities.count == 0)
        return false;
    EACH_ID (hex, play->preview.path) {
        const Tile *tile = shown_tile(play->world, play->me, hex);
        const Piece *group = group_at(play->world, hex);
        if (move_preview_turn_ends_at(&play->preview, hex_index) && !group &&
            (!tile || tile->owner != play->me))
            return true;
    }
    return false;
}

static MenuChoice escort_choice(const PlayScreen *play, EscortPair pair, Line risk)
{
    const City *city = city_at(play->world, pair.group->hex);
    return (MenuChoice){
        .label = line_of("Take %d %s as escort", pair.group->soldiers, name_of(play, pair.group)),
        .note = bearing_line(play->world, pair.ward->hex, pair.group->hex),
        .detail = line_of("%s An escort would have to be beaten first.%s", risk.text,
                          city ? line_of(" This one is the garrison of %s.", city->name).text : ""),
        .key = ui_keys(play->ui)->keys[ACTION_ESCORT][0]};
}

typedef enum { GO_ESCORTED, STAY, GO_ALONE } EscortAnswer;

/* The safest answer comes first. */
static EscortAnswer ask_how_to_go(PlayScreen *play, EscortPair pair, int32_t captors)
{
    Line risk = captors > 0
                    ? line_of("It would end a turn within reach of %d %s, and may be captured.",
                              captors, captors == 1 ? "enemy" : "enemies")
                    : line_of("Outside your borders, a raider from the fog may capture it.");
    MenuChoiceList choices = {0};
    if (pair.group)
        ARRAY_PUSH(choices, escort_choice(play, pair, risk));
    else
        ARRAY_PUSH(choices, (MenuChoice){.label = line_of("Stay: no group is free to escort it"),
                                         .detail = risk,
                                         .value = STAY});
    ARRAY_PUSH(choices,
               (MenuChoice){.label = line_of("Go alone"), .detail = risk, .value = GO_ALONE});
    int32_t chosen = ask_choice(
        play->ui, line_of("The %s has no escort", name_of(play, pair.ward)).text, &choices, 0);
    EscortAnswer answer = chosen == NONE ? STAY : (EscortAnswer)choices.items[chosen].value;
    ARRAY_FREE(choices);
    return answer;
}

bool agree_to_go(PlayScreen *play)
{
    const Piece *piece = selected_piece(play);
    if (piece_is_group(piece) || escort_of(play->world, piece))
        return true;
    EscortPair pair = pair_for(play, piece);
    int32_t captors = captors_on_path(play);
    bool in_vain = !pair.group || piece->tag.serial == play->seat->goes_alone;
    if (captors == 0 && (in_vain || !settler_leaves_borders(play, piece)))
        return true;
    EscortAnswer answer = ask_how_to_go(play, pair, captors);
    if (answer == GO_ESCORTED) {
        give_escort(play);
        play_refresh(play);
        return escort_of(play->world, selected_piece(play)) && play->preview.kind == PREVIEW_GO;
    }
    if (answer == GO_ALONE)
        play->seat->goes_alone = piece->tag.serial;
    if (answer == GO_ALONE && captors > 0)
        accept_risk(play, piece);
    return answer == GO_ALONE;
}

void write_safety(const PlayScreen *play, Pen *pen)
{
    const Piece *piece = selected_piece(play), *escort = escort_of(play->world, piece);
    bool goes = play->preview.kind == PREVIEW_GO;
    int32_t captors = goes && !escort
                          ? captors_on_path(play)
                          : captors_at(&play->danger, play->world, play->me, piece->hex);
    if (captors > 0)
        pen_line(pen, LOOK_BAD, "May be captured %s", goes && !escort ? "on the way" : "here");
    else if (escort)
        pen_line(pen, LOOK_GOOD, "Escort: %s",
                 escort->hex == piece->hex                             ? name_of(play, escort)
                 : distance(play->world, escort->hex, piece->hex) == 1 ? "beside it, ready"
                                                                       : "on its way");
    else if (is_settler(play, piece) && my_civ(play)->facts.cities.count > 0)
        pen_line(pen, LOOK_WARNING, "%s: press %s",
                 group_at(play->world, piece->hex) ? "To take an escort" : "No escort",
                 action_key(ui_keys(play->ui), ACTION_ESCORT).text);
}
