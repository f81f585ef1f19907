#include "ui/play/order_prompts.h"

#include "ui/map/hex_description.h"
#include "ui/play/army_orders.h"
#include "ui/play/cursor.h"
#include "ui/play/escort_prompts.h"
#include "ui/play/select_and_move.h"
#include "ui/widgets/widgets.h"

#include <string.h>

static const Piece *piece_in(const PlayScreen *play, Command command)
{
    return piece_of(play->world, command.piece);
}

void order_go(PlayScreen *play, Command command)
{
    const char *prompt =
        play->seat->last_goal == NONE
            ? "Point at where it should go."
            : "Point at where it should go, or press {go} for where the last piece was sent.";
    bool aimed = play->seat->cursor != piece_in(play, command)->hex;
    if (!aimed && ask_hex(play, &(HexPrompt){prompt, "go here", true, command}) == NONE)
        select_piece(play, command.piece);
    else
        go_here(play);
    play->just_went |= aimed && play->selected != command.piece;
}

/* A settler is only shown the way, since where a city stands is for the player to say. */
void order_automate(PlayScreen *play, Command command)
{
    const Piece *piece = piece_in(play, command);
    if (unit_of(play->world, piece)->role != ROLE_SETTLER) {
        give_command(play, command);
        return;
    }
    const IdList *sites = &play->sites;
    play_refresh(play);
    if (sites->count == 0) {
        notify(play, LOOK_WARNING,
               "No known land within reach has room for a city; explore further.");
        return;
    }
    int32_t rank = (id_list_find(sites, play->seat->cursor) + 1) % sites->count;
    look_at(play, sites->items[rank]);
    play_follow_cursor(play);
    int32_t turns = move_preview_turns(&play->preview);
    notify(play, LOOK_PLAIN, "%s%s. Press %s, or {automate} for another.",
           rank == 0 ? "The best site" : "A good site, though not the best",
           turns > 1 ? line_of(", %d turns away", turns).text : "",
           play->seat->cursor == piece->hex         ? "{found} to found the city"
           : own_piece_at(play, play->seat->cursor) ? "{go} to go there"
                                                    : "{accept} to go there");
}

static void offer_job(const PlayScreen *play, MenuChoiceList *choices, Command command, Job job)
{
    const World *world = play->world;
    command.job = job;
    int32_t turns = job_turns(world, play->me, piece_in(play, command)->hex, job);
    bool great = unit_of(world, piece_in(play, command))->role == ROLE_GREAT;
    MenuChoice choice = {.label = job_line(world->rules, job),
                         .refusal = command_check(world, &command),
                         .note = great ? line_of("at once") : count_line(turns, "turn"),
                         .value = job.kind == JOB_IMPROVE ? job.improvement : -(int32_t)job.kind};
    if (job.kind == JOB_IMPROVE) {
        const ImprovementRule *rule = &world->rules->improvements.items[job.improvement];
        choice.detail = line_of("%s", rule->about.description);
        for (Yield yield = FOOD; yield < YIELD_COUNT; yield++)
            if (rule->yields.of[yield] != 0)
                choice.label = line_of("%s, %+d %s", choice.label.text, rule->yields.of[yield],
                                       YIELD_NAMES[yield]);
        if (rule->defence != 0)
            choice.label = line_of("%s, %+d%% cover", choice.label.text, rule->defence);
    }
    ARRAY_PUSH(*choices, choice);
}

/* Those that can be chosen come first; otherwise the order is kept. */
static void put_open_first(MenuChoiceList *choices)
{
    for (int32_t i = 0, open = 0; i < choices->count; i++) {
        MenuChoice choice = choices->items[i];
        if (choice.refusal)
            continue;
        memmove(choices->items + open + 1, choices->items + open, (i - open) * sizeof choice);
        choices->items[open++] = choice;
    }
}

void order_work(PlayScreen *play, Command command)
{
    const Rules *rules = play->world->rules;
    const UnitRule *unit = unit_of(play->world, piece_in(play, command));
    bool great = unit->role == ROLE_GREAT;
    MenuChoiceList choices = {0};
    command.kind = COMMAND_WORK;
    if (!great)
        offer_job(play, &choices, command, (Job){JOB_REPAIR, NONE});
    for (ImprovementId id = 0; id < rules->improvements.count; id++)
        if (great ? id == unit->builds : !rules->improvements.items[id].great)
            offer_job(play, &choices, command, (Job){JOB_IMPROVE, id});
    if (!great)
        offer_job(play, &choices, command, (Job){JOB_ROAD, NONE});
    put_open_first(&choices);
    int32_t chosen = ask_choice(play->ui, "Work on this hex", &choices, 0);
    if (chosen != NONE && choices.items) {
        int32_t value = choices.items[chosen].value;
        command.job = value >= 0 ? (Job){JOB_IMPROVE, value} : (Job){(JobKind)-value, NONE};
        give_command(play, command);
    }
    ARRAY_FREE(choices);
}

