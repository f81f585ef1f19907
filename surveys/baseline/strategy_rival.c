#include "game/military/attack_conditions.h"
#include "strategy_army_turn.h"
#include "text/event_text.h"

static const char *const TASK_NAMES[] = {
    "wait", "hold_post", "answer_strike", "defend", "rest", "clear_camp", "rescue", "wave", NULL};

static const Member TASK_MEMBERS[] = {
    {ONE(Task, piece), INDEX_OF(DOMAIN_PIECE)},
    {ONE(Task, serial), NOT_NEGATIVE},
    {ONE(Task, kind), NAMED(TASK_NAMES)},
    {ONE(Task, target), INDEX_OR_NONE(DOMAIN_HEX)},
    {ONE(Task, foe), NOT_NEGATIVE},
    {ONE(Task, since), NOT_NEGATIVE},
};
static const Schema TASK_SCHEMA = SCHEMA(Task, TASK_MEMBERS);

static const Member ROUTE_MEMBERS[] = {
    {ONE(Route, wave), NOT_NEGATIVE},  {GROWABLE(Route, hexes), INDEX_OF(DOMAIN_HEX)},
    {ONE(Route, front), NOT_NEGATIVE}, {ONE(Route, moved), NOT_NEGATIVE},
    {ONE(Route, turns), NOT_NEGATIVE}, {ONE(Route, deadline), NOT_NEGATIVE},
};
static const Schema ROUTE_SCHEMA = SCHEMA(Route, ROUTE_MEMBERS);

static const Member MIND_MEMBERS[] = {
    {ONE(RivalMind, realm), MADE_OF(old_REALM_MIND_SCHEMA)},
    {GROWABLE(RivalMind, tasks), MADE_OF(TASK_SCHEMA)},
    {GROWABLE(RivalMind, routes), MADE_OF(ROUTE_SCHEMA)},
    {ONE(RivalMind, posts_laid), NOT_NEGATIVE},
    {ONE(RivalMind, posts_for), NOT_NEGATIVE},
};
const Schema old_RIVAL_MIND_SCHEMA = SCHEMA(RivalMind, MIND_MEMBERS);

void old_rival_mind_free(RivalMind *mind)
{
    schema_free(&old_RIVAL_MIND_SCHEMA, mind);
}

void old_rival_play_realm(Turn *turn, RivalMind *mind)
{
    old_autobuild_play(turn, &mind->realm);
    Army army;
    old_army_open(&army, turn, mind, true);
    old_drill_groups(&army);
    old_lead_waves(&army);
    old_rest_wounded(&army);
    bool threatened = old_relieve_cities(&army);
    old_answer_strikes(&army);
    old_hunt_intruders(&army);
    if (!threatened)
        old_run_sorties(&army);
    old_lay_out_posts(&army);
    old_man_posts(&army);
    old_station_reserves(&army);
    old_plan_attack(&army, threatened);
    old_army_close(&army);
}

void old_rival_play_script(Turn *turn, RivalMind *mind)
{
    Army army;
    old_army_open(&army, turn, mind, false);
    old_drill_groups(&army);
    old_lead_waves(&army);
    old_answer_strikes(&army);
    old_man_posts(&army);
    old_pull_out_of_fire(&army);
    old_army_close(&army);
}

const Route *old_rival_route(const RivalMind *mind, int32_t wave)
{
    EACH (const Route, route, mind->routes)
        if (route->wave == wave)
            return route;
    return NULL;
}

static Line wave_line(const World *world, const Civ *civ, const Wave *wave, CivId reader)
{
    static const char *const DOING[] = {"gathering to attack", "marching to attack", "fighting",
                                        "going home from the attack", "back from the attack"};
    return line_of("%s %s (%s)", DOING[wave->state], place_line(world, wave->target, reader).text,
                   attack_name(world->rules, civ->attacks.items[wave->attack].rule));
}

Line old_rival_task_line(const World *world, const RivalMind *mind, const Piece *piece)
{
    static const char *const DOING[] = {
        [TASK_WAIT] = "waiting in reserve",          [TASK_HOLD_POST] = "holding its post",
        [TASK_ANSWER_STRIKE] = "answering a strike", [TASK_DEFEND] = "defending the realm",
        [TASK_REST] = "withdrawn to rest",           [TASK_CLEAR_CAMP] = "clearing the camp",
        [TASK_RESCUE] = "freeing a prisoner",        [TASK_WAVE] = "back from the attack"};
    const Civ *civ = civ_of(world, piece->civ);
    if (piece->wave)
        return wave_line(world, civ, civ_wave(civ, piece->wave), piece->civ);
    if (unit_of(world, piece)->role != ROLE_SOLDIER) {
        EACH (const Errand, errand, mind->realm.errands)
            if (errand->serial == piece->tag.serial && errand->target != NONE)
                return line_of("%s %s",
                               unit_of(world, piece)->role == ROLE_SETTLER ? "going to found a city"
                               : piece_is_group(piece)                     ? "scouting"
                                                                           : "bound for work",
                               place_line(world, errand->target, piece->civ).text);
        return line_of("waiting for work");
    }
    EACH (const Errand, errand, mind->realm.errands)
        if (errand->escort != NONE && errand->escort_serial == piece->tag.serial)
            return line_of("escorting a settler");
    const Task *task = old_task_in(mind, piece);
    if (!task || task->target == NONE)
        return line_of("%s", DOING[TASK_WAIT]);
    bool bound = task->kind == TASK_HOLD_POST && task->target != piece->hex;
    return line_of("%s %s", bound ? "going to its post" : DOING[task->kind],
                   place_line(world, task->target, piece->civ).text);
}
