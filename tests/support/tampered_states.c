#include "support/tampered_states.h"

#include "game/economy/gear_chain.h"
#include "game/military/attack_conditions.h"
#include "store/scores/chronicle.h"
#include "support/save_round_trips.h"
#include "text/event_text.h"
#include "text/goal_text.h"
#include "text/status_text.h"

#include <inttypes.h>
#include <string.h>

enum { TURNS_PLAYED = 2, MOST_CHANGES = 3 };

static const struct {
    const char *scenario; /* NULL for a generated game */
    int32_t turn;
} GAMES[] = {{NULL, 15},       {NULL, 25},       {NULL, 40},          {NULL, 52},
             {"the_pass", 12}, {"prisoners", 8}, {"raided_coast", 15}};

static void ask_about_civ(const MatchState *state, CivId id)
{
    const World *world = &state->world;
    const Civ *civ = civ_of(world, id);
    const RivalMind *mind = &state->rivals.items[id];
    EACH (const Event, event, state->annals.news)
        if (event_importance(world, event, id) != NEWS_NONE)
            event_line(world, event, id);
    EACH (const Attack, attack, civ->attacks) {
        AttackWait wait = attack_wait(world, civ, attack);
        wait_line(world, &wait);
    }
    EACH_ID (piece, civ->facts.pieces)
        rival_task_line(world, mind, piece_of(world, piece));
    for (Gear gear = 0; gear < GEAR_COUNT; gear++) {
        GearChain chain = gear_chain(world, civ, gear);
        bottleneck_line(world, &chain, gear);
    }
    if (civ->facts.cities.count > 0)
        advise_build(world, &mind->realm, city_of(world, civ->facts.cities.items[0]));
    autobuild_priority_line(world, &mind->realm, civ);
}

static void ask_about(const Match *match)
{
    const MatchState *state = match_state(match);
    const World *world = &state->world;
    for (CivId civ = 0; civ < barbarians_of(world); civ++)
        ask_about_civ(state, civ);
    EACH_ID (piece, civ_of(world, barbarians_of(world))->facts.pieces) {
        const BarbarianIntent *intent = barbarian_intent(&state->barbarians, world, piece);
        for (CivId reader = NONE; intent && reader <= 0; reader++)
            intent_line(world, intent, reader);
    }
    EACH (const Event, event, state->annals.news)
        event_line(world, event, NONE);
    for (int32_t goal = 0; goal < world->rules->objectives.count; goal++)
        objective_progress_line(world, goal, NONE, objective_task_progress(world, goal, NONE));
    Text chronicle = {0};
    chronicle_write(match, 0, &(RunInfo){0}, NULL, &chronicle);
    text_free(&chronicle);
}

bool match_survives(Match *match, int32_t turns, Line *why)
{
    const World *world = match_world(match);
    ask_about(match);
    for (CivId civ = 0; civ < barbarians_of(world); civ++)
        match_set_controller(match, civ, CONTROLLER_AI);
    match_play_until(match, world->turn + turns - 1);
    return world_is_sound(world, why) && match_is_valid(match, why);
}

/* A member, and one of the structs that hold it. */
typedef struct {
    const Member *member;
    char *owner;
    Line name;
} Victim;

typedef struct {
    Random *random;
    int32_t seen;
    Victim chosen;
} Search;

static char *any_item(const Member *member, char *owner, Random *random, int32_t *index)
{
    int32_t count;
    member_items(member, owner, &count);
    char *items = member_make_items(member, owner, count);
    *index = count > 0 ? random_below(random, count) : NONE;
    return count > 0 ? items + (size_t)*index * member->item_size : NULL;
}

/* Each member is as likely as any other, however many structs hold it. */
static void search_in(Search *search, const Schema *schema, char *owner, const char *path)
{
    for (const Member *row = schema->members; row < schema->members + schema->count; row++) {
        if (row->type == MEMBER_CACHE || row->type == MEMBER_TEXT)
            continue;
        if ((!row->schema || row->shape == SHAPE_GROWABLE) &&
            random_below(search->random, ++search->seen) == 0)
            search->chosen = (Victim){row, owner, line_of("%s%s", path, row->name)};
        int32_t index;
        char *item = row->schema ? any_item(row, owner, search->random, &index) : NULL;
        if (item)
            search_in(
                search, row->schema, item,
                line_of(row->shape == SHAPE_SINGLE ? "%s%s." : "%s%s[%d].", path, row->name, index)
                    .text);
    }
}

