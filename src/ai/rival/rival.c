#include "ai/rival/rival.h"

static const char *const TASK_NAMES[] = {
    "wait", "hold_post", "answer_strike", "defend", "rest", "clear_camp", "rescue", "wave", NULL};

static const Member TASK_MEMBERS[] = {
    {ONE(Task, piece), INDEX_OF(DOMAIN_PIECE)},
    {ONE(Task, serial), COUNTING},
    {ONE(Task, kind), NAMED(TASK_NAMES)},
    {ONE(Task, target), MAYBE(DOMAIN_HEX)},
};
static const Schema TASK_SCHEMA = SCHEMA(Task, TASK_MEMBERS);

static const Member ROUTE_MEMBERS[] = {
    {ONE(Route, wave), COUNTING},
    {GROWABLE(Route, hexes), INDEX_OF(DOMAIN_HEX)},
    {ONE(Route, front), COUNTING},
};
static const Schema ROUTE_SCHEMA = SCHEMA(Route, ROUTE_MEMBERS);

static const Member MIND_MEMBERS[] = {
    {ONE(RivalMind, realm), MADE_OF(REALM_MIND_SCHEMA)},
    {GROWABLE(RivalMind, tasks), MADE_OF(TASK_SCHEMA)},
    {GROWABLE(RivalMind, routes), MADE_OF(ROUTE_SCHEMA)},
    {ONE(RivalMind, posts_laid), COUNTING},
    {ONE(RivalMind, posts_for), COUNTING},
};
const Schema RIVAL_MIND_SCHEMA = SCHEMA(RivalMind, MIND_MEMBERS);

void rival_mind_free(RivalMind *mind)
{
    schema_free(&RIVAL_MIND_SCHEMA, mind);
}

void rival_play_realm(Turn *turn, RivalMind *mind)
{
    autobuild_play(turn, &mind->realm);
}

void rival_play_script(Turn *turn, RivalMind *mind)
{
    (void)turn, (void)mind;
}

void rival_play_standing_orders(Turn *turn, RivalMind *mind)
{
    (void)turn, (void)mind;
}

void rival_play_stance(Turn *turn, RivalMind *mind, PieceId piece)
{
    (void)turn, (void)mind, (void)piece;
}

const Route *rival_route(const RivalMind *mind, int32_t wave)
{
    EACH (const Route, route, mind->routes)
        if (route->wave == wave)
            return route;
    return NULL;
}

Line rival_task_line(const World *world, const RivalMind *mind, const Piece *piece)
{
    (void)world, (void)mind, (void)piece;
    return line_of("waiting");
}
