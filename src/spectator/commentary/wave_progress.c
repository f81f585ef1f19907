/* Each wave is a tale: it sets out, draws near, and comes to something or to nothing. */
#include "spectator/commentary/commentary_internal.h"
#include "text/victory_text.h"

enum { NEAR = 4, WORTH_A_TALE = 10 /* soldiers */ };

static WaveRecord *wave_record_of(const Commentary *commentary, int32_t wave)
{
    EACH (WaveRecord, record, commentary->waves)
        if (record->wave == wave)
            return record;
    return NULL;
}

static void record_wave_groups(Commentary *commentary, const World *world)
{
    EACH (const Civ, civ, world->civs)
        EACH (const Wave, wave, civ->waves)
            if (!wave_record_of(commentary, wave->serial))
                ARRAY_PUSH(commentary->waves, (WaveRecord){.wave = wave->serial,
                                                           .civ = id_of_civ(world, civ),
                                                           .soldiers = wave->soldiers,
                                                           .taken = NONE});
    EACH (const Piece, piece, world->pieces) {
        WaveRecord *record = piece->tag.serial ? wave_record_of(commentary, piece->wave) : NULL;
        if (record && !id_list_has(&record->groups, piece->tag.serial))
            ARRAY_PUSH(record->groups, piece->tag.serial);
    }
}

static void drop_finished_waves(Commentary *commentary, const World *world)
{
    for (int32_t i = commentary->waves.count - 1; i >= 0; i--) {
        WaveRecord *record = &commentary->waves.items[i];
        if (civ_wave(civ_of(world, record->civ), record->wave))
            continue;
        ARRAY_FREE(record->groups);
        ARRAY_REMOVE(commentary->waves, i);
    }
}

static void credit_event_to_wave(const Commentary *commentary, const Event *event)
{
    EACH (WaveRecord, record, commentary->waves) {
        if (!id_list_has(&record->groups, event->actor.tag.serial))
            continue;
        if (event->kind == EVENT_CITY_TAKEN)
            record->taken = event->target.city;
        else
            record->burnt += event->subject != NONE;
    }
}

static bool is_first_rush(CommentaryTurn *narration, const Event *launch)
{
    CityId claim = civ_of(narration->world, launch->other)->claim_city;
    CivSet *rushed = &narration->commentary->rushed[launch->civ];
    if (claim == NONE || city_of(narration->world, claim)->hex != launch->at ||
        (*rushed & civ_bit(launch->other)))
        return false;
    *rushed |= civ_bit(launch->other);
    return true;
}

static void tell_launch(CommentaryTurn *narration, int32_t index, const Event *event)
{
    const World *world = narration->world;
    uint8_t(*launches)[MAX_CIVS + 1] = narration->commentary->launches;
    int32_t before = launches[event->civ][event->other], owed = launches[event->other][event->civ];
    launches[event->civ][event->other] = (uint8_t)least(before + 1, UINT8_MAX);
    const char *who = side_name(world, event->civ), *whom = side_name(world, event->other);
    /* Earlier waves are unknown to one who began to watch in the middle. */
    bool counted = narration->commentary->from_the_start, war = counted && before + owed == 0;
    Remark remark = remark_on(narration, index, war ? NEWS_EPIC : NEWS_MAJOR);
    remark.hex = event->from;
    Line sent = event_line(world, event, NONE);
    Line opening = war ? line_of("War between %s and %s! ", who, whom) : (Line){""};
    bool rush = is_first_rush(narration, event);
    if (rush || war)
        add_remark(narration, remark, "%s%s%s", opening.text, sent.text,
                   rush ? line_of(" It is a rush at %s's %s.", whom,
                                  claim_name(world, civ_of(world, event->other)))
                              .text
                        : "");
    else if (event->amount < WORTH_A_TALE)
        return;
    else if (counted && before == 0)
        add_remark(narration, remark, "%s It is the first blow struck back at %s.", sent.text,
                   whom);
    else if (counted && next_wording(narration, REMARK_LAUNCH, 2))
        add_remark(narration, remark, "%s It is its %s wave against %s.", sent.text,
                   ordinal_line(before + 1).text, whom);
    else
        add_remark(narration, remark, "%s", sent.text);
}

static void tell_repulse(CommentaryTurn *narration, Remark remark, const Event *event, int32_t sent)
{
    const World *world = narration->world;
    const char *who = side_name(world, event->civ), *whom = side_name(world, event->other);
    switch (next_wording(narration, REMARK_REPULSE, 3)) {
    case 0:
        add_remark(narration, remark,
                   "%s's attack on %s has failed: the wave turns back with %d of its %d.", who,
                   whom, event->amount, sent);
        break;
    case 1:
        add_remark(narration, remark, "%s gives up on %s. It sent %d soldiers, and calls %d home.",
                   who, wave_target_line(world, event, NONE).text, sent, event->amount);
        break;
    default:
        add_remark(narration, remark,
                   "%s is rid of %s's wave, which retreats with %d left out of %d.", whom, who,
                   event->amount, sent);
    }
}

