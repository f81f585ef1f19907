#include "ui/play/mass_move.h"

#include "ui/map/hex_description.h"
#include "ui/play/cursor.h"
#include "ui/play/next_decision.h"
#include "ui/widgets/widgets.h"
#include "view/known.h"

enum { NEAR_HEXES = 4, PLACE_TURNS = 8, PLACES_PER_GROUP = 4 };

typedef enum { BAND_LAST, BAND_NEAR, BAND_FREE, BAND_ALL, BAND_COUNT } Band;

static bool has_duty(const World *world, const Piece *group)
{
    return group->post != NONE || group->wave || group->stance == STANCE_HEAL ||
           city_at(world, group->hex);
}

/* Ships sail only with a ship, and the rest only without. */
static bool is_in_band(const Play *play, const Piece *group, Band band)
{
    const World *world = play->world;
    const Piece *leader = selected_piece(play);
    if (unit_of(world, group)->role != ROLE_SOLDIER || group->stance == STANCE_ESCORT ||
        piece_is_naval(world, group) != (leader && piece_is_naval(world, leader)))
        return false;
    if (band == BAND_LAST)
        return id_list_has(&play->desk->marchers, group->tag.serial) && group->post == NONE;
    if (band != BAND_ALL && group != leader && has_duty(world, group))
        return false;
    return band != BAND_NEAR || (leader && distance(world, leader->hex, group->hex) <= NEAR_HEXES);
}

/* The caller frees the list. */
static IdList band_of(const Play *play, Band band)
{
    IdList groups = {0};
    EACH_ID (id, my_civ(play)->facts.pieces)
        if (is_in_band(play, piece_of(play->world, id), band))
            ARRAY_PUSH(groups, id);
    return groups;
}

static void offer_band(const Play *play, ChoiceList *choices, Band band)
{
    static const char *const LABELS[BAND_COUNT] = {"Those of the last march",
                                                   "Those near the selected piece",
                                                   "All that are free", "The whole army"};
    static const char *const DETAILS[BAND_COUNT] = {
        "The same groups again, wherever they are now.",
        "Garrisons, guards, waves, escorts and resting groups are left as they are.",
        "From anywhere. Garrisons, guards, waves, escorts and resting groups are left as they are.",
        "Garrisons leave their cities, guards their posts, and waves are called off."};
    IdList groups = band_of(play, band);
    const Piece *leader = selected_piece(play);
    const City *left =
        leader && id_list_has(&groups, play->selected) ? city_at(play->world, leader->hex) : NULL;
    Line caution =
        left && band != BAND_ALL
            ? line_of(" But the selected piece goes, and leaves %s unguarded.", left->name)
            : (Line){""};
    int32_t soldiers = 0;
    EACH_ID (id, groups)
        soldiers += piece_of(play->world, id)->soldiers;
    if (groups.count > 0)
        ARRAY_PUSH(*choices,
                   (Choice){.label = line_of("%s", LABELS[band]),
                            .note = line_of("%s, %s", count_line(groups.count, "group").text,
                                            count_line(soldiers, "soldier").text),
                            .detail = line_of("%s%s", DETAILS[band], caution.text),
                            .value = band});
    ARRAY_FREE(groups);
}

static ChoiceList bands_on_offer(const Play *play)
{
    const Piece *leader = selected_piece(play);
    bool again = !leader || is_in_band(play, leader, BAND_LAST);
    ChoiceList choices = {0};
    for (Band band = again ? BAND_LAST : BAND_NEAR; band < BAND_COUNT; band++)
        offer_band(play, &choices, band);
    return choices;
}

static bool is_hostile(const Play *play, Hex hex)
{
    const Tile *tile = shown_tile(play->world, play->me, hex);
    return is_target(play->world, play->me, hex) ||
           (tile && tile->site == SITE_CITY && are_enemies(play->world, play->me, tile->owner));
}

