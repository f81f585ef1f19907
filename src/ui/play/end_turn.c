#include "ui/play/end_turn.h"

#include "ai/strategy/rival.h"
#include "text/trigger_text.h"
#include "ui/play/draw_screen.h"
#include "ui/play/escort_prompts.h"
#include "ui/play/hot_seat.h"
#include "ui/play/mass_move.h"
#include "ui/play/next_decision.h"
#include "ui/play/rival_win_warnings.h"
#include "ui/widgets/widgets.h"

enum { PASS_MILLISECONDS = 60, WASTE_LINES = 5 };

static bool has_danger(const DecisionList *agenda)
{
    return count_decisions(agenda, DECIDE_DANGER, DECIDE_DANGER) > 0;
}

static void accept_all_risks(PlayScreen *play)
{
    EACH (const Decision, decision, play->agenda)
        if (decision->kind == DECIDE_DANGER)
            accept_risk(play, piece_of(play->world, decision->id));
        else if (decision->kind == DECIDE_DEFENCE)
            ARRAY_PUSH(play->seat->dismissed.undefended, decision->id);
    play_refresh(play);
}

static bool advisers_could_help(const DecisionList *agenda)
{
    return count_decisions(agenda, DECIDE_RESEARCH, DECIDE_RESEARCH) +
               count_decisions(agenda, DECIDE_BUILD, DECIDE_BUILD) +
               count_decisions(agenda, DECIDE_PROMOTION, DECIDE_PROMOTION) >
           0;
}

/* Rather than waste the turn, research, idle cities and promotions take what the advisers would
 * choose. */
static void leave_to_advisers(PlayScreen *play)
{
    const AutobuildMind *advisers = person_advisers(play->person);
    EACH (const Decision, decision, play->agenda) {
        Command command = {.civ = play->me, .piece = NONE, .city = decision->id, .hex = NONE};
        if (decision->kind == DECIDE_RESEARCH) {
            command.kind = COMMAND_RESEARCH;
            command.subject = advise_research(play->world, advisers, my_civ(play));
        } else if (decision->kind == DECIDE_BUILD) {
            command.kind = COMMAND_BUILD;
            command.build =
                advise_build(play->world, advisers, city_of(play->world, decision->id)).build;
        } else if (decision->kind == DECIDE_PROMOTION) {
            command.kind = COMMAND_PROMOTE;
            command.piece = decision->id;
            command.subject = advise_promotion(play->world, piece_of(play->world, decision->id));
        } else {
            continue;
        }
        person_command(play->person, command);
    }
}

/* Danger comes first, so that a long list cannot hide it. The rest is listed only once a turn. */
static void list_unfinished_business(const PlayScreen *play, bool only_danger, Text *text)
{
    int32_t pressing = count_urgent_decisions(&play->agenda), listed = 0;
    for (int32_t i = 0; i < (only_danger ? 1 : 2) * pressing && listed < WASTE_LINES; i++) {
        Decision decision = play->agenda.items[i % pressing];
        if ((decision.kind == DECIDE_DANGER) == (i < pressing)) {
            text_add(text, "- %s\n", decision_line(play->world, decision).text);
            listed++;
        }
    }
    if (pressing > listed && !only_danger)
        text_add(text, "- and %d more\n", pressing - listed);
}

static bool confirm_unfinished_business(PlayScreen *play, bool only_danger, bool passing)
{
    bool danger = has_danger(&play->agenda);
    if (count_urgent_decisions(&play->agenda) == 0 || (only_danger && !danger))
        return true;
    Text text = {0};
    list_unfinished_business(play, only_danger, &text);
    text_add(&text, "Press {next} to see to it, or %s all the same.",
             passing ? "{pass} again to pass turns" : "{end_turn} to end the turn");
    if (advisers_could_help(&play->agenda))
        text_add(&text, " Your advisers then choose any build, research or promotion.");
    const Choice *choice = my_civ(play)->choices.count > 0 ? my_civ(play)->choices.items : NULL;
    if (choice)
        text_add(
            &text, " Your answer to %s is then \"%s\".", choice_title(play->world->rules, choice),
            trigger_name(&play->world->rules->triggers.items[default_option(play->world, choice)]));
    const KeyHint answers[] = {{ACTION_NEXT, "see to it"},
                               passing ? (KeyHint){ACTION_PASS, NULL}
                                       : (KeyHint){ACTION_END_TURN, "end the turn"}};
    Input answer = show_caption(play->ui, danger ? "Within reach of an enemy" : "Still undecided",
                                text_string(&text), IN_MAP | IN_PLAY, answers);
    text_free(&text);
    if (answer.action == ACTION_END_TURN || answer.action == ACTION_PASS ||
        answer.action == ACTION_ACCEPT) {
        play->warned = true;
        leave_to_advisers(play);
        accept_all_risks(play);
        return true;
    }
    play->visited = (Decision){danger ? DECIDE_DANGER : DECIDE_NOTHING, NONE};
    play->selected = danger ? NONE : play->selected;
    type_ahead(play, answer);
    return false;
}

