#include "cli/arena_fight.h"

#include "cli/error_messages.h"
#include "match/match.h"

/* On a row of land over a row of water, each hex of one side touches both of the other's. */
static const Point ASHORE[SIDES] = {{2, 0}, {1, 0}}, AFLOAT[SIDES] = {{0, 1}, {1, 1}};

/* The first terrain of that element with the least effect on a fight, or NONE. */
static TerrainId plain_terrain(const Rules *rules, bool water)
{
    TerrainId best = NONE;
    for (TerrainId id = 0; id < rules->terrains.count; id++) {
        const TerrainRule *terrain = &rules->terrains.items[id];
        if (terrain->water == water && !terrain->impassable &&
            (best == NONE || abs(terrain->defence) < abs(rules->terrains.items[best].defence)))
            best = id;
    }
    return best;
}

const Rules *arena_rules_new(const Rules *rules, TerrainId ground)
{
    TerrainId land = plain_terrain(rules, false), water = plain_terrain(rules, true);
    UnitId stand_in = 0; /* until a fight says who stands there */
    while (stand_in < rules->units.count && unit_is_naval(rules, &rules->units.items[stand_in]))
        stand_in++;
    if (land == NONE || stand_in == rules->units.count || rules->civs.count > 0) {
        failure("the arena needs rules that have open land, a land unit and no [civ]");
        return NULL;
    }
    const char *l = rules->terrains.items[land].letter;
    const char *w = rules->terrains.items[water == NONE ? land : water].letter;
    Text base = {0}, field = {0};
    rules_dump(rules, &base);
    text_add(&field, "[scenario]\npeacetime = 0\n[barbarians]\nmin_camps = 0\nmax_camps = 0\n");
    text_add(&field, "[map]\nrow = ");
    text_add_value(
        &field,
        line_of("%s%s%s", l, rules->terrains.items[ground == NONE ? land : ground].letter, l).text);
    text_add(&field, "\nrow = ");
    text_add_value(&field, line_of("%s%s%s", w, w, w).text);
    for (int32_t side = 0; side < SIDES; side++)
        text_add(&field,
                 "\n[civ side%d]\ncontrol = human\ngold = 100000\n"
                 "[group side%d]\nciv = side%d\nunit = %s\nat = %d,%d\n",
                 side, side, side, rules->units.items[stand_in].about.id, ASHORE[side].x,
                 ASHORE[side].y);
    IniDocument document = {0};
    ErrorReport report = {0};
    document_read_text(&document, "rules", base.bytes, (size_t)base.length, &report);
    document_read_text(&document, "arena", field.bytes, (size_t)field.length, &report);
    const Rules *laid = rules_from_document(&document, &report);
    print_and_free_report(&report);
    text_free(&base);
    text_free(&field);
    return laid;
}

static const Piece *piece_of_side(const World *world, CivId side)
{
    const IdList *pieces = &civ_of(world, side)->facts.pieces;
    return pieces->count > 0 ? piece_of(world, pieces->items[0]) : NULL;
}

/* The two strike in turn, for as long as both stand. */
static void trade_blows(Match *match, FightObserver observer)
{
    const World *world = match_world(match);
    match_set_human_controllers(match, CONTROLLER_PERSON);
    while (match_play_until(match, MAX_ROUNDS) == MATCH_WAITING) {
        CivId side = world->active;
        const Piece *own = piece_of_side(world, side), *foe = piece_of_side(world, !side);
        if (!own || !foe)
            return;
        Command blow = {
            .kind = COMMAND_ATTACK, .civ = side, .piece = id_of_piece(world, own), .hex = foe->hex};
        if (observer.see && !command_check(world, &blow))
            observer.see(observer.context, world, own, foe);
        match_command(match, &blow);
        match_command(match, &(Command){.kind = COMMAND_END_TURN, .civ = side});
    }
}

bool arena_fight(const Rules *field, bool fortified, ArenaFighter fighters[SIDES],
                 FightObserver observer)
{
    /* A borrowed copy that differs only in its two groups saves loading the rules for each pair. */
    Rules rules = *field;
    GroupRule groups[SIDES] = {field->groups.items[ATTACKER], field->groups.items[DEFENDER]};
    rules.groups.items = groups;
    for (int32_t side = 0; side < SIDES; side++) {
        groups[side].unit = fighters[side].unit;
        groups[side].soldiers = fighters[side].soldiers;
        groups[side].fortified = fortified && side == DEFENDER;
        if (unit_is_naval(field, &field->units.items[fighters[side].unit]))
            groups[side].at = AFLOAT[side];
    }
    GameSetup setup = setup_default(&rules, 1);
    setup.endless = true;
    Line why;
    Match *match = match_new(&rules, &setup, &why);
    if (!match) {
        failure("%s", why.text);
        return false;
    }
    for (int32_t side = 0; side < SIDES; side++)
        fighters[side].soldiers = piece_of_side(match_world(match), side)->soldiers;
    trade_blows(match, observer);
    for (int32_t side = 0; side < SIDES; side++) {
        const Piece *piece = piece_of_side(match_world(match), side);
        fighters[side].left = piece ? piece->soldiers : 0;
        fighters[side].health = piece ? piece->health : 0;
    }
    match_free(match);
    return true;
}