/* The hexes nearest to the goal, by the way there, that the band could stand on. */
static IdList places_near(Play *play, const IdList *band, Hex goal)
{
    const World *world = play->world;
    Mover mover = mover_of(world, piece_of(world, band->items[0]));
    mover.from = goal;
    mover.moves = mover.full_moves;
    mover.ignores_pieces = true;
    const IdList *reach = paths_reach(play->paths, world, &mover, PLACE_TURNS);
    IdList places = {0};
    EACH_ID (hex, *reach) {
        const Tile *tile = shown_tile(world, play->me, hex);
        const Piece *there = shown_group(world, play->me, hex);
        bool suits = !tile || (mover.costs[tile->terrain] != NONE &&
                               world->rules->terrains.items[tile->terrain].water == mover.naval);
        if (suits && !is_hostile(play, hex) && places.count < PLACES_PER_GROUP * band->count + 3 &&
            (!there || id_list_has(band, id_of_piece(world, there))))
            ARRAY_PUSH(places, hex);
    }
    return places;
}

/* Those who fight hand to hand come first, and then the nearest. */
static PieceId next_to_go(const World *world, const IdList *band, Hex goal)
{
    PieceId first = NONE;
    int32_t first_rank = NUMBER_LIMIT;
    EACH_ID (id, *band) {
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
static Hex best_place(const Play *play, const IdList *places, const Piece *group, Hex goal)
{
    const World *world = play->world;
    int32_t ring = is_hostile(play, goal) ? strike_range(world, group) : 0, lowest = NUMBER_LIMIT;
    Hex best = NONE;
    EACH_ID (hex, *places) {
        const Piece *there = shown_group(world, play->me, hex);
        int32_t cost =
            2 * abs(distance(world, hex, goal) - ring) + distance(world, hex, group->hex);
        if (cost < lowest && (!there || there == group)) {
            best = hex;
            lowest = cost;
        }
    }
    return best;
}

/* Empties the band. One undo takes back all that it can. */
static void march(Play *play, IdList *band, Hex goal)
{
    const World *world = play->world;
    IdList places = places_near(play, band, goal);
    int32_t orders = 0, groups = band->count, stuck = 0;
    play->desk->marchers.count = 0;
    play->desk->last_goal = goal;
    for (PieceId id; (id = next_to_go(world, band, goal)) != NONE; id_list_remove(band, id)) {
        const Piece *group = piece_of(world, id);
        Hex from = group->hex, place = best_place(play, &places, group, goal);
        Command command = {COMMAND_STANCE, play->me, .piece = id, .hex = place,
                           .stance = place == from ? STANCE_NONE : STANCE_GO};
        ARRAY_PUSH(play->desk->marchers, group->tag.serial);
        id_list_remove(&places, place);
        if (place != NONE && (place != from || group->stance == STANCE_GO))
            orders += (orders == 0 ? give : give_also)(play, command);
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
static Hex ask_goal(Play *play)
{
    const Piece *leader = selected_piece(play);
    if (leader && leader->hex == play->desk->cursor && is_in_band(play, leader, BAND_LAST))
        look_at(play, play->desk->last_goal);
    return ask_hex(play, &(Question){"Point at where many groups should march; you then say which.",
                                     "march here",
                                     false,
                                     {.kind = COMMAND_COUNT}});
}

void plan_march(Play *play)
{
    ChoiceList choices = bands_on_offer(play);
    Hex goal = choices.count > 0 ? ask_goal(play) : NONE;
    int32_t chosen = goal == NONE ? NONE : ask_choice(play->ui, "Who marches?", &choices, 0);
    if (choices.count == 0) {
        notify(play, LOOK_WARNING, "You have no soldiers who could march.");
    } else if (chosen != NONE) {
        IdList band = band_of(play, (Band)choices.items[chosen].value);
        if (band.count > 0)
            march(play, &band, goal);
        ARRAY_FREE(band);
    }
    ARRAY_FREE(choices);
}

const char *why_stopped(Play *play, const Piece *piece, Hex goal)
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

void run_standing_orders(Play *play)
{
    const World *world = play->world;
    ARRAY(struct Journey {
        PieceId id;
        Hex goal;
    }) journeys = {0};
    EACH_ID (id, my_civ(play)->facts.pieces)
        if (piece_of(world, id)->stance == STANCE_GO)
            ARRAY_PUSH(journeys, (struct Journey){id, piece_of(world, id)->destination});
    match_run_standing_orders(play->game.match);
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
        play->desk->halts =
            stopped > 1 ? line_of("%s %d more stopped too.", first.text, stopped - 1) : first;
}
