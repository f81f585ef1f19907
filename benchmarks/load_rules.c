/* The CPU time of loading and checking the shipped data, and ten and thirty times as much. */
#include "base/timing.h"
#include "rules/warnings/warnings.h"
#include "support/fixture.h"
#include "support/full_scenario.h"

#include <math.h>

enum { RUNS = 7 };

static double best_ms(const char *extra)
{
    double best = INFINITY;
    for (int32_t run = 0; run < RUNS; run++) {
        double began = cpu_ms();
        ErrorReport report = {0};
        const Rules *rules = rules_with(extra);
        warn_of_impossible(rules, &report);
        report_free(&report);
        rules_release(rules);
        best = fmin(best, cpu_ms() - began);
    }
    return best;
}

/* Copies, under new ids, the sections of which there may be thousands; returns how many. */
static int32_t add_copies(const Rules *rules, int32_t copy, Text *out)
{
    const KindId kinds[] = {KIND_TECH, KIND_BUILDING,  KIND_PEOPLE, KIND_RELIC,
                            KIND_UNIT, KIND_PROMOTION, KIND_WARLORD};
    int32_t sections = 0;
    for (int32_t i = 0; i < COUNT_OF(kinds); i++)
        for (int32_t id = 0; id < rules_count(rules, kinds[i]); id++, sections++) {
            const IniSection *section = rules_header(rules, kinds[i], id)->source;
            text_add(out, "[%s %s_%d]\n", section->kind, section->id, copy);
            EACH (const IniEntry, entry, section->entries) {
                text_add(out, "%s = ", entry->key);
                text_add_value(out, entry->value);
                text_add(out, "\n");
            }
        }
    return sections;
}

int main(void)
{
    const Rules *rules = rules_with("");
    int32_t shipped = rules->document.sections.count, sections = shipped;
    double base = best_ms("");
    printf("check of the shipped data, %d sections: %.2f ms (10)\n", shipped, base);
    Text extra = {0};
    for (int32_t times = 10, copy = 0; times <= 30; times *= 3) {
        while (sections < times * shipped)
            sections += add_copies(rules, copy++, &extra);
        double spent = best_ms(extra.bytes);
        printf("check of %d sections: %.1f ms, %.2f times the cost of a section (about 1)\n",
               sections, spent, spent / sections / (base / shipped));
    }
    text_free(&extra);
    rules_release(rules);
    return 0;
}
