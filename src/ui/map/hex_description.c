#include "ui/map/hex_description.h"

#include "text/tribe_text.h"
#include "ui/map/symbols.h"
#include "view/known.h"

#include <ctype.h>
#include <string.h>

enum { HEALTH_COLUMNS = 10 };

Look tone_look(EventTone tone)
{
    static const Look LOOKS[] = {
        [TONE_PLAIN] = LOOK_PLAIN, [TONE_GOOD] = LOOK_GOOD, [TONE_BAD] = LOOK_BAD};
    return LOOKS[tone];
}

Look health_look(int32_t health, int32_t full)
{
    if (health > percent_of(full, 66))
        return LOOK_GOOD;
    return health > percent_of(full, 33) ? LOOK_WARNING : LOOK_BAD;
}

/* "1.5" for 18 twelfths. */
static Line moves_line(int32_t moves)
{
    return decimal_line(divide_up(moves * 10, MOVE), 1);
}

Line compass_line(const World *world, Hex from, Hex to)
{
    const char *wind = hex_bearing(world->grid, from, to), *second = strchr(wind, '-');
    return second ? line_of("%c%c", toupper(wind[0]), toupper(second[1]))
                  : line_of("%c", toupper(wind[0]));
}

Line bearing_line(const World *world, Hex from, Hex to)
{
    int32_t away = distance(world, from, to);
    if (away == 0)
        return line_of("here");
    return line_of("%d hex%s %s", away, away == 1 ? "" : "es", compass_line(world, from, to).text);
}

Line job_line(const Rules *rules, Job job)
{
    if (job.kind == JOB_IMPROVE)
        return line_of("%s", rules->improvements.items[job.improvement].about.name);
    return line_of("%s", job.kind == JOB_ROAD ? "Road" : "Repairs");
}

Line orders_line(const World *world, const Piece *piece)
{
    static const char *const STANCES[] = {[STANCE_NONE] = "",
                                          [STANCE_FORTIFY] = "fortified",
                                          [STANCE_SENTRY] = "on sentry",
                                          [STANCE_HEAL] = "resting",
                                          [STANCE_GO] = "going",
                                          [STANCE_EXPLORE] = "exploring",
                                          [STANCE_AUTOMATE] = "automated",
                                          [STANCE_ESCORT] = "escorting"};
    const Civ *civ = civ_of(world, piece->civ);
    if (piece->job.kind != JOB_NONE)
        return line_of("%s in %s", job_line(world->rules, piece->job).text,
                       count_line(job_turns_left(world, piece), "turn").text);
    const Wave *wave = piece->wave ? civ_wave(civ, piece->wave) : NULL;
    if (wave)
        return line_of("in a wave, %s", WAVE_STATE_NAMES[wave->state]);
    if (piece->post != NONE && piece->post < civ->posts.count)
        return line_of("guards a %s post", POST_LINE_NAMES[civ->posts.items[piece->post].line]);
    if (piece->stance == STANCE_GO && piece->destination != NONE)
        return line_of("going %s", bearing_line(world, piece->hex, piece->destination).text);
    return line_of("%s", STANCES[piece->stance]);
}

void describe_piece_symbol(Pen *pen, const World *world, CivId viewer, const Piece *piece)
{
    EventActor actor = actor_of_piece(piece);
    pen_piece(pen, world, viewer, &actor, false);
}

static void describe_health(Pen *pen, int32_t health, int32_t full, const char *unit)
{
    pen_print(pen, LOOK_PLAIN, "Health ");
    pen_bar(pen, health_look(health, full), HEALTH_COLUMNS, health, full);
    pen_line(pen, LOOK_PLAIN, " %d%s", health, unit);
}

