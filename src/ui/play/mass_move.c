#include "ui/play/mass_move.h"

#include "ui/map/hex_description.h"
#include "ui/play/cursor.h"
#include "ui/play/next_decision.h"
#include "ui/widgets/widgets.h"
#include "view/known.h"

enum { NEAR_HEXES = 4, PLACE_TURNS = 8, PLACES_PER_GROUP = 4 };

typedef enum {
    SELECTION_LAST,
    SELECTION_NEAR,
    SELECTION_FREE,
    SELECTION_ALL,
    SELECTION_COUNT
} GroupSelection;

static bool has_duty(const World *world, const Piece *group)
{
    return group->post != NONE || group->wave || group->stance == STANCE_HEAL ||
           city_at(world, group->hex);
}

/* Ships sail only with a ship, and the rest only without. */
static bool is_in_selection(const PlayScreen *play, const Piece *group, GroupSelection selection)
{
    const World *world = play->world;
    const Piece *leader = selected_piece(play);
    if (unit_of(world, group)->role != ROLE_SOLDIER || group->stance == STANCE_ESCORT ||
        piece_is_naval(world, group) != (leader && piece_is_naval(world, leader)))
        return false;
    if (selection == SELECTION_LAST)
        return id_list_has(&play->seat->marchers, group->tag.serial) && group->post == NONE;
    if (selection != SELECTION_ALL && group != leader && has_duty(world, group))
        return false;
    return selection != SELECTION_NEAR ||
           (leader && distance(world, leader->hex, group->hex) <= NEAR_HEXES);
}

/* The caller frees the list. */
static IdList groups_in_selection(const PlayScreen *play, GroupSelection selection)
{
    IdList groups = {0};
    EACH_ID (id, my_civ(play)->facts.pieces)
        if (is_in_selection(play, piece_of(play->world, id), selection))
            ARRAY_PUSH(groups, id);
    return groups;
}

static void offer_selection(const PlayScreen *play, MenuChoiceList *choices,
                            GroupSelection selection)
{
    static const char *const LABELS[SELECTION_COUNT] = {"Those of the last march",
                                                        "Those near the selected piece",
                                                        "All that are free", "The whole army"};
    static const char *const DETAILS[SELECTION_COUNT] = {
        "The same groups again, wherever they are now.",
        "Garrisons, guards, waves, escorts and resting groups are left as they are.",
        "From anywhere. Garrisons, guards, waves, escorts and resting groups are left as they are.",
        "Garrisons leave their cities, guards their posts, and waves are called off."};
    IdList groups = groups_in_selection(play, selection);
    const Piece *leader = selected_piece(play);
    const City *left =
        leader && id_list_has(&groups, play->selected) ? city_at(play->world, leader->hex) : NULL;
    Line caution =
        left && selection != SELECTION_ALL
            ? line_of(" But the selected piece goes, and leaves %s unguarded.", left->name)
            : (Line){""};
    int32_t soldiers = 0;
    EACH_ID (id, groups)
        soldiers += piece_of(play->world, id)->soldiers;
    if (groups.count > 0)
        ARRAY_PUSH(*choices,
                   (MenuChoice){.label = line_of("%s", LABELS[selection]),
                                .note = line_of("%s, %s", count_line(groups.count, "group").text,
                                                count_line(soldiers, "soldier").text),
                                .detail = line_of("%s%s", DETAILS[selection], caution.text),
                                .value = selection});
    ARRAY_FREE(groups);
}

static MenuChoiceList selections_on_offer(const PlayScreen *play)
{
    const Piece *leader = selected_piece(play);
    bool again = !leader || is_in_selection(play, leader, SELECTION_LAST);
    MenuChoiceList choices = {0};
    for (GroupSelection selection = again ? SELECTION_LAST : SELECTION_NEAR;
         selection < SELECTION_COUNT; selection++)
        offer_selection(play, &choices, selection);
    return choices;
}

static bool is_hostile(const PlayScreen *play, Hex hex)
{
    const Tile *tile = shown_tile(play->world, play->me, hex);
    return is_target(play->world, play->me, hex) ||
           (tile && tile->site == SITE_CITY && are_enemies(play->world, play->me, tile->owner));
}

/* The hexes nearest to the goal, by the way there, that the selection could stand on. */
static IdList places_near(PlayScreen *play, const IdList *selection, Hex goal)
{
    const World *world = play->world;
    Mover mover = mover_of(world, piece_of(world, selection->items[0]));
    mover.from = goal;
    mover.moves = mover.full_moves;
    mover.ignores_pieces = true;
    const IdList *reach = paths_reach(play->paths, world, &mover, PLACE_TURNS);
    IdList places = {0};
    EACH_ID (hex, *reach) {
        const Tile *tile = shown_tile(world, play->me, hex);
        const Piece *there = group_at(world, hex);
        bool suits = !tile || (mover.costs[tile->terrain] != NONE &&
                               world->rules->terrains.items[tile->terrain].water == mover.naval);
        if (suits && !is_hostile(play, hex) &&
            places.count < PLACES_PER_GROUP * selection->count + 3 &&
            (!there || id_list_has(selection, id_of_piece(world, there))))
            ARRAY_PUSH(places, hex);
    }
    return places;
}

/* Those who fight hand to hand come first, and then the nearest. */
static PieceId next_to_go(const World *world, const IdList *selection, Hex goal)
{
    PieceId first = NONE;
    int32_t first_rank = NUMBER_LIMIT;
    EACH_ID (id, *selection) {
        const Piece *group = piece_of(world, id);
        int32_t rank =
            distance(world, group->hex, goal) + (strike_range(world, group) > 1) * MAX_MAP_WIDTH;
        if (rank < first_rank) {
            first = id;
            first_rank = rank;
        }
    }
    return first;
}

