#include "support/twin_worlds.h"

#include "game/combat/fight.h"
#include "game/score.h"
#include "game/victory.h"
#include "match/match_internal.h"

#include <string.h>

/* A command or a launch. It names things by their hexes, since hidden things shift ids. */
typedef struct {
    uint64_t knowledge; /* a digest of all that the civilization had been shown before it */
    Line words;
    bool treats;    /* it is about a truce */
    uint64_t table; /* a digest of what may sway such a deed alone: the scores, and terms */
} Deed;

typedef struct {
    const World *world;
    CivId civ;
    uint64_t knowledge;
    ARRAY(Deed) deeds;
} Diary;

static void learn_numbers(Diary *diary, const int64_t *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        diary->knowledge = (diary->knowledge ^ (uint64_t)numbers[i]) * 0x100000001b3 + 1;
}

#define LEARN(diary, ...)                                                                          \
    learn_numbers(diary, (const int64_t[]){__VA_ARGS__},                                           \
                  sizeof((const int64_t[]){__VA_ARGS__}) / sizeof(int64_t))

bool shows_in_a_fight(EffectKind kind)
{
    return EFFECT_INFO[kind].scope == SCOPE_PIECE || kind == EFFECT_CITY_STRENGTH ||
           kind == EFFECT_CITY_HEALTH || kind == EFFECT_CITY_RANGE;
}

/* The preview of a fight with a piece or city in sight lists its side's bonuses, and its debt. */
static void learn_bonuses(Diary *diary, const Civ *civ)
{
    LEARN(diary, civ->gold < 0);
    for (EffectKind kind = 0; kind < EFFECT_COUNT; kind++)
        if (shows_in_a_fight(kind))
            for (int32_t subject = NONE; subject < MAX_SUBJECTS; subject++)
                LEARN(diary, civ_effect(civ, kind, subject));
}

/* Returns its owner. */
static CivSet learn_piece(Diary *diary, const Piece *piece)
{
    if (!piece)
        return 0;
    LEARN(diary, piece->civ, piece->unit, piece->soldiers, piece->health, piece->dug_in);
    EACH_ID (promotion, piece->promotions)
        LEARN(diary, promotion);
    return civ_bit(piece->civ);
}

static void learn_map(Diary *diary)
{
    const World *world = diary->world;
    CivSet in_sight = 0;
    for (Hex hex = 0; hex < world->tiles.count; hex++) {
        if (!civ_explored(world, diary->civ, hex))
            continue;
        const Tile *tile = known_tile(world, diary->civ, hex);
        LEARN(diary, hex, tile->terrain, tile->resource, tile->improvement, tile->owner, tile->site,
              tile->city_size, tile->road, tile->pillaged);
        if (!civ_sees(world, diary->civ, hex))
            continue;
        LEARN(diary, world->plots.items[hex].deposit);
        in_sight |= learn_piece(diary, group_at(world, hex));
        in_sight |= learn_piece(diary, civilian_at(world, hex));
        const City *city = city_at(world, hex);
        if (city) {
            LEARN(diary, city->health, city_strength(world, city), city->buildings.count);
            in_sight |= civ_bit(city->civ);
            /* What a city of its own can build tells it whether the water there is a sea. */
            LEARN(diary, city->civ == diary->civ && hex_is_coastal(world, hex));
        }
    }
    for (in_sight &= ~civ_bit(diary->civ); in_sight; in_sight &= in_sight - 1)
        learn_bonuses(diary, civ_of(world, __builtin_ctz(in_sight)));
}

/* Who holds each watchtower, each tribe's chieftain and hire, who is out, each claim, and the waves
 * that are announced to it or that all rivals send. */
static void learn_proclamations(Diary *diary)
{
    const World *world = diary->world;
    EACH (const Tower, tower, world->towers)
        LEARN(diary, tower->holder);
    EACH (const Tribe, tribe, world->wilds.tribes)
        LEARN(diary, tribe->chieftain, tribe->patron, tribe->victim);
    EACH (const Civ, civ, world->civs) {
        LEARN(diary, civ->alive, civ->claim_since, timely_win_turn(world, civ));
        if (id_of_civ(world, civ) == diary->civ)
            continue;
        EACH (const Wave, wave, civ->waves)
            if (wave->victim == diary->civ ||
                attack_is_urgent(world, &civ->attacks.items[wave->attack]))
                LEARN(diary, wave->target, wave->soldiers, wave->arrival, wave->state);
    }
}

