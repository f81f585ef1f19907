/* Trips to clear camps, to free prisoners, to kill chieftains and to take towers. */
#include "ai/strategy/enemy_estimates.h"
#include "game/combat/fight.h"
#include "game/military/attack_conditions.h"
#include "game/victory.h"

typedef struct {
    TaskKind kind;
    Hex hex;
    int32_t guard;     /* the strength that the expedition expects to meet */
    int32_t radius;    /* how far from a city is worth the trip */
    bool calls_guards; /* groups on the front line may go too */
} Expedition;

static bool task_is_for_expedition(const Task *task, const Expedition *expedition,
                                   const World *world)
{
    /* Prisoners and chieftains move, so those sent for them follow. */
    return task->kind == expedition->kind && task->target != NONE &&
           distance(world, task->target, expedition->hex) <=
               (expedition->kind == TASK_CLEAR_CAMP || expedition->kind == TASK_TAKE_TOWER ? 0 : 3);
}

/* A guard can leave a post that the AI laid itself, unless that is the capital or a tower. */
static bool can_be_spared(const Army *army, const Piece *group, const Expedition *expedition)
{
    const World *world = army->world;
    if (!is_on_front_line(world, group) || !expedition->calls_guards)
        return group_is_idle(world, group);
    const Post *post = post_of(world, group);
    const City *city = city_at(world, post->hex);
    return post->rule == NONE && !post->by_hand && !tower_at(world, post->hex) &&
           !(city && city_is_capital(world, city));
}

static bool is_fit_for_expedition(const Army *army, const Piece *group,
                                  const Expedition *expedition)
{
    return group->soldiers * 3 >= piece_full_size(army->world, group) * 2 &&
           group->health >= army->tactics->rested_health &&
           can_be_spared(army, group, expedition) &&
           same_region(army->world, group->hex, expedition->hex) &&
           !piece_is_naval(army->world, group);
}

/* Those already on their way, and then the nearest until they are enough. Empty if they are not. */
static void choose_expedition_groups(Army *army, const Expedition *expedition, IdList *party)
{
    const World *world = army->world;
    int32_t power = 0, wanted = most(1, percent_of(expedition->guard, army->tactics->errand_odds));
    party->count = 0;
    EACH_ID (id, army->groups)
        if (turn_can_use(army->turn, id) &&
            task_is_for_expedition(task_of(army, id), expedition, world)) {
            if (world->turn - task_of(army, id)->since > army->tactics->errand_turns) {
                party->count = 0;
                return;
            }
            ARRAY_PUSH(*party, id);
            add_saturating(&power, group_power(world, piece_of(world, id)));
        }
    bool committed = party->count > 0 && power >= expedition->guard;
    while (power < wanted) {
        PieceId best = NONE;
        int32_t nearest = expedition->radius + 3;
        EACH_ID (id, army->groups) {
            const Piece *group = piece_of(world, id);
            if (distance(world, group->hex, expedition->hex) < nearest &&
                turn_can_use(army->turn, id) && is_fit_for_expedition(army, group, expedition) &&
                !id_list_has(party, id) && task_of(army, id)->kind != TASK_CLEAR_CAMP &&
                task_of(army, id)->kind != TASK_TAKE_TOWER) {
                best = id;
                nearest = distance(world, group->hex, expedition->hex);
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

static void advance_on_expedition_target(Army *army, PieceId id, const Expedition *expedition)
{
    const World *world = army->world;
    Task *task = task_of(army, id);
    if (task_is_for_expedition(task, expedition, world))
        task->target = expedition->hex;
    bool held = group_at(world, expedition->hex) != NULL;
    Assignment assignment =
        watchful_at(army, id, expedition->hex, held ? strike_range(world, piece_of(world, id)) : 0);
    assignment.keenness = army->tactics->bold;
    assignment.focus = expedition->hex;
    assignment.focus_keenness = army->tactics->reckless;
    assign(army, assignment, expedition->kind, expedition->hex);
}

static void send_expedition(Army *army, const Expedition *expedition, IdList *party)
{
    Hex home = nearest_own_city(army, expedition->hex);
    int32_t radius = percent_of(expedition->radius, army->turn->skill->expeditions);
    if (home == NONE || distance(army->world, home, expedition->hex) > radius)
        return;
    choose_expedition_groups(army, expedition, party);
    EACH_ID (id, *party)
        advance_on_expedition_target(army, id, expedition);
}

static Expedition expedition_to_camp(const Army *army, Hex hex)
{
    const TacticsRules *tactics = army->tactics;
    return (Expedition){TASK_CLEAR_CAMP, hex, estimated_camp_guard(army, hex),
                        tile_at(army->world, hex)->stronghold ? tactics->stronghold_radius
                                                              : tactics->errand_radius};
}

/* It goes three times as far for a tower on which the game could turn. */
static Expedition expedition_to_tower(const Army *army, const Tower *tower)
{
    return (Expedition){TASK_TAKE_TOWER, tower->hex, estimated_tower_guard(army, tower),
                        army->tactics->tower_radius * (tower_is_vital(army, tower) ? 3 : 1)};
}

bool tower_is_vital(const Army *army, const Tower *tower)
{
    const World *world = army->world;
    return wants_towers(army) ||
           (tower->holder != NONE && timely_win_turn(world, civ_of(world, tower->holder)) != NONE);
}

bool tower_can_be_taken(const Army *army, const Tower *tower)
{
    return (tower->holder == NONE || turn_is_at_war_with(army->turn, tower->holder)) &&
           !have_truce(army->world, army->turn->id, tile_at(army->world, tower->hex)->owner);
}

void take_towers(Army *army)
{
    const World *world = army->world;
    Ranking nearest = {0};
    EACH (const Tower, tower, world->towers) {
        Hex home = nearest_own_city(army, tower->hex);
        if (home != NONE && tower_can_be_taken(army, tower))
            ARRAY_PUSH(nearest, (Ranked){(int32_t)(tower - world->towers.items),
                                         distance(world, home, tower->hex)});
    }
    ranking_sort(&nearest);
    IdList party = {0};
    EACH (const Ranked, each, nearest) {
        Expedition expedition = expedition_to_tower(army, &world->towers.items[each->id]);
        send_expedition(army, &expedition, &party);
    }
    ARRAY_FREE(party);
    ARRAY_FREE(nearest);
}

void clear_camps_and_rescue(Army *army, bool threatened)
{
    const World *world = army->world;
    ARRAY(Expedition) sorties = {0};
    EACH_PIECE_OF (piece, world, civ_of(world, barbarians_of(world))) {
        bool leads = piece->tag.chieftain > 0;
        if ((leads || !piece_is_group(piece)) && tile_at(world, piece->hex)->site != SITE_CAMP)
            ARRAY_PUSH(sorties, (Expedition){leads ? TASK_HUNT_CHIEFTAIN : TASK_RESCUE, piece->hex,
                                             foe_power_near(army, piece->hex, leads ? 2 : 1),
                                             army->tactics->errand_radius});
    }
    EACH (const Camp, camp, world->wilds.camps)
        ARRAY_PUSH(sorties, expedition_to_camp(army, camp->hex));
    IdList party = {0};
    EACH (Expedition, expedition, sorties) {
        expedition->calls_guards = !threatened;
        send_expedition(army, expedition, &party);
    }
    ARRAY_FREE(party);
    ARRAY_FREE(sorties);
}
