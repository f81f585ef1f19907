#include "ui/play/next_decision.h"

#include "game/military/attack_conditions.h"
#include "ui/play/battle_plan.h"
#include "ui/play/draw_screen.h"
#include "ui/play/escort_prompts.h"
#include "ui/play/map_overlays.h"
#include "ui/play/select_and_move.h"
#include "ui/widgets/widgets.h"

static void open_city(PlayScreen *play, CityId city)
{
    Viewpoint viewpoint = my_viewpoint(play);
    show_city(play->ui, &viewpoint, city);
    ARRAY_PUSH(play->seat->dismissed.cities, city);
    play->undo_steps.count = 0;
}

void visit_city(PlayScreen *play)
{
    open_city(play, nearest_city(play->world, play->seat->cursor, civ_bit(play->me)));
}

void visit_deals(PlayScreen *play)
{
    Viewpoint viewpoint = my_viewpoint(play);
    show_deals(play->ui, &viewpoint, play->seat->cursor);
    play->undo_steps.count = 0;
}

/* One answer does for all the cities. */
static void offer_new_building(PlayScreen *play)
{
    Text text = {0};
    text_add(&text, "Your advisers would build this now, and then go back to gold or science:\n");
    EACH (const Command, command, play->new_buildings) {
        const RuleHeader *about =
            &play->world->rules->buildings.items[command->build.building].about;
        ARRAY_PUSH(play->seat->dismissed.cities, command->city);
        text_add(&text, "- %s: %s. %s\n", city_of(play->world, command->city)->name, about->name,
                 about->description);
    }
    if (ask_confirm(play->ui, "Something new to build", text_string(&text), "build"))
        EACH (const Command, command, play->new_buildings)
            (command == play->new_buildings.items ? give_command
                                                  : give_follow_up_command)(play, *command);
    text_free(&text);
}

static const char *way_out_of_danger(const PlayScreen *play)
{
    if (selected_piece(play)->moves > 0)
        return "Move it away ({overlay} shows the danger), call an escort with {escort}, or risk "
               "it with {skip}.";
    if (escort_refusal(play))
        return "It has no moves left, and no guard can be called in time. {skip} leaves it to "
               "luck.";
    return "It has no moves left, but a group on its hex would guard it: {escort} calls one.";
}

/* A group that can attack is aimed at its best target, so that one key does it. */
static void select_for_decision(PlayScreen *play, Decision decision)
{
    select_piece(play, decision.id);
    if (decision.kind == DECIDE_STRIKE)
        look_at(play, advised_target(play));
    if (decision.kind == DECIDE_DANGER)
        notify(play, LOOK_WARNING, "An enemy may capture this %s. %s",
               unit_of(play->world, selected_piece(play))->about.name, way_out_of_danger(play));
    if (decision.kind == DECIDE_ALERT && !*play->notice.text)
        notify(play, LOOK_WARNING,
               "Enemies are at a city near this group. Move it to help ({overlay} shows the "
               "danger), dig in with {fortify}, or let it be with {skip}.");
    if (decision.kind != DECIDE_SITE || *play->notice.text)
        return;
    overlay_rate_city_sites(play);
    notify(play, LOOK_SCIENCE, "%s",
           id_list_find(&play->sites, play->seat->cursor) == 0
               ? "This is the best site in reach. Press {found} to found a city."
               : "Press {found} to found a city here, or {automate} to be shown a better site.");
}

/* The nearest group that no other duty holds, or NONE. */
static PieceId nearest_defender(const PlayScreen *play, Hex hex)
{
    const World *world = play->world;
    PieceId nearest = NONE;
    EACH_ID (id, my_civ(play)->facts.pieces) {
        const Piece *group = piece_of(world, id);
        if (group_is_idle(world, group) && !piece_is_naval(world, group) &&
            !city_at(world, group->hex) &&
            (nearest == NONE || distance(world, group->hex, hex) <
                                    distance(world, piece_of(world, nearest)->hex, hex)))
            nearest = id;
    }
    return nearest;
}

static void offer_defender(PlayScreen *play, const City *city)
{
    select_piece(play, nearest_defender(play, city->hex));
    look_at(play, city->hex);
    notify(
        play, LOOK_WARNING,
        "The enemy is nearly at %s, and no soldiers are near. %s {rally} gathers new groups there.",
        city->name,
        !selected_piece(play)           ? "No group is free, but"
        : own_piece_at(play, city->hex) ? "{go} sends the nearest free group, and"
                                        : "{accept} sends the nearest free group, and");
}

/* One after another, until the player puts one off. */
static void offer_promotions(PlayScreen *play, Decision decision)
{
    Viewpoint viewpoint = my_viewpoint(play);
    while (choose_promotion(play->ui, &viewpoint, decision.id)) {
        play_refresh(play);
        decision = adjacent_decision(&play->agenda, (Decision){DECIDE_PROMOTION, NONE}, true);
        if (decision.kind != DECIDE_PROMOTION)
            return;
        select_for_decision(play, decision);
        play->visited = decision;
    }
}

void visit_decision(PlayScreen *play, Decision decision)
{
    Viewpoint viewpoint = my_viewpoint(play);
    play->visited = decision;
    if (decision.kind >= DECIDE_PROMOTION)
        select_for_decision(play, decision);
    else
        play->undo_steps.count = 0;
    play_refresh(play);
    screen_draw(play);
    switch (decision.kind) {
    case DECIDE_NOTHING:
        notify(play, LOOK_PLAIN,
               "Nothing needs a decision. {end_turn} ends the turn, and {army} lists all your "
               "pieces.");
        break;
    case DECIDE_CHOICE:
        choose_option(play->ui, &viewpoint);
        break;
    case DECIDE_AMBITION:
        choose_aim(play->ui, &viewpoint);
        break;
    case DECIDE_RELIC:
        choose_relic(play->ui, &viewpoint);
        break;
    case DECIDE_OFFER:
        visit_deals(play);
        break;
    case DECIDE_RESEARCH:
        show_techs(play->ui, &viewpoint);
        break;
    case DECIDE_NEW_BUILDING:
        offer_new_building(play);
        break;
    case DECIDE_BUILD:
        open_city(play, decision.id);
        break;
    case DECIDE_DEFENCE:
        offer_defender(play, city_of(play->world, decision.id));
        break;
    case DECIDE_BATTLE:
        offer_battle_plan(play);
        break;
    case DECIDE_PROMOTION:
        offer_promotions(play, decision);
        break;
    default:
        break;
    }
}

void select_first(PlayScreen *play)
{
    play->selected = NONE;
    play->visited = (Decision){DECIDE_NOTHING, NONE};
    play_refresh(play);
    EACH (const Decision, decision, play->agenda)
        if (needs_orders(*decision)) {
            select_for_decision(play, *decision);
            return;
        }
}

void after_order(PlayScreen *play)
{
    const Piece *piece = selected_piece(play);
    if (piece)
        play->seat->last_ordered = piece->tag.serial;
    if (piece && piece_is_group(piece) && piece->stance != STANCE_NONE)
        ARRAY_PUSH(play->seat->dismissed.pieces, piece->tag.serial);
    play->has_ordered = true;
    play->tip = NULL;
    if (!piece || piece->moves <= 0 || piece->stance != STANCE_NONE ||
        piece->job.kind != JOB_NONE || piece->post != NONE)
        select_first(play);
}
