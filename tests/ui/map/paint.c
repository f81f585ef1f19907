/* The painted map: what it shows, and that all of it can be read. */
#include "support/play_scenario.h"
#include "ui/map/draw_map.h"
#include "ui/map/fight_effects.h"
#include "ui/map/ground_colours.h"

#include <math.h>
#include <string.h>

typedef struct {
    double of[3];
} Triple;

static Triple linear_light(Colour colour)
{
    Triple light;
    for (int32_t i = 0; i < 3; i++) {
        double part = (colour_hex(colour) >> (16 - 8 * i) & 255) / 255.0;
        light.of[i] = part <= 0.04045 ? part / 12.92 : pow((part + 0.055) / 1.055, 2.4);
    }
    return light;
}

static Triple transformed(const double matrix[3][3], Triple in)
{
    Triple out;
    for (int32_t i = 0; i < 3; i++)
        out.of[i] = fmin(1, fmax(0, matrix[i][0] * in.of[0] + matrix[i][1] * in.of[1] +
                                        matrix[i][2] * in.of[2]));
    return out;
}

/* Each part as a share of white's. */
static const double TO_XYZ[3][3] = {
    {0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}};

/* WCAG 2's. */
static double contrast(Style style)
{
    double ink = transformed(TO_XYZ, linear_light(style.ink)).of[1] + 0.05;
    double paper = transformed(TO_XYZ, linear_light(style.paper)).of[1] + 0.05;
    return fmax(ink / paper, paper / ink);
}

static int open_ui(void **state)
{
    Line home = enter_new_home();
    ErrorReport report = {0};
    *state = NEW(Ui, 1);
    bool opened = ui_open(*state, SOURCE_DIR "/data", &report);
    home_remove(home.text);
    return !opened;
}

static int close_ui(void **state)
{
    ui_close(*state);
    free(*state);
    return 0;
}

static const Theme *theme_named(const Ui *ui, const char *id)
{
    EACH (const Theme, theme, ui->themes)
        if (strcmp(theme->id, id) == 0)
            return theme;
    fail_now("there is no theme %s", id);
}

static void assert_legible(const Theme *theme, ColourDepth depth, const Cell *cell)
{
    double ratio = contrast(cell_style(theme, depth, cell));
    if (ratio < 4.5)
        fail_now("[theme %s] at depth %d: '%c' of look %d on wash %d and ground %x has %.2f to 1",
                 theme->id, depth, cell->glyph, cell->look, cell->wash, cell->ground, ratio);
}

/* The ground may be any colour at all, by a mod or a glow, so this tries the whole palette. */
static void every_look_can_be_read_on_every_ground(void **state)
{
    const Ui *ui = *state;
    EACH (const Theme, theme, ui->themes)
        for (ColourDepth depth = DEPTH_DIRECT; theme_paints(theme, depth); depth++)
            for (Look look = 0; look < LOOK_LAND; look++) {
                for (Colour ground = 16; ground < 256; ground++)
                    assert_legible(theme, depth,
                                   &(Cell){'x', .look = look,
                                           .ground = depth == DEPTH_DIRECT
                                                         ? DIRECT_COLOUR | colour_hex(ground)
                                                         : ground});
                for (int32_t wash = LOOK_CITY; wash < LOOK_LAND; wash++)
                    assert_legible(theme, depth, &(Cell){'x', 0, look, (uint16_t)wash, 16});
                assert_legible(theme, depth, &(Cell){'x', 0, look, LOOK_PLATE, 16});
            }
}

