/* Announcing a final assault: how many will come and when, revised or called off as that changes.
 */
#include "game/economy/gear_chain.h"
#include "game/military/attack_muster.h"
#include "game/upkeep_steps.h"

/* A forecast is revised when it is out by more than this share of its soldiers, or these turns. */
enum { SOLDIERS_SLACK = 12, TURNS_SLACK = 1 };

typedef struct {
    const World *world;
    const Civ *civ;
    const Attack *attack;
    AttackTerms terms;
    int32_t first; /* the first turn whose clock has yet to run */
} Muster;

/* Autobuild thins its front line once it has announced an assault, unless its posts are written. */
static bool will_thin_its_front(const Muster *muster)
{
    const Civ *civ = muster->civ;
    return !muster->attack->announced && civ->control == CONTROL_AUTO && civ->posts.count > 0 &&
           civ->posts.items[0].rule == NONE;
}

static int32_t room_for_recruits(const Muster *muster)
{
    int32_t limit = muster->civ->orders.rates.max_soldiers;
    return limit == NONE ? NUMBER_LIMIT : most(0, limit - civ_soldiers(muster->world, muster->civ));
}

/* How many would go in a turn; 0 if the attack could not launch in it. */
static int32_t soldiers_in_turn(const Muster *muster, int32_t turn)
{
    const World *world = muster->world;
    const AttackTerms *terms = &muster->terms;
    GroupQueues queues =
        expected_group_queues(world, muster->civ, turn, will_thin_its_front(muster));
    AttackWait wait = missing_forces(world, terms, &queues);
    IdList chosen = {0};
    int32_t idle = choose_groups(world, &queues, terms, &chosen);
    ARRAY_FREE(chosen);
    group_queues_free(&queues);

    int32_t turns = turn - muster->first, room = room_for_recruits(muster);
    int32_t raising = turns_to_raise_soldiers(world, muster->civ, &wait);
    if (raising == NONE || raising > turns + 1 || wait.needs - wait.has > room)
        return 0;
    int32_t recruits = least(room, saturate((int64_t)equip_pace(world, muster->civ) * turns / 100));
    return most(most(idle, terms->fewest), least(terms->wanted, idle + recruits));
}

static Hex home_of(const World *world, const Civ *civ)
{
    return city_of(world, civ->capital)->hex;
}

static WaveTarget aim_of(const Muster *muster)
{
    return choose_wave_target(muster->world, muster->civ, muster->attack,
                              home_of(muster->world, muster->civ));
}

static int32_t earliest_start(const Muster *muster)
{
    const World *world = muster->world;
    int32_t ready = saturate(muster->terms.ready / world->rules->game.turn_length + 1);
    return most(most(muster->first, ready), world->turn + peace_turns_left(world));
}

/* Its soldiers are 0 unless the assault can be expected to set out within so many turns. */
static Announcement forecast(const Muster *muster, int32_t horizon)
{
    const World *world = muster->world;
    const Attack *attack = muster->attack;
    int32_t last = attack_is_barred(world, attack)
                       ? 0
                       : least(muster->terms.last_start, muster->first + horizon);
    for (int32_t turn = earliest_start(muster); turn <= last; turn++) {
        int32_t soldiers = soldiers_in_turn(muster, turn);
        int32_t arrival =
            most(saturate((int64_t)turn + attack->march), assault_turn(world, attack));
        if (soldiers > 0)
            return (Announcement){soldiers, arrival, aim_of(muster).victim};
    }
    return (Announcement){0, 0, NONE};
}

static void announce(Game *game, const Muster *muster, Attack *attack, Announcement news)
{
    const World *world = game->world;
    Event event = event_new(world, EVENT_ASSAULT_ANNOUNCED, id_of_civ(world, muster->civ), NONE);
    event_involve(world, &event, news.victim);
    event.at = aim_of(muster).hex;
    event.from = home_of(world, muster->civ);
    event.subject = attack->rule;
    event.amount = news.soldiers;
    event.arrival = news.arrival;
    event.revised = attack->told.soldiers > 0;
    attack->told = news;
    emit_event(game, &event);
}