static void tell_outcome(CommentaryTurn *narration, int32_t index, const Event *event)
{
    const World *world = narration->world;
    WaveRecord *record = wave_record_of(narration->commentary, event->wave);
    if (!record || record->over || record->soldiers < WORTH_A_TALE)
        return;
    record->over = true;
    Remark remark = remark_on(narration, index, NEWS_MAJOR);
    remark.hex = NONE;
    const char *who = side_name(world, event->civ);
    Line plain = event_line(world, event, NONE);
    restrict_remark(&remark, parties_to(world, event), plain);
    int32_t sent = record->soldiers, left = event->amount;
    Line burnt =
        record->burnt == 1 ? line_of("an improvement") : line_of("%d improvements", record->burnt);
    bool by_truce = left > 0 && have_truce(world, event->civ, event->other);
    bool beaten = left * 3 <= sent * 2;
    bool succeeded =
        left > 0 && (record->taken != NONE || (record->burnt > 0 && !city_at(world, event->at)));
    if (by_truce || (!succeeded && !beaten))
        favour_side(&remark, world, NONE, NONE);
    else if (succeeded)
        favour_side(&remark, world, event->civ, event->other);
    if (by_truce)
        add_remark(narration, remark, "The truce sends %s's wave of %d home.", who, left);
    else if (record->taken != NONE && left > 0)
        add_remark(narration, remark, "Having taken %s, %s's wave stands down, %d strong.",
                   city_of(world, record->taken)->name, who, left);
    else if (left == 0 && record->burnt > 0)
        add_remark(narration, remark, "%s's %d raiders burnt %s, but none will come home.", who,
                   sent, burnt.text);
    else if (left == 0)
        add_remark(narration, remark, "%s It had set out %d strong.", plain.text, sent);
    else if (succeeded)
        add_remark(narration, remark,
                   "%s's wave leaves %s in ashes, and turns for home with %d of its %d.", who,
                   burnt.text, left, sent);
    else if (beaten)
        tell_repulse(narration, remark, event, sent);
    else
        add_remark(narration, remark, "%s", plain.text);
}

static void tell_approach(CommentaryTurn *narration, WaveRecord *record)
{
    const World *world = narration->world;
    const Civ *civ = civ_of(world, record->civ);
    const Wave *wave = civ_wave(civ, record->wave);
    const City *city = city_at(world, wave->target);
    if (!city || record->near || wave->state != WAVE_MARCHING ||
        wave->launched >= narration->turn - 1 || !are_enemies(world, city->civ, record->civ))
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
    record->near = true;
    int32_t guard = soldiers_near(world, city->civ, city->hex, NEAR - 1);
    Remark remark = remark_at_end(narration, record->civ, city->hex, NEWS_MAJOR);
    remark.witnesses = see_some & (allies_of(world, city->civ) | civ->facts.allies);
    restrict_remark(&remark, see_all & allies_of(world, city->civ),
                    line_of("%s's wave is closing in on %s.", civ->name, city->name));
    const char *owner = side_name(world, city->civ);
    if (guard == 0)
        add_remark(narration, remark,
                   "%s's wave of %d is %d hexes from %s, and %s has no soldiers there.", civ->name,
                   soldiers, nearest, city->name, owner);
    else if (next_wording(narration, REMARK_APPROACH, 2))
        add_remark(narration, remark,
                   "%s's wave of %d is %d hexes from %s, where %s has %d waiting.", civ->name,
                   soldiers, nearest, city->name, owner, guard);
    else
        add_remark(narration, remark,
                   "%s closes in on %s with %d soldiers. %s has %d to meet them.", civ->name,
                   city->name, soldiers, owner, guard);
}

void tell_waves(CommentaryTurn *narration)
{
    Commentary *commentary = narration->commentary;
    record_wave_groups(commentary, narration->world);
    for (int32_t i = 0; i < narration->events->count; i++) {
        const Event *event = &narration->events->items[i];
        bool retreat = event->kind == EVENT_WAVE_CHANGED && event->state == WAVE_RETURNING;
        if (event->kind == EVENT_CITY_TAKEN || event->kind == EVENT_PILLAGED)
            credit_event_to_wave(commentary, event);
        else if (event->other == NONE)
            continue;
        else if (event->kind == EVENT_ATTACK_LAUNCHED)
            tell_launch(narration, i, event);
        else if (retreat || (event->kind == EVENT_WAVE_ENDED && event->amount == 0))
            tell_outcome(narration, i, event);
    }
    drop_finished_waves(commentary, narration->world);
    if (!narration->world->outcome.over)
        EACH (WaveRecord, record, commentary->waves)
            tell_approach(narration, record);
}
