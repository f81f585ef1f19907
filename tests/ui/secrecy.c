/* Nothing on screen depends on what is under the fog, or on another person's secrets. */
#include "support/headless_play.h"
#include "text/event_text.h"
#include "world/primitive_edits.h"

#include <string.h>

/* Blue sees as far as column 5 or so. The rest of each row is given for each of two worlds. */
#define TWIN(a, b, c, d, e)                                                                        \
    NO_CAMPS "[map]\n"                                                                             \
             "row = . . . . . . . " a "\n"                                                         \
             "row = . . . . f . . " b "\n"                                                         \
             "row = . . . . . . . " c "\n"                                                         \
             "row = . . . . . . . " d "\n"                                                         \
             "row = . . . . . . . " e "\n"                                                         \
             "[civ blue]\ncontrol = human\n[city alder]\nciv = blue\nat = 1,2\n"                   \
             "[group rider]\nciv = blue\nunit = horseman\nat = 3,2\n[group folk]\nciv = "          \
             "blue\nunit = settler\nat = 2,3\n"                                                    \
             "[group foe]\nciv = red\nunit = warrior\nat = 5,2\n[civ red]\ncontrol = idle\n"
#define GRASS ". . . . . . ."
#define PLAIN_WORLD TWIN(GRASS, GRASS, GRASS, GRASS, GRASS) "[city karth]\nciv = red\nat = 12,2\n"
// clang-format off
#define TEEMING_WORLD \
    TWIN("n ^ , ~ ~ . .", ". n . f f . .", "^ ^ . . s . .", "f d . , , . .", ". . t . . . .") \
    "gold = 900\nleather_gear = 50\ntechs = all\n" \
    "[city karth]\nciv = red\nat = 9,1\nsize = 7\nbuildings = barracks\n" \
    "[city other]\nciv = red\nat = 12,4\n" \
    "[group lurker]\nciv = red\nunit = archer\nat = 6,2\n" \
    "[group second]\nciv = red\nunit = warrior\nat = 6,1\n" \
    "[group thug]\nciv = barbarians\nunit = warrior\nat = 7,4\n" \
    "[group hand]\nciv = red\nunit = worker\nat = 6,3\n" \
    "[camp den]\nat = 7,4\n" \
    "[hex 8,1]\nresource = iron\nimprovement = mine\nroad = yes\n" \
    "[hex 7,0]\nruin = yes\n"
// clang-format on

static bool look_alike(const HeadlessPlay *a, const HeadlessPlay *b)
{
    return a->screen.cells.count == b->screen.cells.count &&
           memcmp(a->screen.cells.items, b->screen.cells.items,
                  a->screen.cells.count * sizeof(Cell)) == 0;
}

static void press_both(HeadlessPlay *const twins[2], const char *keys)
{
    headless_play_press(twins[0], keys);
    headless_play_press(twins[1], keys);
    if (look_alike(twins[0], twins[1]))
        return;
    fprintf(stderr, "%s\n%s", headless_play_text(twins[0]), headless_play_text(twins[1]));
    fail_now("after '%s' the screens differ", keys);
}

static void sweep_cursor(HeadlessPlay *const twins[2])
{
    const Grid *grid = twins[0]->game.world->grid;
    headless_play_point(twins[0], 0, 0);
    headless_play_point(twins[1], 0, 0);
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t x = 1; x < grid->width; x++)
            press_both(twins, y % 2 ? "<Left>" : "<Right>");
        press_both(twins, "<Down>");
    }
}

static void no_path_preview_overlay_or_zoom_shows_what_is_under_fog(void **state)
{
    (void)state;
    enum { OVERLAYS = 5, ZOOMS = 3 };
    HeadlessPlay *twins[] = {headless_play_new(PLAIN_WORLD), headless_play_new(TEEMING_WORLD)};
    const Point pieces[] = {{3, 2}, {2, 3}};
    for (int32_t piece = 0; piece < COUNT_OF(pieces); piece++) {
        for (int32_t i = 0; i < COUNT_OF(twins); i++)
            headless_play_point(twins[i], pieces[piece].x, pieces[piece].y);
        press_both(twins, "v");
        sweep_cursor(twins);
        for (int32_t view = 0; view < OVERLAYS * ZOOMS; view++)
            press_both(twins, "oz");
    }
    press_both(twins, "W");
    sweep_cursor(twins);
    headless_play_free(twins[1]);
    headless_play_free(twins[0]);
}

static void what_is_in_sight_does_tell_the_twins_apart(void **state)
{
    (void)state;
    HeadlessPlay *plain = headless_play_new(PLAIN_WORLD),
                 *other = headless_play_new(PLAIN_WORLD "[hex 4,3]\nresource = hides\n");
    assert_false(look_alike(plain, other));
    headless_play_free(other);
    headless_play_free(plain);
}

