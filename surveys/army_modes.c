/* What each army mode does when its iron runs out. Every warlord is given the mode, and a quarter
 * of the games go to each. Usage: surveys/army_modes [FIRST_SEED [COUNT]] */
#include "support/fixture.h"
#include "support/recruit_meter.h"

#include <stdio.h>

static const Rules *rules_in_mode(ArmyMode mode)
{
    const Rules *shipped = rules_with("");
    Text ini = {0};
    EACH (const WarlordRule, warlord, shipped->warlords)
        text_add(&ini, "[warlord %s]\narmy = %s\n", warlord->about.id, ARMY_MODE_NAMES[mode]);
    const Rules *rules = rules_with(text_string(&ini));
    text_free(&ini);
    rules_release(shipped);
    return rules;
}

static void hear(void *meters, const World *world, const Event *event)
{
    meters_hear(meters, world, event);
}

static void survey_mode(ArmyMode mode, uint64_t first, uint64_t count)
{
    const Rules *rules = rules_in_mode(mode);
    Meter sum = {0};
    int32_t ran_out = 0;
    for (uint64_t seed = first; seed < first + count; seed++) {
        Meter meters[MAX_CIVS + 1];
        GameSetup setup = setup_default(rules, seed);
        setup.humans = 0;
        Match *match = metered_match(rules, setup, meters);
        match_listen(match, (EventListener){hear, meters});
        match_play_until(match, MAX_TURNS);
        for (CivId id = 0; id < setup.civs; id++) {
            stretch_add(&sum.quiet, &meters[id].quiet);
            stretch_add(&sum.dry, &meters[id].dry);
            sum.wrong_gear += meters[id].wrong_gear;
            ran_out += meters[id].dry.turns > 0;
        }
        match_free(match);
    }
    const char *name = ARMY_MODE_NAMES[mode];
    printf("%s, soldiers in gear that the mode forbids: %d (0)\n", name, sum.wrong_gear);
    printf("%s, share of the set rate in unraided turns: %.1f%%\n", name,
           stretch_share(&sum.quiet, rules));
    if (mode == ARMY_LEATHER_ONLY)
        printf("%s, rivals that ran out of iron: %d (0: it draws none)\n", name, ran_out);
    else
        printf("%s, the same with the iron run out: %.1f%% (%s), over %d turns of %d rivals\n",
               name, stretch_share(&sum.dry, rules), mode == ARMY_IRON_ONLY ? "0%" : "90% or more",
               sum.dry.turns, ran_out);
    rules_release(rules);
}

int main(int argc, char **argv)
{
    uint64_t first = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    uint64_t each = (argc > 2 ? strtoull(argv[2], NULL, 10) : 200) / ARMY_MODE_COUNT;
    for (ArmyMode mode = 0; mode < ARMY_MODE_COUNT; mode++)
        survey_mode(mode, first + mode * each, each);
    return 0;
}
