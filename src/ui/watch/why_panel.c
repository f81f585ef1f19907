#include "ui/watch/why_panel.h"

#include "game/economy/gear_chain.h"
#include "game/military/attack_conditions.h"
#include "spectator/fog_filter.h"
#include "text/place_text.h"
#include "text/status_text.h"
#include "text/tribe_text.h"
#include "text/truce_text.h"
#include "ui/encyclopedia/topics.h"
#include "ui/map/hex_description.h"
#include "ui/watch/why_fighting.h"
#include "ui/watch/why_story.h"
#include "view/known.h"

enum { GOAL_COLUMNS = 10, UTILITY_COLUMNS = 6, LONGEST_BAR = 30 };

PRINTF_LIKE(3) static void write_detail(Pen *pen, Look look, const char *format, ...)
{
    FORMAT_LINE(line, format);
    pen->x = pen->indent = 2;
    pen_flow(pen, look, line.text);
    pen->indent = 0;
    pen_newline(pen);
}

static void write_name(Pen *pen, const WhyQuery *question)
{
    const World *world = question->frame.world;
    const Piece *piece = question->piece;
    if (chieftain_name(world->rules, piece->tag))
        pen_wrap(pen, LOOK_ALARM, "%s, chieftain", chieftain_name(world->rules, piece->tag));
    describe_piece_symbol(pen, world, question->viewer, piece);
    pen_print(pen, LOOK_STRONG, " %s", piece_name(world, piece));
    if (piece_is_group(piece))
        pen_print(pen, LOOK_STRONG, " x%d", piece->soldiers);
    pen_newline(pen);
    pen_print(pen, civ_look(world, piece->civ), "%s", owner_name(world, piece));
    if (piece_is_group(piece))
        pen_print(pen, health_look(piece->health, FULL_HEALTH), "  health %d%%", piece->health);
    pen_newline(pen);
}

static void write_goals(Pen *pen, const WhyQuery *question)
{
    const World *world = question->frame.world;
    const BarbarianIntent *intent = barbarian_intent(&question->frame.state->barbarians, world,
                                                     id_of_piece(world, question->piece));
    if (!intent) {
        pen_wrap(pen, LOOK_FAINT, "It has yet to make its first choice.");
        return;
    }
    int32_t best = 1;
    for (GoalKind goal = 0; goal < GOAL_COUNT; goal++)
        best = most(best, intent->utilities[goal]);
    int32_t bar = least(LONGEST_BAR, pen->area.width - GOAL_COLUMNS - UTILITY_COLUMNS);
    for (GoalKind goal = 0; goal < GOAL_COUNT; goal++) {
        int32_t utility = intent->utilities[goal];
        bool chosen = goal == intent->goal;
        Look look = chosen ? LOOK_WARNING : utility > 0 ? LOOK_PLAIN : LOOK_FAINT;
        pen_column(pen, GOAL_COLUMNS, look, "%c%s", chosen ? '>' : ' ', GOAL_NAMES[goal]);
        pen_bar(pen, look, bar, utility, best);
        pen_column(pen, -UTILITY_COLUMNS, look, "%d", utility);
        pen_newline(pen);
    }
    const TribeRule *tribe = tribe_rule(world->rules, question->piece->tag.tribe);
    if (tribe)
        pen_wrap(pen, LOOK_FAINT, "Its tribe weighs %s.", goal_weights_line(tribe).text);
}

static void write_camp(Pen *pen, const World *world, const Camp *camp)
{
    pen_print(pen, LOOK_CAMP, "Camp ");
    pen_bar(pen, LOOK_WARNING, 10, camp->progress, SPAWN_COST);
    pen_line(pen, LOOK_GOLD, " %d loot", camp->loot);
    write_detail(pen, LOOK_PLAIN, "%s", camp_progress_line(world, camp).text);
    const Tile *tile = tile_at(world, camp->hex);
    int32_t wait = paced(world, world->rules->barbarians.stronghold_turns) - camp->age;
    if (tile->tribe && !tile->stronghold && wait > 0)
        write_detail(pen, LOOK_PLAIN, "old enough for a stronghold in %s",
                     count_line(wait, "turn").text);
}

