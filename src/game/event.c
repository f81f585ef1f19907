#include "game/event.h"

// clang-format off
const char *const EVENT_NAMES[] = {
    "turn_began", "moved", "combat", "captured", "slain", "pillaged",
    "gear_seized", "gear_burnt", "gear_delivered", "raid_counted", "work_done",
    "deposit_exhausted", "city_founded", "city_grew", "city_starved", "building_built",
    "city_sacked", "city_taken", "piece_built", "great_born", "gift_given", "promoted", "upgraded",
    "merged", "split", "disbanded", "tech_learned", "ruin_explored", "relic_chosen",
    "soldier_equipped", "mercenaries_hired", "truce_offered", "truce_refused", "truce_made",
    "truce_broken", "truce_ended",
    "assault_called_off", "assault_announced", "attack_launched",
    "wave_changed", "wave_ended", "beacon_begun", "beacon_lit", "beacon_lost", "tower_taken", "camp_spawned",
    "camp_cleared",
    "stronghold_raised", "warband_marches", "warband_turned", "chieftain_slain", "raiders_landed",
    "ransom_paid", "tribe_hired",
    "barbarian_spawned", "goal_chosen", "message",
    "trigger_fired", "trigger_stopped", "goal_changed",
    "event_raised", "ambition_taken", "ambition_met", "ambition_failed",
    "civ_eliminated", "game_over",
    NULL};
// clang-format on
_Static_assert(COUNT_OF(EVENT_NAMES) == EVENT_COUNT + 1, "every event has a name");

static const Member ACTOR_MEMBERS[] = {
    {ONE(EventActor, civ), INDEX_OR_NONE(DOMAIN_CIV), IN_REPLAYS},
    {ONE(EventActor, tag), MADE_OF(TAG_SCHEMA), IN_REPLAYS},
    {ONE(EventActor, unit), MAYBE_RULE(KIND_UNIT), IN_REPLAYS},
    {ONE(EventActor, city), INDEX_OR_NONE(DOMAIN_CITY), IN_REPLAYS},
    {ONE(EventActor, soldiers), NOT_NEGATIVE, IN_REPLAYS},
    {ONE(EventActor, health), NOT_NEGATIVE, IN_REPLAYS},
    {ONE(EventActor, lost), NOT_NEGATIVE, IN_REPLAYS},
    {ONE(EventActor, wave), NOT_NEGATIVE, SINCE(2), IN_REPLAYS_SINCE(2)},
};
static const Schema ACTOR_SCHEMA = SCHEMA(EventActor, ACTOR_MEMBERS);

/* Of the enum that an event's subject is, or NULL. */
static const char *const *subject_names(const void *event)
{
    switch (((const Event *)event)->kind) {
    case EVENT_GIFT_GIVEN:
        return GIFT_NAMES;
    case EVENT_GEAR_SEIZED:
    case EVENT_GEAR_BURNT:
    case EVENT_GEAR_DELIVERED:
    case EVENT_RAID_COUNTED:
    case EVENT_SOLDIER_EQUIPPED:
        return GEAR_NAMES;
    case EVENT_TRUCE_OFFERED:
    case EVENT_TRUCE_REFUSED:
    case EVENT_TRUCE_MADE:
    case EVENT_TRUCE_BROKEN:
    case EVENT_TRUCE_ENDED:
        return MOTIVE_NAMES;
    case EVENT_GOAL_CHOSEN:
        return GOAL_NAMES;
    default:
        return NULL;
    }
}

static const char *const *amount_names(const void *event)
{
    return ((const Event *)event)->kind == EVENT_WORK_DONE ? JOB_NAMES : NULL;
}

static const Member EVENT_MEMBERS[] = {
    {ONE(Event, kind), NAMED(EVENT_NAMES), IN_REPLAYS},
    {ONE(Event, turn), NOT_NEGATIVE, IN_REPLAYS},
    {ONE(Event, civ), INDEX_OR_NONE(DOMAIN_CIV), IN_REPLAYS},
    {ONE(Event, other), INDEX_OR_NONE(DOMAIN_CIV), IN_REPLAYS},
    {ONE(Event, witnesses), A_CIV_SET, IN_REPLAYS},
    {ONE(Event, at), INDEX_OR_NONE(DOMAIN_HEX), IN_REPLAYS},
    {ONE(Event, from), INDEX_OR_NONE(DOMAIN_HEX), IN_REPLAYS},
    {ONE(Event, actor), MADE_OF(ACTOR_SCHEMA), IN_REPLAYS},
    {ONE(Event, target), MADE_OF(ACTOR_SCHEMA), IN_REPLAYS},
    {ONE(Event, subject), BETWEEN(NONE, NUMBER_LIMIT), NAMED_BY(subject_names), IN_REPLAYS},
    {ONE(Event, amount), ANY_NUMBER, NAMED_BY(amount_names), IN_REPLAYS},
    {ONE(Event, wave), NOT_NEGATIVE, IN_REPLAYS},
    {ONE(Event, arrival), NOT_NEGATIVE, IN_REPLAYS},
    {ONE(Event, state), NAMED(WAVE_STATE_NAMES), IN_REPLAYS},
    {ONE(Event, revised), SINCE(2), IN_REPLAYS_SINCE(2)},
    {ONE(Event, clock), BETWEEN(0, INT64_MAX)},
    {FIXED(Event, utilities), ONE_FOR_EACH(GOAL_NAMES), ANY_NUMBER},
    {CACHE(Event, chosen)},
};
const Schema EVENT_SCHEMA = SCHEMA(Event, EVENT_MEMBERS);

