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
    NamedSetup recipe = {.seed = setup->seed,
                         .omens = setup->omens,
                         .width = setup->width,
                         .height = setup->height,
                         .civs = setup->civs,
                         .humans = setup->humans,
                         .endless = setup->endless};
    copy_rule_id(recipe.size, world->rules, KIND_SIZE, setup->size);
    copy_rule_id(recipe.map, world->rules, KIND_MAP_TYPE, setup->map);
    copy_rule_id(recipe.difficulty, world->rules, KIND_DIFFICULTY, setup->difficulty);
    copy_rule_id(recipe.twist, world->rules, KIND_TWIST, setup->twist);
    for (int32_t i = 0; i < MAX_CIVS; i++) {
        copy_rule_id(recipe.seats[i].people, world->rules, KIND_PEOPLE, setup->peoples[i]);
        copy_rule_id(recipe.seats[i].skill, world->rules, KIND_SKILL, setup->skills[i]);
        copy_rule_id(recipe.seats[i].warlord, world->rules, KIND_WARLORD, setup->warlords[i]);
        recipe.seats[i].team = setup->teams[i];
    }
    return recipe;
}

static bool look_up(const Rules *rules, KindId kind, const char *id, int32_t *found, Line *why)
{
    *found = rules_find(rules, kind, id);
    if (*found == NONE)
        *why = rules_unknown_id_line(rules, kind, id);
    return *found != NONE;
}

bool named_setup_resolve(const NamedSetup *recipe, const Rules *rules, GameSetup *setup, Line *why)
{
    *setup = (GameSetup){.seed = recipe->seed,
                         .omens = recipe->omens,
                         .twist = NONE,
                         .width = recipe->width,
                         .height = recipe->height,
                         .civs = recipe->civs,
                         .humans = recipe->humans,
                         .endless = recipe->endless};
    for (int32_t i = 0; i < MAX_CIVS; i++) {
        const NamedSeat *seat = &recipe->seats[i];
        setup->teams[i] = seat->team;
        setup->peoples[i] = setup->skills[i] = setup->warlords[i] = NONE;
        if ((*seat->people &&
             !look_up(rules, KIND_PEOPLE, seat->people, &setup->peoples[i], why)) ||
            (*seat->skill && !look_up(rules, KIND_SKILL, seat->skill, &setup->skills[i], why)) ||
            (*seat->warlord &&
             !look_up(rules, KIND_WARLORD, seat->warlord, &setup->warlords[i], why)))
            return false;
    }
    if (recipe->omens > rules->omens.count)
        return fail_because(why, "it had %s, and these rules have %d",
                            count_line(recipe->omens, "omen").text, rules->omens.count);
    return (!*recipe->twist || look_up(rules, KIND_TWIST, recipe->twist, &setup->twist, why)) &&
           look_up(rules, KIND_SIZE, recipe->size, &setup->size, why) &&
           look_up(rules, KIND_MAP_TYPE, recipe->map, &setup->map, why) &&
           look_up(rules, KIND_DIFFICULTY, recipe->difficulty, &setup->difficulty, why);
}

static void add_option(Text *out, const char *option, const char *argument)
{
    text_add(out, " --%s ", option);
    add_shell_word(out, argument);
}

static void add_seat_options(const NamedSetup *recipe, Text *out)
{
    const NamedSeat *first = recipe->seats, *end = first + recipe->civs;
    text_add(out, " --civs %d", recipe->civs);
    if (recipe->humans != 1)
        text_add(out, " --humans %d", recipe->humans);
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
    NamedSetup recipe = named_setup_of(world);
    const SizeRule *size = &rules->sizes.items[world->setup.size];
    if (!rules_have_map(rules)) {
        bool named = size->width == recipe.width && size->height == recipe.height;
        add_option(out, "size",
                   named ? recipe.size : line_of("%dx%d", recipe.width, recipe.height).text);
        add_option(out, "map", recipe.map);
        add_seat_options(&recipe, out);
    } else if (world->setup.size != setup_default(rules, recipe.seed).size) {
        add_option(out, "size", recipe.size); /* it still sets the pace and the last turn */
    }
    add_option(out, "difficulty", recipe.difficulty);
    if (recipe.omens > 0)
        text_add(out, " --omens %d", recipe.omens);
    if (*recipe.twist)
        add_option(out, "twist", recipe.twist);
    for (CivId seat = 0; seat < recipe.civs && *recipe.seats[seat].skill; seat++) {
        text_add(out, seat == 0 ? " --skills " : ",");
        add_shell_word(out, recipe.seats[seat].skill);
    }
    if (recipe.endless)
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