/* Only texture, slopes and borders have an ink of their own, and those are never a digit. */
static void every_text_of_a_real_game_can_be_read(void **state)
{
    const Ui *ui = *state;
    const Rules *rules = rules_with("");
    GameSetup setup = setup_default(rules, 3);
    Fixture *game = fixture_of(rules, &setup);
    match_play_until(game->match, 40);
    Canvas canvas = {0};
    int32_t texts = 0;
    EACH (const Theme, theme, ui->themes)
        for (int32_t i = 0; i < 2 * ZOOM_COUNT && theme_paints(theme, DEPTH_DIRECT); i++) {
            canvas_reset(&canvas, 160, 50);
            canvas.theme = theme;
            canvas.depth = (ColourDepth)(i % 2);
            Camera camera = {.zoom = (Zoom)(i / 2), .area = canvas_area(&canvas)};
            camera_centre(&camera, game->world->grid, city_of(game->world, 0)->hex);
            MapScene scene = map_scene(game->world, NONE);
            map_draw(&canvas, &camera, &scene);
            EACH (const Cell, cell, canvas.cells) {
                assert_true(cell->ground && cell->glyph <= '~');
                assert_false(cell->ink && cell->glyph >= '0' && cell->glyph <= '9');
                if (cell->glyph != ' ' && !cell->ink) {
                    assert_legible(theme, canvas.depth, cell);
                    texts++;
                }
            }
        }
    assert_true(texts > 1000);
    canvas_free(&canvas);
    fixture_free(game);
    rules_release(rules);
}

static void draw_afresh(Canvas *canvas, const Theme *theme, ColourDepth depth, const Camera *camera,
                        const MapScene *scene)
{
    canvas_reset(canvas, camera->area.width, camera->area.height);
    canvas->theme = theme;
    canvas->depth = depth;
    map_draw(canvas, camera, scene);
}

static void ground_that_a_canvas_keeps_never_shows_stale(void **state)
{
    const Ui *ui = *state;
    const Rules *rules = rules_with("");
    GameSetup setup = setup_default(rules, 3);
    Fixture *game = fixture_of(rules, &setup);
    const World *world = game->world;
    Random random = random_stream(1, 0);
    Canvas used = {0};
    for (int32_t i = 0; i < 360; i++) {
        const Theme *theme = theme_named(ui, i % 20 < 17 ? "dark" : "light");
        ColourDepth depth = (ColourDepth)(i / 30 % 2);
        Camera camera = {.zoom = (Zoom)(i / 60 % ZOOM_COUNT), .area = {0, 0, 90, 31}};
        camera_centre(&camera, world->grid, city_of(world, i % 7 == 0)->hex);
        match_play_until(game->match, i / 9);
        MapScene scene = map_scene(world, NONE);
        scene.cursor = camera_hex(&camera, world->grid, (Point){i % 90, random_below(&random, 31)});
        Canvas fresh = {0};
        draw_afresh(&used, theme, depth, &camera, &scene);
        draw_afresh(&fresh, theme, depth, &camera, &scene);
        assert_memory_equal(used.cells.items, fresh.cells.items, used.cells.count * sizeof(Cell));
        canvas_free(&fresh);
    }
    canvas_free(&used);
    fixture_free(game);
    rules_release(rules);
}

/* CIELAB. */
static Triple as_seen(const double eye[3][3], Colour colour)
{
    Triple xyz = transformed(TO_XYZ, transformed(eye, linear_light(colour)));
    for (int32_t i = 0; i < 3; i++)
        xyz.of[i] = xyz.of[i] > 0.008856 ? cbrt(xyz.of[i]) : 7.787 * xyz.of[i] + 16.0 / 116;
    return (Triple){
        {116 * xyz.of[1] - 16, 500 * (xyz.of[0] - xyz.of[1]), 200 * (xyz.of[1] - xyz.of[2])}};
}

/* Protanopia, deuteranopia and tritanopia, in the model of Machado, Oliveira and Fernandes. A
 * difference of about 2 can just be seen. */
