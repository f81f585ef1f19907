/* How often the AI wins the player's seat of a standard run on normal, at every third omen or under
 * each twist.
 * Usage: surveys/omens [FIRST [COUNT [LEVELS [MOD]]]]. LEVELS is a list such as 0,12, or `twists`.
 * MOD is INI text. */
#include "support/fixture.h"

#include "game/score.h"

#include <stdio.h>
#include <string.h>

static void survey(const char *label, const Rules *rules, GameSetup setup, int32_t games)
{
    int32_t wins = 0, falls = 0;
    for (int32_t game = 0; game < games; game++, setup.seed++) {
        Match *match = match_of(rules, &setup);
        while (match_status(match) == MATCH_RUNNING)
            match_step(match);
        wins += civ_has_won(match_world(match), 0);
        falls += !civ_of(match_world(match), 0)->alive;
        match_free(match);
    }
    printf("%-16s wins %3.0f%%, is conquered in %3.0f%%\n", label, 100.0 * wins / games,
           100.0 * falls / games);
    fflush(stdout);
}

int main(int argc, char **argv)
{
    const Rules *rules = rules_with(argc > 4 ? argv[4] : "");
    const GameSetup usual = setup_default(rules, argc > 1 ? strtoull(argv[1], NULL, 10) : 1);
    int32_t games = argc > 2 ? most(1, (int32_t)strtol(argv[2], NULL, 10)) : 200;
    Line levels = line_of("%s", argc > 3 ? argv[3] : "0,3,6,9,12");
    bool of_twists = strcmp(levels.text, "twists") == 0;
    for (TwistId twist = 0; of_twists && twist < rules->twists.count; twist++) {
        GameSetup setup = usual;
        setup_choose_twist(&setup, rules, twist);
        survey(rules_id(rules, KIND_TWIST, twist), rules, setup, games);
    }
    for (char *rest = of_twists ? NULL : levels.text; rest;) {
        GameSetup setup = usual;
        setup.omens = clamp((int32_t)strtol(strsep(&rest, ","), NULL, 10), 0, rules->omens.count);
        survey(count_line(setup.omens, "omen").text, rules, setup, games);
    }
    rules_release(rules);
    return 0;
}
