/* The table is written twice, first as its backup, so that damage to either loses no score. */
#include "store/scores/score_table.h"

#include "game/score.h"
#include "store/files/folders.h"
#include "store/json/struct_codec.h"
#include "store/scores/chronicle.h"
#include "store/scores/record.h"

#include <string.h>
#include <unistd.h>

enum { MAX_SCORES = 10000, MAX_TABLE_BYTES = 16 << 20 };

static const Migration MIGRATIONS[] = {migrate_by_tables_only, NULL};
const FileFormat SCORES_FORMAT = {"scores", MIGRATIONS, NULL};

static const Member SCORE_MEMBERS[] = {
    {ONE(Score, run)},
    {ONE(Score, seat), BETWEEN(0, MAX_CIVS)},
    {ONE(Score, points), BETWEEN(INT32_MIN, INT32_MAX)},
    {ONE(Score, turns), NOT_NEGATIVE},
    {ONE(Score, finished), BETWEEN(0, (int64_t)1 << 40)},
    {ONE(Score, mode), NAMED(RUN_MODE_NAMES)},
    {ONE(Score, won)},
    {ONE(Score, modded)},
    {ONE(Score, civ)},
    {ONE(Score, people)},
    {ONE(Score, difficulty)},
    {ONE(Score, scenario)},
    {ONE(Score, fate)},
    {ONE(Score, feats), SINCE(2)},
    {ONE(Score, recipe), MADE_OF(NAMED_SETUP_SCHEMA)},
};
const Schema SCORE_SCHEMA = SCHEMA(Score, SCORE_MEMBERS);

Score score_of(const Match *match, CivId seat, const RunInfo *info)
{
    const World *world = match_world(match);
    const Rules *rules = world->rules;
    const Civ *civ = civ_of(world, seat);
    Score score = {.seat = seat,
                   .points = final_score(world, seat),
                   .turns = world->turn,
                   .mode = info->mode,
                   .won = civ_has_won(world, seat),
                   .modded = info->modded,
                   .recipe = named_setup_of(world)};
    text_copy(score.civ, sizeof score.civ, civ->name);
    if (civ->people != NONE)
        text_copy(score.people, sizeof score.people, rules->peoples.items[civ->people].about.name);
    text_copy(score.difficulty, sizeof score.difficulty,
              rules->difficulties.items[world->setup.difficulty].about.name);
    text_copy(score.scenario, sizeof score.scenario, rules->scenario.about.name);
    text_copy(score.fate, sizeof score.fate, fate_line(match, seat).text);
    note_feats(&score, world);
    return score;
}

Line score_hardship(const Score *score)
{
    int32_t omens = score->recipe.omens;
    return line_of("%s%s", score->difficulty, omens ? line_of(" +%d", omens).text : "");
}

bool run_counts_for_scores(const RunInfo *info, const World *world)
{
    return info->mode != RUN_PRACTICE && info->mode != RUN_TUTORIAL && !info->assisted &&
           !world->setup.endless && human_seats(world) && has_opposing_teams(world);
}

Path scores_path(void)
{
    return path_of("%s/scores.json", state_folder().text);
}

Path chronicle_path(const char *run)
{
    return path_of("%s/chronicles/%s.txt", state_folder().text, run);
}

Path replay_path(const char *run)
{
    return path_of("%s/replays/%s.replay", state_folder().text, run);
}

static int compare_entries(const Score *a, const Score *b)
{
    int order = strcmp(a->run, b->run);
    return order ? order : compare_numbers(a->seat, b->seat);
}

/* Of equal scores, the first to be made ranks higher. */
static int compare_scores(const void *left, const void *right)
{
    const Score *a = left, *b = right;
    if (a->points != b->points)
        return compare_numbers(b->points, a->points);
    return a->finished != b->finished ? compare_numbers(a->finished, b->finished)
                                      : compare_entries(a, b);
}

void scores_sort(ScoreList *scores)
{
    ARRAY_SORT(*scores, compare_scores);
}