static void apply_default_stances(PlayScreen *play)
{
    IdList pieces = id_list_copy(&my_civ(play)->facts.pieces);
    EACH_ID (piece, pieces) {
        if (!piece_exists(play->world, piece))
            continue;
        Command command = {.kind = COMMAND_STANCE,
                           .civ = play->me,
                           .piece = piece,
                           .hex = NONE,
                           .stance =
                               person_default_stance(play->person, piece_of(play->world, piece))};
        if (command.stance != STANCE_NONE)
            person_command(play->person, command);
    }
    ARRAY_FREE(pieces);
}

/* A group that could walk into the city in this turn, or NULL. */
static const Piece *possible_garrison(const PlayScreen *play, Hex city)
{
    EACH_PIECE_OF (group, play->world, my_civ(play))
        if (could_reach_now(play->world, play->paths, group, city))
            return group;
    return NULL;
}

/* The key that ends a turn does not answer this, so that it cannot be missed. */
static bool confirm_risk(PlayScreen *play, Hex city, const char *title, Line text)
{
    play->passing = false;
    look_at(play, city);
    play_follow_cursor(play);
    screen_draw(play);
    return ask_confirm(play->ui, title, text.text, "risk it");
}

/* It asks only if something could be done about it. */
static bool confirm_risk_to_empty_city(PlayScreen *play)
{
    EACH_ID (hex, play->falling) {
        const City *city = city_at(play->world, hex);
        const Piece *group = group_at(play->world, hex) || city_is_capital(play->world, city)
                                 ? NULL
                                 : possible_garrison(play, hex);
        if (group)
            return confirm_risk(
                play, hex, "A city may fall",
                line_of("%s has no garrison, and the enemies in sight could take it "
                        "before your next turn. Your %s could get there now.",
                        city->name, piece_name(play->world, group)));
    }
    return true;
}

/* Standing orders run first, so that a piece that stops can still use its moves. */
static void close_turn(PlayScreen *play)
{
    int32_t waiting = count_decisions(&play->agenda, DECIDE_DANGER, DECIDE_CIVILIAN);
    apply_default_stances(play);
    run_standing_orders(play);
    play->undo_steps.count = 0;
    if (!person_has_turn(play->person))
        return;
    play_refresh(play);
    if (has_danger(&play->agenda)) {
        play->passing = false;
        screen_draw(play);
        if (!confirm_unfinished_business(play, true, false))
            return;
    } else if (!play->warned &&
               count_decisions(&play->agenda, DECIDE_DANGER, DECIDE_CIVILIAN) > waiting) {
        play->warned = true;
        play->passing = false;
        select_first(play);
        Line advice = play->notice;
        const char *why = *play->seat->halts.text
                              ? play->seat->halts.text
                              : "A piece has arrived or stopped, with moves left.";
        notify(play, LOOK_WARNING, "The turn is not over. %s %s", why,
               *advice.text ? advice.text : "{end_turn} ends it all the same.");
        play->seat->halts.text[0] = '\0';
        return;
    }
    if (!confirm_risk_to_empty_city(play))
        return;
    play->calm_enemies = threats_of_kind(&play->threats, THREAT_GROUP);
    play->seat->sightings.count = 0;
    if (give_command(play, my_command(play, COMMAND_END_TURN)))
        play->leave = LEAVE_TURN_ENDED;
}

static bool confirm_risk_to_capital(PlayScreen *play)
{
    CityId id = my_civ(play)->capital;
    const City *capital = id == NONE ? NULL : city_of(play->world, id);
    if (!capital || !id_list_has(&play->falling, capital->hex))
        return true;
    Line text =
        line_of("The enemies in sight could take %s before your next turn, and you would "
                "be out. Strike those who can reach it, block them, or strengthen its "
                "garrison%s.",
                capital->name, rules_allow_truces(play->world->rules) ? "; or buy a truce" : "");
    return confirm_risk(play, capital->hex, "Your capital may fall", text);
}

void ask_to_end_turn(PlayScreen *play, bool passing)
{
    if (!confirm_unfinished_business(play, play->warned, passing) || !confirm_risk_to_capital(play))
        return;
    play->passing = passing && !is_hot_seat(play);
    play->calm_decisions = count_urgent_decisions(&play->agenda);
    play->seat->has_major_news = false;
    close_turn(play);
}

static bool enemy_is_near(const PlayScreen *play)
{
    EACH (const Threat, threat, play->threats)
        if (threat->unopposed || (threat->kind != THREAT_CAMP && threat->away <= NEAR_THREAT))
            return true;
    return has_danger(&play->agenda);
}

static bool keeps_passing(PlayScreen *play)
{
    if (play->seat->has_major_news || *play->seat->halts.text || play->seat->messages.count > 0 ||
        untold_rival_win(play) || enemy_is_near(play) ||
        count_urgent_decisions(&play->agenda) > play->calm_decisions ||
        threats_of_kind(&play->threats, THREAT_GROUP) > play->calm_enemies)
        return false;
    screen_draw(play);
    DRAW_HINTS(play->ui, {ACTION_BACK, "stop passing turns"});
    return ui_wait(play->ui, IN_MAP | IN_PLAY, PASS_MILLISECONDS).kind == INPUT_NONE;
}

bool continue_passing_turns(PlayScreen *play)
{
    play->passing = play->passing && keeps_passing(play);
    bool passing = play->passing;
    if (passing)
        close_turn(play);
    return passing;
}
