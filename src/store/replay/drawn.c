#include "store/replay/drawn.h"

#include "match/annals.h"

static const Migration MIGRATIONS[] = {format_by_tables, NULL};
const Format REPLAY_FORMAT = {"replay", MIGRATIONS, GAME_CHANGES};

_Static_assert(MEASURE_COUNT == 6, "the standings of older replays need a migration");

/* Ranges are left out: the game's own schemas check them. */
static const Member SETUP_MEMBERS[] = {
    {ONE(Setup, seed), ANY_BITS}, {ONE(Setup, size)},    {ONE(Setup, width)},
    {ONE(Setup, height)},         {ONE(Setup, map)},     {ONE(Setup, difficulty)},
    {ONE(Setup, civs)},           {ONE(Setup, humans)},  {FIXED(Setup, peoples)},
    {FIXED(Setup, teams)},        {ONE(Setup, endless)},
};
static const Schema DRAWN_SETUP = SCHEMA(Setup, SETUP_MEMBERS);

static const Member OUTCOME_MEMBERS[] = {
    {ONE(Outcome, over)},      {ONE(Outcome, winner)},    {ONE(Outcome, victory)},
    {ONE(Outcome, objective)}, {ONE(Outcome, played_on)},
};
static const Schema DRAWN_OUTCOME = SCHEMA(Outcome, OUTCOME_MEMBERS);

static const Member TILE_MEMBERS[] = {
    {ONE(Tile, terrain)}, {ONE(Tile, resource)},  {ONE(Tile, improvement)}, {ONE(Tile, owner)},
    {ONE(Tile, site)},    {ONE(Tile, city_size)}, {ONE(Tile, road)},        {ONE(Tile, pillaged)},
};
static const Schema DRAWN_TILE = SCHEMA(Tile, TILE_MEMBERS);

static const Member PLOT_MEMBERS[] = {
    {ONE(Plot, city)},
    {ONE(Plot, deposit)},
    {ONE(Plot, explored)},
};
static const Schema DRAWN_PLOT = SCHEMA(Plot, PLOT_MEMBERS);

static const Member MEMORY_MEMBERS[] = {
    {ONE(Memory, hex)},
    {ONE(Memory, civs)},
    {ONE(Memory, tile), MADE_OF(DRAWN_TILE)},
};
const Schema DRAWN_MEMORY = SCHEMA(Memory, MEMORY_MEMBERS);

static const Member POST_MEMBERS[] = {
    {ONE(Post, hex)},    {ONE(Post, type)},   {ONE(Post, line)},
    {ONE(Post, radius)}, {ONE(Post, holder)},
};
static const Schema DRAWN_POST = SCHEMA(Post, POST_MEMBERS);

static const Member ATTACK_MEMBERS[] = {{ONE(Attack, rule)}, {ONE(Attack, launches)}};
static const Schema DRAWN_ATTACK = SCHEMA(Attack, ATTACK_MEMBERS);

static const Member WAVE_MEMBERS[] = {
    {ONE(Wave, serial)},   {ONE(Wave, attack)},  {ONE(Wave, state), NAMED(WAVE_STATE_NAMES)},
    {ONE(Wave, launched)}, {ONE(Wave, arrival)}, {ONE(Wave, soldiers)},
    {ONE(Wave, origin)},   {ONE(Wave, target)},  {ONE(Wave, victim)},
};
static const Schema DRAWN_WAVE = SCHEMA(Wave, WAVE_MEMBERS);

static const Member TALLY_MEMBERS[] = {
    {ONE(Tally, kills)},        {ONE(Tally, losses)},   {ONE(Tally, camps)},
    {ONE(Tally, cities_taken)}, {ONE(Tally, pillaged)},
};
static const Schema DRAWN_TALLY = SCHEMA(Tally, TALLY_MEMBERS);

static const Member CIV_MEMBERS[] = {
    {ONE(Civ, id)},
    {ONE(Civ, name)},
    {ONE(Civ, rule)},
    {ONE(Civ, control)},
    {ONE(Civ, people)},
    {ONE(Civ, warlord)},
    {ONE(Civ, team)},
    {ONE(Civ, alive)},
    {ONE(Civ, capital)},
    {ONE(Civ, gold)},
    {ONE(Civ, research)},
    {GROWABLE(Civ, techs)},
    {GROWABLE(Civ, relics)},
    {ONE(Civ, beacon)},
    {ONE(Civ, beacon_lit)},
    {GROWABLE(Civ, posts), MADE_OF(DRAWN_POST)},
    {GROWABLE(Civ, attacks), MADE_OF(DRAWN_ATTACK)},
    {GROWABLE(Civ, waves), MADE_OF(DRAWN_WAVE)},
    {ONE(Civ, tally), MADE_OF(DRAWN_TALLY)},
};
static const Schema DRAWN_CIV = SCHEMA(Civ, CIV_MEMBERS);

static const Member BUILD_MEMBERS[] = {
    {ONE(Build, kind)},
    {ONE(Build, unit)},
    {ONE(Build, building)},
};
static const Schema DRAWN_BUILD = SCHEMA(Build, BUILD_MEMBERS);

static const Member CITY_MEMBERS[] = {
    {ONE(City, name)},
    {ONE(City, rule)},
    {ONE(City, civ)},
    {ONE(City, founder)},
    {ONE(City, hex)},
    {ONE(City, size)},
    {ONE(City, health)},
    {ONE(City, food)},
    {ONE(City, production)},
    {ONE(City, founded)},
    {ONE(City, struck)},
    {GROWABLE(City, buildings)},
    {GROWABLE(City, queue), MADE_OF(DRAWN_BUILD)},
    {ONE(City, focus), NAMED(FOCUS_NAMES)},
};
static const Schema DRAWN_CITY = SCHEMA(City, CITY_MEMBERS);