static const EventActor NOBODY = {.civ = NONE, .tag = {0, 0, NONE}, .unit = NONE, .city = NONE};

Event event_new(const World *world, EventKind kind, CivId civ, Hex at)
{
    return (Event){
        .kind = kind,
        .turn = world->turn,
        .civ = civ,
        .other = NONE,
        .witnesses = (civ == NONE ? 0 : civ_of(world, civ)->facts.allies) |
                     (at == NONE ? 0 : world->spots[at].seen),
        .at = at,
        .from = NONE,
        .actor = NOBODY,
        .target = NOBODY,
        .subject = NONE,
    };
}

Event event_by_piece(const World *world, EventKind kind, const Piece *piece)
{
    Event event = event_new(world, kind, piece->civ, piece->hex);
    event.actor = actor_of_piece(piece);
    return event;
}

Event event_in_city(const World *world, EventKind kind, const City *city)
{
    Event event = event_new(world, kind, city->civ, city->hex);
    event.target = actor_of_city(world, city);
    return event;
}

Event event_against(const World *world, EventKind kind, const Piece *piece, Hex at,
                    EventActor target)
{
    Event event = event_new(world, kind, piece->civ, at);
    event.actor = actor_of_piece(piece);
    event.target = target;
    event_involve(world, &event, target.civ);
    return event;
}

void event_involve(const World *world, Event *event, CivId other)
{
    event->other = other;
    if (other != NONE)
        event->witnesses |= civ_of(world, other)->facts.allies;
}

void event_keep_private(const World *world, Event *event)
{
    event->witnesses = civ_of(world, event->civ)->facts.allies;
}

EventActor actor_of_piece(const Piece *piece)
{
    return (EventActor){piece->civ,    piece->tag, piece->unit, NONE, piece->soldiers,
                        piece->health, 0};
}

EventActor actor_of_city(const World *world, const City *city)
{
    EventActor actor = NOBODY;
    actor.civ = city->civ;
    actor.city = id_of_city(world, city);
    actor.health = city->health;
    return actor;
}

Line actor_id(const World *world, const EventActor *actor)
{
    if (actor->city != NONE)
        return line_of("%s", city_id(world, city_of(world, actor->city)));
    return tag_line(world, actor->tag);
}

/* What an event of each kind must hold. */
typedef enum {
    HAS_CIV = 1,
    HAS_OTHER = 2,
    HAS_PLACE = 4,
    HAS_ORIGIN = 8,
    HAS_SUBJECT = 16,
    HAS_PIECE = 32,      /* as the event's actor */
    HAS_CITY = 64,       /* as the event's target */
    HAS_TWO_SIDES = 128, /* an actor and a target, each a piece or a city */
    BY_PIECE = HAS_CIV | HAS_PLACE | HAS_PIECE,
    IN_CITY = HAS_CIV | HAS_PLACE | HAS_CITY,
    OF_TRUCE = HAS_CIV | HAS_OTHER | HAS_SUBJECT,
    OF_WAVE = HAS_CIV | HAS_PLACE | HAS_ORIGIN
} EventParts;