static void describe_arms(Pen *pen, const World *world, const Piece *piece)
{
    const UnitRule *unit = unit_of(world, piece);
    pen_print(pen, LOOK_FAINT, "%s", world->rules->types.items[unit->type].about.name);
    if (piece_range(world, piece) > 0)
        pen_print(pen, LOOK_FAINT, ", range %d", piece_range(world, piece));
    if (unit->gear != GEAR_NONE)
        pen_print(pen, LOOK_FAINT, ", %s", GEAR_NAMES[unit->gear]);
    pen_newline(pen);
    if (carries_raiders(world, piece))
        pen_line(pen, LOOK_WARNING, "Raiders aboard");
    if (piece->tag.chieftain)
        pen_line(pen, LOOK_RUIN, "Kill for a relic");
    EACH_ID (promotion, piece->promotions) {
        pen_flow(pen, LOOK_SCIENCE, promotion_index ? ", " : "");
        pen_flow(pen, LOOK_SCIENCE, world->rules->promotions.items[promotion].about.name);
    }
    if (pen->x > 0)
        pen_newline(pen);
}

void describe_in_brief(Pen *pen, const World *world, CivId viewer, const Piece *piece)
{
    if (chieftain_name(world->rules, piece->tag))
        pen_wrap(pen, LOOK_ALARM, "%s, chieftain", chieftain_name(world->rules, piece->tag));
    describe_piece_symbol(pen, world, viewer, piece);
    pen_print(pen, LOOK_STRONG, " %s", piece_name(world, piece));
    if (piece_is_group(piece))
        pen_print(pen, LOOK_STRONG, " x%d", piece->soldiers);
    bool captive = !piece_is_group(piece) && piece->civ == barbarians_of(world);
    if (piece->civ != viewer)
        pen_phrase(pen, civ_look(world, piece->civ),
                   captive ? "held captive" : owner_name(world, piece));
    pen_newline(pen);
    if (piece_is_group(piece))
        describe_health(pen, piece->health, FULL_HEALTH, "%");
}

void describe_piece(Pen *pen, const World *world, CivId viewer, const Piece *piece)
{
    bool privy = viewer_knows_secrets_of(world, viewer, piece->civ);
    Line full = moves_line(piece_full_moves(world, piece));
    describe_in_brief(pen, world, viewer, piece);
    if (privy)
        pen_print(pen, piece->moves > 0 ? LOOK_PLAIN : LOOK_FAINT, "Moves %s/%s",
                  moves_line(piece->moves).text, full.text);
    else
        pen_print(pen, LOOK_PLAIN, "Moves %s", full.text);
    if (piece_is_group(piece))
        pen_print(pen, LOOK_PLAIN, "  Strength %d", unit_of(world, piece)->strength);
    pen_newline(pen);
    Line orders = orders_line(world, piece);
    if (privy && *orders.text)
        pen_wrap(pen, LOOK_SCIENCE, "Now: %s", orders.text);
    for (Gear gear = 0; gear < GEAR_COUNT; gear++)
        if (piece->cargo[gear] > 0)
            pen_wrap(pen, gear_look(gear), "Carries %d %s gear home", piece->cargo[gear],
                     GEAR_NAMES[gear]);
    if (piece_is_group(piece))
        describe_arms(pen, world, piece);
}

static void describe_work(Pen *pen, const World *world, const City *city)
{
    pen_print(pen, LOOK_FOOD, "Food %+d  ", city->facts.yields.of[FOOD]);
    pen_line(pen, LOOK_PRODUCTION, "Production %d", city->facts.yields.of[PRODUCTION]);
    if (city->queue.count == 0) {
        pen_line(pen, LOOK_WARNING, "Building nothing");
        return;
    }
    int32_t turns = build_turns(world, city, city->queue.items[0]);
    pen_print(pen, LOOK_PLAIN, "%s%s", build_cost(world, city->queue.items[0]) > 0 ? "" : "Making ",
              build_name(world->rules, city->queue.items[0]));
    if (recruits_halt_build(world, city))
        pen_print(pen, LOOK_WARNING, " halted to arm");
    else if (turns != NONE)
        pen_print(pen, LOOK_PLAIN, " in %s", count_line(turns, "turn").text);
    pen_newline(pen);
}