static const Member TAG_MEMBERS[] = {{ONE(Tag, serial)}, {ONE(Tag, born)}, {ONE(Tag, rule)}};
static const Schema DRAWN_TAG = SCHEMA(Tag, TAG_MEMBERS);

static const Member JOB_MEMBERS[] = {{ONE(Job, kind), NAMED(JOB_NAMES)}, {ONE(Job, improvement)}};
static const Schema DRAWN_JOB = SCHEMA(Job, JOB_MEMBERS);

static const Member PIECE_MEMBERS[] = {
    {ONE(Piece, tag), MADE_OF(DRAWN_TAG)},
    {ONE(Piece, civ)},
    {ONE(Piece, unit)},
    {ONE(Piece, hex)},
    {ONE(Piece, soldiers)},
    {ONE(Piece, health)},
    {GROWABLE(Piece, promotions)},
    {ONE(Piece, stance), NAMED(STANCE_NAMES)},
    {ONE(Piece, destination)},
    {ONE(Piece, job), MADE_OF(DRAWN_JOB)},
    {ONE(Piece, wave)},
    {ONE(Piece, post)},
};
static const Schema DRAWN_PIECE = SCHEMA(Piece, PIECE_MEMBERS);

static const Member CAMP_MEMBERS[] = {{ONE(Camp, hex)}, {ONE(Camp, loot)}};
static const Schema DRAWN_CAMP = SCHEMA(Camp, CAMP_MEMBERS);

static const Member WILDS_MEMBERS[] = {{GROWABLE(Wilds, camps), MADE_OF(DRAWN_CAMP)}};
static const Schema DRAWN_WILDS = SCHEMA(Wilds, WILDS_MEMBERS);

static const Member WORLD_MEMBERS[] = {
    {ONE(World, setup), MADE_OF(DRAWN_SETUP)},
    {ONE(World, turn)},
    {ONE(World, last_turn)},
    {ONE(World, active)},
    {ONE(World, outcome), MADE_OF(DRAWN_OUTCOME)},
    {ONE(World, serials)},
    {GROWABLE(World, tiles), MADE_OF(DRAWN_TILE)},
    {GROWABLE(World, plots), MADE_OF(DRAWN_PLOT)},
    {GROWABLE(World, memories), MADE_OF(DRAWN_MEMORY)},
    {GROWABLE(World, civs), MADE_OF(DRAWN_CIV)},
    {GROWABLE(World, cities), MADE_OF(DRAWN_CITY)},
    {GROWABLE(World, pieces), MADE_OF(DRAWN_PIECE)},
    {ONE(World, wilds), MADE_OF(DRAWN_WILDS)},
};
const Schema DRAWN_WORLD = SCHEMA(World, WORLD_MEMBERS);

static const Member ACTOR_MEMBERS[] = {
    {ONE(Actor, civ)},      {ONE(Actor, tag), MADE_OF(DRAWN_TAG)},
    {ONE(Actor, unit)},     {ONE(Actor, city)},
    {ONE(Actor, soldiers)}, {ONE(Actor, health)},
    {ONE(Actor, lost)},
};
static const Schema DRAWN_ACTOR = SCHEMA(Actor, ACTOR_MEMBERS);

static const Member EVENT_MEMBERS[] = {
    {ONE(Event, kind), NAMED(EVENT_NAMES)},
    {ONE(Event, turn)},
    {ONE(Event, civ)},
    {ONE(Event, other)},
    {ONE(Event, witnesses)},
    {ONE(Event, at)},
    {ONE(Event, from)},
    {ONE(Event, actor), MADE_OF(DRAWN_ACTOR)},
    {ONE(Event, target), MADE_OF(DRAWN_ACTOR)},
    {ONE(Event, subject)},
    {ONE(Event, amount)},
    {ONE(Event, wave)},
    {ONE(Event, arrival)},
    {ONE(Event, state), NAMED(WAVE_STATE_NAMES)},
};
const Schema DRAWN_EVENT = SCHEMA(Event, EVENT_MEMBERS);

static const Member *member_at(const Schema *schema, size_t offset)
{
    for (int32_t i = 0; schema && i < schema->count; i++)
        if (schema->members[i].offset == offset)
            return &schema->members[i];
    return NULL;
}

/* Whether the member is, or holds, something that `drawn` leaves out and that may not be 0. */
static bool needs_filling(const Member *member, const Schema *drawn)
{
    const Member *kept = member_at(drawn, member->offset);
    if (!member->schema)
        return !kept && member_default(member) != 0;
    EACH_MEMBER (inner, member->schema)
        if (needs_filling(inner, kept ? kept->schema : NULL))
            return true;
    return false;
}

void drawn_complete(const Schema *whole, const Schema *drawn, void *value)
{
    EACH_MEMBER (member, whole) {
        if (!needs_filling(member, drawn))
            continue;
        const Member *kept = member_at(drawn, member->offset);
        int32_t count;
        member_items(member, value, &count);
        for (char *item = member_make_items(member, value, count); count > 0;
             count--, item += member->item_size)
            if (member->schema)
                drawn_complete(member->schema, kept ? kept->schema : NULL, item);
            else
                member_write(member, item, member_default(member));
    }
}

bool drawn_step(World *world, const Event *event)
{
    if (event->kind != EVENT_MOVED)
        return false;
    EACH (Piece, piece, world->pieces)
        if (piece->tag.serial == event->actor.tag.serial && piece->hex == event->from) {
            piece->hex = event->at;
            return true;
        }
    return false;
}
