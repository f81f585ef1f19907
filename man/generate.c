/* generate < TEMPLATE > PAGE: copies a manual page, and replaces each line "@name" with that part
 * of the reference, written from the tables that the program itself runs on. */
#include "cli/cli.h"
#include "text/event_json.h"
#include "ui/terminal/key_bindings.h"

#include <inttypes.h>
#include <string.h>

enum { WIDTH = 76 };

static Line escaped(const char *text)
{
    Line line = {""};
    for (; *text; text++) {
        const char *special = *text == '\\' ? "\\e" : *text == '-' ? "\\-" : NULL;
        line = special ? line_of("%s%s", line.text, special) : line_of("%s%c", line.text, *text);
    }
    return line;
}

/* Running text, filled into lines that roff will not take for requests. */
static void print_text(const char *text)
{
    size_t column = 0;
    for (size_t length; *(text += strspn(text, " \n")); text += length) {
        length = strcspn(text, " \n");
        Line word = line_of("%.*s", (int)length, text);
        if (*text == '-' || strchr(word.text, '\\'))
            word = escaped(word.text);
        if (column > 0 && column + strlen(word.text) >= WIDTH) {
            putchar('\n');
            column = 0;
        }
        const char *lead = column > 0 ? " " : strchr(".'", *text) ? "\\&" : "";
        column += (size_t)printf("%s%s", lead, word.text);
    }
    if (column > 0)
        putchar('\n');
}

static void add_item(Text *list, const char *item)
{
    text_add(list, "%s%s", list->length ? ", " : "", item);
}

/* Prints it between the two, unless it is empty, and frees it. */
static void finish_list(Text *list, const char *before, const char *after)
{
    Text sentence = {0};
    if (list->length > 0)
        text_add(&sentence, "%s%s%s", before, list->bytes, after);
    print_text(text_string(&sentence));
    text_free(&sentence);
    text_free(list);
}

static void print_commands(void)
{
    for (const Subcommand *const *each = SUBCOMMANDS; *each; each++) {
        const Subcommand *command = *each;
        printf(".TP\n\\fB%s\\fR%s%s\n", command->name, *command->operands ? " " : "",
               command->operands);
        print_text(command->summary);
        print_text(command->details);
        bool of_a_game = (command->options & GAME_OPTIONS) == GAME_OPTIONS;
        Text options = {0};
        if (of_a_game)
            add_item(&options, "those of a game");
        for (OptionId id = 0; id < OPTION_COUNT; id++)
            if (has_option(command->options & ~(of_a_game ? GAME_OPTIONS : 0), id))
                add_item(&options, line_of("--%s", OPTIONS[id].name).text);
        if (options.length > 0)
            puts(".br");
        finish_list(&options, "Options: ", ".");
    }
}

static void print_options(OptionSet set)
{
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        const Option *option = &OPTIONS[id];
        if (!has_option(set, id))
            continue;
        printf(".TP\n\\fB\\-\\-%s\\fR", option->name);
        if (option->argument)
            printf(" \\fI%s\\fR", option->argument);
        putchar('\n');
        print_text(option->help);
        if (option->high)
            printf("(%" PRId64 " to %" PRId64 ")\n", option->low, option->high);
    }
}

static void print_game_options(void)
{
    print_options(GAME_OPTIONS);
}

static void print_other_options(void)
{
    print_options(~GAME_OPTIONS);
}

static void print_key_group(const Keymap *keymap, const char *group)
{
    printf(".SS %s\n.PD 0\n", group);
    for (Action action = (Action)FIRST_ACTION; action < ACTION_COUNT; action++) {
        Line keys = action_keys(keymap, action);
        if (strcmp(ACTIONS[action].group, group) != 0)
            continue;
        printf(".TP 17\n\\fB%s\\fR\n", *keys.text ? escaped(keys.text).text : "(none)");
        print_text(ACTIONS[action].help);
        printf("(\\fI%s\\fR)\n", ACTIONS[action].id);
    }
    puts(".PD");
}

static void print_keys(void)
{
    IniDocument document = {0};
    ErrorReport report = {0};
    KeymapList keymaps = {0};
    document_read_file(&document, SOURCE_DIR "/data/ui/keys.ini", &report);
    int32_t used = keymaps_read(&keymaps, &document, &report);
    report_print(&report, stderr);
    if (report.errors > 0)
        exit(EXIT_FAILURE);
    for (Action action = (Action)FIRST_ACTION; action < ACTION_COUNT; action++) {
        Action first = (Action)FIRST_ACTION;
        while (strcmp(ACTIONS[first].group, ACTIONS[action].group) != 0)
            first++;
        if (first == action)
            print_key_group(&keymaps.items[used], ACTIONS[action].group);
    }
    ARRAY_FREE(keymaps);
    report_free(&report);
    document_free(&document);
}

static void print_events(void)
{
    for (EventKind kind = 0; kind < EVENT_COUNT; kind++) {
        Text keys = {0};
        for (int32_t i = 0; event_key(kind, i); i++)
            add_item(&keys, event_key(kind, i));
        printf(".TP 20\n.B %s\n", EVENT_NAMES[kind]);
        finish_list(&keys, "", "");
    }
}