static bool is_dormant(const AttackWait *wait)
{
    return wait->reason == WAIT_TRIGGER || wait->reason == WAIT_SPENT;
}

static void write_wave_reason(Pen *pen, const MatchState *state, CivId civ, const Wave *wave)
{
    Line reason = wave_reason_line(&state->world, &state->rivals.items[civ], wave);
    if (*reason.text)
        write_detail(pen, LOOK_PLAIN, "%s", reason.text);
}

static void write_attack(Pen *pen, const MatchState *state, CivId viewer, const Civ *civ,
                         int32_t index, const AttackWait *wait)
{
    const World *world = &state->world;
    const Attack *attack = &civ->attacks.items[index];
    bool dormant = is_dormant(wait);
    pen->indent = 2;
    pen_flow(pen, dormant ? LOOK_FAINT : LOOK_STRONG,
             line_of("%s: ", attack_name(world->rules, attack->rule)).text);
    pen_flow(pen, dormant ? LOOK_FAINT : LOOK_PLAIN, wait_line(world, wait).text);
    pen->indent = 0;
    pen_newline(pen);
    EACH (const Wave, wave, civ->waves) {
        if (wave->attack != index)
            continue;
        write_detail(
            pen, LOOK_WARNING, "%d of %d are %s%s", wave_groups(world, civ, wave->serial, NULL),
            wave->soldiers, WAVE_STATE_NAMES[wave->state],
            wave->state == WAVE_RETURNING
                ? ""
                : line_of("; target %s", place_line(world, wave->target, viewer).text).text);
        write_wave_reason(pen, state, id_of_civ(world, civ), wave);
    }
}

static void write_attacks(Pen *pen, const MatchState *state, CivId viewer, const Civ *civ,
                          bool dormant)
{
    const World *world = &state->world;
    int32_t written = 0;
    for (int32_t i = 0; i < civ->attacks.count; i++) {
        AttackWait wait = attack_wait(world, civ, &civ->attacks.items[i]);
        if (is_dormant(&wait) != dormant)
            continue;
        if (written++ == 0)
            pen_heading(pen, "%s's %sattacks", civ->name, dormant ? "other " : "");
        write_attack(pen, state, viewer, civ, i, &wait);
    }
}

static void write_gear(Pen *pen, const World *world, const Civ *civ, Gear gear)
{
    GearChain chain = gear_chain(world, civ, gear);
    pen->indent = 2;
    pen_flow(pen, gear_look(gear),
             line_of("%d %s: ", civ->gear[gear] / 100, GEAR_NAMES[gear]).text);
    pen_flow(pen, LOOK_PLAIN,
             line_of("makes %s, uses %s", decimal_line(chain.output, 2).text,
                     decimal_line(chain.demand, 2).text)
                 .text);
    pen->indent = 0;
    pen_newline(pen);
    Clock due;
    if (equip_timer_due(world, civ, gear, &due)) {
        int32_t turn = saturate(due / world->rules->game.turn_length + 1);
        if (due == turn_clock(world) && civ->gear[gear] + chain.output < 100)
            write_detail(pen, LOOK_BAD, "timer: waits for gear");
        else
            write_detail(pen, LOOK_PLAIN, "timer: %ds, in turn %d",
                         saturate((due - turn_clock(world)) / 1000), turn);
    }
    Line bottleneck = bottleneck_line(world, &chain, gear);
    if (*bottleneck.text)
        write_detail(pen, LOOK_WARNING, "%s", bottleneck.text);
}

/* Its truces, and its price for one with each other enemy. */
static void write_truces(Pen *pen, const World *world, CivId id)
{
    pen_heading(pen, "Truces");
    for (CivId other = 0; other < barbarians_of(world); other++) {
        if (!can_treat_with(world, id, other))
            continue;
        const Terms *terms = &civ_of(world, id)->terms[other];
        pen_print(pen, civ_look(world, other), "%s", civ_of(world, other)->name);
        if (terms->kind != TERMS_NONE)
            pen_print(pen, LOOK_GOLD, " %s %d gold", terms->gold > 0 ? "is offered" : "must pay",
                      abs(terms->gold));
        pen_newline(pen);
        write_detail(pen, LOOK_PLAIN, "%s", relation_line(world, id, other).text);
    }
}

