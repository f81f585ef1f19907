#include "game/score.h"
#include "game/victory.h"
#include "text/goal_text.h"
#include "text/place_text.h"
#include "text/victory_text.h"
#include "ui/encyclopedia/encyclopedia.h"
#include "ui/encyclopedia/relic_articles.h"
#include "ui/encyclopedia/rule_articles.h"
#include "ui/encyclopedia/run_articles.h"
#include "ui/play/ambition_panel.h"
#include "ui/play/briefing.h"
#include "ui/play/rival_win_warnings.h"
#include "ui/screens/victory_roads.h"
#include "ui/widgets/widgets.h"
#include "world/run_modifiers.h"

#include <inttypes.h>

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

/* Where a wonder that was begun now would win soonest, if that is in time; or "". */
static Line wonder_chance(const PlayScreen *play)
{
    const World *world = play->world;
    const BuildingRule *buildings = world->rules->buildings.items;
    Line chance = {""};
    int32_t soonest = world->last_turn + 1;
    for (BuildingId id = 0; id < world->rules->buildings.count; id++)
        EACH_CITY_OF (city, world, my_civ(play)) {
            if (!is_wonder(&buildings[id]) || check_build(world, city, build_building(id)))
                continue;
            int32_t due = wonder_win_turn_at(world, city, build_building(id));
            if (due != NONE && due < soonest) {
                soonest = due;
                chance = line_of("A %s at %s could win about turn %d.", buildings[id].about.name,
                                 city->name, due);
            }
        }
    return chance;
}

/* "" unless the realm has a claim, or could win with a wonder. */
static Line claim_prospect(const PlayScreen *play)
{
    const World *world = play->world;
    const Civ *civ = my_civ(play);
    if (!victories_apply(world))
        return (Line){""};
    if (expected_win_turn(world, civ) == NONE)
        return wonder_chance(play);
    if (!victory_needs(&world->rules->victories.items[claimed_victory(world, civ)], NEED_WONDER))
        return line_of("Your claim to %s %s.", claim_name(world, civ),
                       claim_state_line(world, civ).text);
    return line_of("Your %s at %s %s.", claim_name(world, civ),
                   city_of(world, civ->claim_city)->name, claim_state_line(world, civ).text);
}

static void write_unguarded_towers(const PlayScreen *play, Pen *pen)
{
    const World *world = play->world;
    EACH (const Tower, tower, world->towers)
        if (tower->holder == play->me && !group_at(world, tower->hex)) {
            pen_link(pen, ACTION_ITEM, tower->hex);
            pen_wrap(pen, LOOK_WARNING, "Unguarded tower %s",
                     place_line(world, tower->hex, play->me).text);
        }
}

void write_goal_summary(const PlayScreen *play, Pen *pen)
{
    const World *world = play->world;
    Line claim = claim_prospect(play);
    if (world->outcome.over ||
        (world->turn > 1 && world->rules->objectives.count == 0 && !*claim.text))
        return;
    pen_heading(pen, "Your goal");
    if (*claim.text)
        pen_wrap(pen, LOOK_GOOD, "%s", claim.text);
    if (claim_rests_on_towers(world, play->me))
        write_unguarded_towers(play, pen);
    write_objectives(play, pen, true);
    if (world->turn == 1 && victories_apply(world))
        pen_flow_keys(pen, play->ui, LOOK_PLAIN,
                      line_of("Win by %s, by turn %d. {goal} says how.\n",
                              victory_names_line(world->rules).text, world->last_turn)
                          .text);
    else if (world->turn == 1 && world->setup.endless)
        pen_wrap(pen, LOOK_PLAIN, "None: this game is endless.");
}

static void write_victories(const PlayScreen *play, Pen *pen)
{
    const World *world = play->world;
    Viewpoint viewpoint = my_viewpoint(play);
    RichText rich = {0};
    write_victory_roads(&rich, &viewpoint, 1);
    rich_text_fact(&rich, "Defeat",
                   "Lose your capital, or let a rival win first. The last turn is %d.",
                   world->last_turn);
    rich_text_draw(&rich, pen, NONE);
    rich_text_free(&rich);
    pen_newline(pen);
}

static void write_hardships(const World *world, Pen *pen)
{
    const Rules *rules = world->rules;
    RichText rich = {0};
    rich_text_omens(&rich, rules, world->setup.omens);
    if (world->setup.twist != NONE) {
        rich_text_heading(&rich, rules->twists.items[world->setup.twist].about.name);
        article_write(&rich, rules, world_pace(world), (ArticleId){KIND_TWIST, world->setup.twist});
    }
    rich_text_draw(&rich, pen, NONE);
    rich_text_free(&rich);
}

static void write_build(const PlayScreen *play, Pen *pen)
{
    RichText rich = {0};
    if (my_civ(play)->relics.count > 0 || !rules_have_map(play->world->rules)) {
        pen_newline(pen);
        rich_text_build(&rich, play->world->rules, my_civ(play)->people, &my_civ(play)->relics);
    }
    rich_text_draw(&rich, pen, NONE);
    rich_text_free(&rich);
}

static void write_goal(const void *context, Pen *pen)
{
    const PlayScreen *play = context;
    const World *world = play->world;
    const Rules *rules = world->rules;
    if (*rules->scenario.about.description)
        pen_wrap(pen, LOOK_STRONG, "%s\n", rules->scenario.about.description);
    EACH (const RivalWin, win, play->rival_wins)
        if (win->stage >= WIN_NEAR || win == play->rival_wins.items) {
            write_rival_win(play, pen, win);
            pen_newline(pen);
        }
    write_objectives(play, pen, false);
    if (rules->objectives.count > 0)
        pen_newline(pen);
    write_ambitions_in_full(play, pen);
    if (victories_apply(world))
        write_victories(play, pen);
    if (peace_turns_left(world) > 0)
        pen_wrap(pen, LOOK_GOOD, "Peacetime lasts %d more turn%s.\n", peace_turns_left(world),
                 plural(peace_turns_left(world)));
    pen_wrap(pen, LOOK_FAINT, "Score %d. Seed %" PRIu64 ", %s.", final_score(world, play->me),
             world->setup.seed, hardship_line(rules, &world->setup).text);
    write_hardships(world, pen);
    for (int32_t i = world->story.shown.count - 1; i >= 0; i--) {
        const TriggerRule *message = trigger_rule(rules, world->story.shown.items[i]);
        if (message->to != NONE && scenario_side_civ(world, message->to) != play->me)
            continue;
        pen_newline(pen);
        pen_heading(pen, "%s", *message->title ? message->title : "Message");
        pen_flow_keys(pen, play->ui, LOOK_PLAIN, message->text);
        pen_newline(pen);
    }
    write_build(play, pen);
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
        type_ahead(play, show_caption(play->ui, title, message->text, IN_MAP | IN_PLAY,
                                      (const KeyHint[2]){{ACTION_ACCEPT, CLOSES_A_CAPTION}}));
    }
    play->seat->messages.count = 0;
}
