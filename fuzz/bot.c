/* Any bytes as the lines of a bot. The first byte chooses the game. */
#include "fuzz.h"
#include "support/bot_games.h"

#include <string.h>

static void hear_line(Match *match, Conversation *talk, const char *line, size_t length)
{
    BotOrders given = {0};
    Line why;
    uint64_t before = match_hash(match);
    text_clear(&talk->out);
    bool fine = conversation_hear(talk, match_person(match, 0), line, length, &given, &why);
    json_t *answer = json_loads(text_string(&talk->out), 0, NULL);
    if ((talk->out.length > 0 || !fine) && !json_object_get(answer, "message"))
        finding("the answer is no message: %s", text_string(&talk->out));
    if (given.count == 0 && match_hash(match) != before)
        finding("a line that gave no order changed the game");
    if (given.count > 0 && !world_is_sound(match_world(match), &why))
        finding("an order left the world unsound: %s", why.text);
    json_decref(answer);
    bot_orders_free(&given);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    static Match *starts[BOT_GAME_STARTS];
    int32_t which = length ? *bytes % BOT_GAME_STARTS : 0;
    if (!starts[which])
        starts[which] = bot_game_start(which);
    Match *match = match_copy(starts[which]);
    /* With its paths made, it leaves out the rules, which would take most of the time. */
    Conversation talk = {.paths = paths_new(match_world(match)->tiles.count)};
    conversation_open(&talk, match_person(match, 0));
    for (size_t start = 1, size; start < length; start += size + 1) {
        const uint8_t *end = memchr(bytes + start, '\n', length - start);
        size = end ? (size_t)(end - bytes) - start : length - start;
        if (match_play_until(match, match_world(match)->turn + 1) == MATCH_WAITING)
            hear_line(match, &talk, (const char *)bytes + start, size);
    }
    conversation_free(&talk);
    match_free(match);
    return 0;
}
