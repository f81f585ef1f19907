#include "ai/barbarian/barbarian.h"

static const Member INTENT_MEMBERS[] = {
    {ONE(Intent, serial), COUNTING},
    {ONE(Intent, goal), NAMED(GOAL_NAMES)},
    {ONE(Intent, target), MAYBE(DOMAIN_HEX)},
    {FIXED(Intent, utilities), ANY_NUMBER},
};
static const Schema INTENT_SCHEMA = SCHEMA(Intent, INTENT_MEMBERS);

static const Member MIND_MEMBERS[] = {{GROWABLE(BarbarianMind, intents), MADE_OF(INTENT_SCHEMA)}};
const Schema BARBARIAN_MIND_SCHEMA = SCHEMA(BarbarianMind, MIND_MEMBERS);

void barbarians_play(Game *game, BarbarianMind *mind)
{
    (void)game, (void)mind;
}

void barbarian_mind_free(BarbarianMind *mind)
{
    schema_free(&BARBARIAN_MIND_SCHEMA, mind);
}

const Intent *barbarian_intent(const BarbarianMind *mind, const World *world, PieceId piece)
{
    (void)mind, (void)world, (void)piece;
    return NULL;
}

Line intent_line(const World *world, const Intent *intent, CivId reader)
{
    (void)world, (void)reader;
    return line_of("%s", GOAL_NAMES[intent->goal]);
}

void barbarian_heat(Influence *map, const World *world, Heat heat)
{
    (void)heat;
    influence_clear(map, world->grid);
}