static const struct {
    uint32_t holds;
    KindId subject; /* KIND_GAME if that is no rule */
} SHAPES[EVENT_COUNT] = {
    [EVENT_TURN_BEGAN] = {HAS_CIV, KIND_GAME},
    [EVENT_MOVED] = {BY_PIECE | HAS_ORIGIN, KIND_GAME},
    [EVENT_COMBAT] = {HAS_CIV | HAS_OTHER | HAS_PLACE | HAS_ORIGIN | HAS_TWO_SIDES, KIND_GAME},
    [EVENT_CAPTURED] = {BY_PIECE | HAS_OTHER | HAS_TWO_SIDES, KIND_GAME},
    [EVENT_SLAIN] = {BY_PIECE | HAS_OTHER | HAS_TWO_SIDES, KIND_GAME},
    [EVENT_PILLAGED] = {BY_PIECE, KIND_IMPROVEMENT},
    [EVENT_GEAR_SEIZED] = {BY_PIECE | HAS_OTHER | HAS_SUBJECT, KIND_GAME},
    [EVENT_GEAR_BURNT] = {BY_PIECE | HAS_OTHER | HAS_SUBJECT, KIND_GAME},
    [EVENT_GEAR_DELIVERED] = {BY_PIECE | HAS_SUBJECT, KIND_GAME},
    [EVENT_RAID_COUNTED] = {HAS_CIV | HAS_OTHER | HAS_PLACE | HAS_SUBJECT, KIND_GAME},
    [EVENT_WORK_DONE] = {BY_PIECE, KIND_IMPROVEMENT},
    [EVENT_DEPOSIT_EXHAUSTED] = {HAS_CIV | HAS_PLACE | HAS_SUBJECT, KIND_RESOURCE},
    [EVENT_CITY_FOUNDED] = {IN_CITY, KIND_GAME},
    [EVENT_CITY_GREW] = {IN_CITY, KIND_GAME},
    [EVENT_CITY_STARVED] = {IN_CITY, KIND_GAME},
    [EVENT_BUILDING_BUILT] = {IN_CITY | HAS_SUBJECT, KIND_BUILDING},
    [EVENT_CITY_SACKED] = {IN_CITY | HAS_PIECE | HAS_OTHER, KIND_GAME},
    [EVENT_CITY_TAKEN] = {IN_CITY | HAS_PIECE | HAS_OTHER, KIND_GAME},
    [EVENT_PIECE_BUILT] = {IN_CITY | HAS_PIECE, KIND_GAME},
    [EVENT_GREAT_BORN] = {BY_PIECE, KIND_GAME},
    [EVENT_GIFT_GIVEN] = {BY_PIECE | HAS_SUBJECT, KIND_GAME},
    [EVENT_PROMOTED] = {BY_PIECE | HAS_SUBJECT, KIND_PROMOTION},
    [EVENT_UPGRADED] = {BY_PIECE | HAS_SUBJECT, KIND_UNIT},
    [EVENT_MERGED] = {BY_PIECE | HAS_TWO_SIDES, KIND_GAME},
    [EVENT_SPLIT] = {BY_PIECE | HAS_TWO_SIDES, KIND_GAME},
    [EVENT_DISBANDED] = {BY_PIECE, KIND_GAME},
    [EVENT_TECH_LEARNED] = {HAS_CIV | HAS_SUBJECT, KIND_TECH},
    [EVENT_RUIN_EXPLORED] = {BY_PIECE, KIND_GAME},
    [EVENT_RELIC_CHOSEN] = {HAS_CIV | HAS_SUBJECT, KIND_RELIC},
    [EVENT_SOLDIER_EQUIPPED] = {BY_PIECE | HAS_SUBJECT, KIND_GAME},
    [EVENT_MERCENARIES_HIRED] = {BY_PIECE, KIND_GAME},
    [EVENT_TRUCE_OFFERED] = {OF_TRUCE, KIND_GAME},
    [EVENT_TRUCE_REFUSED] = {OF_TRUCE, KIND_GAME},
    [EVENT_TRUCE_MADE] = {OF_TRUCE, KIND_GAME},
    [EVENT_TRUCE_BROKEN] = {OF_TRUCE, KIND_GAME},
    [EVENT_TRUCE_ENDED] = {OF_TRUCE, KIND_GAME},
    [EVENT_ASSAULT_CALLED_OFF] = {HAS_CIV | HAS_SUBJECT, KIND_ATTACK},
    [EVENT_ASSAULT_ANNOUNCED] = {OF_WAVE, KIND_ATTACK},
    [EVENT_ATTACK_LAUNCHED] = {OF_WAVE, KIND_ATTACK},
    [EVENT_WAVE_CHANGED] = {OF_WAVE, KIND_ATTACK},
    [EVENT_WAVE_ENDED] = {OF_WAVE, KIND_ATTACK},
    [EVENT_WONDER_BEGUN] = {IN_CITY, KIND_VICTORY},
    [EVENT_CLAIM_MADE] = {IN_CITY, KIND_VICTORY},
    [EVENT_CLAIM_LOST] = {IN_CITY, KIND_VICTORY},
    [EVENT_TOWER_TAKEN] = {BY_PIECE, KIND_GAME},
    [EVENT_CAMP_SPAWNED] = {HAS_PLACE, KIND_TRIBE},
    [EVENT_CAMP_CLEARED] = {BY_PIECE, KIND_TRIBE},
    [EVENT_STRONGHOLD_RAISED] = {BY_PIECE, KIND_GAME},
    [EVENT_WARBAND_MARCHES] = {IN_CITY | HAS_PIECE | HAS_OTHER | HAS_ORIGIN, KIND_GAME},
    [EVENT_WARBAND_TURNED] = {IN_CITY | HAS_PIECE | HAS_OTHER, KIND_GAME},
    [EVENT_CHIEFTAIN_SLAIN] = {HAS_CIV | HAS_PLACE | HAS_TWO_SIDES, KIND_GAME},
    [EVENT_RAIDERS_LANDED] = {BY_PIECE | HAS_ORIGIN | HAS_TWO_SIDES, KIND_GAME},
    [EVENT_RANSOM_PAID] = {BY_PIECE | HAS_SUBJECT, KIND_TRIBE},
    [EVENT_TRIBE_HIRED] = {HAS_CIV | HAS_OTHER | HAS_SUBJECT, KIND_TRIBE},
    [EVENT_BARBARIAN_SPAWNED] = {BY_PIECE | HAS_ORIGIN, KIND_GAME},
    [EVENT_GOAL_CHOSEN] = {BY_PIECE | HAS_SUBJECT, KIND_GAME},
    [EVENT_MESSAGE] = {HAS_SUBJECT, KIND_MESSAGE},
    [EVENT_TRIGGER_FIRED] = {HAS_CIV | HAS_SUBJECT, KIND_TRIGGER},
    [EVENT_TRIGGER_STOPPED] = {HAS_CIV | HAS_SUBJECT, KIND_TRIGGER},
    [EVENT_GOAL_CHANGED] = {HAS_CIV | HAS_SUBJECT, KIND_GOAL},
    [EVENT_DILEMMA_RAISED] = {HAS_CIV | HAS_SUBJECT, KIND_EVENT},
    [EVENT_AMBITION_TAKEN] = {HAS_CIV | HAS_SUBJECT, KIND_AMBITION},
    [EVENT_AMBITION_MET] = {HAS_CIV | HAS_SUBJECT, KIND_AMBITION},
    [EVENT_AMBITION_FAILED] = {HAS_CIV | HAS_SUBJECT, KIND_AMBITION},
    [EVENT_CIV_ELIMINATED] = {HAS_OTHER, KIND_GAME},
    [EVENT_GAME_OVER] = {0, KIND_VICTORY},
};

