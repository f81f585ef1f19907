/* tests/ui/editor/random_keys [ROUNDS]: after any keys, clicks and resizes, undo gives back every
 * byte. */
#include "base/random.h"
#include "support/headless_editor.h"

#include <string.h>

enum { INPUTS = 600, ESCAPES = 8 };

static int32_t rounds = 4;

typedef struct {
    Random random;
    int32_t sent;
} Monkey;

/* Without those that save or leave. */
static Key random_key(Random *random)
{
    static const char LETTERS[] = "hjklhjklyubn  tidfvRocgpCAmxas/T!PWNZU+-zM?e0123456789,;#\"[]=";
    static const Key OTHERS[] = {
        PRESS_ENTER,  PRESS_ENTER, PRESS_ENTER,     PRESS_ENTER,      PRESS_ESCAPE,
        PRESS_ESCAPE, PRESS_DOWN,  PRESS_DOWN,      PRESS_DOWN,       PRESS_UP,
        PRESS_LEFT,   PRESS_RIGHT, PRESS_TAB,       PRESS_BACKSPACE,  PRESS_DELETE,
        PRESS_HOME,   PRESS_END,   PRESS_PAGE_DOWN, PRESS_SHIFT_LEFT, 0xE9,
        0x4E16,       0x301};
    return random_below(random, 5) < 2 ? LETTERS[random_below(random, COUNT_OF(LETTERS) - 1)]
                                       : OTHERS[random_below(random, COUNT_OF(OTHERS))];
}

static Input random_click(EditorSession *session, Random *random)
{
    static const InputKind KINDS[] = {INPUT_CLICK, INPUT_CLICK, INPUT_DRAG, INPUT_DRAG,
                                      INPUT_RIGHT_CLICK};
    const Canvas *canvas = &session->ui.canvas;
    Input input = {KINDS[random_below(random, COUNT_OF(KINDS))]};
    input.at.x = random_below(random, canvas->width);
    input.at.y = random_below(random, canvas->height);
    const Hotspot *spot = canvas_hotspot_at(canvas, input.at);
    return spot && (spot->action == ACTION_LEAVE || spot->action == ACTION_WRITE)
               ? (Input){INPUT_REDRAW}
               : input;
}

static Input next_input(EditorSession *session)
{
    Monkey *monkey = session->context;
    int32_t after = monkey->sent++ - INPUTS, roll = random_below(&monkey->random, 100);
    if (after >= 0)
        return (Input){INPUT_KEY, after < ESCAPES                ? PRESS_ESCAPE
                                  : after < ESCAPES + INPUTS / 3 ? 'Z'
                                  : after % 2                    ? 'Q'
                                                                 : 'S'};
    session->hasty = roll % 8 > 0;
    if (roll > 0)
        return roll < 15 ? random_click(session, &monkey->random)
                         : (Input){INPUT_KEY, random_key(&monkey->random)};
    session->size.x = MIN_COLUMNS + random_below(&monkey->random, 60);
    session->size.y = MIN_ROWS + random_below(&monkey->random, 20);
    return (Input){INPUT_REDRAW};
}

static void undo_takes_back_any_keys(void **state)
{
    (void)state;
    Text texts[] = {
        scratch_read(SOURCE_DIR "/data/scenarios/the_pass.ini"),
        scratch_read(SOURCE_DIR "/data/campaigns/salt_road/sallow.ini"),
        scratch_text("[scenario]\nname = No map"),
        scratch_text(
            BYTE_ORDER_MARK
            "x\r\n[MAP]\r\n row=.Z\r\nrow = . . . \xE9\r\nrow=..f\r\n[hex 1,0\r\n[civ a]\r\n"
            "[civ a]\r\ntechs+=x\r\n-=\r\n[group g]\r\nat=1,0\r\nat=9,9\r\n[hex "
            "0,0]\r\n[wat]\r\nat=0,0")};
    Text campaign = scratch_read(SOURCE_DIR "/data/campaigns/salt_road/campaign.ini");
    scratch_write("campaign.ini", &campaign);
    text_free(&campaign);
    for (int32_t round = 0; round < rounds; round++) {
        const Text *text = &texts[round % COUNT_OF(texts)];
        scratch_write("sallow.ini", text);
        Monkey monkey = {random_stream((uint64_t)round, 0)};
        run_editor(&(EditorSession){"sallow.ini", .more = next_input, .context = &monkey});
        assert_true(monkey.sent > INPUTS);
        assert_file_holds("sallow.ini", text);
    }
    for (int32_t i = 0; i < COUNT_OF(texts); i++)
        text_free(&texts[i]);
}

int main(int argc, char **argv)
{
    rounds = argc > 1 ? saturate(strtol(argv[1], NULL, 10)) : rounds;
    const struct CMUnitTest tests[] = {SCRATCH_TEST(undo_takes_back_any_keys)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