static void colour_blind_realms_differ_to_every_eye(void **state)
{
    static const double EYES[][3][3] = {
        {{0.1523, 1.0526, -0.2049}, {0.1145, 0.7863, 0.0992}, {-0.0039, -0.0481, 1.0520}},
        {{0.3673, 0.8606, -0.2280}, {0.2801, 0.6725, 0.0474}, {-0.0118, 0.0429, 0.9689}},
        {{1.2555, -0.0767, -0.1788}, {-0.0784, 0.9308, 0.1476}, {0.0047, 0.6914, 0.3039}}};
    const Theme *theme = theme_named(*state, "colour_blind");
    for (int32_t i = 0; i < 2 * COUNT_OF(EYES); i++)
        for (CivId civ = 0; civ < MAX_CIVS; civ++)
            for (CivId other = NONE; other < civ; other++) {
                const Style *styles = theme->styles[i % 2];
                Triple a = as_seen(EYES[i / 2], styles[LOOK_BADGE + civ].paper);
                Triple b = as_seen(
                    EYES[i / 2], styles[other == NONE ? LOOK_BARBARIAN : LOOK_BADGE + other].paper);
                double apart =
                    hypot(hypot(a.of[0] - b.of[0], a.of[1] - b.of[1]), a.of[2] - b.of[2]);
                assert_int_equal(styles[LOOK_CIV + civ].ink, styles[LOOK_BADGE + civ].paper);
                if (apart < (civ < 8 ? 18 : 10))
                    fail_now("realms %d and %d are %.1f apart to eye %d", civ, other, apart, i / 2);
            }
}

static HeadlessPlay *painted_play(const char *ini)
{
    HeadlessPlay *play = headless_play_new(ini);
    play->ui.console.depth = DEPTH_DIRECT;
    headless_play_resize(play, 120, 36);
    headless_play_press(play, "<Esc>");
    return play;
}

static void a_counter_shows_type_gear_ground_wounds_and_trench(void **state)
{
    (void)state;
    HeadlessPlay *play =
        painted_play(FIELD_OF_PLAY "[hex 7,1]\nresource = iron\nimprovement = mine\n" PIECE(
            "guard", "blue", "crossbowman",
            "7,1") "soldiers = 7\nhealth = 20\n" PIECE("thug", "barbarians", "spearman",
                                                       "9,1") "soldiers = 12\n");
    assert_shows(play, "BOW7");
    assert_shows(play, "Fe+");
    assert_shows(play, "sp12");
    select_at(play, 3, 2);
    headless_play_press(play, "fee");
    assert_shows(play, "dug in");
    headless_play_free(play);
}

static void passes_fronts_and_sieges_are_marked(void **state)
{
    (void)state;
    HeadlessPlay *play = painted_play(
        NO_CAMPS
        "[map]\nrow = . . . . . ^ . . .\nrow = . . . . . ^ . . .\nrow = . . . . . . . . .\n"
        "row = . . . . . ^ . . .\nrow = . . . . . ^ . . .\n"
        "[civ blue]\ncontrol = human\nexplored = yes\n[civ red]\ncontrol = idle\n" HOME PIECE(
            "foe", "red", "warrior", "3,1") "soldiers = 8\n");
    assert_shows(play, "Alder!8");
    assert_shows(play, ")( pass");
    assert_shows(play, "x front");
    assert_hides(play, "it can strike");
    headless_play_point(play, 3, 1);
    assert_shows(play, "it can strike");
    headless_play_free(play);
    play = painted_play(FIELD_OF_PLAY HOME);
    assert_hides(play, "Alder!");
    assert_hides(play, ")(");
    assert_hides(play, "x front");
    headless_play_free(play);
}

/* In the rows of the map, above its key. */
static int32_t front_marks(HeadlessPlay *play)
{
    const char *text = headless_play_text(play), *key = strstr(text, "x front");
    int32_t marks = 0;
    for (; key && text < key; text++)
        marks += *text == 'x' && !(text[-1] >= 'a' && text[-1] <= 'z');
    return marks;
}