const TriggerRule *event_trigger(const Rules *rules, const Event *event)
{
    if (event->kind == EVENT_TRIGGER_FIRED || event->kind == EVENT_TRIGGER_STOPPED)
        return &rules->triggers.items[event->subject];
    return event->kind == EVENT_MESSAGE ? &rules->messages.items[event->subject] : NULL;
}

bool event_shows_text(const Rules *rules, const Event *event)
{
    const TriggerRule *trigger = event_trigger(rules, event);
    return trigger && *trigger->text && event->kind != EVENT_TRIGGER_STOPPED;
}

KindId event_subject_kind(EventKind kind)
{
    return SHAPES[kind].subject;
}

static int32_t subject_count(const Rules *rules, const Event *event)
{
    if (subject_names(event))
        return names_count(subject_names(event));
    KindId kind = SHAPES[event->kind].subject;
    return kind == KIND_GAME ? NUMBER_LIMIT : rules_count(rules, kind);
}

static bool actor_is_set(const EventActor *actor)
{
    return actor->civ != NONE && (actor->unit == NONE) != (actor->city == NONE);
}

bool event_is_possible(const World *world, const Event *event)
{
    const EventActor *actor = &event->actor, *target = &event->target;
    uint32_t holds = (event->civ != NONE ? HAS_CIV : 0) | (event->other != NONE ? HAS_OTHER : 0) |
                     (event->at != NONE ? HAS_PLACE : 0) | (event->from != NONE ? HAS_ORIGIN : 0) |
                     (event->subject != NONE ? HAS_SUBJECT : 0) |
                     (actor_is_set(actor) && actor->unit != NONE ? HAS_PIECE : 0) |
                     (actor_is_set(target) && target->city != NONE ? HAS_CITY : 0) |
                     (actor_is_set(actor) && actor_is_set(target) ? HAS_TWO_SIDES : 0);
    if (event->kind == EVENT_TECH_LEARNED &&
        (event->amount < 0 || event->amount > world->rules->game.eras.count))
        return false;
    if (event->kind == EVENT_WORK_DONE &&
        (event->amount < 0 || event->amount >= names_count(JOB_NAMES)))
        return false;
    if (event->kind == EVENT_GOAL_CHANGED &&
        (event->amount < 0 || event->amount > OBJECTIVE_CANCELLED))
        return false;
    if (event->kind == EVENT_GAME_OVER && (event->civ == NONE) != (event->subject == NONE))
        return false;
    return !(SHAPES[event->kind].holds & ~holds) &&
           event->subject < subject_count(world->rules, event);
}
