/* write_formats FOLDER: writes a save and a score table of the current format versions, for
 * tests/store/save/released_formats.c to open ever after. `make store-formats` runs it. */
#include "store/save/samples.h"
#include "support/save_round_trips.h"

enum { SEEDS = 100 };

/* An empty list leaves its members out of a save, and then no change to them is noticed. */
static bool is_busy(const World *world)
{
    bool waves = false;
    EACH (const Civ, civ, world->civs)
        waves |= civ->waves.count > 0;
    return waves && world->memories.count > 0 && world->wilds.camps.count > 0;
}

/* The first game in which a person still has a turn to play by then. */
static Match *game_to_keep(const Rules *rules)
{
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Match *match = match_on(rules, seed, 40, 26, 4);
        match_set_human_controllers(match, CONTROLLER_AI);
        match_play_until(match, KEPT_TURN - 1);
        match_set_human_controllers(match, CONTROLLER_PERSON);
        if (match_play_until(match, KEPT_TURN) == MATCH_WAITING && is_busy(match_world(match)))
            return match;
        match_free(match);
    }
    return NULL;
}

static bool write_files(const char *folder, const Match *match, Line *why)
{
    RunInfo facts = {RUN_DAILY, .modded = true};
    Path save = kept_save(folder, format_version(&SAVE_FORMAT));
    Path table = kept_scores(folder, format_version(&SCORES_FORMAT));
    remove(save.text);
    remove(table.text);
    bool written = folder_make(folder, why) && save_write(save.text, match, &facts, why);
    for (CivId seat = 0; written && seat < KEPT_SCORES; seat++) {
        Score score = score_of(match, seat, &facts);
        text_copy(score.run, sizeof score.run, "kept");
        score.points = KEPT_POINTS * (seat + 1);
        written = scores_add(table.text, &score, why) > 0;
    }
    remove(backup_of(table.text).text);
    return written;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: write_formats FOLDER\n", stderr);
        return 2;
    }
    const Rules *rules = rules_with("[unit warrior]\nname = " KEPT_WARRIOR "\n");
    Line why = line_of("none of %d games has a wave under way in turn %d", SEEDS, KEPT_TURN);
    Match *match = game_to_keep(rules);
    bool written = match && write_files(argv[1], match, &why);
    if (!written)
        fprintf(stderr, "write_formats: %s\n", why.text);
    match_free(match);
    rules_release(rules);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