void describe_city(Pen *pen, const World *world, CivId viewer, Hex hex)
{
    const City *city = city_at(world, hex);
    if (!city)
        return;
    pen_symbol(pen, city_symbol(world, viewer, tile_at(world, hex)));
    pen_line(pen, LOOK_STRONG, " %s", city->name);
    if (city->civ != viewer)
        pen_line(pen, civ_look(world, city->civ), "%s of %s",
                 city_is_capital(world, city) ? "Capital" : "City", civ_of(world, city->civ)->name);
    if (!viewer_sees(world, viewer, hex))
        return;
    describe_health(pen, city->health, city_full_health(world, city),
                    line_of("/%d", city_full_health(world, city)).text);
    pen_line(pen, LOOK_PLAIN, "Strength %s, range %d",
             decimal_line(city_strength(world, city) / 10, 1).text, city_range(world, city));
    if (city->resistance > 0)
        pen_wrap(pen, LOOK_WARNING, "Resists for %s, or half that with a garrison",
                 count_line(city->resistance, "turn").text);
    else if (viewer_knows_secrets_of(world, viewer, city->civ))
        describe_work(pen, world, city);
}

static void describe_yields(Pen *pen, Yields yields)
{
    static const char *const NAMES[YIELD_COUNT] = {"food", "prod", "gold", "science"};
    for (Yield yield = FOOD; yield < YIELD_COUNT; yield++)
        if (yields.of[yield] != 0)
            pen_flow(pen, yield_look(yield),
                     line_of("%d %s  ", yields.of[yield], NAMES[yield]).text);
    pen_line(pen, LOOK_FAINT, "%s", pen->x > 0 ? "" : "Yields nothing");
}

static void describe_features(Pen *pen, const World *world, CivId viewer, Hex hex)
{
    const Rules *rules = world->rules;
    const Tile *tile = shown_tile(world, viewer, hex);
    if (tile->resource != NONE) {
        const ResourceRule *resource = &rules->resources.items[tile->resource];
        Centi deposit = viewer_sees(world, viewer, hex) ? world->plots.items[hex].deposit : 0;
        pen_print(pen, tint_look(resource->colour), "%s", resource->about.name);
        if (deposit > 0)
            pen_print(pen, LOOK_PLAIN, ", %d gear left", divide_up(deposit, 100));
        pen_newline(pen);
    }
    if (tile->improvement != NONE)
        pen_line(pen, tile->pillaged ? LOOK_BURNT : LOOK_PLAIN, "%s%s",
                 rules->improvements.items[tile->improvement].about.name,
                 tile->pillaged ? ", pillaged" : "");
    if (tile->road != ROAD_NONE && tile->site != SITE_CITY)
        pen_line(pen, tile->road == ROAD_WHOLE ? LOOK_PLAIN : LOOK_BURNT, "Road%s",
                 tile->road == ROAD_WHOLE ? "" : ", broken");
    if (tile->site == SITE_CAMP)
        pen_wrap(pen, LOOK_CAMP, "%s: enter it with a group to clear it",
                 camp_title(rules, tile).text);
    if (tile->site == SITE_RUIN)
        pen_wrap(pen, LOOK_RUIN, "Ruin: enter it for %s",
                 viewer == NONE || ruin_holds_relic(world, civ_of(world, viewer)) ? "a relic"
                                                                                  : "gold");
    const Tower *tower = tower_at(world, hex);
    if (tower && tower->holder == NONE)
        pen_wrap(pen, LOOK_STRONG, "Watchtower: take it with soldiers");
    else if (tower)
        pen_wrap(pen, civ_look(world, tower->holder), "Watchtower of %s",
                 civ_of(world, tower->holder)->name);
}

void describe_cover(Pen *pen, const World *world, CivId viewer, Hex hex)
{
    const Tile *tile = shown_tile(world, viewer, hex);
    if (!tile) {
        pen_line(pen, LOOK_PLAIN, "Unexplored");
        return;
    }
    const TerrainRule *terrain = &world->rules->terrains.items[tile->terrain];
    int32_t cover = terrain->defence;
    if (tile_is_improved(*tile))
        cover += world->rules->improvements.items[tile->improvement].defence;
    if (tile->stronghold)
        cover += world->rules->barbarians.stronghold_defence;
    pen_print(pen, LOOK_PLAIN, "%s", terrain->about.name);
    if (terrain->impassable)
        pen_print(pen, LOOK_PLAIN, ", impassable");
    else if (cover != 0)
        pen_print(pen, LOOK_PLAIN, ", cover %+d%%", cover);
    else if (!terrain->water)
        pen_print(pen, LOOK_PLAIN, ", no cover");
    pen_newline(pen);
    if (terrain->wounds > 0 && hex_wounds(world, hex) > 0)
        pen_line(pen, LOOK_BAD, "Wounds %d%% a turn", terrain->wounds);
}