/* The cards that it is dealt come from the whole world's chance and state, and are shown to it. */
static void learn_cards(Diary *diary)
{
    const Civ *civ = civ_of(diary->world, diary->civ);
    EACH_ID (relic, civ->relic_offer)
        LEARN(diary, relic);
    EACH (const Choice, choice, civ->choices)
        LEARN(diary, (int64_t)schema_hash(&CHOICE_SCHEMA, choice));
    EACH (const Ambition, ambition, civ->cards.offer)
        LEARN(diary, ambition->rule, ambition->mark, ambition->deadline);
    EACH (const Ambition, ambition, civ->cards.ambitions)
        LEARN(diary, ambition->rule, ambition->mark, ambition->progress.status);
}

static void learn_target(Diary *diary, WaveTarget target)
{
    LEARN(diary, target.hex, target.victim);
}

/* A script is told where the target of a wave is, and once that is gone, where the next is. */
static void learn_targets(Diary *diary)
{
    const World *world = diary->world;
    const Civ *civ = civ_of(world, diary->civ);
    EACH (const Wave, wave, civ->waves) {
        const Attack *attack = &civ->attacks.items[wave->attack];
        if (attack->rule == NONE)
            continue;
        learn_target(diary, wave_aim(world, civ, wave));
        EACH_ID (id, civ->facts.pieces)
            if (piece_of(world, id)->wave == wave->serial)
                learn_target(diary,
                             choose_wave_target(world, civ, attack, piece_of(world, id)->hex));
    }
}

/* When a script launches depends on whether its target exists, and a final assault's on where. */
static void learn_waiting_targets(Diary *diary)
{
    const World *world = diary->world;
    const Civ *civ = civ_of(world, diary->civ);
    EACH (const Attack, attack, civ->attacks) {
        if (attack->rule == NONE)
            continue;
        EACH_ID (id, civ->facts.pieces) {
            Hex target = choose_wave_target(world, civ, attack, piece_of(world, id)->hex).hex;
            LEARN(diary, attack_is_urgent(world, attack) ? target : target != NONE);
        }
    }
}

static uint64_t digest_of_table(const World *world, CivId reader)
{
    Diary table = {0};
    for (CivId id = 0; id < barbarians_of(world); id++) {
        const Civ *civ = civ_of(world, id);
        LEARN(&table, civ_score(world, civ), civ->terms[reader].kind, civ->terms[reader].gold);
    }
    return table.knowledge;
}

static void note_deed(Diary *diary, Line words, bool treats)
{
    learn_map(diary);
    learn_proclamations(diary);
    learn_cards(diary);
    learn_targets(diary);
    ARRAY_PUSH(diary->deeds,
               (Deed){diary->knowledge, words, treats, digest_of_table(diary->world, diary->civ)});
}

static Hex hex_of_piece(const World *world, PieceId id)
{
    return piece_exists(world, id) ? piece_of(world, id)->hex : NONE;
}

static void add_details(const World *world, const Command *command, Text *words)
{
    const Wave *wave = command->wave;
    switch (command->kind) {
    case COMMAND_MOVE:
        EACH_ID (hex, *command->path)
            text_add(words, " %d", hex);
        break;
    case COMMAND_STANCE:
        text_add(words, " %s", STANCE_NAMES[command->stance]);
        break;
    case COMMAND_WORK:
        text_add(words, " %s %d", JOB_NAMES[command->job.kind], command->job.improvement);
        break;
    case COMMAND_BUILD:
        text_add(words, " %s", build_name(world->rules, command->build));
        break;
    case COMMAND_EQUIP:
        text_add(words, " %llx",
                 (unsigned long long)schema_hash(&EQUIP_ORDERS_SCHEMA, command->orders));
        break;
    case COMMAND_POSTS:
        for (const Post *post = command->posts; post < command->posts + command->amount; post++)
            text_add(words, " %d:%d:%d:%d", post->hex, post->type, post->line,
                     hex_of_piece(world, post->holder));
        break;
    case COMMAND_STEER:
        text_add(words, " %s to %d of %d by turn %d", WAVE_STATE_NAMES[wave->state], wave->target,
                 wave->victim, wave->arrival);
        break;
    default:
        break;
    }
}