/* Near the goal, on the group's own side of it, and for archers no nearer to an enemy than they
 * need be. NONE if there is none. */
static Hex best_place(const PlayScreen *play, const IdList *places, const Piece *group, Hex goal)
{
    const World *world = play->world;
    int32_t ring = is_hostile(play, goal) ? strike_range(world, group) : 0, lowest = NUMBER_LIMIT;
    Hex best = NONE;
    EACH_ID (hex, *places) {
        const Piece *there = group_at(world, hex);
        int32_t cost =
            2 * abs(distance(world, hex, goal) - ring) + distance(world, hex, group->hex);
        if (cost < lowest && (!there || there == group)) {
            best = hex;
            lowest = cost;
        }
    }
    return best;
}

/* Empties the selection. One undo takes back all that it can. */
static void send_groups_to(PlayScreen *play, IdList *selection, Hex goal)
{
    const World *world = play->world;
    IdList places = places_near(play, selection, goal);
    int32_t orders = 0, groups = selection->count, stuck = 0;
    play->seat->marchers.count = 0;
    play->seat->last_goal = goal;
    for (PieceId id; (id = next_to_go(world, selection, goal)) != NONE;
         id_list_remove(selection, id)) {
        const Piece *group = piece_of(world, id);
        Hex from = group->hex, place = best_place(play, &places, group, goal);
        Command command = {COMMAND_STANCE, play->me, .piece = id, .hex = place,
                           .stance = place == from ? STANCE_NONE : STANCE_GO};
        ARRAY_PUSH(play->seat->marchers, group->tag.serial);
        id_list_remove(&places, place);
        if (place != NONE && (place != from || group->stance == STANCE_GO))
            orders += (orders == 0 ? give_command : give_follow_up_command)(play, command);
        group = piece_of(world, id);
        stuck += place != from && group->hex == from && group->stance != STANCE_GO;
    }
    ARRAY_FREE(places);
    if (stuck > 0)
        notify(play, LOOK_WARNING, "%d of the %s found no way there.", stuck,
               count_line(groups, "group").text);
    else
        notify(play, LOOK_PLAIN, "%s will gather %s, stopping if an enemy comes near.",
               count_line(groups, "group").text, place_line(world, goal, play->me).text);
    play->has_ordered = true;
    select_first(play);
}

/* The cursor starts on the last goal, unless the person has already aimed it. */
static Hex ask_goal(PlayScreen *play)
{
    const Piece *leader = selected_piece(play);
    if (leader && leader->hex == play->seat->cursor &&
        is_in_selection(play, leader, SELECTION_LAST))
        look_at(play, play->seat->last_goal);
    return ask_hex(play,
                   &(HexPrompt){"Point at where many groups should march; you then say which.",
                                "march here",
                                false,
                                {.kind = COMMAND_COUNT}});
}

void plan_march(PlayScreen *play)
{
    MenuChoiceList choices = selections_on_offer(play);
    Hex goal = choices.count > 0 ? ask_goal(play) : NONE;
    int32_t chosen = goal == NONE ? NONE : ask_choice(play->ui, "Who marches?", &choices, 0);
    if (choices.count == 0) {
        notify(play, LOOK_WARNING, "You have no soldiers who could march.");
    } else if (chosen != NONE) {
        IdList selection = groups_in_selection(play, (GroupSelection)choices.items[chosen].value);
        if (selection.count > 0)
            send_groups_to(play, &selection, goal);
        ARRAY_FREE(selection);
    }
    ARRAY_FREE(choices);
}

const char *why_stopped(PlayScreen *play, const Piece *piece, Hex goal)
{
    const World *world = play->world;
    Mover mover = traveller_of(world, piece);
    if (piece->hex == goal ||
        (distance(world, piece->hex, goal) <= 2 && !can_stop(world, &mover, goal)))
        return NULL;
    if (enemy_within(world, piece, world->rules->combat.alarm_radius))
        return "an enemy is near";
    if (paths_find(play->paths, world, &mover, goal, 0, NONE) == NONE)
        return "there is no way through";
    if (escort_of(world, piece))
        return "its escort cannot get through to it";
    return can_stop(world, &mover, paths_trace(play->paths, goal)->items[0])
               ? "the way is much longer than it looked"
               : "friends who are staying put block the way";
}

void run_standing_orders(PlayScreen *play)
{
    const World *world = play->world;
    ARRAY(struct Journey {
        PieceId id;
        Hex goal;
    }) journeys = {0};
    EACH_ID (id, my_civ(play)->facts.pieces)
        if (piece_of(world, id)->stance == STANCE_GO)
            ARRAY_PUSH(journeys, (struct Journey){id, piece_of(world, id)->destination});
    person_run_standing_orders(play->person);
    int32_t stopped = 0;
    Line first = {""};
    EACH (const struct Journey, journey, journeys) {
        const Piece *piece = piece_exists(world, journey->id) ? piece_of(world, journey->id) : NULL;
        const char *why = piece && piece->civ == play->me && piece->stance == STANCE_NONE
                              ? why_stopped(play, piece, journey->goal)
                              : NULL;
        if (why && stopped++ == 0)
            first = line_of("Your %s stopped %s: %s.", unit_of(world, piece)->about.name,
                            place_line(world, piece->hex, play->me).text, why);
    }
    ARRAY_FREE(journeys);
    if (stopped > 0)
        play->seat->halts =
            stopped > 1 ? line_of("%s %d more stopped too.", first.text, stopped - 1) : first;
}
