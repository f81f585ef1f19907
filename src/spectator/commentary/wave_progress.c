/* Each wave is a tale: it sets out, draws near, and comes to something or to nothing. */
#include "spectator/commentary/commentary_internal.h"

enum { NEAR = 4, WORTH_A_TALE = 10 /* soldiers */ };

static Campaign *campaign_of(const Commentary *commentary, int32_t wave)
{
    EACH (Campaign, campaign, commentary->campaigns)
        if (campaign->wave == wave)
            return campaign;
    return NULL;
}

static void enlist(Commentary *commentary, const World *world)
{
    EACH (const Civ, civ, world->civs)
        EACH (const Wave, wave, civ->waves)
            if (!campaign_of(commentary, wave->serial))
                ARRAY_PUSH(commentary->campaigns, (Campaign){.wave = wave->serial,
                                                             .civ = id_of_civ(world, civ),
                                                             .soldiers = wave->soldiers,
                                                             .taken = NONE});
    EACH (const Piece, piece, world->pieces) {
        Campaign *campaign = piece->tag.serial ? campaign_of(commentary, piece->wave) : NULL;
        if (campaign && !id_list_has(&campaign->groups, piece->tag.serial))
            ARRAY_PUSH(campaign->groups, piece->tag.serial);
    }
}

static void muster_out(Commentary *commentary, const World *world)
{
    for (int32_t i = commentary->campaigns.count - 1; i >= 0; i--) {
        Campaign *campaign = &commentary->campaigns.items[i];
        if (civ_wave(civ_of(world, campaign->civ), campaign->wave))
            continue;
        ARRAY_FREE(campaign->groups);
        ARRAY_REMOVE(commentary->campaigns, i);
    }
}

static void credit(const Commentary *commentary, const Event *event)
{
    EACH (Campaign, campaign, commentary->campaigns) {
        if (!id_list_has(&campaign->groups, event->actor.tag.serial))
            continue;
        if (event->kind == EVENT_CITY_TAKEN)
            campaign->taken = event->target.city;
        else
            campaign->burnt += event->subject != NONE;
    }
}

static bool is_first_rush(Telling *telling, const Event *launch)
{
    CityId beacon = civ_of(telling->world, launch->other)->beacon;
    CivSet *rushed = &telling->commentary->rushed[launch->civ];
    if (beacon == NONE || city_of(telling->world, beacon)->hex != launch->at ||
        (*rushed & civ_bit(launch->other)))
        return false;
    *rushed |= civ_bit(launch->other);
    return true;
}

static void tell_launch(Telling *telling, int32_t index, const Event *event)
{
    const World *world = telling->world;
    uint8_t(*launches)[MAX_CIVS + 1] = telling->commentary->launches;
    int32_t before = launches[event->civ][event->other], owed = launches[event->other][event->civ];
    launches[event->civ][event->other] = (uint8_t)least(before + 1, UINT8_MAX);
    const char *who = side_name(world, event->civ), *whom = side_name(world, event->other);
    /* Earlier waves are unknown to one who began to watch in the middle. */
    bool counted = telling->commentary->from_the_start, war = counted && before + owed == 0;
    Remark remark = remark_on(telling, index, war ? NEWS_EPIC : NEWS_MAJOR);
    remark.hex = event->from;
    Line sent = event_line(world, event, NONE);
    Line opening = war ? line_of("War between %s and %s! ", who, whom) : (Line){""};
    bool rush = is_first_rush(telling, event);
    if (rush || war)
        say(telling, remark, "%s%s%s", opening.text, sent.text,
            rush ? line_of(" It is a rush at %s's Beacon.", whom).text : "");
    else if (event->amount < WORTH_A_TALE)
        return;
    else if (counted && before == 0)
        say(telling, remark, "%s It is the first blow struck back at %s.", sent.text, whom);
    else if (counted && take_turns(telling, MOTIF_LAUNCH, 2))
        say(telling, remark, "%s It is its %s wave against %s.", sent.text,
            ordinal_line(before + 1).text, whom);
    else
        say(telling, remark, "%s", sent.text);
}

static void tell_repulse(Telling *telling, Remark remark, const Event *event, int32_t sent)
{
    const World *world = telling->world;
    const char *who = side_name(world, event->civ), *whom = side_name(world, event->other);
    switch (take_turns(telling, MOTIF_REPULSE, 3)) {
    case 0:
        say(telling, remark, "%s's attack on %s has failed: the wave turns back with %d of its %d.",
            who, whom, event->amount, sent);
        break;
    case 1:
        say(telling, remark, "%s gives up on %s. It sent %d soldiers, and calls %d home.", who,
            wave_target_line(world, event, NONE).text, sent, event->amount);
        break;
    default:
        say(telling, remark, "%s is rid of %s's wave, which retreats with %d left out of %d.", whom,
            who, event->amount, sent);
    }
}

