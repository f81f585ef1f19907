#include "ai/economy/autobuild.h"

#include "ai/economy/civilian_travel.h"
#include "ai/economy/relic_values.h"
#include "ai/economy/research_choice.h"
#include "ai/economy/trigger_values.h"
#include "ai/economy/wonder_planning.h"

static const Member ERRAND_MEMBERS[] = {
    {ONE(PieceErrand, piece), INDEX_OF(DOMAIN_PIECE)},
    {ONE(PieceErrand, serial), NOT_NEGATIVE},
    {ONE(PieceErrand, target), INDEX_OR_NONE(DOMAIN_HEX)},
    {ONE(PieceErrand, job), MADE_OF(JOB_SCHEMA)},
    {ONE(PieceErrand, since), NOT_NEGATIVE},
    {ONE(PieceErrand, waited), NOT_NEGATIVE},
    {ONE(PieceErrand, resume), NOT_NEGATIVE},
    {ONE(PieceErrand, escort), INDEX_OR_NONE(DOMAIN_PIECE)},
    {ONE(PieceErrand, escort_serial), NOT_NEGATIVE},
};
static const Schema ERRAND_SCHEMA = SCHEMA(PieceErrand, ERRAND_MEMBERS);

static const Member AVOIDED_AREA_MEMBERS[] = {
    {ONE(AvoidedArea, hex), INDEX_OF(DOMAIN_HEX)},
    {ONE(AvoidedArea, radius), NOT_NEGATIVE},
    {ONE(AvoidedArea, until), NOT_NEGATIVE},
};
static const Schema AVOIDED_AREA_SCHEMA = SCHEMA(AvoidedArea, AVOIDED_AREA_MEMBERS);

static const Member CITY_SITE_MEMBERS[] = {
    {ONE(CitySite, hex), INDEX_OF(DOMAIN_HEX)},
    {ONE(CitySite, worth), NOT_NEGATIVE},
    {ONE(CitySite, supplies)},
    {ONE(CitySite, overseas)},
};
static const Schema CITY_SITE_SCHEMA = SCHEMA(CitySite, CITY_SITE_MEMBERS);

static const Member RACE_MEMBERS[] = {
    {ONE(WonderRace, start), NOT_NEGATIVE},
    {ONE(WonderRace, city), NOT_NEGATIVE},

};
static const Schema RACE_SCHEMA = SCHEMA(WonderRace, RACE_MEMBERS);

static const Member MIND_MEMBERS[] = {
    {GROWABLE(AutobuildMind, errands), MADE_OF(ERRAND_SCHEMA)},
    {GROWABLE(AutobuildMind, shunned), MADE_OF(AVOIDED_AREA_SCHEMA)},
    {ONE(AutobuildMind, homestead), MADE_OF(CITY_SITE_SCHEMA)},
    {ONE(AutobuildMind, survey_due), NOT_NEGATIVE},
    {ONE(AutobuildMind, race), MADE_OF(RACE_SCHEMA), SINCE(2)},
    {GROWABLE(AutobuildMind, road), INDEX_OF(DOMAIN_HEX)},
    {GROWABLE(AutobuildMind, linked), INDEX_OF(DOMAIN_CITY)},
    {FIXED(AutobuildMind, set_rates), ONE_FOR_EACH(GEAR_NAMES), BETWEEN(0, MAX_DURATION)},
    {FIXED(AutobuildMind, quick_rates), ONE_FOR_EACH(GEAR_NAMES), BETWEEN(0, MAX_DURATION)},
};
const Schema AUTOBUILD_MIND_SCHEMA = SCHEMA(AutobuildMind, MIND_MEMBERS);

static void autobuild_turn_open(AutobuildTurn *autobuild, Turn *turn, AutobuildMind *mind,
                                bool whole_realm)
{
    *autobuild = (AutobuildTurn){
        turn, mind, turn->world, turn->civ, &turn->rules->autobuild, .whole_realm = whole_realm};
    forget_old_errands(autobuild);
}

static void autobuild_turn_close(AutobuildTurn *autobuild)
{
    ARRAY_FREE(autobuild->untapped);
}

NeedsForecast *current_forecast(AutobuildTurn *autobuild)
{
    if (!autobuild->forecast_current)
        forecast_needs(&autobuild->forecast, autobuild->world, autobuild->mind, autobuild->civ,
                       autobuild->turn->skill);
    autobuild->forecast_current = true;
    return &autobuild->forecast;
}

int32_t review_period(const AutobuildTurn *autobuild)
{
    return divide_up(autobuild->weights->review * 100, autobuild->turn->skill->attention);
}

bool review_is_due(const AutobuildTurn *autobuild)
{
    return (autobuild->world->turn + autobuild->turn->id) % review_period(autobuild) == 0;
}

