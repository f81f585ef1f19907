/* Any bytes as the lines of a bot. The first byte chooses the game. */
#include "fuzz.h"
#include "support/bot_games.h"

#include <string.h>

/* Most lines give no order, so a game is kept for the next input until one does. */
typedef struct {
    Match *start, *match;
    Conversation talk;
    uint64_t hash;
} Sitting;

static void begin_sitting(Sitting *sitting, int32_t which)
{
    sitting->start = sitting->start ? sitting->start : bot_game_start(which);
    sitting->match = match_copy(sitting->start);
    sitting->hash = match_hash(sitting->match);
    /* With its paths made, it leaves out the rules, which would take most of the time. */
    sitting->talk.paths = paths_new(match_world(sitting->match)->tiles.count);
    conversation_open(&sitting->talk, match_person(sitting->match, 0));
}

/* True if it gave an order. */
static bool hear_line(Sitting *sitting, const char *line, size_t length)
{
    BotOrders given = {0};
    Line why;
    Text *out = &sitting->talk.out;
    text_clear(out);
    bool fine = conversation_hear(&sitting->talk, match_person(sitting->match, 0), line, length,
                                  &given, &why);
    bool ordered = given.count > 0, parsed = fine || !strstr(why.text, "not JSON");
    json_t *answer = json_loads(text_string(out), 0, NULL);
    if ((out->length > 0 || !fine) && !json_object_get(answer, "message"))
        finding("the answer is no message: %s", text_string(out));
    if (parsed && !ordered && match_hash(sitting->match) != sitting->hash)
        finding("a line that gave no order changed the game");
    if (ordered && !world_is_sound(match_world(sitting->match), &why))
        finding("an order left the world unsound: %s", why.text);
    json_decref(answer);
    bot_orders_free(&given);
    return ordered;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    static Sitting sittings[BOT_GAME_STARTS];
    int32_t which = length ? *bytes % BOT_GAME_STARTS : 0;
    Sitting *sitting = &sittings[which];
    if (!sitting->match)
        begin_sitting(sitting, which);
    bool changed = false;
    for (size_t start = 1, size; start < length && match_status(sitting->match) == MATCH_WAITING;
         start += size + 1) {
        const uint8_t *end = memchr(bytes + start, '\n', length - start);
        size = end ? (size_t)(end - bytes) - start : length - start;
        if (hear_line(sitting, (const char *)bytes + start, size)) {
            changed = true;
            sitting->hash = match_hash(sitting->match);
        }
    }
    if (changed) {
        conversation_free(&sitting->talk);
        match_free(sitting->match);
        sitting->match = NULL;
    }
    return 0;
}