static void a_front_of_one_hex_is_marked(void **state)
{
    (void)state;
    HeadlessPlay *play = painted_play(FIELD_OF_PLAY PIECE("foe", "red", "warrior", "5,2"));
    assert_true(front_marks(play) >= 2);
    headless_play_free(play);
}

static void a_guarded_worker_keeps_off_a_city_name(void **state)
{
    (void)state;
    HeadlessPlay *play = painted_play(FIELD_OF_PLAY HOME PIECE("guard", "blue", "warrior", "2,1")
                                          PIECE("hand", "blue", "worker", "2,1"));
    assert_shows(play, "*Alder");
    headless_play_free(play);
}

static void a_blow_of_the_plan_keeps_off_both_groups(void **state)
{
    (void)state;
    HeadlessPlay *play =
        painted_play(FIELD_OF_PLAY PIECE("foe", "red", "warrior", "4,2") "soldiers = 2\n");
    headless_play_press(play, "K");
    assert_shows(play, "1 Swd9>Swd2");
    assert_shows(play, "Swd9Swd2");
    headless_play_free(play);
}

static void a_wave_shows_its_way_and_a_mine_its_barracks(void **state)
{
    (void)state;
    HeadlessPlay *play =
        painted_play(FIELD_OF_PLAY HOME "buildings = barracks, forge\n"
                                        "[hex 2,1]\nresource = iron\nimprovement = mine\n" RAID);
    assert_hides(play, "<---");
    for (int32_t turn = 0; turn < 12 && !strstr(headless_play_text(play), "sent"); turn++)
        headless_play_press(play, "e");
    assert_shows(play, "<---");
    headless_play_point(play, 2, 1);
    assert_shows(play, "gear to barracks");
    headless_play_free(play);
}

static bool shows_losses(const HeadlessPlay *play)
{
    EACH (const Cell, cell, play->screen.cells)
        if (cell->ground && cell->glyph == '-' && cell->look == LOOK_ALARM)
            return true;
    return false;
}

static void an_effect_ends_by_itself_or_at_a_key_and_can_be_turned_off(void **state)
{
    (void)state;
    enum { BY_ITSELF, AT_A_KEY, TURNED_OFF };
    for (int32_t way = BY_ITSELF; way <= TURNED_OFF; way++) {
        HeadlessPlay *play = painted_play(FIELD_OF_PLAY PIECE("foe", "red", "warrior", "4,2"));
        if (way == TURNED_OFF)
            headless_play_press(play, ":effects<Enter>");
        select_at(play, 3, 2);
        headless_play_point(play, 4, 2);
        play->timed_waits = way == BY_ITSELF ? EFFECT_FRAMES : 0;
        headless_play_press(play, "<Enter>");
        assert_int_equal(shows_losses(play), way == AT_A_KEY);
        headless_play_press(play, "o");
        assert_shows(play, "Danger:");
        assert_false(shows_losses(play));
        headless_play_free(play);
    }
}

static void a_blocked_shot_names_the_mountain(void **state)
{
    (void)state;
    HeadlessPlay *play = painted_play(
        NO_CAMPS
        "[map]\nrow = . . ^ . .\n[civ blue]\ncontrol = human\n[civ red]\ncontrol = idle\n" PIECE(
            "bow", "blue", "archer", "1,0") PIECE("eye", "blue", "warrior", "4,0")
            PIECE("foe", "red", "warrior", "3,0"));
    select_at(play, 1, 0);
    headless_play_point(play, 3, 0);
    assert_shows(play, "A mountain blocks the shot.");
    headless_play_free(play);
}

static void tab_returns_to_a_build_that_was_put_off_and_dialogs_spare_the_panel(void **state)
{
    (void)state;
    HeadlessPlay *play = painted_play(FIELD_OF_PLAY HOME);
    for (int32_t i = 0; i < 2; i++) {
        headless_play_press(play, "<Tab>");
        assert_shows(play, "Capital of");
        headless_play_press(play, "<Esc>");
    }
    headless_play_resize(play, MIN_COLUMNS, MIN_ROWS);
    headless_play_press(play, "e");
    assert_shows(play, "Still undecided");
    assert_shows(play, "Waiting for orders");
    headless_play_free(play);
}

