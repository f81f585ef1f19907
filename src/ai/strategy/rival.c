#include "ai/diplomacy/negotiation.h"
#include "ai/strategy/army_turn.h"
#include "ai/strategy/quests.h"
#include "game/military/attack_conditions.h"
#include "text/place_text.h"

static const char *const TASK_NAMES[] = {
    "wait",   "hold_post",      "answer_strike", "defend", "rest", "clear_camp",
    "rescue", "hunt_chieftain", "take_tower",    "wave",   "goal", NULL};

static const Member TASK_MEMBERS[] = {
    {ONE(Task, piece), INDEX_OF(DOMAIN_PIECE)},
    {ONE(Task, serial), NOT_NEGATIVE},
    {ONE(Task, kind), NAMED(TASK_NAMES)},
    {ONE(Task, target), INDEX_OR_NONE(DOMAIN_HEX)},
    {ONE(Task, foe), NOT_NEGATIVE},
    {ONE(Task, since), NOT_NEGATIVE},
};
static const Schema TASK_SCHEMA = SCHEMA(Task, TASK_MEMBERS);

static const char *const REASON_NAMES[] = {
    "none",    "awaits_rear", "awaits_help", "awaits_others", "defends",   "losses", "outmatched",
    "blocked", "no_way",      "overdue",     "city_holds",    "no_target", "truce",  NULL};

static const Member ROUTE_MEMBERS[] = {
    {ONE(Route, wave), NOT_NEGATIVE},
    {GROWABLE(Route, hexes), INDEX_OF(DOMAIN_HEX)},
    {ONE(Route, front), NOT_NEGATIVE},
    {ONE(Route, moved), NOT_NEGATIVE},
    {ONE(Route, turns), NOT_NEGATIVE},
    {ONE(Route, deadline), NOT_NEGATIVE},
    {ONE(Route, last_turn), NOT_NEGATIVE, SINCE(2)},
    {ONE(Route, turned), NOT_NEGATIVE, SINCE(2)},
    {ONE(Route, struck), NOT_NEGATIVE, SINCE(2)},
    {ONE(Route, power), NOT_NEGATIVE, SINCE(2)},
    {ONE(Route, last_seen), INDEX_OR_NONE(DOMAIN_HEX), SINCE(2)},
    {ONE(Route, reason), NAMED(REASON_NAMES), SINCE(2)},
};
const Schema ROUTE_SCHEMA = SCHEMA(Route, ROUTE_MEMBERS);

static const Member SEEN_GROUP_MEMBERS[] = {
    {ONE(SeenGroup, civ), INDEX_OF(DOMAIN_CIV)},
    {ONE(SeenGroup, serial), NOT_NEGATIVE},
    {ONE(SeenGroup, hex), INDEX_OF(DOMAIN_HEX)},
    {ONE(SeenGroup, unit), RULE_OF(KIND_UNIT)},
    {ONE(SeenGroup, soldiers), BETWEEN(1, MAX_SOLDIERS)},
    {ONE(SeenGroup, health), BETWEEN(1, FULL_HEALTH)},
    {ONE(SeenGroup, turn), NOT_NEGATIVE},
};
static const Schema SEEN_GROUP_SCHEMA = SCHEMA(SeenGroup, SEEN_GROUP_MEMBERS);

static const Member DEFEAT_MEMBERS[] = {
    {ONE(Defeat, hex), INDEX_OF(DOMAIN_HEX)},
    {ONE(Defeat, power), NOT_NEGATIVE},
    {ONE(Defeat, times), NOT_NEGATIVE},
    {ONE(Defeat, turn), NOT_NEGATIVE},
};
static const Schema DEFEAT_SCHEMA = SCHEMA(Defeat, DEFEAT_MEMBERS);

static const Member MIND_MEMBERS[] = {
    {ONE(RivalMind, realm), MADE_OF(AUTOBUILD_MIND_SCHEMA)},
    {GROWABLE(RivalMind, tasks), MADE_OF(TASK_SCHEMA)},
    {GROWABLE(RivalMind, routes), MADE_OF(ROUTE_SCHEMA)},
    {GROWABLE(RivalMind, sightings), MADE_OF(SEEN_GROUP_SCHEMA), SINCE(2)},
    {GROWABLE(RivalMind, defeats), MADE_OF(DEFEAT_SCHEMA), SINCE(2)},
    {GROWABLE(RivalMind, battles), MADE_OF(BATTLE_REPORT_SCHEMA), SINCE(2)},
    {GROWABLE(RivalMind, searched), INDEX_OF(DOMAIN_HEX), SINCE(2)},
    {ONE(RivalMind, posts_laid), NOT_NEGATIVE},
    {ONE(RivalMind, posts_for), NOT_NEGATIVE},
};
const Schema RIVAL_MIND_SCHEMA = SCHEMA(RivalMind, MIND_MEMBERS);

void rival_mind_free(RivalMind *mind)
{
    schema_free(&RIVAL_MIND_SCHEMA, mind);
}

