#include "ui/play/mass_move.h"

#include "text/place_text.h"
#include "ui/map/hex_description.h"
#include "ui/play/cursor.h"
#include "ui/play/next_decision.h"
#include "ui/widgets/widgets.h"

#include <string.h>

enum { NEAR_HEXES = 4 };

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
           city_at(world, group->hex) || tower_at(world, group->hex) ||
           (group->stance == STANCE_FORTIFY && enemy_within(world, group, NEAR_HEXES));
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
    bool is_named = selection == SELECTION_NEAR && group == leader;
    if (selection != SELECTION_ALL && !is_named && has_duty(world, group))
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
    static const char *const LABELS[SELECTION_COUNT] = {
        "Those of the last march", "This and those near it", "All that are free", "The whole army"};
    static const char *const DETAILS[SELECTION_COUNT] = {
        "The same groups again, wherever they are now.",
        "Garrisons, guards, waves, escorts and the resting stay, and so do groups dug in near a "
        "foe.",
        "From anywhere. Garrisons, guards, waves, escorts and the resting stay, and so do groups "
        "dug in near a foe.",
        "Garrisons leave their cities, guards their posts, and waves are called off."};
    IdList groups = groups_in_selection(play, selection);
    const Piece *leader = selected_piece(play);
    Line caution = {""};
    if (selection != SELECTION_ALL && leader && id_list_has(&groups, play->selected)) {
        const City *city = city_at(play->world, leader->hex);
        if (city || tower_at(play->world, leader->hex))
            caution = line_of(" But the selected piece goes, and leaves %s unguarded.",
                              city ? city->name : "a watchtower");
    }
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

static Line halt_line(const March *march)
{
    if (march->state == MARCH_BLOCKED)
        return line_of("Your march has stopped: it found no way through.");
    return march->state == MARCH_MET_ENEMY ? line_of("Your march has stopped: an enemy is near.")
                                           : (Line){""};
}

/* One undo takes back all that it can. */
static void send_groups_to(PlayScreen *play, const IdList *selection, Hex goal)
{
    play->seat->marchers.count = 0;
    play->seat->last_goal = goal;
    EACH_ID (id, *selection)
        ARRAY_PUSH(play->seat->marchers, piece_of(play->world, id)->tag.serial);
    person_march(play->person, selection, goal);
    ARRAY_PUSH(play->undo_steps, (UndoStep){selection->items[0], 1});
    const March *latest = NULL;
    EACH_MARCH(march, play->person)
    latest = march;
    Line who = count_line(selection->count, "group"),
         where = place_line(play->world, goal, play->me);
    if (!latest || latest->state == MARCH_ARRIVED)
        notify(play, LOOK_PLAIN, "%s gathered %s.", who.text, where.text);
    else if (latest->state == MARCH_UNDER_WAY)
        notify(play, LOOK_PLAIN,
               "%s will march together and gather %s, stopping if an enemy comes near.", who.text,
               where.text);
    else
        notify(play, LOOK_WARNING, "%s", halt_line(latest).text);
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
    if (captors_ahead(world, play->paths, piece, goal) > 0)
        return "an enemy could capture it further on";
    if (paths_find(play->paths, world, &mover, goal, 0, NONE) == NONE)
        return "there is no way through";
    if (escort_of(world, piece))
        return "its escort cannot get through to it";
    return can_stop(world, &mover, paths_trace(play->paths, goal)->items[0])
               ? "the way is much longer than it looked"
               : "friends who are staying put block the way";
}

/* The march that has stopped the piece or brought it to its place, or NULL. */
static const March *march_that_stopped(const PlayScreen *play, const Piece *piece)
{
    EACH_MARCH(march, play->person)
    if (id_list_has(&march->groups, piece->tag.serial) &&
        (march->state != MARCH_UNDER_WAY ||
         distance(play->world, piece->hex, march->goal) <= NEAR_HEXES))
        return march;
    return NULL;
}

/* Why the piece's journey has just ended short; "" if it has not. */
static Line stop_line(PlayScreen *play, const Piece *piece, Hex goal)
{
    if (piece->civ != play->me || piece->stance != STANCE_NONE)
        return (Line){""};
    const March *march = march_that_stopped(play, piece);
    if (march && march->goal == goal)
        return halt_line(march);
    const char *why = why_stopped(play, piece, goal);
    return why ? line_of("Your %s stopped %s: %s.", unit_of(play->world, piece)->about.name,
                         place_line(play->world, piece->hex, play->me).text, why)
               : (Line){""};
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
        Line why = piece_exists(world, journey->id)
                       ? stop_line(play, piece_of(world, journey->id), journey->goal)
                       : (Line){""};
        /* A march is told of once. */
        if (*why.text && strcmp(why.text, first.text) != 0 && stopped++ == 0)
            first = why;
    }
    ARRAY_FREE(journeys);
    if (stopped > 0)
        play->seat->halts =
            stopped > 1 ? line_of("%s %d more stopped too.", first.text, stopped - 1) : first;
}
