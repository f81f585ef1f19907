#include "view/event_importance.h"

typedef enum { DOER, VICTIM, BYSTANDER, SPECTATOR, READER_ROLES } ReaderRole;

#define NO NEWS_NONE
#define MINOR NEWS_MINOR
#define MAJOR NEWS_MAJOR
#define EPIC NEWS_EPIC

/* The usual case of each kind. `tone` is the doer's; a victim's is the opposite. */
static const struct {
    Importance news[READER_ROLES];
    EventTone tone;
} WEIGHTS[EVENT_COUNT] = {
    [EVENT_COMBAT] = {{MINOR, MINOR, NO, MINOR}, TONE_PLAIN},
    [EVENT_CAPTURED] = {{MAJOR, MAJOR, MINOR, MAJOR}, TONE_GOOD},
    [EVENT_SLAIN] = {{MINOR, MAJOR, MINOR, MINOR}, TONE_GOOD},
    [EVENT_PILLAGED] = {{MINOR, MAJOR, MINOR, MINOR}, TONE_GOOD},
    [EVENT_GEAR_SEIZED] = {{MAJOR, MAJOR, NO, MINOR}, TONE_GOOD},
    [EVENT_GEAR_BURNT] = {{MAJOR, MAJOR, NO, MINOR}, TONE_GOOD},
    [EVENT_GEAR_DELIVERED] = {{MAJOR, NO, NO, MINOR}, TONE_GOOD},
    [EVENT_RAID_COUNTED] = {{MAJOR, MAJOR, NO, MINOR}, TONE_GOOD},
    [EVENT_WORK_DONE] = {{MINOR, NO, NO, NO}, TONE_PLAIN},
    [EVENT_DEPOSIT_EXHAUSTED] = {{MAJOR, NO, NO, MAJOR}, TONE_BAD},
    [EVENT_CITY_FOUNDED] = {{EPIC, NO, MINOR, MAJOR}, TONE_GOOD},
    [EVENT_CITY_GREW] = {{MINOR, NO, NO, NO}, TONE_PLAIN},
    [EVENT_CITY_STARVED] = {{MAJOR, NO, NO, MINOR}, TONE_BAD},
    [EVENT_BUILDING_BUILT] = {{MINOR, NO, NO, NO}, TONE_GOOD},
    [EVENT_CITY_SACKED] = {{MAJOR, EPIC, MINOR, MAJOR}, TONE_GOOD},
    [EVENT_CITY_TAKEN] = {{EPIC, EPIC, EPIC, EPIC}, TONE_GOOD},
    [EVENT_PIECE_BUILT] = {{MINOR, NO, NO, NO}, TONE_GOOD},
    [EVENT_GREAT_BORN] = {{MAJOR, NO, NO, MINOR}, TONE_GOOD},
    [EVENT_GIFT_GIVEN] = {{MINOR, NO, NO, MINOR}, TONE_GOOD},
    [EVENT_PROMOTED] = {{MINOR, NO, NO, NO}, TONE_GOOD},
    [EVENT_UPGRADED] = {{MINOR, NO, NO, NO}, TONE_GOOD},
    [EVENT_MERGED] = {{MINOR, NO, NO, NO}, TONE_PLAIN},
    [EVENT_DISBANDED] = {{MAJOR, NO, NO, MINOR}, TONE_BAD},
    [EVENT_TECH_LEARNED] = {{MAJOR, NO, NO, MINOR}, TONE_GOOD},
    [EVENT_RUIN_EXPLORED] = {{MAJOR, NO, MINOR, MINOR}, TONE_GOOD},
    [EVENT_RELIC_CHOSEN] = {{EPIC, NO, NO, MINOR}, TONE_GOOD},
    [EVENT_MERCENARIES_HIRED] = {{MINOR, NO, MINOR, MINOR}, TONE_GOOD},
    [EVENT_TRUCE_OFFERED] = {{MINOR, MAJOR, NO, MINOR}, TONE_PLAIN},
    [EVENT_TRUCE_REFUSED] = {{MINOR, MAJOR, NO, MINOR}, TONE_PLAIN},
    [EVENT_TRUCE_MADE] = {{EPIC, EPIC, MAJOR, EPIC}, TONE_PLAIN},
    [EVENT_TRUCE_BROKEN] = {{EPIC, EPIC, MAJOR, EPIC}, TONE_GOOD},
    [EVENT_TRUCE_ENDED] = {{MAJOR, MAJOR, MINOR, MAJOR}, TONE_PLAIN},
    [EVENT_ASSAULT_CALLED_OFF] = {{MAJOR, EPIC, NO, EPIC}, TONE_BAD},
    [EVENT_ASSAULT_ANNOUNCED] = {{MAJOR, EPIC, NO, EPIC}, TONE_GOOD},
    [EVENT_ATTACK_LAUNCHED] = {{MAJOR, EPIC, NO, MAJOR}, TONE_GOOD},
    [EVENT_WAVE_CHANGED] = {{MINOR, MINOR, MINOR, MINOR}, TONE_GOOD},
    [EVENT_WAVE_ENDED] = {{MAJOR, MAJOR, NO, MAJOR}, TONE_BAD},
    [EVENT_WONDER_BEGUN] = {{EPIC, NO, EPIC, EPIC}, TONE_GOOD},
    [EVENT_CLAIM_MADE] = {{EPIC, NO, EPIC, EPIC}, TONE_GOOD},
    [EVENT_CLAIM_LOST] = {{EPIC, NO, EPIC, EPIC}, TONE_BAD},
    [EVENT_TOWER_TAKEN] = {{MAJOR, MAJOR, MINOR, MINOR}, TONE_GOOD},
    [EVENT_CAMP_SPAWNED] = {{NO, NO, MINOR, MINOR}, TONE_PLAIN},
    [EVENT_CAMP_CLEARED] = {{MAJOR, NO, MINOR, MAJOR}, TONE_GOOD},
    [EVENT_STRONGHOLD_RAISED] = {{NO, NO, MAJOR, MAJOR}, TONE_PLAIN},
    [EVENT_WARBAND_MARCHES] = {{NO, EPIC, NO, MAJOR}, TONE_GOOD},
    [EVENT_WARBAND_TURNED] = {{NO, MAJOR, NO, MINOR}, TONE_BAD},
    [EVENT_CHIEFTAIN_SLAIN] = {{EPIC, NO, MINOR, MAJOR}, TONE_GOOD},
    [EVENT_RAIDERS_LANDED] = {{NO, MAJOR, MINOR, MINOR}, TONE_GOOD},
    [EVENT_RANSOM_PAID] = {{MAJOR, NO, NO, MINOR}, TONE_GOOD},
    [EVENT_TRIBE_HIRED] = {{EPIC, EPIC, MINOR, MAJOR}, TONE_GOOD},
    [EVENT_MESSAGE] = {{MAJOR, MAJOR, MAJOR, MAJOR}, TONE_PLAIN},
    [EVENT_TRIGGER_FIRED] = {{MAJOR, MAJOR, MAJOR, MAJOR}, TONE_PLAIN},
    [EVENT_TRIGGER_STOPPED] = {{MAJOR, MAJOR, MAJOR, MAJOR}, TONE_BAD},
    [EVENT_GOAL_CHANGED] = {{MAJOR, MAJOR, MAJOR, MAJOR}, TONE_PLAIN},
    [EVENT_DILEMMA_RAISED] = {{MAJOR, NO, NO, MINOR}, TONE_PLAIN},
    [EVENT_AMBITION_TAKEN] = {{MAJOR, NO, NO, MINOR}, TONE_PLAIN},
    [EVENT_AMBITION_MET] = {{EPIC, NO, NO, MAJOR}, TONE_GOOD},
    [EVENT_AMBITION_FAILED] = {{MAJOR, NO, NO, MINOR}, TONE_BAD},
    [EVENT_CIV_ELIMINATED] = {{EPIC, EPIC, EPIC, EPIC}, TONE_GOOD},
    [EVENT_GAME_OVER] = {{EPIC, EPIC, EPIC, EPIC}, TONE_GOOD},
};

