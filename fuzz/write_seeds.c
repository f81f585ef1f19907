/* seeds FUZZER FOLDER: writes a fuzzer's first inputs into a folder, and prints its dictionary. */
#include "store/files/gzip.h"
#include "store/json/struct_codec.h"
#include "support/bot_games.h"
#include "support/save_round_trips.h"
#include "support/temp_home.h"

#include <string.h>

enum {
    BOT_INPUTS = 300,
    GAMES = 8,
    WHOLE_SAVES = 2,
    TURNS_APART = 7,
    COMMAND_INPUTS = 32,
    COMMAND_BYTES = 256
};

static void write_saves(const char *folder, const Rules *rules)
{
    for (int32_t i = 0; i < GAMES; i++) {
        Match *match = match_on(rules, (uint64_t)i, 22, 16, 2 + i % 2);
        match_set_human_controllers(match, CONTROLLER_AI);
        match_play_until(match, 1 + i * TURNS_APART);
        Text json = {0}, packed = {0};
        if (i < WHOLE_SAVES)
            save_encode(match, NULL, &json);
        else
            codec_print(codec_encode(&MATCH_SCHEMA, match_state(match)), &json);
        gzip_pack(&json, GZIP_FAST, &packed);
        scratch_write(path_of("%s/game-%d", folder, i).text, i ? &json : &packed);
        text_free(&packed);
        text_free(&json);
        match_free(match);
    }
}

static void write_commands(const char *folder)
{
    Random random = random_stream(1, 0);
    for (int32_t i = 0; i < COMMAND_INPUTS; i++) {
        Text bytes = {0};
        while (bytes.length < COMMAND_BYTES)
            text_add_bytes(&bytes, &(uint64_t){random_next(&random)}, sizeof(uint64_t));
        scratch_write(path_of("%s/random-%d", folder, i).text, &bytes);
        text_free(&bytes);
    }
}

/* A few lines of a bot that gives every kind of order, for each of the fuzzer's games. */
static void write_bot_lines(const char *folder)
{
    Random random = random_stream(1, 0);
    for (int32_t i = 0; i < BOT_INPUTS; i++) {
        Match *match = bot_game_start(i % BOT_GAME_STARTS);
        Text lines = {0};
        text_add(&lines, "%c", '0' + i % BOT_GAME_STARTS);
        play_at_random(match, &random, 1 + i % 2, &lines, NULL);
        scratch_write(path_of("%s/lines-%d", folder, i).text, &lines);
        text_free(&lines);
        match_free(match);
    }
    for (const OrderForm *form = ORDER_FORMS; form < ORDER_FORMS + ORDER_FORM_COUNT; form++) {
        printf("\"%s\"\n", form->name);
        EACH_ARGUMENT(argument, form)
        printf("\",\\\"%s\\\":\"\n", argument->member.name);
    }
}

/* The last section of each kind, with every key spelled out, as a mod of its own. */
static void write_sections(const char *folder, const Rules *rules)
{
    Text dump = {0};
    rules_dump(rules, &dump);
    for (char *section = dump.bytes, *end; section; section = end ? end + 2 : NULL) {
        if ((end = strstr(section, "\n\n")))
            end[1] = '\0';
        scratch_put(path_of("%s/%.*s", folder, (int)strcspn(section + 1, " ]"), section + 1).text,
                    section);
    }
    text_free(&dump);
}

static void print_dictionary(const Rules *rules)
{
    for (KindId id = 0; id < KIND_COUNT; id++) {
        const SectionKind *kind = KINDS[id];
        printf("\"\\x0a[%s%s]\\x0a\"\n", kind->name, kind->limit ? " a" : "");
        for (const Field *field = kind->fields; field < kind->fields + kind->field_count; field++) {
            printf("\"\\x0a%s = \"\n", field->key);
            for (const char *const *choice = field->choices; choice && *choice; choice++)
                printf("\"%s\"\n", *choice);
        }
        for (int32_t i = 0; kind->limit && i < rules_count(rules, id); i++)
            printf("\"%s\"\n", rules_header(rules, id, i)->id);
    }
    puts("\"\\x0aremove = yes\\x0a\"\n\" turns\"\n\"none\"\n\"null\"\n\"true\"\n\"false\"");
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: seeds FUZZER FOLDER\n", stderr);
        return 2;
    }
    const Rules *rules = rules_with("");
    if (strcmp(argv[1], "save") == 0)
        write_saves(argv[2], rules);
    else if (strcmp(argv[1], "commands") == 0)
        write_commands(argv[2]);
    else if (strcmp(argv[1], "bot") == 0)
        write_bot_lines(argv[2]);
    else
        write_sections(argv[2], rules);
    print_dictionary(rules);
    rules_release(rules);
    return 0;
}
