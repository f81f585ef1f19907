#include "ai/autobuild/autobuild.h"

static const Member MIND_MEMBERS[] = {{ONE(RealmMind, reviewed), COUNTING}};
const Schema REALM_MIND_SCHEMA = SCHEMA(RealmMind, MIND_MEMBERS);

void autobuild_play(Turn *turn, RealmMind *mind)
{
    mind->reviewed = turn->world->turn;
}

void realm_mind_free(RealmMind *mind)
{
    schema_free(&REALM_MIND_SCHEMA, mind);
}

bool automate_worker(Turn *turn, RealmMind *mind, PieceId worker)
{
    (void)turn, (void)mind, (void)worker;
    return false;
}

bool automate_explorer(Turn *turn, RealmMind *mind, PieceId piece)
{
    (void)turn, (void)mind, (void)piece;
    return false;
}

BuildAdvice advise_build(const World *world, const RealmMind *mind, const City *city)
{
    (void)world, (void)mind, (void)city;
    return (BuildAdvice){build_yield(BUILD_GOLD), {""}};
}

TechId advise_research(const World *world, const RealmMind *mind, const Civ *civ)
{
    (void)world, (void)mind, (void)civ;
    return NONE;
}

void advise_sites(Influence *map, const World *world, const Civ *civ)
{
    (void)civ;
    influence_clear(map, world->grid);
}

Line autobuild_concern(const World *world, const RealmMind *mind, const Civ *civ)
{
    (void)world, (void)mind, (void)civ;
    return (Line){""};
}