/* A copy in which the first seat's unexplored hexes have other terrain and resources. Heights stay,
 * since they decide what it sees. */
static Match *with_other_unexplored_land(const Match *match, Random *random)
{
    const World *world = match_world(match);
    const Rules *rules = world->rules;
    MatchState state;
    schema_copy(&MATCH_SCHEMA, &state, match_state(match));
    for (Hex hex = 0; hex < world->tiles.count; hex++) {
        Tile *tile = &state.world.tiles.items[hex];
        int32_t terrain = random_below(random, rules->terrains.count);
        if (civ_explored(world, 0, hex) || tile->site != SITE_NONE || tile->improvement != NONE ||
            tile->road != ROAD_NONE || group_at(world, hex) || civilian_at(world, hex))
            continue;
        if (rules->terrains.items[terrain].height == terrain_at(world, hex)->height)
            tile->terrain = (uint8_t)terrain;
        tile->resource = (int8_t)(random_below(random, rules->resources.count + 1) - 1);
        state.world.plots.items[hex].deposit = 0;
    }
    EACH (TileMemory, memory, state.world.memories)
        memory->tile.terrain = state.world.tiles.items[memory->hex].terrain;
    Line why;
    Match *twin = match_restore(rules, &state, &why);
    if (!twin)
        fail_now("%s", why.text);
    match_set_human_controllers(twin, CONTROLLER_PERSON);
    return twin;
}

/* Enemies in sight get other orders, and about half of the rest go. */
static void change_enemy_pieces(World *world, Random *random)
{
    for (PieceId id = 0; id < world->pieces.count; id++) {
        if (!piece_exists(world, id) || piece_of(world, id)->civ == 0)
            continue;
        if (!civ_sees(world, 0, piece_of(world, id)->hex) && random_below(random, 2)) {
            piece_remove(world, id);
        } else {
            edit_piece(world, id)->stance = STANCE_SENTRY;
            edit_piece(world, id)->moves = 0;
        }
    }
}

/* Cities grow or are founded, groups appear, and all work is burnt. */
static void change_hex_under_fog(World *world, Hex hex, Random *random)
{
    Tile tile = *tile_at(world, hex);
    if (tile.site == SITE_CITY) {
        city_resize(world, world->plots.items[hex].city, tile.city_size + 1);
        return;
    }
    tile.road = tile.road == ROAD_WHOLE ? ROAD_BROKEN : ROAD_WHOLE;
    tile.pillaged = tile.improvement != NONE;
    tile_change(world, hex, tile);
    if (tile.site != SITE_NONE || group_at(world, hex) || civilian_at(world, hex))
        return;
    if (!civ_explored(world, 0, hex) && tile.owner == NONE && random_below(random, 40) == 0)
        city_add(world, 1, hex, "Hidden", 0);
    else if (random_below(random, 4) == 0)
        piece_add(world, 1, civ_of(world, 1)->facts.best[0][GEAR_LEATHER], hex, 5);
}

/* A city in sight shows how good its owner's soldiers are, and a fight shows a tech's effects. */
static void change_rival(World *world, CivId id)
{
    bool city_in_sight = false;
    EACH_ID (city, civ_of(world, id)->facts.cities) {
        city_in_sight |= civ_sees(world, 0, city_of(world, city)->hex);
        edit_city(world, city)->queue.count = 0;
    }
    for (TechId tech = 0; tech < world->rules->techs.count && !city_in_sight; tech++)
        if (!civ_knows(civ_of(world, id), tech) && !world->rules->techs.items[tech].effects.kinds)
            civ_learn(world, id, tech);
    Civ *civ = edit_civ(world, id);
    civ->gold *= 3;
    civ->science += 50;
    civ->gear[GEAR_IRON] += 900;
    civ->research = NONE;
}

static Match *twin_of(const Match *match, Random *random)
{
    Match *twin = with_other_unexplored_land(match, random);
    World *world = (World *)match_world(twin);
    change_enemy_pieces(world, random);
    for (Hex hex = 0; hex < world->tiles.count; hex++)
        if (!civ_sees(world, 0, hex) && terrain_is_land(terrain_at(world, hex)))
            change_hex_under_fog(world, hex, random);
    for (CivId rival = 1; rival < barbarians_of(world); rival++)
        change_rival(world, rival);
    assert_int_not_equal(match_hash(twin), match_hash(match));
    return twin;
}

static void open_in_both(HeadlessPlay *const twins[2], const char *keys, const char *title)
{
    assert_hides(twins[0], title);
    press_both(twins, keys);
    assert_shows(twins[0], title);
}

