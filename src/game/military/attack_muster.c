/* Who may go on an attack, and which of them do. */
#include "game/military/attack_muster.h"

/* When idleness is judged: now, or in a later turn. */
typedef struct {
    int32_t turn;
    bool all_out;
} Occasion;

static bool is_idle_on(const World *world, const Piece *piece, Occasion occasion)
{
    bool later = occasion.turn > world->turn;
    const Wave *wave = later ? civ_wave(civ_of(world, piece->civ), piece->wave) : NULL;
    bool back = wave && wave->state == WAVE_RETURNING && wave->arrival < occasion.turn;
    bool fighting = piece_is_fighting(world, piece) && piece->fought >= occasion.turn - 1;
    bool relieved = later && occasion.all_out && piece->post > 0;
    return unit_of(world, piece)->role == ROLE_SOLDIER && (!piece->wave || back) &&
           piece->stance != STANCE_ESCORT && !fighting &&
           (relieved || !is_on_front_line(world, piece));
}

bool group_is_idle(const World *world, const Piece *piece)
{
    return is_idle_on(world, piece, (Occasion){world->turn, false});
}

static void enqueue(const World *world, GroupQueues *queues, const Piece *piece)
{
    TypeId type = unit_of(world, piece)->type;
    queues->all[queues->start[type] + queues->groups[type]++] = id_of_piece(world, piece);
    queues->unposted[type] += piece->post == NONE;
    queues->soldiers[type] += piece->soldiers;
}

GroupQueues expected_group_queues(const World *world, const Civ *civ, int32_t turn, bool all_out)
{
    const Occasion occasion = {turn, all_out};
    int32_t room = civ->facts.pieces.count;
    GroupQueues queues = {
        .all =
            memory_resize(NULL, (size_t)room * (size_t)world->rules->types.count, sizeof(PieceId))};
    for (TypeId type = 0; type < world->rules->types.count; type++)
        queues.start[type] = type * room;
    EACH_PIECE_OF (piece, world, civ)
        if (piece->post == NONE && is_idle_on(world, piece, occasion))
            enqueue(world, &queues, piece);
    for (int32_t i = civ->posts.count - 1; i >= 0; i--) {
        PieceId holder = civ->posts.items[i].holder;
        if (holder != NONE && is_idle_on(world, piece_of(world, holder), occasion))
            enqueue(world, &queues, piece_of(world, holder));
    }
    return queues;
}

GroupQueues group_queues_of(const World *world, const Civ *civ)
{
    return expected_group_queues(world, civ, world->turn, false);
}

void group_queues_free(GroupQueues *queues)
{
    free(queues->all);
}

bool request_includes_type(const Rules *rules, const GroupRequest *groups, TypeId type)
{
    return groups->mixed ? !rules->types.items[type].naval : groups->counts[type] > 0;
}

int32_t choose_groups(const World *world, const GroupQueues *queues, const AttackTerms *terms,
                      IdList *chosen)
{
    const Rules *rules = world->rules;
    int32_t taken[MAX_GROUP_TYPES] = {0};
    int32_t soldiers = 0;
    for (TypeId type = 0; type < rules->types.count; type++)
        for (; taken[type] < least(terms->groups->counts[type], queues->groups[type]);
             taken[type]++) {
            ARRAY_PUSH(*chosen, queue_of(queues, type)[taken[type]]);
            soldiers += piece_of(world, queue_of(queues, type)[taken[type]])->soldiers;
        }
    for (int32_t before = NONE; before != chosen->count;) {
        before = chosen->count;
        for (TypeId type = 0; type < rules->types.count && soldiers < terms->wanted; type++) {
            if (!request_includes_type(rules, terms->groups, type) ||
                taken[type] == queues->groups[type])
                continue;
            ARRAY_PUSH(*chosen, queue_of(queues, type)[taken[type]]);
            soldiers += piece_of(world, queue_of(queues, type)[taken[type]++])->soldiers;
        }
    }
    return soldiers;
}

bool group_is_spare(const World *world, const Piece *group)
{
    return group_is_idle(world, group) && !piece_is_naval(world, group) &&
           !city_at(world, group->hex) && !tower_at(world, group->hex) &&
           group->stance != STANCE_HEAL;
}

void list_groups_for_plan(const World *world, const Civ *civ, Hex target, IdList *groups)
{
    enum { FURTHEST = MAX_MAP_WIDTH + MAX_MAP_HEIGHT };
    Ranking candidates = {0};
    EACH_ID (id, civ->facts.pieces) {
        const Piece *group = piece_of(world, id);
        if (group_is_idle(world, group) && !piece_is_naval(world, group))
            ARRAY_PUSH(candidates,
                       (Ranked){id_index, distance(world, group->hex, target) +
                                              (group_is_spare(world, group) ? 0 : FURTHEST)});
    }
    ranking_sort_in(&candidates, &civ->facts.pieces);
    groups->count = 0;
    EACH (const Ranked, candidate, candidates)
        ARRAY_PUSH(*groups, candidate->id);
    ARRAY_FREE(candidates);
}

static void choose_nearest_groups(const World *world, const Civ *civ, const Attack *plan,
                                  IdList *chosen)
{
    list_groups_for_plan(world, civ, plan->target, chosen);
    int32_t count = 0;
    for (int32_t wanted = plan->soldiers == ALL_SOLDIERS ? INT32_MAX : plan->soldiers;
         wanted > 0 && count < chosen->count; count++)
        wanted -= piece_of(world, chosen->items[count])->soldiers;
    chosen->count = count;
}

WaveTarget choose_wave_groups(const World *world, const Civ *civ, const Attack *attack,
                              const GroupQueues *queues, IdList *chosen)
{
    AttackTerms terms;
    if (attack->rule == NONE)
        choose_nearest_groups(world, civ, attack, chosen);
    else if (attack_terms(world, civ, attack, &terms))
        choose_groups(world, queues, &terms, chosen);
    return chosen->count > 0
               ? choose_wave_target(world, civ, attack, piece_of(world, chosen->items[0])->hex)
               : NO_WAVE_TARGET;
}