void describe_ground(Pen *pen, const World *world, CivId viewer, Hex hex)
{
    describe_cover(pen, world, viewer, hex);
    const Tile *tile = shown_tile(world, viewer, hex);
    if (!tile)
        return;
    describe_yields(pen, shown_yields(world, viewer, hex));
    describe_features(pen, world, viewer, hex);
    if (tile->owner != NONE && tile->owner != viewer && tile->site != SITE_CITY)
        pen_line(pen, civ_look(world, tile->owner), "Land of %s", civ_of(world, tile->owner)->name);
    if (!viewer_sees(world, viewer, hex))
        pen_line(pen, LOOK_FAINT, "As last seen");
}

void describe_hex(Pen *pen, const World *world, CivId viewer, Hex hex)
{
    describe_city(pen, world, viewer, hex);
    if (group_at(world, hex))
        describe_piece(pen, world, viewer, group_at(world, hex));
    if (civilian_at(world, hex))
        describe_piece(pen, world, viewer, civilian_at(world, hex));
    describe_ground(pen, world, viewer, hex);
}

static void describe_losses(Pen *pen, Look look, const char *who, const FightSide *side)
{
    int32_t killed = side->soldiers - side->soldiers_after,
            hurt = side->health - side->health_after;
    if (side->soldiers_after == 0) {
        pen_line(pen, look, "%s lose all %d", who, side->soldiers);
    } else if (killed == 0 && hurt == 0) {
        pen_line(pen, LOOK_PLAIN, "%s lose nothing", who);
    } else if (killed == 0) {
        pen_line(pen, look, "%s lose %d%% health", who, hurt);
    } else {
        pen_print(pen, look, "%s lose %d of %d%s", who, killed, side->soldiers,
                  hurt > 0 ? "," : "");
        if (hurt > 0)
            pen_phrase(pen, look, line_of("rest -%d%% health", hurt).text);
        pen_newline(pen);
    }
}

static void describe_modifiers(Pen *pen, const char *whose, const FightSide *side)
{
    for (int32_t i = 0; i < side->modifier_count; i++) {
        pen->indent = 2;
        pen_wrap(pen, LOOK_FAINT, "%s %+d%% %s", whose, side->modifiers[i].percent,
                 side->modifiers[i].label);
        pen->indent = 0;
    }
}

void describe_fight(Pen *pen, const Fight *fight)
{
    const FightSide *attacker = &fight->attacker, *defender = &fight->defender;
    if (fight->city_falls)
        pen_line(pen, LOOK_GOOD, "The city falls");
    else if (fight->at_city)
        pen_wrap(pen, defender->health > 0 ? LOOK_GOOD : LOOK_WARNING, "City health %d to %d%s",
                 defender->health, defender->health_after,
                 defender->health_after == 0 && attacker->soldiers_after > 0
                     ? ", but this type cannot take a city"
                     : "");
    else
        describe_losses(pen, LOOK_GOOD, "They", defender);
    describe_losses(pen, LOOK_BAD, "You", attacker);
    pen_line(pen, LOOK_PLAIN, "Strength %s vs %s each",
             decimal_line(attacker->strength / 10, 1).text,
             decimal_line(defender->strength / 10, 1).text);
    describe_modifiers(pen, "You", attacker);
    describe_modifiers(pen, "They", defender);
}

Line whereabouts_line(const World *world, CivId civ, Hex hex)
{
    CityId nearest = hex == NONE ? NONE : nearest_city(world, hex, civ_bit(civ));
    if (nearest == NONE || city_of(world, nearest)->hex == hex)
        return (Line){""};
    const City *city = city_of(world, nearest);
    return line_of("%s of %s", bearing_line(world, city->hex, hex).text, city->name);
}