/* The city and tech screens hold the advisers' choices. */
static void compare_screens(HeadlessPlay *const twins[2])
{
    static const char *const SCREENS[][2] = {
        {"c", "  Size "},      {"A", "Army of"},        {"T", " stored, "},
        {"L", "Log   Turn"},   {"C", "The race"},       {"R", "Rivals: what you know"},
        {"M", "World map   "}, {"/", "Encyclopedia"},   {"$", "Deals"},
        {"O", "How to win"},   {"?", "Move the cursor"}};
    for (int32_t i = 0; i < COUNT_OF(SCREENS); i++) {
        open_in_both(twins, SCREENS[i][0], SCREENS[i][1]);
        for (int32_t page = 0; page <= MEASURE_COUNT; page++) {
            press_both(twins, "<Right>");
            press_both(twins, "<Down>");
        }
        press_both(twins, "<Esc>");
    }
}

static void compare_overlays_and_previews(HeadlessPlay *const twins[2], Random *random)
{
    const char *const *moves = WORDS("<Shift-Left>", "<Shift-Right>", "<Shift-Up>", "<Shift-Down>",
                                     "h", "l", "y", "u", "b", "n", "t", "z");
    const Grid *grid = twins[0]->game.world->grid;
    EACH_ID (id, civ_of(twins[0]->game.world, 0)->facts.pieces) {
        Hex hex = piece_of(twins[0]->game.world, id)->hex;
        for (int32_t i = 0; i < 2; i++)
            headless_play_point(twins[i], hex % grid->width, hex / grid->width);
        press_both(twins, "v");
        for (const char *const *legend = WORDS("Danger: ", "Yields: ", "Reach: t", "City sites: ");
             *legend; legend++) {
            open_in_both(twins, "o", *legend);
            for (int32_t i = 0; i < 4; i++)
                press_both(twins, moves[random_below(random, names_count(moves))]);
        }
        press_both(twins, "o");
    }
}

static void compare_with_twin(const Rules *rules, uint64_t seed, int32_t turns)
{
    GameSetup setup = setup_default(rules, seed);
    setup.difficulty = 0;
    Match *match = match_of(rules, &setup);
    match_play_until(match, turns);
    match_set_human_controllers(match, CONTROLLER_PERSON);
    assert_int_equal(match_step(match), MATCH_WAITING);
    Random random = random_stream(seed, 0);
    Match *twin = twin_of(match, &random);
    HeadlessPlay *twins[] = {headless_play_of(match, RUN_PRACTICE),
                             headless_play_of(twin, RUN_PRACTICE)};
    twins[0]->ui.console.depth = twins[1]->ui.console.depth = DEPTH_256;
    headless_play_resize(twins[0], 160, 50);
    headless_play_resize(twins[1], 160, 50);
    press_both(twins, "<Esc>");
    compare_screens(twins);
    compare_overlays_and_previews(twins, &random);
    headless_play_free(twins[1]);
    headless_play_free(twins[0]);
}

/* With no ambition, whose holder is told when its target is gone. */
static void twins_that_differ_only_in_what_is_hidden_look_alike(void **state)
{
    (void)state;
    const Rules *generated =
                    rules_with("[victory conquest]\nshare = 1000%\n[game]\nfirst_ambition = 999\n"),
                *drawn = rules_with(TEEMING_WORLD);
    for (int32_t seed = 1; seed <= 4; seed++) {
        compare_with_twin(generated, (uint64_t)seed, 15 * seed);
        compare_with_twin(drawn, (uint64_t)seed, 0);
    }
    rules_release(drawn);
    rules_release(generated);
}

static void a_goal_counts_what_is_under_the_fog(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(TEEMING_WORLD "[goal rout]\ntask = destroy\nenemy = red\n");
    assert_shows(play, "3 groups left");
    headless_play_press(play, "C");
    assert_shows(play, "3 groups left");
    headless_play_free(play);
}