bool event_can_be_news(EventKind kind)
{
    return WEIGHTS[kind].news[DOER] != NO || WEIGHTS[kind].news[SPECTATOR] != NO;
}

/* An ally's wars are the reader's own; its housekeeping is not. */
static ReaderRole reader_role_in(const World *world, const Event *event, CivId reader)
{
    if (reader == NONE)
        return SPECTATOR;
    if (reader == event->civ)
        return DOER;
    if (are_allies(world, reader, event->other))
        return VICTIM;
    return event->other != NONE && are_allies(world, reader, event->civ) ? DOER : BYSTANDER;
}

static bool is_destroyed(const EventActor *actor)
{
    return actor->city == NONE && actor->lost >= actor->soldiers;
}

static bool is_retreat(const Event *event)
{
    return event->kind == EVENT_WAVE_CHANGED && event->state == WAVE_RETURNING;
}

static Importance trigger_importance(const TriggerRule *trigger, CivId reader)
{
    if (*trigger->text)
        return reader == NONE && trigger_is_per_civ(trigger) ? MINOR : MAJOR;
    return *trigger->title && (reader != NONE || !trigger->repeat) ? MINOR : NO;
}

Importance event_importance(const World *world, const Event *event, CivId reader)
{
    if (reader != NONE && !(event->witnesses & civ_bit(reader)))
        return NO;
    ReaderRole role = reader_role_in(world, event, reader);
    Importance usual = WEIGHTS[event->kind].news[role];
    if (usual == NO)
        return NO;
    switch (event->kind) {
    case EVENT_COMBAT:
        return role == VICTIM && (event->target.city != NONE || is_destroyed(&event->target))
                   ? MAJOR
                   : usual;
    case EVENT_PILLAGED:
        return event->subject == NONE ? MINOR : usual;
    case EVENT_WORK_DONE:
        return event->amount == JOB_ROAD ? NO : usual;
    case EVENT_RAID_COUNTED:
        return event->amount > 0 || role == DOER ? usual : NO;
    case EVENT_DISBANDED:
        return event->amount ? usual : NO;
    case EVENT_TECH_LEARNED:
        return event->amount > 1 ? usual + 1 : usual;
    case EVENT_ASSAULT_ANNOUNCED:
        return event->revised ? MAJOR : usual;
    case EVENT_TRIGGER_FIRED:
        return trigger_importance(event_trigger(world->rules, event), reader);
    case EVENT_GOAL_CHANGED:
        return world->rules->objectives.items[event->subject].hidden ? NO : usual;
    case EVENT_WAVE_CHANGED:
        return is_retreat(event) ? MAJOR : usual;
    case EVENT_WAVE_ENDED:
        return event->amount == 0 && event->state != WAVE_RETURNING ? usual : NO;
    default:
        return usual;
    }
}

static EventTone opposite(EventTone tone)
{
    return tone == TONE_PLAIN ? tone : tone == TONE_GOOD ? TONE_BAD : TONE_GOOD;
}

EventTone event_tone(const World *world, const Event *event, CivId reader)
{
    EventTone tone = is_retreat(event) ? TONE_BAD : WEIGHTS[event->kind].tone;
    if (event->kind == EVENT_COMBAT && is_destroyed(&event->actor))
        tone = TONE_BAD;
    else if (event->kind == EVENT_COMBAT &&
             (is_destroyed(&event->target) || event->target.city != NONE))
        tone = TONE_GOOD;
    ReaderRole role = reader_role_in(world, event, reader);
    bool concerns_all = event->kind == EVENT_GAME_OVER ||
                        (event->kind >= EVENT_WONDER_BEGUN && event->kind <= EVENT_CLAIM_LOST);
    if (role == BYSTANDER && concerns_all)
        role = are_allies(world, reader, event->civ) ? DOER : VICTIM;
    return role == DOER ? tone : role == VICTIM ? opposite(tone) : TONE_PLAIN;
}