static int64_t other_value(const Member *member, int64_t old, const int32_t *domains,
                           Random *random)
{
    int64_t high = member->raw_bits ? INT32_MAX : member_highest(member, domains);
    int64_t span = most(1, saturate(high / 2 - member->low / 2)) * (int64_t)2;
    const int64_t values[] = {member->low,
                              high,
                              0,
                              old - (old > member->low),
                              old + (old < high),
                              member->low + random_below(random, (int32_t)span),
                              member->low + random_below(random, least(saturate(span), 100))};
    return values[random_below(random, COUNT_OF(values))];
}

/* Empties a list, drops its last item or repeats its first. */
static int32_t resize(const Member *member, char *owner, Random *random)
{
    int32_t count;
    member_items(member, owner, &count);
    const int32_t lengths[] = {0, most(0, count - 1), count + 1};
    int32_t length = lengths[random_below(random, COUNT_OF(lengths))];
    char *items = member_make_items(member, owner, length);
    for (int32_t i = length; member->schema && i < count; i++)
        schema_free(member->schema, items + (size_t)i * member->item_size);
    char *added = length > count && count > 0 ? items + (size_t)count * member->item_size : NULL;
    if (added && member->schema)
        schema_copy(member->schema, added, items);
    else if (added)
        memcpy(added, items, member->item_size);
    return length;
}

static Line tamper(MatchState *state, const Rules *rules, Random *random)
{
    Search search = {.random = random};
    search_in(&search, &MATCH_SCHEMA, (char *)state, "");
    const Victim *victim = &search.chosen;
    const Member *member = victim->member;
    if (!member)
        fail_now("the state has no member to change");
    int32_t index, domains[DOMAIN_COUNT];
    char *item = any_item(member, victim->owner, random, &index);
    if (!item || member->schema || (member->shape == SHAPE_GROWABLE && random_chance(random, 40)))
        return line_of("%s has %d", victim->name.text, resize(member, victim->owner, random));
    world_domains(&state->world, rules, domains);
    int64_t value = other_value(member, member_read(member, item), domains, random);
    member_write(member, item, value);
    return line_of("%s[%d] = %" PRId64, victim->name.text, index, value);
}

static const Rules *rules_of(const char *scenario)
{
    ErrorReport report = {0};
    Path path = path_of(SOURCE_DIR "/data/scenarios/%s.ini", scenario ? scenario : "");
    const Rules *rules = rules_load(
        &(RuleSources){.data = SOURCE_DIR "/data", .scenario = scenario ? path.text : NULL},
        &report);
    if (!rules)
        fail_now("%s", report.problems.items[0].line.text);
    report_free(&report);
    return rules;
}

/* Stopped in a person's turn, or between two of the AI's. */
static Match *game_to_change(int32_t which)
{
    const Rules *rules = rules_of(GAMES[which].scenario);
    Match *match = match_on(rules, (uint64_t)which, 30, 20, 3);
    rules_release(rules);
    match_set_human_controllers(match, CONTROLLER_AI);
    match_play_until(match, GAMES[which].turn);
    if (which % 2 == 0)
        match_set_human_controllers(match, CONTROLLER_PERSON);
    match_step(match);
    return match;
}

static bool tamper_trial(Tampering *tampering, const Match *start, int32_t seed, Line *why)
{
    const Rules *rules = match_world(start)->rules;
    Random random = random_stream((uint64_t)seed, 0);
    MatchState state;
    schema_copy(&MATCH_SCHEMA, &state, match_state(start));
    Line changes = line_of("seed %d", seed);
    for (int32_t left = random_in(&random, (Range){1, MOST_CHANGES}); left > 0; left--)
        changes = line_of("%s, %s", changes.text, tamper(&state, rules, &random).text);
    if (tampering->log)
        fprintf(tampering->log, "%s\n", changes.text);
    Match *match = match_restore(rules, &state, why);
    tampering->tried++;
    tampering->refused += !match;
    if (match && tampering->look)
        tampering->look(match);
    bool fine = !match || match_survives(match, TURNS_PLAYED, why);
    if (!fine)
        *why = line_of("%s: %s", changes.text, why->text);
    match_free(match);
    return fine;
}

bool tamper_trials(Tampering *tampering, Range seeds, Line *why)
{
    Match *games[COUNT_OF(GAMES)] = {0};
    bool fine = true;
    for (int32_t seed = seeds.low; fine && seed <= seeds.high; seed++) {
        int32_t which = seed % COUNT_OF(GAMES);
        games[which] = games[which] ? games[which] : game_to_change(which);
        fine = tamper_trial(tampering, games[which], seed, why);
    }
    for (int32_t i = 0; i < COUNT_OF(GAMES); i++)
        match_free(games[i]);
    return fine;
}
