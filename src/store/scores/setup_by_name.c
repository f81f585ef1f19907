#include "store/scores/setup_by_name.h"

#include "store/files/folders.h"
#include "store/files/scenario_and_mod_list.h"

#include <time.h>
#include <unistd.h>

static const Member SEAT_MEMBERS[] = {
    {ONE(NamedSeat, people)},
    {ONE(NamedSeat, skill), SINCE(2)},
    {ONE(NamedSeat, warlord), SINCE(2)},
    {ONE(NamedSeat, team), BETWEEN(NONE, NUMBER_LIMIT)},
};
static const Schema SEAT_SCHEMA = SCHEMA(NamedSeat, SEAT_MEMBERS);

static const Member NAMED_SETUP_MEMBERS[] = {
    {ONE(NamedSetup, seed), ANY_BITS},
    {ONE(NamedSetup, size)},
    {ONE(NamedSetup, map)},
    {ONE(NamedSetup, difficulty)},
    {ONE(NamedSetup, twist), SINCE(2)},
    {ONE(NamedSetup, omens), BETWEEN(0, MAX_OMENS), SINCE(2)},
    {ONE(NamedSetup, width), BETWEEN(0, MAX_MAP_WIDTH)},
    {ONE(NamedSetup, height), BETWEEN(0, MAX_MAP_HEIGHT)},
    {ONE(NamedSetup, civs), BETWEEN(0, MAX_CIVS)},
    {ONE(NamedSetup, humans), BETWEEN(0, MAX_CIVS)},
    {FIXED(NamedSetup, seats), MADE_OF(SEAT_SCHEMA)},
    {ONE(NamedSetup, endless)},
};
const Schema NAMED_SETUP_SCHEMA = SCHEMA(NamedSetup, NAMED_SETUP_MEMBERS);

static void copy_rule_id(char *field, const Rules *rules, KindId kind, int32_t id)
{
    text_copy(field, MAX_ID_BYTES + 1, id == NONE ? "" : rules_header(rules, kind, id)->id);
}

NamedSetup named_setup_of(const World *world)
{
    const GameSetup *setup = &world->setup;
    NamedSetup named = {.seed = setup->seed,
                        .omens = setup->omens,
                        .width = setup->width,
                        .height = setup->height,
                        .civs = setup->civs,
                        .humans = setup->humans,
                        .endless = setup->endless};
    copy_rule_id(named.size, world->rules, KIND_SIZE, setup->size);
    copy_rule_id(named.map, world->rules, KIND_MAP_TYPE, setup->map);
    copy_rule_id(named.difficulty, world->rules, KIND_DIFFICULTY, setup->difficulty);
    copy_rule_id(named.twist, world->rules, KIND_TWIST, setup->twist);
    for (int32_t i = 0; i < MAX_CIVS; i++) {
        copy_rule_id(named.seats[i].people, world->rules, KIND_PEOPLE, setup->peoples[i]);
        copy_rule_id(named.seats[i].skill, world->rules, KIND_SKILL, setup->skills[i]);
        copy_rule_id(named.seats[i].warlord, world->rules, KIND_WARLORD, setup->warlords[i]);
        named.seats[i].team = setup->teams[i];
    }
    return named;
}

static bool look_up(const Rules *rules, KindId kind, const char *id, int32_t *found, Line *why)
{
    *found = rules_find(rules, kind, id);
    if (*found == NONE)
        *why = rules_unknown_id_line(rules, kind, id);
    return *found != NONE;
}