void call_off_assault(Game *game, const Civ *civ, Attack *attack)
{
    const World *world = game->world;
    if (!attack->announced || attack->launches > 0)
        return;
    Event event = event_new(world, EVENT_ASSAULT_CALLED_OFF, id_of_civ(world, civ), NONE);
    event_involve(world, &event, attack->told.victim);
    event.subject = attack->rule;
    bool was_told = attack->told.soldiers > 0;
    attack->announced = false;
    attack->told = (Announcement){0, 0, NONE};
    if (was_told)
        emit_event(game, &event);
}

/* The turns that its soldiers would take by the real way, which may be far from straight; 0 if it
 * knows of none, or has no soldiers yet. */
static int32_t measure_march(Game *game, const Muster *muster)
{
    const World *world = game->world;
    Hex home = home_of(world, muster->civ);
    WaveTarget aim = aim_of(muster);
    IdList groups = {0};
    EACH_ID (id, muster->civ->facts.pieces) {
        const UnitRule *unit = unit_of(world, piece_of(world, id));
        if (unit->role == ROLE_SOLDIER &&
            request_includes_type(world->rules, muster->terms.groups, unit->type))
            ARRAY_PUSH(groups, id);
    }
    if (groups.count == 0)
        return 0;
    March march =
        find_march(&(MarchFinder){game->own_paths}, world, muster->attack, &groups, home, aim);
    ARRAY_FREE(groups);
    return march.end == NONE ? 0 : world->rules->tactics.gather_turns + march.turns;
}

void announce_assaults(Game *game, CivId id)
{
    World *world = game->world;
    Civ *civ = edit_civ(world, id);
    int32_t notice = paced(world, world->rules->tactics.assault_notice);
    EACH (Attack, attack, civ->attacks) {
        Muster muster = {world, civ, attack, .first = world->turn};
        if (attack->announced || !assault_turn(world, attack) ||
            !attack_terms(world, civ, attack, &muster.terms))
            continue;
        /* The way is measured in time for one twice as long as guessed. */
        int32_t guessed = estimate_march_turns(world, home_of(world, civ), aim_of(&muster).hex);
        if (!attack->march && world->turn + notice + guessed >= earliest_start(&muster)) {
            attack->march = measure_march(game, &muster);
            attack_terms(world, civ, attack, &muster.terms);
        }
        Announcement news = forecast(&muster, notice);
        if (!attack->march || news.soldiers == 0)
            continue;
        /* Its victim is told as the turn ends, if it still holds then. */
        attack->announced = true;
        attack->told = (Announcement){0, 0, news.victim};
    }
}

static bool is_outdated(const Announcement *told, const Announcement *news)
{
    return abs(news->soldiers - told->soldiers) > percent_of(told->soldiers, SOLDIERS_SLACK) ||
           abs(news->arrival - told->arrival) > TURNS_SLACK;
}

void revise_assaults(Game *game, CivId id)
{
    World *world = game->world;
    Civ *civ = edit_civ(world, id);
    const TacticsRules *tactics = &world->rules->tactics;
    EACH (Attack, attack, civ->attacks) {
        if (!attack->announced || attack->launches > 0)
            continue;
        Muster muster = {world, civ, attack, .first = world->turn + 1};
        Announcement news = {0, 0, NONE};
        /* It takes a longer delay to call an assault off than to hold back its announcement, so
         * that one in doubt is not on and off by turns. A rush on a claim cannot wait for that. */
        int32_t patience = rushes_a_claim(world, civ) ? 0 : tactics->assault_muster;
        if (assault_turn(world, attack) && attack_terms(world, civ, attack, &muster.terms))
            news = forecast(&muster, paced(world, tactics->assault_notice + patience));
        if (news.soldiers == 0 || (attack->told.soldiers > 0 && news.victim != attack->told.victim))
            call_off_assault(game, civ, attack);
        else if (is_outdated(&attack->told, &news))
            announce(game, &muster, attack, news);
    }
}