typedef enum {
    TABLE_SOUND,
    TABLE_ABSENT,
    TABLE_DAMAGED,
    TABLE_CLOSED /* unreadable or newer: it may be sound, so nothing may replace it */
} TableStatus;

static TableStatus decode_table(const Text *text, ScoreList *scores, Line *why)
{
    bool newer;
    json_t *file = format_open(&SCORES_FORMAT, text->bytes, (size_t)text->length, &newer, why);
    bool sound =
        file && codec_decode_array(&SCORE_SCHEMA, format_version_of_file(&SCORES_FORMAT, file),
                                   json_object_get(file, "scores"), scores, why);
    json_decref(file);
    EACH (const Score, score, *scores)
        sound = sound && schema_check(&SCORE_SCHEMA, score, NULL, why);
    if (sound)
        return TABLE_SOUND;
    ARRAY_FREE(*scores);
    return newer ? TABLE_CLOSED : TABLE_DAMAGED;
}

static TableStatus read_table(const char *path, ScoreList *scores, Line *why)
{
    Text text = {0};
    TableStatus status;
    if (!file_read(path, MAX_TABLE_BYTES, &text, why))
        status = path_exists(path) ? TABLE_CLOSED : TABLE_ABSENT;
    else if ((status = decode_table(&text, scores, why)) != TABLE_SOUND)
        *why = path_error_line("open", path, why->text);
    text_free(&text);
    return status;
}

bool scores_read(const char *path, ScoreList *scores, Line *why)
{
    *scores = (ScoreList){0};
    TableStatus status = read_table(path, scores, why);
    Line other;
    if (status != TABLE_SOUND && read_table(backup_of(path).text, scores, &other) == TABLE_SOUND)
        *why = line_of("%s; these scores are from its backup", why->text);
    scores_sort(scores);
    return status == TABLE_SOUND || status == TABLE_ABSENT;
}

/* Reads the table, or else its backup, and moves a damaged one out of the way of the next write. */
static bool read_table_or_backup(const char *path, ScoreList *scores, Line *why)
{
    const Path copies[] = {path_of("%s", path), backup_of(path)};
    for (int32_t i = 0; i < COUNT_OF(copies); i++) {
        TableStatus status = read_table(copies[i].text, scores, why);
        if (status == TABLE_SOUND)
            break;
        if (status == TABLE_CLOSED ||
            (status == TABLE_DAMAGED && !*file_set_aside(copies[i].text, why).text))
            return false;
    }
    return true;
}

static int32_t position_of(const ScoreList *scores, const Score *score)
{
    EACH (const Score, listed, *scores)
        if (compare_entries(listed, score) == 0)
            return (int32_t)(listed - scores->items);
    return NONE;
}

static bool write_table(const char *path, const ScoreList *scores, Line *why)
{
    json_t *file = format_new(&SCORES_FORMAT);
    json_object_set_new(
        file, "scores",
        codec_encode_array(&SCORE_SCHEMA, scores->items, least(scores->count, MAX_SCORES)));
    Text text = {0};
    codec_print(file, &text);
    bool written = file_write(backup_of(path).text, &text, DROP_OLD, why) &&
                   file_write(path, &text, DROP_OLD, why);
    text_free(&text);
    return written;
}

int32_t scores_add(const char *path, const Score *score, Line *why)
{
    Path folder = folder_above(path);
    if (!folder_make(folder.text, why))
        return 0;
    int lock = folder_lock(folder.text, true);
    if (lock < 0)
        return path_failed("lock", folder.text, why);
    ScoreList scores = {0};
    int32_t rank = 0;
    if (read_table_or_backup(path, &scores, why)) {
        int32_t earlier = position_of(&scores, score);
        if (earlier != NONE)
            ARRAY_REMOVE(scores, earlier);
        ARRAY_PUSH(scores, *score);
        scores_sort(&scores);
        rank = write_table(path, &scores, why) ? position_of(&scores, score) + 1 : 0;
    }
    ARRAY_FREE(scores);
    close(lock);
    return rank;
}