static void write_script(Pen *pen, const MatchState *state, CivId viewer, CivId id)
{
    const World *world = &state->world;
    const Civ *civ = civ_of(world, id);
    write_attacks(pen, state, viewer, civ, false);
    Line concern = autobuild_priority_line(world, &state->rivals.items[id].realm, civ);
    if (*concern.text && (civ->control == CONTROL_AUTO || civ->control == CONTROL_HUMAN)) {
        pen_heading(pen, "Autobuild");
        pen_wrap(pen, LOOK_PLAIN, "%s", concern.text);
    }
    pen_heading(pen, "Gear: %s", army_mode_name(civ->orders.rates.army));
    for (Gear gear = 0; gear < GEAR_COUNT; gear++)
        write_gear(pen, world, civ, gear);
    if (rules_allow_truces(world->rules))
        write_truces(pen, world, id);
    write_attacks(pen, state, viewer, civ, true);
}

Line why_line(TimelineFrame frame, CivId viewer, const Piece *piece)
{
    const World *world = frame.world;
    if (frame.state && piece->civ == barbarians_of(world)) {
        const BarbarianIntent *intent =
            barbarian_intent(&frame.state->barbarians, world, id_of_piece(world, piece));
        return intent ? without_unseen_names(world, viewer, intent_line(world, intent, viewer).text)
                      : (Line){""};
    }
    if (!viewer_knows_secrets_of(world, viewer, piece->civ))
        return (Line){""};
    return frame.state ? rival_task_line(world, &frame.state->rivals.items[piece->civ], piece)
                       : orders_line(world, piece);
}

static void write_fighting(Pen *pen, const MatchState *state, const Piece *piece)
{
    const World *world = &state->world;
    if (piece->wave)
        write_wave_reason(pen, state, piece->civ, civ_wave(civ_of(world, piece->civ), piece->wave));
    write_battle_report(pen, world, &state->rivals.items[piece->civ], piece);
}

static void write_piece(Pen *pen, const WhyQuery *question)
{
    const Piece *piece = question->piece;
    bool wild = piece->civ == barbarians_of(question->frame.world);
    Line reason = why_line(question->frame, question->viewer, piece);
    write_name(pen, question);
    if (*reason.text)
        pen_wrap(pen, LOOK_WARNING, "%s: %s", wild ? "Plan" : "Task", reason.text);
    if (wild && question->frame.state)
        write_goals(pen, question);
    else if (question->frame.state &&
             viewer_knows_secrets_of(question->frame.world, question->viewer, piece->civ))
        write_fighting(pen, question->frame.state, piece);
}

void write_why_panel(Pen *pen, const WhyQuery *question)
{
    const World *world = question->frame.world;
    const MatchState *state = question->frame.state;
    CivId viewer = question->viewer;
    Hex hex = question->hex;
    const Tile *tile = shown_tile(question->seen, viewer, hex);
    const City *city = city_at(question->seen, hex);
    const Camp *camp = state && viewer_sees(world, viewer, hex) ? camp_at(world, hex) : NULL;
    if (city)
        pen_line(pen, civ_look(world, tile->owner), "%s, size %d", city->name, tile->city_size);
    if (camp)
        write_camp(pen, world, camp);
    if (question->piece)
        write_piece(pen, question);
    CivId civ = question->piece ? question->piece->civ : tile ? tile->owner : NONE;
    if (state && civ != NONE && civ != barbarians_of(world) &&
        viewer_knows_secrets_of(world, viewer, civ))
        write_script(pen, state, viewer, civ);
    pen_heading(pen, "Hex %d,%d", hex_point(world->grid, hex).x, hex_point(world->grid, hex).y);
    describe_city(pen, question->seen, viewer, hex);
    describe_ground(pen, question->seen, viewer, hex);
    if (state && viewer == NONE)
        write_story(pen, world, civ == barbarians_of(world) ? NONE : civ);
}
