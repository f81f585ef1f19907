/* A player who only takes the game's advice: a script that reads the screen and settles all that
 * waits for a decision, by the first answer offered. It plans no waves or marches of its own. It
 * gives the keys that a late turn takes, after the AI has played the first turns, and how often it
 * wins a standard run played from turn 1. Usage: surveys/advice_only [FIRST [COUNT]]. */
#include "game/score.h"
#include "support/headless_play.h"
#include "support/late_game.h"

#include <inttypes.h>
#include <string.h>

enum { PLAYER = 0, LATE_FROM = 80, LATE_TURNS = 20, MOST_KEYS = 200, SHOWN_WHEN_STUCK = 6 };

/* The first whose text is on the screen is pressed. */
static const struct {
    const char *text, *keys;
} ANSWERS[] = {
    {"Stay: no group", "<Down><Enter>"},
    {"\n Enter attack", "<Enter>"},
    {"\n Enter carry it out", "<Enter>"},
    {"\n Enter research", "<Enter>"},
    {"would break off", "<Enter>"},
    {"\n Enter build", "<Enter><Esc>"},
    {"\n Enter make the truce", "<Enter>"},
    {"\n Enter do it", "<Enter>"},
    {" Deals: you have", "<Esc>"},
    {"\n Enter choose", "<Enter>"},
    {"\n Enter take the gift", "<Enter>"},
    {"\n Enter risk it", "<Enter>"},
    {"\n Enter close", "<Enter>"},
    {"see to it", "e"},
    {"may capture this", " "},
    {"Settler stopped: ", " "},
    {"\n Enter cannot", " "},
    {"near this group", "f"},
    {"Enter to go there", "<Enter>"},
    {"F found city", "F"},
    {"G gift", "G"},
    {"No known land", "s"},
    {"a find a site", "a"},
    {"a automate", "a"},
    {"w work", "s"}, /* a worker with nothing left to improve */
    {"Decide: ", "<Tab>"},
    {"Choose an ambition", "<Tab>"},
    {"Battle plan: ", "<Tab>"},
    {"'s envoy", "<Tab>"},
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

static bool is_playing(const World *world)
{
    return !world->outcome.over && civ_of(world, PLAYER)->alive;
}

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

/* Until the turn given, or the end. Adds each turn's keys to `counts`, frees the match, and returns
 * whether the player has won. */
static bool play_on_screen(Match *match, int32_t until, IdList *counts)
{
    const World *world = match_world(match);
    HeadlessPlay *play = headless_play_of(match, RUN_PRACTICE);
    headless_play_resize(play, 120, 44);
    for (int32_t turn = world->turn; turn < until && is_playing(world); turn++) {
        int32_t keys = 0;
        while (world->turn == turn && is_playing(world)) {
            keys += answer(play);
            if (keys > MOST_KEYS)
                fputs(headless_play_text(play), stderr);
            if (keys > MOST_KEYS + SHOWN_WHEN_STUCK)
                fail_now("the script is stuck on seed %" PRIu64, world->setup.seed);
        }
        ARRAY_PUSH(*counts, keys);
    }
    bool won = civ_has_won(world, PLAYER);
    headless_play_free(play);
    return won;
}

int main(int argc, char **argv)
{
    uint64_t first = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    int32_t count = argc > 2 ? most(1, (int32_t)strtol(argv[2], NULL, 10)) : 40, wins = 0;
    const Rules *rules = rules_with("");
    IdList late = {0}, whole = {0};
    for (int32_t i = 0; i < count; i++) {
        GameSetup setup = setup_default(rules, first + i);
        Match *match = match_of(rules, &setup);
        match_play_until(match, LATE_FROM);
        if (is_playing(match_world(match)))
            play_on_screen(match, LATE_FROM + LATE_TURNS, &late);
        else
            match_free(match);
        wins += play_on_screen(match_of(rules, &setup), INT32_MAX, &whole);
    }
    int32_t median = percentile(&late, 50);
    printf("keys in %d late turns: median %d (10 or fewer), 90th percentile %d, most %d\n",
           late.count, median, percentile(&late, 90), percentile(&late, 100));
    printf("advice alone won %d of %d runs (under 25%%), which lasted %d turns on average\n", wins,
           count, whole.count / count);
    ARRAY_FREE(late);
    ARRAY_FREE(whole);
    rules_release(rules);
    return median > 10 || wins * 4 >= count;
}