bool named_setup_resolve(const NamedSetup *by_name, const Rules *rules, GameSetup *setup, Line *why)
{
    *setup = (GameSetup){.seed = by_name->seed,
                         .omens = by_name->omens,
                         .twist = NONE,
                         .width = by_name->width,
                         .height = by_name->height,
                         .civs = by_name->civs,
                         .humans = by_name->humans,
                         .endless = by_name->endless};
    for (int32_t i = 0; i < MAX_CIVS; i++) {
        const NamedSeat *seat = &by_name->seats[i];
        setup->teams[i] = seat->team;
        setup->peoples[i] = setup->skills[i] = setup->warlords[i] = NONE;
        if ((*seat->people &&
             !look_up(rules, KIND_PEOPLE, seat->people, &setup->peoples[i], why)) ||
            (*seat->skill && !look_up(rules, KIND_SKILL, seat->skill, &setup->skills[i], why)) ||
            (*seat->warlord &&
             !look_up(rules, KIND_WARLORD, seat->warlord, &setup->warlords[i], why)))
            return false;
    }
    if (by_name->omens > rules->omens.count)
        return fail_because(why, "it had %s, and these rules have %d",
                            count_line(by_name->omens, "omen").text, rules->omens.count);
    return (!*by_name->twist || look_up(rules, KIND_TWIST, by_name->twist, &setup->twist, why)) &&
           look_up(rules, KIND_SIZE, by_name->size, &setup->size, why) &&
           look_up(rules, KIND_MAP_TYPE, by_name->map, &setup->map, why) &&
           look_up(rules, KIND_DIFFICULTY, by_name->difficulty, &setup->difficulty, why);
}

static void add_option(Text *out, const char *option, const char *argument)
{
    text_add(out, " --%s ", option);
    add_shell_word(out, argument);
}

static void add_seat_options(const NamedSetup *named, Text *out)
{
    const NamedSeat *first = named->seats, *end = first + named->civs;
    text_add(out, " --civs %d", named->civs);
    if (named->humans != 1)
        text_add(out, " --humans %d", named->humans);
    for (const NamedSeat *seat = first; seat < end && *seat->people; seat++) {
        text_add(out, seat == first ? " --people " : ",");
        add_shell_word(out, seat->people);
    }
    for (const NamedSeat *seat = first; seat < end && *seat->warlord; seat++) {
        text_add(out, seat == first ? " --warlords " : ",");
        add_shell_word(out, seat->warlord);
    }
    for (const NamedSeat *seat = first; seat < end && seat->team != NONE; seat++)
        text_add(out, "%s%d", seat == first ? " --teams " : ",", seat->team);
}

void setup_options(const World *world, Text *out)
{
    const Rules *rules = world->rules;
    NamedSetup by_name = named_setup_of(world);
    const SizeRule *size = &rules->sizes.items[world->setup.size];
    if (!rules_have_map(rules)) {
        bool named = size->width == by_name.width && size->height == by_name.height;
        add_option(out, "size",
                   named ? by_name.size : line_of("%dx%d", by_name.width, by_name.height).text);
        add_option(out, "map", by_name.map);
        add_seat_options(&by_name, out);
    } else if (world->setup.size != setup_default(rules, by_name.seed).size) {
        add_option(out, "size", by_name.size); /* it still sets the pace and the last turn */
    }
    add_option(out, "difficulty", by_name.difficulty);
    if (by_name.omens > 0)
        text_add(out, " --omens %d", by_name.omens);
    if (*by_name.twist)
        add_option(out, "twist", by_name.twist);
    for (CivId seat = 0; seat < by_name.civs && *by_name.seats[seat].skill; seat++) {
        text_add(out, seat == 0 ? " --skills " : ",");
        add_shell_word(out, by_name.seats[seat].skill);
    }
    if (by_name.endless)
        text_add(out, " --endless");
}

/* By the source's name if that finds it from any folder, and otherwise by its whole path. */
static void add_source(Text *out, const char *option, const char *data, const char *path)
{
    Line name = listed_name(data, option, path);
    Path whole;
    add_option(out, option,
               *name.text                   ? name.text
               : realpath(path, whole.text) ? whole.text
                                            : path);
}

void source_options(const RuleSources *sources, Text *out)
{
    Path data;
    if (!same_file(sources->data, data_folder().text))
        add_option(out, "data", realpath(sources->data, data.text) ? data.text : sources->data);
    EACH (const char *, mod, sources->mods)
        add_source(out, "mod", sources->data, *mod);
    if (sources->scenario)
        add_source(out, "scenario", sources->data, sources->scenario);
}

uint64_t fresh_seed(void)
{
    enum { SEEDS = 1000000000 };
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Random random =
        random_stream((uint64_t)now.tv_sec << 32 | (uint64_t)now.tv_nsec, (uint32_t)getpid());
    return (uint64_t)random_below(&random, SEEDS);
}
