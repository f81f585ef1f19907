/* Whole games on a standard map with one seat played by a bot that only ends its turns: this same
 * program, run with "bot". The time is the CPU's, of the game and the bot together. */
#include "base/timing.h"
#include "bot/bots.h"
#include "support/fixture.h"

#include <string.h>
#include <sys/resource.h>

enum { GAMES = 10 };

static int end_every_turn(void)
{
    char *line = NULL;
    size_t room = 0;
    while (getline(&line, &room, stdin) > 0)
        if (strncmp(line, "{\"message\":\"turn\"", strlen("{\"message\":\"turn\"")) == 0) {
            puts("{\"command\":\"end_turn\"}");
            fflush(stdout);
        }
    free(line);
    return 0;
}

static double all_cpu_ms(void)
{
    struct rusage bots;
    getrusage(RUSAGE_CHILDREN, &bots);
    return cpu_ms() + (double)(bots.ru_utime.tv_sec + bots.ru_stime.tv_sec) * 1e3 +
           (double)(bots.ru_utime.tv_usec + bots.ru_stime.tv_usec) / 1e3;
}

static void measure(const Rules *rules, const char *command, CivId seat)
{
    int32_t turns = 0;
    double spent = 0;
    for (uint64_t seed = 1; seed <= GAMES; seed++) {
        GameSetup setup = setup_default(rules, seed);
        BotOptions options = {.seconds = USUAL_BOT_SECONDS};
        options.commands[seat] = command;
        Line why;
        Match *match = match_new(rules, &setup, &why);
        BotSeats *bots = bots_new(&options);
        match_seat_bots(match, bots, &why);
        match_set_controller(match, seat, command ? CONTROLLER_AI : CONTROLLER_IDLE);
        double began = all_cpu_ms();
        match_play_until(match, MAX_TURNS);
        bots_free(bots);
        spent += all_cpu_ms() - began;
        turns += match_turns_played(match);
        match_free(match);
    }
    printf("seat %d %s: %d turns, %.0f a second\n", seat + 1,
           command ? "a bot" : "idle, with no bot", turns, turns / spent * 1e3);
}

int main(int argc, char **argv)
{
    if (argc > 1)
        return end_every_turn();
    const Rules *rules = rules_load(&(RuleSources){SOURCE_DIR "/data"}, &(ErrorReport){0});
    for (CivId seat = 0; seat < 2; seat++) {
        measure(rules, line_of("exec %s bot", argv[0]).text, seat);
        measure(rules, NULL, seat);
    }
    rules_release(rules);
    return 0;
}
