#include "game/score.h"
#include "text/goal_text.h"
#include "ui/play/briefing.h"
#include "ui/widgets/widgets.h"

#include <inttypes.h>

static bool has_usual_victories(const World *world)
{
    return !world->setup.endless && story_allows_usual_victories(world->rules);
}

static void write_objectives(const PlayScreen *play, Pen *pen, bool open_only)
{
    static const Look LOOKS[] = {[OBJECTIVE_OPEN] = LOOK_PLAIN,
                                 [OBJECTIVE_MET] = LOOK_GOOD,
                                 [OBJECTIVE_FAILED] = LOOK_BAD,
                                 [OBJECTIVE_CANCELLED] = LOOK_FAINT};
    const World *world = play->world;
    for (int32_t objective = 0; objective < world->rules->objectives.count; objective++) {
        ObjectiveStatus status = objective_of(world, objective, play->me).status;
        if (!objective_is_shown(world, objective, play->me) ||
            (open_only && status != OBJECTIVE_OPEN))
            continue;
        pen->indent = 2;
        pen_flow_keys(pen, play->ui, LOOKS[status], objective_line(world, objective).text);
        Line progress = objective_progress_line(
            world, objective, play->me, person_knowledge(play->person)->goals.items[objective]);
        pen_wrap(pen, LOOK_FAINT, *progress.text ? " (%s)" : "%s", progress.text);
        pen->indent = 0;
    }
}

/* Where a Beacon that was begun now would win soonest, if that is in time; or "". */
static Line beacon_chance(const PlayScreen *play)
{
    const World *world = play->world;
    Line chance = {""};
    int32_t soonest = world->last_turn + 1;
    for (BuildingId id = 0; id < world->rules->buildings.count; id++)
        EACH_ID (each, my_civ(play)->facts.cities) {
            const City *city = city_of(world, each);
            if (!is_wonder(&world->rules->buildings.items[id]) ||
                check_build(world, city, build_building(id)))
                continue;
            int32_t due = wonder_win_turn_at(world, city, build_building(id));
            if (due != NONE && due < soonest) {
                soonest = due;
                chance = line_of("A Beacon at %s could win about turn %d.", city->name, due);
            }
        }
    return chance;
}

/* "" unless the realm has a Beacon, or could win with one. */
static Line beacon_prospect(const PlayScreen *play)
{
    const World *world = play->world;
    const Civ *civ = my_civ(play);
    int32_t due = expected_win_turn(world, civ);
    if (!has_usual_victories(world))
        return (Line){""};
    if (due == NONE)
        return beacon_chance(play);
    const char *city = city_of(world, civ->claim_city)->name;
    return due > world->last_turn ? line_of("The Beacon at %s will be too late to win.", city)
           : civ->claim_since     ? line_of("Hold %s through turn %d to win.", city, due)
                                  : line_of("The Beacon at %s wins about turn %d.", city, due);
}

void write_goal_summary(const PlayScreen *play, Pen *pen)
{
    const World *world = play->world;
    Line beacon = beacon_prospect(play);
    if (world->outcome.over ||
        (world->turn > 1 && world->rules->objectives.count == 0 && !*beacon.text))
        return;
    pen_heading(pen, "Your goal");
    if (*beacon.text)
        pen_wrap(pen, LOOK_GOOD, "%s", beacon.text);
    write_objectives(play, pen, true);
    if (world->turn == 1 && has_usual_victories(world))
        pen_wrap(
            pen, LOOK_PLAIN,
            "To win, take every rival's capital, light the Beacon, or hold your own to turn %d.",
            world->last_turn);
    else if (world->turn == 1 && world->setup.endless)
        pen_wrap(pen, LOOK_PLAIN, "None: this game is endless.");
}

static void write_victory(const PlayScreen *play, Pen *pen, const char *name, Line text)
{
    enum { NAME_COLUMNS = 11 };
    pen_column(pen, NAME_COLUMNS, LOOK_STRONG, "%s", name);
    pen->indent = NAME_COLUMNS;
    pen_flow_keys(pen, play->ui, LOOK_PLAIN, text.text);
    pen->indent = 0;
    pen_newline(pen);
    pen_newline(pen);
}

