#include "support/watched_games.h"

#include "ui/map/draw_map.h"

#include <zlib.h>

const char SMALL_WAR[] =
    "[scenario]\nname = A small war\n" NO_CAMPS "[map]\n"
    "row = . . . . . . . . . . . .\nrow = . . . . . . . . . . . .\nrow = . . . . . . . . . . . .\n"
    "row = ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^\nrow = ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^\nrow = ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^\n"
    "row = . . . . . . n . . . . .\nrow = . . . . . . . . . . . .\n"
    "[unit warrior]\nstrength = 40\nmoves = 2\n"
    "[civ blue]\nname = Blue\ncontrol = idle\n[civ red]\nname = Red\ncontrol = script\ngold = "
    "500\nmax_soldiers = 40\n"
    "[city alder]\nname = Alder\nciv = blue\nat = 1,1\n[city karth]\nname = Karth\nciv = red\nat = "
    "10,1\n"
    "[post gate]\nciv = red\nat = 10,2\ntype = ranged\nline = front\nradius = 1\n"
    "[group first]\nciv = red\nunit = warrior\nsoldiers = 9\nat = 9,1\n"
    "[group second]\nciv = red\nunit = warrior\nsoldiers = 9\nat = 9,0\n"
    "[attack raid]\nciv = red\nrepeat = no\ndelay = 2 turns\ntarget = nearest_city\n"
    "soldiers = 18\ngroups = 2 melee\n"
    "[camp den]\nat = 2,7\n"
    "[group keepers]\nciv = barbarians\nunit = warrior\nsoldiers = 5\nat = 2,7\n"
    "[group raiders]\nciv = barbarians\nunit = warrior\nsoldiers = 5\nat = 5,6\n"
    "[hex 6,6]\nresource = iron\nimprovement = mine\n";

Match *scenario_match(const char *ini)
{
    const Rules *rules = rules_with(ini);
    Match *match = standard_match(rules, 1);
    rules_release(rules);
    return match;
}

Match *small_match(const Rules *rules, uint64_t seed)
{
    GameSetup setup = setup_default(rules, seed);
    setup_choose_extent(&setup, rules, 26, 18);
    setup.map = (MapTypeId)(seed % (uint64_t)rules->map_types.count);
    setup.civs = 3;
    setup.humans = 0;
    return match_of(rules, &setup);
}

Match *standard_match(const Rules *rules, uint64_t seed)
{
    GameSetup setup = setup_default(rules, seed);
    setup.humans = 0;
    return match_of(rules, &setup);
}

uint64_t hash_after(const Match *start, int32_t turn)
{
    Match *match = match_copy(start);
    match_play_until(match, turn);
    uint64_t hash = match_hash(match);
    match_free(match);
    return hash;
}

Text record_until(Match *match, int32_t last)
{
    ReplayRecorder *recorder = recorder_new(match, NULL);
    match_listen(match, recorder_listener(recorder));
    match_play_until(match, last);
    match_listen(match, (EventListener){0});
    Text text = {0};
    text_add(&text, "%s", recorder_text(recorder)->bytes);
    recorder_free(recorder);
    return text;
}

static Replay *read_whole(Replay *replay, const Line *why)
{
    if (!replay)
        fail_now("the replay does not open: %s", why->text);
    while (!replay_is_read(replay))
        replay_read_more(replay);
    if (replay_damage(replay))
        fail_now("the replay is damaged: %s", replay_damage(replay));
    return replay;
}

Replay *replay_of(const Text *text)
{
    Line why;
    return read_whole(replay_decode(text, &why), &why);
}

Replay *replay_in(const char *path)
{
    Line why;
    return read_whole(replay_read(path, &why), &why);
}

Timeline *whole_tape(Replay *replay)
{
    Timeline *timeline = timeline_of_replay(replay);
    while (timeline_is_unread(timeline))
        timeline_read_more(timeline);
    return timeline;
}

const World *replay_after(Replay *replay, int32_t turn)
{
    return replay_seek(replay, (Moment){turn + 1, 0});
}

static void add_tile(Text *text, const Rules *rules, const Tile *tile)
{
    text_add(text, "%s %s %s %d %d %d %d %d\n", rules->terrains.items[tile->terrain].about.id,
             tile->resource == NONE ? "-" : rules->resources.items[tile->resource].about.id,
             tile->improvement == NONE ? "-"
                                       : rules->improvements.items[tile->improvement].about.id,
             tile->owner, tile->site, tile->city_size, tile->road, tile->pillaged);
}

uint32_t world_likeness(const World *world)
{
    Text text = {0};
    for (Hex hex = 0; hex < world->tiles.count; hex++) {
        add_tile(&text, world->rules, tile_at(world, hex));
        text_add(&text, "explored %u\n", world->plots.items[hex].explored);
    }
    EACH (const City, city, world->cities)
        text_add(&text, "%s %d %d %d %d\n", city->name, city->civ, city->hex, city->size,
                 city->health);
    EACH (const Piece, piece, world->pieces)
        if (piece->tag.serial)
            text_add(&text, "%d %s %d %d %d %d %d\n", piece->tag.serial,
                     unit_of(world, piece)->about.name, piece->civ, piece->hex, piece->soldiers,
                     piece->health, piece->wave);
    uint32_t sum = (uint32_t)crc32(0, (const Bytef *)text.bytes, (uInt)text.length);
    text_free(&text);
    return sum;
}

static void draw_whole(Canvas *canvas, const World *world, CivId viewer)
{
    Camera camera = {.zoom = ZOOM_NORMAL};
    View view = {0};
    if (viewer != NONE)
        view_build(&view, world, viewer);
    MapScene scene = map_scene(viewer == NONE ? world : &view.world, viewer);
    scene.spectating = true;
    canvas_reset(canvas, world->grid->width * 4 + 4, world->grid->height * 2 + 2);
    camera_place(&camera, world->grid, canvas_area(canvas));
    map_draw(canvas, &camera, &scene);
    view_free(&view);
}

void assert_drawn_alike(const World *a, const World *b)
{
    Canvas first = {0}, second = {0};
    for (CivId viewer = NONE; viewer < barbarians_of(a); viewer++) {
        draw_whole(&first, a, viewer);
        draw_whole(&second, b, viewer);
        for (int32_t i = 0; i < first.cells.count; i++) {
            Cell one = first.cells.items[i], other = second.cells.items[i];
            if (one.glyph != other.glyph || one.look != other.look || one.wash != other.wash)
                fail_now("turn %d, viewer %d: cell %d,%d is '%c' in one and '%c' in the other",
                         a->turn, viewer, i % first.width, i / first.width, one.glyph, other.glyph);
        }
    }
    canvas_free(&first);
    canvas_free(&second);
}
