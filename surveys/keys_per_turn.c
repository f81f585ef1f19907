/* surveys/keys_per_turn [SEEDS]: the keys that a late turn of a standard run takes. The AI plays
 * the first turns. A script then reads the screen and settles all that waits for a decision, as the
 * game advises: research, builds, promotions, relics, attacks at a gain, settlers and great people.
 * It plans no waves or marches of its own. */
#include "support/headless_play.h"
#include "support/late_game.h"

#include <string.h>

enum { FIRST_TURN = 80, TURNS = 20, MOST_KEYS = 200 };

/* The first whose text is on the screen is pressed. */
static const struct {
    const char *text, *keys;
} ANSWERS[] = {
    {"Stay: no group", "<Down><Enter>"},
    {"\n Enter attack", "<Enter>"},
    {"\n Enter research", "<Enter>"},
    {"would break off", "<Enter>"},
    {"\n Enter build", "<Enter><Esc>"},
    {"\n Enter choose", "<Enter>"},
    {"\n Enter take the gift", "<Enter>"},
    {"see to it", "e"},
    {"may capture this", " "},
    {"near this group", "f"},
    {"Enter to go there", "<Enter>"},
    {"F found city", "F"},
    {"G gift", "G"},
    {"No known land", "s"},
    {"a find a site", "a"},
    {"a automate", "a"},
    {"w work", "s"}, /* a worker with nothing left to improve */
    {"Choose re", "<Tab>"},
    {"Choose a relic", "<Tab>"},
    {": choose a build", "<Tab>"},
    {"Something new to build", "<Tab>"},
    {": enemy near", "<Tab>"},
    {": promote", "<Tab>"},
    {": can attack", "<Tab>"},
    {": no orders", "<Tab>"},
    {": found a city?", "<Tab>"},
    {"", "e"},
};

/* Returns how many keys it took. */
static int32_t answer(HeadlessPlay *play)
{
    const char *screen = headless_play_text(play);
    int32_t which = 0, count = 0;
    while (!strstr(screen, ANSWERS[which].text))
        which++;
    for (const char *keys = ANSWERS[which].keys; *keys && !play->ended; count++)
        headless_play_send(play, next_keystroke(&keys));
    return count;
}

static void play_late(Match *match, IdList *counts)
{
    const World *world = match_world(match);
    HeadlessPlay *play = headless_play_of(match, RUN_PRACTICE);
    headless_play_resize(play, 160, 50);
    for (int32_t turn = world->turn; turn < FIRST_TURN + TURNS && !world->outcome.over; turn++) {
        int32_t keys = 0;
        while (world->turn == turn && !world->outcome.over) {
            keys += answer(play);
            if (keys > MOST_KEYS) {
                fputs(headless_play_text(play), stderr);
                fail_now("the script is stuck");
            }
        }
        ARRAY_PUSH(*counts, keys);
    }
    headless_play_free(play);
}

int main(int argc, char **argv)
{
    uint64_t seeds = argc > 1 ? strtoull(argv[1], NULL, 10) : 20;
    const Rules *rules = rules_with("");
    IdList counts = {0};
    for (uint64_t seed = 1; seed <= seeds; seed++) {
        GameSetup setup = setup_default(rules, seed);
        Match *match = match_of(rules, &setup);
        match_play_until(match, FIRST_TURN);
        if (match_status(match) == MATCH_OVER)
            match_free(match);
        else
            play_late(match, &counts);
    }
    printf("keys in %d late turns: median %d, 90th percentile %d, most %d (about 15 or fewer)\n",
           counts.count, percentile(&counts, 50), percentile(&counts, 90),
           percentile(&counts, 100));
    ARRAY_FREE(counts);
    rules_release(rules);
    return EXIT_SUCCESS;
}
