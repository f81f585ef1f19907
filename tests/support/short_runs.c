#include "support/short_runs.h"

#include "support/save_round_trips.h"
#include "support/temp_home.h"

void run_on(OpenRun *game)
{
    next_turn(game->match);
    text_add(&game->replay, "turn %d\n", match_world(game->match)->turn);
    run_save(game->run, game->match, &game->replay);
}

OpenRun run_of(RunMode mode, int32_t turns)
{
    const Rules *rules = rules_with("");
    OpenRun game = {.run = run_begin(mode, false), .match = match_on(rules, 7, 24, 16, 2)};
    rules_release(rules);
    for (Line why; turns > 0; turns--) {
        run_on(&game);
        assert_true(run_flush(game.run, &why));
    }
    return game;
}

OpenRun run_resumed(const char *id, bool from_backup, int32_t turn)
{
    OpenRun game;
    Line why;
    if (run_resume(id, from_backup, &game, &why) != RESUME_DONE)
        fail_now("%s", why.text);
    assert_int_equal(match_world(game.match)->turn, turn);
    return game;
}

void resign(Match *match)
{
    assert_null(match_command(
        match, &(Command){.kind = COMMAND_RESIGN, .civ = match_world(match)->active}));
    assert_int_equal(match_status(match), MATCH_OVER);
}

ScoreList table_of(int32_t count)
{
    ScoreList scores;
    Line why;
    assert_true(scores_read(scores_path().text, &scores, &why));
    assert_int_equal(scores.count, count);
    return scores;
}

void assert_score_count(int32_t count)
{
    ScoreList scores = table_of(count);
    ARRAY_FREE(scores);
}