static void tell_outcome(Telling *telling, int32_t index, const Event *event)
{
    const World *world = telling->world;
    Campaign *campaign = campaign_of(telling->commentary, event->wave);
    if (!campaign || campaign->over || campaign->soldiers < WORTH_A_TALE)
        return;
    campaign->over = true;
    Remark remark = remark_on(telling, index, NEWS_MAJOR);
    remark.hex = NONE;
    const char *who = side_name(world, event->civ);
    Line plain = event_line(world, event, NONE);
    confide(&remark, parties_to(world, event), plain);
    int32_t sent = campaign->soldiers, left = event->amount;
    Line burnt = campaign->burnt == 1 ? line_of("an improvement")
                                      : line_of("%d improvements", campaign->burnt);
    if (campaign->taken != NONE && left > 0)
        say(telling, remark, "Having taken %s, %s's wave stands down, %d strong.",
            city_of(world, campaign->taken)->name, who, left);
    else if (left == 0 && campaign->burnt > 0)
        say(telling, remark, "%s's %d raiders burnt %s, but none will come home.", who, sent,
            burnt.text);
    else if (left == 0)
        say(telling, remark, "%s It had set out %d strong.", plain.text, sent);
    else if (campaign->burnt > 0 && !city_at(world, event->at))
        say(telling, remark, "%s's wave leaves %s in ashes, and turns for home with %d of its %d.",
            who, burnt.text, left, sent);
    else if (left * 3 <= sent * 2)
        tell_repulse(telling, remark, event, sent);
    else
        say(telling, remark, "%s", plain.text);
}

static void tell_approach(Telling *telling, Campaign *campaign)
{
    const World *world = telling->world;
    const Civ *civ = civ_of(world, campaign->civ);
    const Wave *wave = civ_wave(civ, campaign->wave);
    const City *city = city_at(world, wave->target);
    if (!city || campaign->near || wave->state != WAVE_MARCHING ||
        wave->launched >= telling->turn - 1 || !are_enemies(world, city->civ, campaign->civ))
        return;
    int32_t soldiers = 0, nearest = NUMBER_LIMIT;
    CivSet see_some = 0, see_all = EVERYONE;
    EACH_ID (id, civ->facts.pieces) {
        const Piece *piece = piece_of(world, id);
        if (piece->wave != wave->serial)
            continue;
        soldiers += piece->soldiers;
        nearest = least(nearest, distance(world, piece->hex, city->hex));
        see_some |= world->spots[piece->hex].seen;
        see_all &= world->spots[piece->hex].seen;
    }
    if (nearest > NEAR || nearest < 2 || soldiers < WORTH_A_TALE)
        return;
    campaign->near = true;
    int32_t guard = soldiers_near(world, city->civ, city->hex, NEAR - 1);
    Remark remark = remark_at_end(telling, campaign->civ, city->hex, NEWS_MAJOR);
    remark.witnesses = see_some & (allies_of(world, city->civ) | civ->facts.allies);
    confide(&remark, see_all & allies_of(world, city->civ),
            line_of("%s's wave is closing in on %s.", civ->name, city->name));
    const char *owner = side_name(world, city->civ);
    if (guard == 0)
        say(telling, remark, "%s's wave of %d is %d hexes from %s, and %s has no soldiers there.",
            civ->name, soldiers, nearest, city->name, owner);
    else if (take_turns(telling, MOTIF_APPROACH, 2))
        say(telling, remark, "%s's wave of %d is %d hexes from %s, where %s has %d waiting.",
            civ->name, soldiers, nearest, city->name, owner, guard);
    else
        say(telling, remark, "%s closes in on %s with %d soldiers. %s has %d to meet them.",
            civ->name, city->name, soldiers, owner, guard);
}

void tell_waves(Telling *telling)
{
    Commentary *commentary = telling->commentary;
    enlist(commentary, telling->world);
    for (int32_t i = 0; i < telling->events->count; i++) {
        const Event *event = &telling->events->items[i];
        bool retreat = event->kind == EVENT_WAVE_CHANGED && event->state == WAVE_RETURNING;
        if (event->kind == EVENT_CITY_TAKEN || event->kind == EVENT_PILLAGED)
            credit(commentary, event);
        else if (event->other == NONE)
            continue;
        else if (event->kind == EVENT_ATTACK_LAUNCHED)
            tell_launch(telling, i, event);
        else if (retreat || (event->kind == EVENT_WAVE_ENDED && event->amount == 0))
            tell_outcome(telling, i, event);
    }
    muster_out(commentary, telling->world);
    if (!telling->world->outcome.over)
        EACH (Campaign, campaign, commentary->campaigns)
            tell_approach(telling, campaign);
}