static void terrain_takes_a_colour_of_its_own(void **state)
{
    Fixture *game = fixture_new(FIELD_OF_PLAY "[terrain grassland]\ncolour = #802080 ; heather\n");
    Canvas canvas = {.theme = theme_named(*state, "dark"), .depth = DEPTH_DIRECT};
    canvas_reset(&canvas, 80, 12);
    Camera camera = {0};
    camera_place(&camera, game->world->grid, canvas_area(&canvas));
    MapScene scene = map_scene(game->world, NONE);
    map_draw(&canvas, &camera, &scene);
    Point cell = camera_cell(&camera, game->world->grid, at(game, 8, 2));
    Rgb ground = colour_rgb(canvas_cell(&canvas, cell.x, cell.y)->ground);
    assert_true(fabsf(ground.red - 0x80) < 16 && fabsf(ground.green - 0x20) < 16);
    canvas_free(&canvas);
    fixture_free(game);
}

/* The text of a map whose last row is the middle one of a hex. `theme` may be NULL. */
static Text map_down_to(const MapScene *scene, const Theme *theme, Zoom zoom, Hex hex)
{
    Canvas canvas = {.theme = theme, .depth = DEPTH_DIRECT};
    canvas_reset(&canvas, 140, 24);
    Camera camera = {.zoom = zoom};
    camera_place(&camera, scene->world->grid, canvas_area(&canvas));
    camera.middle.y += camera_cell(&camera, scene->world->grid, hex).y - (canvas.height - 1);
    map_draw(&canvas, &camera, scene);
    Text text = {0};
    canvas_text(&canvas, &text);
    canvas_free(&canvas);
    return text;
}

static void assert_map_shows(const MapScene *scene, const Theme *theme, Zoom zoom, Hex last,
                             const char *part)
{
    Text text = map_down_to(scene, theme, zoom, last);
    assert_contains(text_string(&text), part);
    text_free(&text);
}

static void a_garrisoned_city_on_the_last_row_keeps_its_name_size_and_garrison(void **state)
{
    Fixture *game =
        fixture_new(FIELD_OF_PLAY HOME PIECE("guard", "blue", "warrior", "1,1") "soldiers = 7\n");
    MapScene scene = map_scene(game->world, NONE);
    for (int32_t i = 0; i < 4; i++)
        for (const char *const *part = WORDS("*Alder", "[1]", "7"); *part; part++)
            assert_map_shows(&scene, i % 2 ? theme_named(*state, "dark") : NULL,
                             i / 2 ? ZOOM_CLOSE : ZOOM_NORMAL, at(game, 1, 1), *part);
    fixture_free(game);
}

static void a_tower_and_a_post_on_it_are_both_shown(void **state)
{
    Fixture *game = fixture_new(FIELD_OF_PLAY "[hex 7,1]\ntower = yes\n");
    HighlightList marks = {0};
    ARRAY_PUSH(marks, (HexHighlight){.hex = at(game, 7, 1), .label = "{F}"});
    MapScene scene = map_scene(game->world, NONE);
    scene.marks = &marks;
    for (int32_t i = 0; i < 2 * ZOOM_COUNT; i++) {
        const Theme *theme = i % 2 ? theme_named(*state, "dark") : NULL;
        assert_map_shows(&scene, theme, (Zoom)(i / 2), at(game, 0, 4), "T");
        if (i / 2 != ZOOM_OVERVIEW)
            assert_map_shows(&scene, theme, (Zoom)(i / 2), at(game, 0, 4), "{F}");
    }
    ARRAY_FREE(marks);
    fixture_free(game);
    game = fixture_new(FIELD_OF_PLAY "[hex 3,2]\ntower = yes\n");
    scene = map_scene(game->world, NONE);
    assert_map_shows(&scene, NULL, ZOOM_NORMAL, at(game, 0, 4), "]T[");
    fixture_free(game);
}