static void a_capital_taken_under_the_fog_is_told_by_name(void **state)
{
    (void)state;
    const Rules *rules =
        rules_with(PLAIN_WORLD "name = Karth\n[civ green]\ncontrol = human\nname = Green\n"
                               "[city fenn]\nciv = green\nat = 9,0\n[scenario]\npeacetime = 0\n"
                               "[group taker]\nciv = green\nunit = horseman\nat = 11,2\n");
    GameSetup setup = setup_default(rules, 1);
    Match *match = match_of(rules, &setup);
    const World *world = match_world(match);
    Hex karth = hex_at(world->grid, (Point){12, 2});
    match_set_controller(match, 0, CONTROLLER_IDLE);
    match_set_controller(match, 2, CONTROLLER_PERSON);
    assert_int_equal(match_play_until(match, 1), MATCH_WAITING);
    edit_city((World *)world, world->plots.items[karth].city)->health = 1;
    edit_city((World *)world, world->plots.items[karth].city)->founder = 2; /* so none resist */
    const Knowledge *known = person_knowledge(match_person(match, 0));
    PieceId taker = civ_of(world, 2)->facts.pieces.items[0];
    assert_null(match_command(match, &(Command){COMMAND_ATTACK, 2, .piece = taker, .hex = karth}));
    assert_null(city_at(&known->world, karth));
    assert_int_equal(
        known->victories.items[2 * world->rules->victories.count].needs[NEED_CAPITALS].has, 2);
    bool told = false;
    EACH (const Event, event, known->history.news)
        told |= strstr(event_line(&known->world, event, 0).text, "capital Karth") != NULL;
    assert_true(told);
    match_free(match);
    rules_release(rules);
}

#define TWO_SEATS                                                                                  \
    NO_CAMPS                                                                                       \
    "[map]\nrow = . . . . . . . . . . . . . . . . . .\nrow = . . . . . . . . . . . . . . . . "     \
    ". .\n"                                                                                        \
    "[civ blue]\ncontrol = human\nname = Blue\n[civ red]\ncontrol = human\nname = Red\n"           \
    "[city alder]\nname = Alder\nciv = blue\nat = 1,0\n[city karth]\nname = Karth\nciv = "         \
    "red\nat = 16,0\n"                                                                             \
    "[group bow]\nciv = blue\nunit = archer\nat = 2,1\n[group axe]\nciv = red\nunit = "            \
    "warrior\nat = 15,1\n"                                                                         \
    "[message secret]\nturn = 1\nto = blue\ntext = Swordfish\n[scenario]\npeacetime = 0\n"

static void assert_never_shown(HeadlessPlay *play, const char *keys, const char *const *secrets)
{
    headless_play_press(play, keys);
    for (; *secrets; secrets++)
        if (strstr(text_string(&play->shown), *secrets))
            fail_now("'%s' showed '%s':\n%s", keys, *secrets, text_string(&play->shown));
}

static void in_hot_seat_nobody_sees_the_others_land_log_or_plans(void **state)
{
    (void)state;
    const char *const *blues =
        WORDS("Alder", "Ar9", "{B}", "Your waves", "Swordfish", "wave is planned");
    HeadlessPlay *play = headless_play_new(TWO_SEATS);
    headless_play_resize(play, 100, 36);
    play->keeps_pictures = true;
    assert_shows(play, "Hand over");
    assert_hides(play, "Alder");
    headless_play_press(play, "<Enter>");
    assert_shows(play, "Swordfish");
    headless_play_press(play, "<Enter>ld<Down><Enter>W<Enter>99<Enter>");
    assert_shows(play, "Your waves");
    assert_shows(play, "{B}");
    headless_play_press(play, "e");
    assert_never_shown(play, "<Enter>", WORDS("Alder", "Karth", "Ar9", "Wa9"));
    assert_shows(play, "Hand over");
    assert_never_shown(play, "<Enter>", blues);
    assert_shows(play, "Karth");
    for (const char *key = "cATMLROCZV"; *key; key++) {
        assert_never_shown(play, line_of("%c", *key).text, blues);
        assert_never_shown(play, "<Esc>", blues);
    }
    headless_play_press(play, ":hand<Enter>");
    assert_shows(play, "not in hot seat");
    headless_play_free(play);
}

static void in_hot_seat_the_others_play_on_when_one_is_out(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        TWO_SEATS
        "[civ green]\ncontrol = human\nname = Green\n[city fenn]\nciv = green\nat = 8,0\n");
    headless_play_press(play, "<Enter><Enter>:resign<Enter><Enter>");
    assert_shows(play, "Red, player 2");
    assert_shows(play, "Blue is out of the game.");
    headless_play_press(play, "<Enter>ee<Enter>ee");
    assert_shows(play, "Turn 2");
    assert_shows(play, "Red, player 2");
    headless_play_free(play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_path_preview_overlay_or_zoom_shows_what_is_under_fog),
        cmocka_unit_test(twins_that_differ_only_in_what_is_hidden_look_alike),
        cmocka_unit_test(a_goal_counts_what_is_under_the_fog),
        cmocka_unit_test(a_capital_taken_under_the_fog_is_told_by_name),
        cmocka_unit_test(what_is_in_sight_does_tell_the_twins_apart),
        cmocka_unit_test(in_hot_seat_nobody_sees_the_others_land_log_or_plans),
        cmocka_unit_test(in_hot_seat_the_others_play_on_when_one_is_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
