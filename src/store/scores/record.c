#include "store/scores/record.h"

#include "game/score.h"

#include <string.h>

static bool is_on_record(const Score *score)
{
    return score->mode != RUN_SCENARIO && !*score->scenario;
}

Record record_of(const ScoreList *scores, const char *people)
{
    Record record = {0};
    EACH (const Score, score, *scores) {
        if (!is_on_record(score) || (people && strcmp(score->people, people) != 0))
            continue;
        record.runs++;
        record.wins += score->won;
        if (!record.best || score->points > record.best->points)
            record.best = score;
        if (score->won && (!record.hardest || score->recipe.omens > record.hardest->recipe.omens))
            record.hardest = score;
    }
    return record;
}

Line record_line(const Record *record)
{
    if (record->runs == 0)
        return line_of("never played");
    if (record->wins == 0)
        return line_of("no win in %s", count_line(record->runs, "run").text);
    return line_of("%s in %s, at best %s", count_line(record->wins, "win").text,
                   count_line(record->runs, "run").text, score_hardship(record->hardest).text);
}

int32_t omens_open(const ScoreList *scores, const Rules *rules)
{
    const Score *hardest = record_of(scores, NULL).hardest;
    return hardest ? least(hardest->recipe.omens + 1, rules->omens.count) : 0;
}

static bool has_a_set(const Rules *rules, const Civ *civ)
{
    for (FamilyId family = 0; family < rules->families.count; family++)
        if (relics_make_set(rules, &civ->relics, family))
            return true;
    return false;
}

static bool earns(const FeatRule *feat, const Score *score, const World *world)
{
    Firing firing = firing_of(NONE, score->seat);
    return (score->won || !feat->won) && (score->mode == RUN_DAILY || !feat->daily) &&
           (feat->victory == NONE || (score->won && world->outcome.victory == feat->victory)) &&
           (feat->difficulty == NONE || (world->setup.difficulty >= feat->difficulty &&
                                         faces_its_difficulty(world, score->seat))) &&
           world->setup.omens >= feat->omens &&
           (!feat->set || has_a_set(world->rules, civ_of(world, score->seat))) &&
           !failing_clause(world, &feat->tests, &firing);
}

void note_feats(Score *score, const World *world)
{
    Text ids = {0};
    EACH (const FeatRule, feat, world->rules->feats)
        if (is_on_record(score) && earns(feat, score, world))
            text_add(&ids, "%s%s", ids.length ? "," : "", feat->about.id);
    text_copy(score->feats, sizeof score->feats, text_string(&ids));
    text_free(&ids);
}

bool score_has_feat(const Score *score, const FeatRule *feat)
{
    size_t length = strlen(feat->about.id);
    for (const char *id = score->feats; *id; id += strcspn(id, ","), id += *id == ',')
        if (strcspn(id, ",") == length && strncmp(id, feat->about.id, length) == 0)
            return true;
    return false;
}

const Score *first_with_feat(const ScoreList *scores, const FeatRule *feat)
{
    const Score *first = NULL;
    EACH (const Score, score, *scores)
        if (score_has_feat(score, feat) && (!first || score->finished < first->finished))
            first = score;
    return first;
}

Line record_news_line(const ScoreList *scores, const Score *score, const Rules *rules)
{
    ScoreList others = {0};
    EACH (const Score, other, *scores)
        if (strcmp(other->run, score->run) != 0)
            ARRAY_PUSH(others, *other);
    int32_t open = omens_open(scores, rules), feats = 0;
    Line omen = {""}, names = {""};
    if (open > omens_open(&others, rules))
        omen = line_of("Omen %d is open: %s.", open, rules->omens.items[open - 1].about.name);
    EACH (const FeatRule, feat, rules->feats)
        if (score_has_feat(score, feat) && !first_with_feat(&others, feat))
            names = line_of("%s%s%s", names.text, feats++ ? ", " : "", feat->about.name);
    ARRAY_FREE(others);
    return feats == 0 ? omen
                      : line_of("%s%sNew feat%s: %s.", omen.text, *omen.text ? " " : "",
                                plural(feats), names.text);
}
