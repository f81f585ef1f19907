#include "support/random_input.h"

#include "support/headless_play.h"

enum { INPUTS_PER_GAME = 1000 };

static Key any_key(Random *random, const Keymap *keymap)
{
    static const Key COMMON[] = {PRESS_ENTER, PRESS_ENTER, PRESS_ESCAPE, PRESS_TAB, 'e',
                                 't',         'h',         'l',          'u',       'b'};
    static const Key ODD[] = {1, '%', '{', '0', 0xE9, 0x301, 0x4EAC, 0x1F600, PRESS_INSERT};
    int32_t kind = random_below(random, 20);
    if (kind < 10)
        return COMMON[random_below(random, COUNT_OF(COMMON))];
    Action action = (Action)(FIRST_ACTION + random_below(random, ACTION_COUNT - FIRST_ACTION));
    Key key = action == ACTION_QUIT || kind == 19 ? 0 : keymap->keys[action][0];
    return key ? key : ODD[random_below(random, COUNT_OF(ODD))];
}

static void send_anything(HeadlessPlay *play, Random *random)
{
    static const InputKind MOUSE[] = {INPUT_CLICK, INPUT_CLICK, INPUT_CLICK, INPUT_RIGHT_CLICK,
                                      INPUT_WHEEL};
    int32_t kind = random_below(random, 100);
    Point at = {random_below(random, play->size.x + 2), 0};
    at.y = random_below(random, play->size.y + 2);
    play->timed_waits = random_below(random, 4);
    if (kind < 2 || play->size.x < MIN_COLUMNS || play->size.y < MIN_ROWS) {
        int32_t columns = kind == 0 ? 1 + at.x : MIN_COLUMNS + random_below(random, 90);
        headless_play_resize(play, columns,
                             kind == 0 ? 1 + at.y : MIN_ROWS + random_below(random, 30));
    } else if (kind < 20) {
        InputKind button = MOUSE[kind % COUNT_OF(MOUSE)];
        Action turn = at.x % 2 ? ACTION_UP : ACTION_DOWN;
        headless_play_send(play, (Input){.kind = button,
                                         .at = at,
                                         .action = button == INPUT_WHEEL ? turn : ACTION_NONE});
    } else {
        headless_play_send(play,
                           (Input){.kind = INPUT_KEY, .key = any_key(random, ui_keys(&play->ui))});
    }
}

/* The AI plays the first turns, so that the person meets every stage of a game. */
static Match *game_under_way(const Rules *rules, uint64_t seed)
{
    GameSetup setup = setup_default(rules, seed);
    setup_choose_size(&setup, rules, rules_find(rules, KIND_SIZE, "quick"));
    setup.map = (MapTypeId)(seed % (uint64_t)rules->map_types.count);
    setup.humans = seed % 3 == 0 ? 2 : 1;
    Match *match = match_of(rules, &setup);
    assert_non_null(match);
    match_play_until(match, (int32_t)(seed * 17 % 50));
    return match;
}

static void assert_runs_resume(int32_t seed)
{
    SaveList runs = run_list();
    EACH (const SaveEntry, saved, runs) {
        OpenRun resumed;
        Line why;
        if (run_resume(saved->id, false, &resumed, &why) != RESUME_DONE ||
            !world_is_sound(match_world(resumed.match), &why))
            fail_now("seed %d: %s", seed, why.text);
        open_run_free(&resumed);
    }
    ARRAY_FREE(runs);
}

int32_t send_random_input(uint64_t seed, int32_t inputs)
{
    const Rules *rules = rules_with("");
    int32_t games = 0;
    for (; inputs > 0; seed++, games++) {
        Random random = random_stream(seed, 0);
        HeadlessPlay *play =
            headless_play_of(game_under_way(rules, seed), seed % 2 ? RUN_PRACTICE : RUN_ONE_LIFE);
        for (int32_t i = 0; i < INPUTS_PER_GAME && inputs > 0 && !play->ended; i++, inputs--)
            send_anything(play, &random);
        if (!play->ended)
            headless_play_send(play, (Input){.kind = INPUT_QUIT});
        assert_runs_resume((int32_t)seed);
        headless_play_free(play);
    }
    rules_release(rules);
    return games;
}