static void the_overview_shows_a_resource_whole_or_not_at_all(void **state)
{
    (void)state;
    HeadlessPlay *play = painted_play(
        FIELD_OF_PLAY HOME "[hex 3,1]\nresource = iron\n[hex 7,1]\nresource = hides\n" PIECE(
            "hand", "blue", "worker", "7,1"));
    headless_play_press(play, "M");
    for (int32_t zoom = 0; zoom < ZOOM_COUNT && strstr(headless_play_text(play), "[1]"); zoom++)
        headless_play_press(play, "z");
    assert_hides(play, "[1]");
    assert_shows(play, "Alder");
    assert_shows(play, "Fe");
    assert_hides(play, "wd");
    headless_play_free(play);
}

static double seen_apart(Colour first, Colour second)
{
    static const double EYE[3][3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    Triple a = as_seen(EYE, first), b = as_seen(EYE, second);
    return hypot(hypot(a.of[0] - b.of[0], a.of[1] - b.of[1]), a.of[2] - b.of[2]);
}

static void the_players_tint_is_unlike_the_sea_and_the_cursor_unlike_a_peak(void **state)
{
    Fixture *game = fixture_new(FIELD_OF_PLAY);
    for (const char *const *id = WORDS("dark", "light"); *id; id++) {
        const Theme *theme = theme_named(*state, *id);
        const Style *styles = theme->styles[DEPTH_DIRECT];
        Colour tint = colour_of(realm_shade(styles, game->world, 0));
        assert_true(seen_apart(tint, styles[LOOK_LAND + TINT_BLUE].ink) > 15);
        assert_true(seen_apart(tint, styles[LOOK_LAND + TINT_CYAN].ink) > 15);
        Colour rock = styles[LOOK_LAND + TINT_GREY].ink;
        Style cursor =
            cell_style(theme, DEPTH_DIRECT, &(Cell){'/', .look = LOOK_CURSOR, .ground = rock});
        assert_true(
            fmax(contrast((Style){cursor.ink, rock}), contrast((Style){cursor.paper, rock})) > 2.4);
    }
    fixture_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_look_can_be_read_on_every_ground),
        cmocka_unit_test(every_text_of_a_real_game_can_be_read),
        cmocka_unit_test(ground_that_a_canvas_keeps_never_shows_stale),
        cmocka_unit_test(colour_blind_realms_differ_to_every_eye),
        cmocka_unit_test(a_counter_shows_type_gear_ground_wounds_and_trench),
        cmocka_unit_test(passes_fronts_and_sieges_are_marked),
        cmocka_unit_test(a_front_of_one_hex_is_marked),
        cmocka_unit_test(a_guarded_worker_keeps_off_a_city_name),
        cmocka_unit_test(a_blow_of_the_plan_keeps_off_both_groups),
        cmocka_unit_test(a_wave_shows_its_way_and_a_mine_its_barracks),
        cmocka_unit_test(an_effect_ends_by_itself_or_at_a_key_and_can_be_turned_off),
        cmocka_unit_test(a_blocked_shot_names_the_mountain),
        cmocka_unit_test(tab_returns_to_a_build_that_was_put_off_and_dialogs_spare_the_panel),
        cmocka_unit_test(terrain_takes_a_colour_of_its_own),
        cmocka_unit_test(a_garrisoned_city_on_the_last_row_keeps_its_name_size_and_garrison),
        cmocka_unit_test(a_tower_and_a_post_on_it_are_both_shown),
        cmocka_unit_test(the_overview_shows_a_resource_whole_or_not_at_all),
        cmocka_unit_test(the_players_tint_is_unlike_the_sea_and_the_cursor_unlike_a_peak),
    };
    return cmocka_run_group_tests(tests, open_ui, close_ui);
}