static void overhear(void *context, const Command *command)
{
    Diary *diary = context;
    const World *world = diary->world;
    bool to_a_city = (command->kind >= COMMAND_BUILD && command->kind <= COMMAND_PIN) ||
                     command->kind == COMMAND_HIRE;
    Hex at = command_is_to_a_piece(command->kind) ? hex_of_piece(world, command->piece)
             : to_a_city                          ? city_of(world, command->city)->hex
                                                  : NONE;
    Text words = {0};
    text_add(&words, "turn %d: command %d at %d (%d %d %d)", world->turn, command->kind, at,
             command->hex, command->subject, command->amount);
    add_details(world, command, &words);
    note_deed(diary, line_of("%s", words.bytes),
              command->kind >= COMMAND_NAME_PRICE && command->kind <= COMMAND_BREAK_TRUCE);
    text_free(&words);
}

static void hear(void *context, const World *world, const Event *event)
{
    Diary *diary = context;
    if (event->civ != diary->civ) {
        if (event->witnesses & civ_bit(diary->civ))
            LEARN(diary, event->kind, event->civ, event->at, event->from, event->amount);
    } else if (event->kind == EVENT_TURN_BEGAN) {
        learn_waiting_targets(diary);
    } else if (event->kind == EVENT_ATTACK_LAUNCHED || event->kind == EVENT_ASSAULT_ANNOUNCED) {
        if (event->subject != NONE)
            LEARN(diary, event->at, event->other);
        note_deed(diary,
                  line_of("turn %d: %s of %d soldiers from %d to %d by turn %d", world->turn,
                          EVENT_NAMES[event->kind], event->amount, event->from, event->at,
                          event->arrival),
                  false);
    } else if (event->kind == EVENT_MOVED) {
        learn_map(diary);
    } else if (event->kind == EVENT_CAMP_CLEARED || event->kind == EVENT_RUIN_EXPLORED) {
        LEARN(diary, event->amount, (int64_t)world->random.state);
    }
}

static Diary play_twin(Match *match, CivId civ, int32_t turns)
{
    Diary diary = {match_world(match), civ, 0, {0}};
    match_listen(match, (EventListener){hear, &diary});
    player_listen(match_player(match, civ), (CommandListener){overhear, &diary});
    while (turns > 0 && match_status(match) == MATCH_RUNNING && civ_of(diary.world, civ)->alive) {
        bool its_turn = diary.world->active == civ;
        match_step(match);
        turns -= its_turn;
    }
    match_free(match);
    return diary;
}

TwinComparison compare_twins(Match *one, Match *other, CivId civ, int32_t turns)
{
    Diary first = play_twin(one, civ, turns), second = play_twin(other, civ, turns);
    TwinComparison result = {.given = first.deeds.count};
    while (result.compared < least(first.deeds.count, second.deeds.count) && !*result.leak.text) {
        const Deed *a = &first.deeds.items[result.compared];
        const Deed *b = &second.deeds.items[result.compared];
        if (a->knowledge != b->knowledge || ((a->treats || b->treats) && a->table != b->table))
            break;
        if (strcmp(a->words.text, b->words.text) != 0)
            result.leak = line_of("'%s', but in its twin '%s'", a->words.text, b->words.text);
        result.compared++;
    }
    if (!*result.leak.text && first.knowledge == second.knowledge &&
        first.deeds.count != second.deeds.count)
        result.leak =
            line_of("%d commands, but in its twin %d", first.deeds.count, second.deeds.count);
    ARRAY_FREE(first.deeds);
    ARRAY_FREE(second.deeds);
    return result;
}