/* The rivals' soldiers are under the fog, so it tells how few they would have to be. */
static Line conquest_progress(const PlayScreen *play)
{
    const World *world = play->world;
    int32_t held = person_knowledge(play->person)->capitals.held[play->me],
            capitals = barbarians_of(world), soldiers = civ_soldiers(world, my_civ(play));
    int32_t limit = saturate((int64_t)soldiers * 100 / most(1, world->rules->game.conquest_lead));
    int32_t seen = 0;
    EACH (const Threat, threat, play->threats)
        if (threat->kind == THREAT_GROUP && threat->civ != barbarians_of(world) && !threat->slight)
            seen += threat->soldiers;
    return line_of("You hold %d of %d capitals. With your %s, rivals must have %d or fewer%s.",
                   held, capitals, count_line(soldiers, "soldier").text, limit,
                   seen > 0 ? line_of("; %d are in sight", seen).text : "");
}

static void write_victories(const PlayScreen *play, Pen *pen)
{
    const World *world = play->world;
    const GameRules *game = &world->rules->game;
    int32_t left = world->last_turn - world->turn + 1;
    write_victory(
        play, pen, "Conquest",
        line_of("Hold every capital. Most of them will do, if you have %s times the soldiers of "
                "all rivals together. A city falls to melee or mounted groups.",
                decimal_line(game->conquest_lead, 2).text));
    write_victory(play, pen, "  So far", conquest_progress(play));
    write_victory(
        play, pen, "Beacon",
        line_of("Research your way to the Beacon ({tech}), build it, and hold its city for %d "
                "turns while every rival turns on you.",
                game->beacon_turns));
    write_victory(
        play, pen, "Endurance",
        line_of("Hold your capital to the end of turn %d, through the rivals' final assault; "
                "%d turn%s left. This scores least.",
                world->last_turn, left, plural(left)));
    write_victory(play, pen, "Defeat", line_of("Lose your capital, or let a rival win first."));
}

static void write_goal(const void *context, Pen *pen)
{
    const PlayScreen *play = context;
    const World *world = play->world;
    const Rules *rules = world->rules;
    if (*rules->scenario.about.description)
        pen_wrap(pen, LOOK_STRONG, "%s\n", rules->scenario.about.description);
    EACH (const Threat, threat, play->threats)
        if (threat->kind == THREAT_CLAIM) {
            write_claim_warning(play, pen, threat);
            pen_newline(pen);
        }
    write_objectives(play, pen, false);
    if (rules->objectives.count > 0)
        pen_newline(pen);
    if (has_usual_victories(world))
        write_victories(play, pen);
    if (peace_turns_left(world) > 0)
        pen_wrap(pen, LOOK_GOOD, "Peacetime lasts %d more turn%s.\n", peace_turns_left(world),
                 plural(peace_turns_left(world)));
    pen_wrap(pen, LOOK_FAINT, "Score %d. Seed %" PRIu64 ", %s.", final_score(world, play->me),
             world->setup.seed, rules->difficulties.items[world->setup.difficulty].about.name);
    for (int32_t i = world->story.shown.count - 1; i >= 0; i--) {
        const TriggerRule *message = trigger_rule(rules, world->story.shown.items[i]);
        if (message->to != NONE && scenario_side_civ(world, message->to) != play->me)
            continue;
        pen_newline(pen);
        pen_heading(pen, "%s", *message->title ? message->title : "Message");
        pen_flow_keys(pen, play->ui, LOOK_PLAIN, message->text);
        pen_newline(pen);
    }
}

void show_goal(PlayScreen *play)
{
    show_page(play->ui, "How to win", write_goal, play);
}

void show_messages(PlayScreen *play)
{
    const Rules *rules = play->world->rules;
    EACH_ID (id, play->seat->messages) {
        const TriggerRule *message = trigger_rule(rules, id);
        const char *title = *message->title ? message->title : rules->scenario.about.name;
        type_ahead(play,
                   show_caption(play->ui, title, message->text, IN_MAP | IN_PLAY,
                                (const KeyHint[2]){
                                    {ACTION_ACCEPT,
                                     "close this; any other key also does what it usually does"}}));
    }
    play->seat->messages.count = 0;
}
