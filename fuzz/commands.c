/* Any bytes as the commands of two people, in one of a few games that the AI has played into. */
#include "fuzz.h"
#include "support/random_commands.h"

enum { STARTS = 8, TURNS_APART = 7 };

static Match *new_start(int32_t which)
{
    const Rules *rules = rules_modded((const uint8_t *)"", 0);
    GameSetup setup = setup_default(rules, (uint64_t)which);
    setup_choose_extent(&setup, rules, 22, 16);
    setup.map = which % rules->map_types.count;
    setup.civs = 3;
    setup.humans = 2;
    Line why;
    Match *match = match_new(rules, &setup, &why);
    if (!match)
        finding("no game to start from: %s", why.text);
    rules_release(rules);
    match_play_until(match, which * TURNS_APART);
    match_set_human_controllers(match, CONTROLLER_PERSON);
    return match;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    static Match *starts[STARTS];
    ByteSource source = {bytes, length};
    int32_t which = byte_source_below(&source, STARTS);
    if (!starts[which])
        starts[which] = new_start(which);
    Match *match = match_copy(starts[which]);
    while (source.left > 0) {
        match_play_until(match, match_world(match)->turn + 1);
        Line why;
        if (give_random_command(&source, match) && !world_is_sound(match_world(match), &why))
            finding("a command left the world unsound: %s", why.text);
    }
    exercise(match, 1);
    match_free(match);
    return 0;
}