int32_t try_neighbours(const PlayScreen *play, Command *command)
{
    int32_t count = 0;
    Command trial = *command;
    EACH_NEIGHBOUR (hex, play->world->grid, piece_in(play, trial)->hex) {
        trial.hex = hex;
        bool obeyed = !command_check(play->world, &trial);
        if (count == 0 && (obeyed || command->hex == NONE || own_piece_at(play, hex)))
            command->hex = hex;
        count += obeyed;
    }
    return count;
}

static void give_order_on_neighbour(PlayScreen *play, Command command, const char *prompt,
                                    const char *verb)
{
    if (try_neighbours(play, &command) > 1) {
        look_at(play, command.hex);
        command.hex = ask_hex(play, &(HexPrompt){prompt, verb, false, command});
    }
    if (command.hex != NONE)
        give_command(play, command);
}

void order_merge(PlayScreen *play, Command command)
{
    give_order_on_neighbour(play, command, "Point at the group to join.", "merge");
}

void order_split(PlayScreen *play, Command command)
{
    int32_t soldiers = piece_in(play, command)->soldiers;
    command.hex = NONE;
    command.amount =
        ask_number(play, "Split", line_of("How many of the %d soldiers step aside?", soldiers).text,
                   soldiers / 2);
    if (command.amount != NONE)
        give_order_on_neighbour(play, command, "Point at where they should stand.", "split");
}

static void confirm(PlayScreen *play, Command command, const char *title, Line text,
                    const char *yes)
{
    if (ask_confirm(play->ui, title, text.text, yes))
        give_command(play, command);
}

void order_upgrade(PlayScreen *play, Command command)
{
    const UnitRule *unit = &play->world->rules->units.items[command.subject];
    UpgradeCost cost = upgrade_cost(play->world, piece_in(play, command), command.subject);
    confirm(play, command, "Upgrade",
            line_of("They become %s, of strength %d, for %d gold%s.", unit->about.name,
                    unit->strength, cost.gold,
                    cost.iron > 0 ? line_of(" and %d iron gear", cost.iron).text : ""),
            "upgrade");
}

void order_promote(PlayScreen *play, Command command)
{
    Viewpoint viewpoint = my_viewpoint(play);
    if (choose_promotion(play->ui, &viewpoint, command.piece))
        ARRAY_PUSH(play->undo_steps, (UndoStep){command.piece, 1});
}

void order_gift(PlayScreen *play, Command command)
{
    const Piece *piece = piece_in(play, command);
    const UnitRule *unit = unit_of(play->world, piece);
    const char *what = unit->gift == GIFT_GEAR    ? "iron gear"
                       : unit->gift == GIFT_RALLY ? "experience for each group near it"
                                                  : GIFT_NAMES[unit->gift];
    CityId owner = play->world->plots.items[piece->hex].city;
    const City *city =
        unit->gift == GIFT_PRODUCTION && owner != NONE ? city_of(play->world, owner) : NULL;
    bool kept = city && city->queue.count > 0 &&
                build_needs_towers(play->world->rules, city->queue.items[0]);
    confirm(play, command, unit->about.name,
            line_of("%s\nIts gift comes to %d %s now, and it is then gone.%s",
                    unit->about.description, gift_amount(play->world, piece), what,
                    kept ? line_of(" It cannot hurry the %s, and is kept for the next build.",
                                   build_name(play->world->rules, city->queue.items[0]))
                               .text
                         : ""),
            "take the gift");
}

void order_disband(PlayScreen *play, Command command)
{
    confirm(play, command, "Disband",
            line_of("The %s will be gone for good.",
                    unit_of(play->world, piece_in(play, command))->about.name),
            "disband");
}

void order_heal(PlayScreen *play, Command command)
{
    const World *world = play->world;
    Hex hex = piece_in(play, command)->hex;
    bool risky = play->danger.strike.at[hex] > 0;
    EACH (const Threat, threat, play->threats)
        risky |= threat->kind >= THREAT_GROUP && distance(world, threat->hex, hex) <= NEAR_THREAT;
    if (give_command(play, command) && risky && !city_at(world, hex))
        notify(play, LOOK_WARNING,
               "It rests near an enemy or a camp, and may be attacked. {undo} takes that back.");
}

void order_post(PlayScreen *play, Command command)
{
    (void)command;
    plan_post(play);
}

void order_escort(PlayScreen *play, Command command)
{
    (void)command;
    give_escort(play);
}

void order_skip(PlayScreen *play, Command command)
{
    const Piece *piece = piece_in(play, command);
    if (!piece_is_group(piece))
        accept_risk(play, piece);
    give_command(play, command);
}

void order_wake(PlayScreen *play, Command command)
{
    const Piece *piece = piece_in(play, command);
    const Piece *escort = escort_of(play->world, piece);
    if (escort && !*orders_line(play->world, piece).text)
        command.piece = id_of_piece(play->world, escort);
    if (piece->post == NONE)
        give_command(play, piece->wave ? my_command(play, COMMAND_RELEASE) : command);
    else if (drop_post(play, piece->post))
        give_follow_up_command(play, command);
}
