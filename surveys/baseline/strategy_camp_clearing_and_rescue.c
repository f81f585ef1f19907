/* Trips to clear camps and to free prisoners. */
#include "game/combat/fight.h"
#include "game/military/attack_conditions.h"
#include "strategy_attack_choice.h"

typedef struct {
    TaskKind kind;
    Hex hex;
    int32_t guard; /* the strength that it expects to meet */
} Sortie;

static bool is_on(const Task *task, const Sortie *sortie, const World *world)
{
    /* A prisoner is dragged along, so its rescuers follow it. */
    return task->kind == sortie->kind && task->target != NONE &&
           distance(world, task->target, sortie->hex) <= (sortie->kind == TASK_RESCUE ? 3 : 0);
}

static bool is_fit(const Army *army, const Piece *group, Hex hex)
{
    return group->soldiers * 3 >= piece_full_size(army->world, group) * 2 &&
           group->health >= army->tactics->rested_health && group_is_idle(army->world, group) &&
           same_region(army->world, group->hex, hex) && !piece_is_naval(army->world, group);
}

/* Those already on their way, and then the nearest until they are enough. Empty if they are not. */
static void gather_party(Army *army, const Sortie *sortie, IdList *party)
{
    const World *world = army->world;
    int32_t power = 0, wanted = most(1, percent_of(sortie->guard, army->tactics->errand_odds));
    party->count = 0;
    EACH_ID (id, army->groups)
        if (old_turn_can_use(army->turn, id) && is_on(old_task_of(army, id), sortie, world)) {
            if (world->turn - old_task_of(army, id)->since > army->tactics->errand_turns) {
                party->count = 0;
                return;
            }
            ARRAY_PUSH(*party, id);
            add_saturating(&power, group_power(world, piece_of(world, id)));
        }
    bool committed = party->count > 0 && power >= sortie->guard;
    while (power < wanted) {
        PieceId best = NONE;
        int32_t nearest = army->tactics->errand_radius + 3;
        EACH_ID (id, army->groups) {
            const Piece *group = piece_of(world, id);
            if (distance(world, group->hex, sortie->hex) < nearest &&
                old_turn_can_use(army->turn, id) && is_fit(army, group, sortie->hex) &&
                !id_list_has(party, id) && old_task_of(army, id)->kind != TASK_CLEAR_CAMP) {
                best = id;
                nearest = distance(world, group->hex, sortie->hex);
            }
        }
        if (best == NONE)
            break;
        ARRAY_PUSH(*party, best);
        add_saturating(&power, group_power(world, piece_of(world, best)));
    }
    if (power < wanted && !committed)
        party->count = 0;
}

static void press(Army *army, PieceId id, const Sortie *sortie)
{
    const World *world = army->world;
    Task *task = old_task_of(army, id);
    if (is_on(task, sortie, world))
        task->target = sortie->hex;
    old_set_task(army, id, sortie->kind, sortie->hex);
    old_turn_claim(army->turn, id);
    Licence licence = licence_near(sortie->hex, 1, army->tactics->bold);
    licence.focus = sortie->hex;
    licence.focus_keenness = army->tactics->reckless;
    bool held = civ_sees(world, army->turn->id, sortie->hex) && group_at(world, sortie->hex);
    bool at_hand = distance(world, piece_of(world, id)->hex, sortie->hex) == 1;
    if ((held || !at_hand) && old_skirmish(army, id, &licence))
        return;
    old_go_near(army, id, sortie->hex, held ? strike_range(world, piece_of(world, id)) : 0);
    if (piece_exists(world, id))
        old_skirmish(army, id, &licence);
}

static void send(Army *army, const Sortie *sortie, IdList *party)
{
    Hex home = old_nearest_home(army, sortie->hex);
    if (home == NONE || distance(army->world, home, sortie->hex) > army->tactics->errand_radius)
        return;
    gather_party(army, sortie, party);
    for (int32_t shooters = 1; shooters >= 0; shooters--)
        EACH_ID (id, *party)
            if (old_turn_can_use(army->turn, id) &&
                old_is_shooter(army->world, piece_of(army->world, id)) == shooters)
                press(army, id, sortie);
}

void old_run_sorties(Army *army)
{
    const World *world = army->world;
    CivId me = army->turn->id;
    ARRAY(Sortie) sorties = {0};
    EACH_ID (id, civ_of(world, barbarians_of(world))->facts.pieces) {
        Hex hex = piece_of(world, id)->hex;
        if (!piece_is_group(piece_of(world, id)) && civ_sees(world, me, hex) &&
            tile_at(world, hex)->site != SITE_CAMP)
            ARRAY_PUSH(sorties, (Sortie){TASK_RESCUE, hex, old_foes_near(army, hex, 1)});
    }
    /* A camp out of sight is taken to be held by a group like the best of its own. */
    int32_t usual = army->civ->facts.best_strength * world->rules->types.items[0].size / 2;
    EACH (const Camp, camp, world->wilds.camps)
        if (civ_knows_site(world, me, camp->hex, SITE_CAMP))
            ARRAY_PUSH(sorties,
                       (Sortie){TASK_CLEAR_CAMP, camp->hex,
                                civ_sees(world, me, camp->hex) ? old_foes_near(army, camp->hex, 1)
                                                               : usual});
    IdList party = {0};
    EACH (const Sortie, sortie, sorties)
        send(army, sortie, &party);
    ARRAY_FREE(party);
    ARRAY_FREE(sorties);
}