static Line bound_line(const Field *field, int32_t bound)
{
    if (field->type == &DURATION_VALUE || field->type == &RATE_VALUE)
        return duration_line(bound, 0);
    return decimal_line(bound, field->type == &CENTI_VALUE ? 2 : 0);
}

/* "number, 1 to 20; default 2" */
static Line form_line(const Field *field)
{
    Line form = line_of("%s", field->type->name);
    if (field->type == &TEXT_VALUE || field->type == &TEXTS_VALUE)
        form = line_of("%s, up to %d bytes", form.text, field->high);
    else if (field->low < field->high)
        form = line_of("%s, %s to %s", form.text, bound_line(field, field->low).text,
                       bound_line(field, field->high).text);
    if (field->refers_to != KIND_GAME) /* which has no id, and so stands for none */
        form = line_of("%s, from [%s]", form.text, KINDS[field->refers_to]->name);
    const char *fallback = field->fallback;
    return line_of("%s; %s%s", form.text,
                   !fallback    ? "required"
                   : !*fallback ? "optional"
                                : "default ",
                   fallback ? fallback : "");
}

static void print_field(const Field *field)
{
    printf(".TP\n\\fB%s\\fR (%s)\n", field->key, form_line(field).text);
    for (const char *rest = field->help; *rest;) {
        size_t length = strcspn(rest, "\n");
        print_text(line_of("%.*s", (int)length, rest).text);
        rest += length + (rest[length] == '\n');
        if (*rest)
            puts(".br");
    }
    Text choices = {0};
    for (const char *const *choice = field->choices; choice && *choice; choice++)
        add_item(&choices, *choice);
    if (choices.length > 0)
        puts(".br");
    finish_list(&choices, "Choices: ", ".");
}

static void print_sections(void)
{
    for (KindId id = 0; id < KIND_COUNT; id++) {
        const SectionKind *kind = KINDS[id];
        printf(".SS %s\n", section_title(id, id == KIND_HEX ? "X,Y"
                                             : kind->limit  ? "ID"
                                                            : "")
                               .text);
        print_text(kind->help);
        if (kind->limit)
            printf("There may be %s %d.\n", kind->optional ? "up to" : "from 1 to", kind->limit);
        for (int32_t i = 0; i < kind->field_count; i++)
            print_field(&kind->fields[i]);
    }
}

static void print_effects(void)
{
    static const char *const SCOPES[] = {
        [SCOPE_CITY] = "city", [SCOPE_CIV] = "civilization", [SCOPE_PIECE] = "piece"};
    static const char *const AMOUNTS[] = {[AMOUNT_NUMBER] = " +N",
                                          [AMOUNT_PERCENT] = " +N%",
                                          [AMOUNT_CENTI] = " +N.NN",
                                          [AMOUNT_NONE] = ""};
    for (const EffectInfo *word = EFFECT_INFO; word < EFFECT_INFO + EFFECT_COUNT; word++) {
        if (word == EFFECT_INFO || word->scope != word[-1].scope)
            printf(".SS On a %s\n", SCOPES[word->scope]);
        printf(".TP\n\\fB%s\\fR", word->name);
        if (word->subject != KIND_COUNT)
            printf(" [\\fI%s\\fR]", KINDS[word->subject]->name);
        puts(AMOUNTS[word->amount]);
        print_text(word->phrase);
    }
}

static void print_limits(void)
{
    printf(".TP 22\nA file\n%d MiB\n", MAX_FILE_BYTES >> 20);
    printf(".TP\nA line\n%d bytes\n", MAX_LINE_BYTES);
    printf(".TP\nSections and keys\n%d, in all files together\n", MAX_STATEMENTS);
    printf(".TP\nAn id\n%d bytes\n", MAX_ID_BYTES);
    printf(".TP\nA drawn map\n%d by %d hexes\n", MAX_MAP_WIDTH, MAX_MAP_HEIGHT);
    printf(".TP\nAn effect's amount\n%d either way, or %s for a decimal\n", MAX_EFFECT,
           decimal_line(MAX_EFFECT, 2).text);
    printf(".TP\nErrors in one run\n%d\n", MAX_PROBLEMS);
}

static const struct {
    const char *line;
    void (*print)(void);
} PARTS[] = {
    {"@commands\n", print_commands},
    {"@game_options\n", print_game_options},
    {"@other_options\n", print_other_options},
    {"@keys\n", print_keys},
    {"@events\n", print_events},
    {"@sections\n", print_sections},
    {"@effects\n", print_effects},
    {"@limits\n", print_limits},
};

int main(void)
{
    puts(".\\\" Made by 'make manuals' from the .in file beside this one, and the program's "
         "tables.");
    for (Line line; fgets(line.text, sizeof line.text, stdin);) {
        int32_t part = 0;
        while (part < COUNT_OF(PARTS) && strcmp(PARTS[part].line, line.text) != 0)
            part++;
        if (part < COUNT_OF(PARTS))
            PARTS[part].print();
        else if (*line.text == '@')
            return failure("the manual has no part %s", line.text);
        else
            fputs(line.text, stdout);
    }
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