static void choose_research(AutobuildTurn *autobuild)
{
    const Civ *civ = autobuild->civ;
    if (!civ_knows(civ, civ->research) || civ->techs.count >= autobuild->world->rules->techs.count)
        return;
    turn_order(autobuild->turn,
               (Command){COMMAND_RESEARCH, .subject = next_tech(current_forecast(autobuild))});
}

/* Once it is on, a race is looked at each turn. */
static void review_race(AutobuildTurn *autobuild)
{
    WonderRace *race = &autobuild->mind->race;
    if (race->start == 0 && !(autobuild->turn->skill->races && review_is_due(autobuild)))
        return;
    *race = plan_wonder_race(current_forecast(autobuild));
    autobuild->forecast_current &= race->start == 0 && autobuild->forecast.race.start == 0;
}

static void favour_types(AutobuildTurn *autobuild)
{
    EquipOrders orders = autobuild->civ->orders;
    bool changed = false;
    for (TypeId type = 0; type < autobuild->world->rules->types.count; type++) {
        int32_t share = recruit_share(current_forecast(autobuild), type);
        changed |= orders.shares[type] > 0 && orders.shares[type] < share;
        orders.shares[type] = orders.shares[type] > 0 ? most(orders.shares[type], share) : 0;
    }
    if (changed)
        turn_order(autobuild->turn, (Command){COMMAND_EQUIP, .orders = &orders});
}

static void choose_relics(AutobuildTurn *autobuild)
{
    while (
        autobuild->civ->relic_offer.count > 0 &&
        turn_order(autobuild->turn,
                   (Command){COMMAND_RELIC, .subject = best_relic(current_forecast(autobuild))})) {
        autobuild->forecast_current = false;
        favour_types(autobuild);
    }
}

/* Only those that are open now, since an answer may raise another without end. */
static void answer_choices(AutobuildTurn *autobuild)
{
    const Civ *civ = autobuild->civ;
    for (int32_t left = civ->choices.count; left > 0 && civ->choices.count > 0; left--) {
        turn_order(autobuild->turn,
                   (Command){COMMAND_CHOOSE, .subject = best_option(current_forecast(autobuild),
                                                                    civ->choices.items)});
        autobuild->forecast_current = false;
    }
}

void autobuild_answer_choices(Turn *turn, AutobuildMind *mind)
{
    AutobuildTurn autobuild;
    autobuild_turn_open(&autobuild, turn, mind, true);
    answer_choices(&autobuild);
    autobuild_turn_close(&autobuild);
}

static void play_piece(AutobuildTurn *autobuild, PieceId piece, Role role)
{
    if (role == ROLE_SCOUT)
        play_scout(autobuild, piece);
    else if (role == ROLE_WORKER)
        play_worker(autobuild, piece);
    else if (role == ROLE_SETTLER)
        play_settler(autobuild, piece);
    else
        play_great_person(autobuild, piece);
    if (piece_exists(autobuild->world, piece))
        turn_claim(autobuild->turn, piece);
}

/* Newest first, so that a piece which is spent moves none that is still to play. */
static void play_pieces(AutobuildTurn *autobuild)
{
    IdList pieces = id_list_copy(&autobuild->civ->facts.pieces); /* which a capture would reorder */
    for (int32_t i = pieces.count - 1; i >= 0; i--) {
        PieceId piece = pieces.items[i];
        Role role = unit_of(autobuild->world, piece_of(autobuild->world, piece))->role;
        if (role != ROLE_SOLDIER && turn_can_use(autobuild->turn, piece))
            play_piece(autobuild, piece, role);
    }
    ARRAY_FREE(pieces);
}

void autobuild_play(Turn *turn, AutobuildMind *mind)
{
    AutobuildTurn autobuild;
    autobuild_turn_open(&autobuild, turn, mind, true);
    answer_choices(&autobuild);
    review_race(&autobuild);
    play_pieces(&autobuild);
    choose_relics(&autobuild);
    manage_cities(&autobuild);
    choose_research(&autobuild);
    set_equip_orders(&autobuild);
    manage_gold(&autobuild);
    autobuild_turn_close(&autobuild);
}

void automate_worker(Turn *turn, AutobuildMind *mind, PieceId worker)
{
    AutobuildTurn autobuild;
    autobuild_turn_open(&autobuild, turn, mind, false);
    play_worker(&autobuild, worker);
    autobuild_turn_close(&autobuild);
}

bool automate_explorer(Turn *turn, AutobuildMind *mind, PieceId piece)
{
    AutobuildTurn autobuild;
    autobuild_turn_open(&autobuild, turn, mind, false);
    bool busy = play_explorer(&autobuild, piece);
    autobuild_turn_close(&autobuild);
    return busy;
}