void rival_play_realm(Turn *turn, RivalMind *mind)
{
    answer_terms(turn);
    pay_tribes(turn);
    prepare_for_goals(turn);
    autobuild_play(turn, &mind->realm);
    QuestList quests = list_quests(turn, mind);
    Army army;
    army_open(&army, turn, mind, true);
    promote_and_merge_groups(&army);
    lead_waves(&army);
    rest_wounded(&army);
    bool threatened = relieve_cities(&army);
    respond_to_strikes(&army);
    hunt_intruders(&army);
    choose_ambition(&army);
    Quest ambition = threatened ? (Quest){.hex = NONE} : ambition_quest(&army);
    if (ambition.hex != NONE)
        ARRAY_PUSH(quests, ambition);
    pursue_quests(&army, &quests);
    if (turn->skill->expeditions) {
        take_towers(&army);
        clear_camps_and_rescue(&army, threatened);
    }
    lay_out_posts(&army);
    send_groups_to_posts(&army);
    station_reserves(&army);
    plan_attack(&army, threatened || has_goals_to_win(turn));
    army_act(&army);
    finish_quests(&army, &quests);
    ARRAY_FREE(quests);
    army_close(&army);
    name_terms(turn);
    if (turn->civ->choices.count > 0)
        autobuild_answer_choices(turn, &mind->realm);
}

void rival_play_script(Turn *turn, RivalMind *mind)
{
    answer_terms(turn);
    Army army;
    army_open(&army, turn, mind, false);
    promote_and_merge_groups(&army);
    lead_waves(&army);
    respond_to_strikes(&army);
    send_groups_to_posts(&army);
    army_act(&army);
    army_close(&army);
    name_terms(turn);
}

const Route *rival_route(const RivalMind *mind, int32_t wave)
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

Line wave_reason_line(const World *world, const RivalMind *mind, const Wave *wave)
{
    static const char *const REASONS[] = {
        [REASON_AWAITS_REAR] = "its rear has yet to come up",
        [REASON_AWAITS_HELP] = "it is too weak for a way on which two waves were destroyed",
        [REASON_AWAITS_OTHERS] = "it is early for the final assault",
        [REASON_DEFENDS] = "a city at home needs it",
        [REASON_LOSSES] = "it has lost too many soldiers",
        [REASON_OUTMATCHED] = "the enemy there is too strong",
        [REASON_BLOCKED] = "it is held up, with no way round",
        [REASON_NO_WAY] = "it found no way to its target",
        [REASON_OVERDUE] = "it was taking too long",
        [REASON_CITY_HOLDS] = "it is too weak to take the city",
        [REASON_NO_TARGET] = "its target is gone, and no other is near",
        [REASON_TRUCE] = "a truce was made"};
    const Route *route = rival_route(mind, wave->serial);
    if (route && route->reason != REASON_NONE)
        return line_of("%s: %s.", wave->state == WAVE_RETURNING ? "Turned back" : "Waits",
                       REASONS[route->reason]);
    if (route && wave->state == WAVE_MARCHING && route->moved > 0 && world->turn - route->moved > 2)
        return line_of("Held up since turn %d.", route->moved + 1);
    if (route && wave->state == WAVE_MARCHING && route->turned > 0 &&
        world->turn - route->turned < route->turns)
        return line_of("Goes round: others held its way in turn %d.", route->turned);
    return (Line){""};
}

Line rival_task_line(const World *world, const RivalMind *mind, const Piece *piece)
{
    static const char *const DOING[] = {[TASK_WAIT] = "waiting in reserve",
                                        [TASK_HOLD_POST] = "holding its post",
                                        [TASK_ANSWER_STRIKE] = "answering a strike",
                                        [TASK_DEFEND] = "defending the realm",
                                        [TASK_REST] = "withdrawn to rest",
                                        [TASK_CLEAR_CAMP] = "clearing the camp",
                                        [TASK_RESCUE] = "freeing a prisoner",
                                        [TASK_HUNT_CHIEFTAIN] = "hunting a chieftain",
                                        [TASK_TAKE_TOWER] = "taking the watchtower",
                                        [TASK_WAVE] = "back from the attack",
                                        [TASK_GOAL] = "pursuing a goal"};
    const Civ *civ = civ_of(world, piece->civ);
    if (piece->wave)
        return wave_line(world, civ, civ_wave(civ, piece->wave), piece->civ);
    if (unit_of(world, piece)->role != ROLE_SOLDIER) {
        EACH (const PieceErrand, errand, mind->realm.errands)
            if (errand->serial == piece->tag.serial && errand->target != NONE)
                return line_of("%s %s",
                               unit_of(world, piece)->role == ROLE_SETTLER ? "going to found a city"
                               : piece_is_group(piece)                     ? "scouting"
                                                                           : "bound for work",
                               place_line(world, errand->target, piece->civ).text);
        return line_of("waiting for work");
    }
    EACH (const PieceErrand, errand, mind->realm.errands)
        if (errand->escort != NONE && errand->escort_serial == piece->tag.serial)
            return line_of("escorting a settler");
    const Task *task = task_in(mind, piece);
    if (!task || task->target == NONE)
        return line_of("%s", DOING[TASK_WAIT]);
    bool bound = task->kind == TASK_HOLD_POST && task->target != piece->hex;
    return line_of("%s %s", bound ? "going to its post" : DOING[task->kind],
                   place_line(world, task->target, piece->civ).text);
}
