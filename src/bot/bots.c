#include "bot/bots.h"

#include "base/timing.h"
#include "bot/conversation.h"
#include "bot/process.h"

#include <pthread.h>
#include <unistd.h>

enum { EXIT_PATIENCE_MS = 1000 };

typedef struct {
    BotProcess *process; /* or NULL */
    Conversation conversation;
    int32_t turn; /* the last that it was told of */
    bool told_end;
} Bot;

typedef struct {
    uint64_t position;
    BotOrders orders;
} KeptTurn;

typedef struct {
    BotSeats seats; /* first, so that a match's pointer is to the whole */
    BotOptions options;
    pthread_mutex_t lock; /* copies of a match are played on several threads */
    Bot bots[MAX_CIVS];
    const Rules *rules; /* with `seed`, the game so far */
    uint64_t seed;
    ARRAY(KeptTurn) kept;
} Bots;

static void stop_bot(Bot *bot, int32_t patience_ms)
{
    process_stop(bot->process, patience_ms);
    conversation_free(&bot->conversation);
    *bot = (Bot){0};
}

static void forget_game(Bots *all)
{
    for (CivId civ = 0; civ < MAX_CIVS; civ++)
        stop_bot(&all->bots[civ], EXIT_PATIENCE_MS);
    EACH (KeptTurn, turn, all->kept)
        bot_orders_free(&turn->orders);
    ARRAY_FREE(all->kept);
    rules_release(all->rules);
}

static bool converse(Bot *bot, Person *person, int32_t seconds, BotOrders *given, Line *why)
{
    double deadline = clock_ms(CLOCK_MONOTONIC) + seconds * 1e3;
    Line error = {""};
    conversation_open(&bot->conversation, person);
    for (int32_t lines = 0, errors = 0; person_has_turn(person); lines++) {
        const char *line;
        size_t length;
        if (lines == MAX_BOT_LINES)
            return fail_because(why, "flooded the game with %d lines in one turn", lines);
        if (errors == MAX_BOT_ERRORS)
            return fail_because(why, "wrote %d bad lines in a row; the last: %s", errors,
                                error.text);
        ExchangeResult result = process_send(bot->process, &bot->conversation.out, deadline, why);
        bool sent = result == EXCHANGE_DONE;
        if (sent)
            result = process_receive(bot->process, &line, &length, deadline, why);
        if (result == EXCHANGE_LATE)
            fail_because(why, "did not %s within %d s%s", sent ? "end its turn" : "read its input",
                         seconds, sent && lines == 0 ? "; does it flush its output?" : "");
        if (result != EXCHANGE_DONE)
            return errors &&
                   fail_because(why, "%s; its last line was bad: %s", why->text, error.text);
        errors = conversation_hear(&bot->conversation, person, line, length, given, &error)
                     ? 0
                     : errors + 1;
    }
    return true;
}

static bool ask_bot(Bots *all, Person *person, BotOrders *given)
{
    CivId civ = person_civ(person);
    Bot *bot = &all->bots[civ];
    int32_t turn = person_knowledge(person)->world.turn;
    Line why;
    if (turn <= bot->turn || bot->told_end)
        stop_bot(bot, EXIT_PATIENCE_MS);
    bot->turn = turn;
    if (!bot->process)
        bot->process = process_start(all->options.commands[civ],
                                     all->options.on_screen && isatty(STDERR_FILENO), &why);
    if (bot->process && converse(bot, person, all->options.seconds, given, &why))
        return true;
    text_add(&all->seats.failure, "in turn %d the bot in seat %d (%s) %s", turn, civ + 1,
             excerpt(all->options.commands[civ]).text, why.text);
    if (bot->process && *process_errors(bot->process))
        text_add(&all->seats.failure, "\nIts last words:\n%s", process_errors(bot->process));
    stop_bot(bot, 0);
    return false;
}

static void repeat_turn(const KeptTurn *kept, Person *person)
{
    Paths *paths = paths_new(person_knowledge(person)->world.tiles.count);
    EACH (const BotOrder, order, kept->orders)
        order_give(order, person, paths);
    paths_free(paths);
}

static void take_turn(Bots *all, Person *person, uint64_t position)
{
    EACH (const KeptTurn, kept, all->kept)
        if (kept->position == position) {
            repeat_turn(kept, person);
            return;
        }
    if (all->seats.failure.length > 0)
        return;
    KeptTurn turn = {position};
    ask_bot(all, person, &turn.orders);
    if (all->options.on_screen)
        ARRAY_PUSH(all->kept, turn);
    else
        bot_orders_free(&turn.orders);
}

/* A bot need not stay to hear it. */
static void tell_end(Bot *bot, Person *person)
{
    if (!bot->process || bot->told_end)
        return;
    bot->told_end = true;
    conversation_open(&bot->conversation, person);
    process_send(bot->process, &bot->conversation.out, clock_ms(CLOCK_MONOTONIC) + EXIT_PATIENCE_MS,
                 &(Line){""});
}

static void play(BotSeats *seats, Person *person, uint64_t position)
{
    Bots *all = (Bots *)seats;
    const World *world = &person_knowledge(person)->world;
    pthread_mutex_lock(&all->lock);
    if (world->rules != all->rules || world->setup.seed != all->seed) {
        forget_game(all);
        all->rules = rules_retain(world->rules);
        all->seed = world->setup.seed;
    }
    if (world->outcome.over)
        tell_end(&all->bots[person_civ(person)], person);
    else
        take_turn(all, person, position);
    pthread_mutex_unlock(&all->lock);
}

BotSeats *bots_new(const BotOptions *options)
{
    CivSet civs = 0;
    for (CivId civ = 0; civ < MAX_CIVS; civ++)
        civs |= options->commands[civ] ? civ_bit(civ) : 0;
    if (!civs)
        return NULL;
    Bots *all = NEW(Bots, 1);
    all->seats = (BotSeats){civs, options->on_screen, play};
    all->options = *options;
    pthread_mutex_init(&all->lock, NULL);
    return &all->seats;
}

void bots_free(BotSeats *bots)
{
    if (!bots)
        return;
    Bots *all = (Bots *)bots;
    forget_game(all);
    text_free(&bots->failure);
    pthread_mutex_destroy(&all->lock);
    free(all);
}
