/* write_formats FOLDER: writes a save and a score table of the current format versions, for
 * tests/store/formats.c to open ever after. `make store-formats` runs it. */
#include "store/trials.h"

enum { SEED = 2027, TURNS = 45 };

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: write_formats FOLDER\n", stderr);
        return 2;
    }
    const Rules *rules = rules_with("[unit warrior]\nname = Old Guard\n");
    Setup setup = setup_default(rules, SEED);
    setup.endless = true;
    Fixture *fixture = fixture_of(rules, &setup);
    match_play_until(fixture->match, TURNS);
    match_seat_humans(fixture->match, PILOT_PERSON);
    await_orders(fixture);

    Line why;
    RunFacts facts = {RUN_DAILY, .modded = true};
    Path save = path_of("%s/format-%d.save", argv[1], format_version(&SAVE_FORMAT));
    Path table = path_of("%s/scores-%d.json", argv[1], format_version(&SCORES_FORMAT));
    remove(save.text);
    remove(table.text);
    bool written =
        folder_make(argv[1], &why) && save_write(save.text, fixture->match, &facts, &why);
    for (CivId seat = 0; written && seat < 2; seat++) {
        Score score = score_of(fixture->match, seat, &facts);
        text_copy(score.run, sizeof score.run, "kept");
        score.points = 100 * (seat + 1);
        written = scores_add(table.text, &score, &why) > 0;
    }
    remove(backup_of(table.text).text);
    if (!written)
        fprintf(stderr, "write_formats: %s\n", why.text);
    fixture_free(fixture);
    rules_release(rules);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
