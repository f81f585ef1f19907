#include "ui/play/tips.h"
#include "ui/screens/equip_dial.h"

#include "ui/play/piece_orders.h"
#include "ui/play/target_list.h"
#include "view/raid_preview.h"

enum { TIP_TURNS = 3, URGENT_TIPS = 6, RICH = 200 };

/* Kept among the tips that were shown. */
static const char SILENCED[] = "all";

typedef struct {
    const char *id;
    bool applies;
    const char *text;
} Tip;

static bool has_worker(const World *world, const Civ *civ)
{
    EACH_ID (id, civ->facts.pieces)
        if (unit_of(world, piece_of(world, id))->role == ROLE_WORKER)
            return true;
    return false;
}

static bool sees_captive(const World *world)
{
    EACH_ID (id, civ_of(world, barbarians_of(world))->facts.pieces)
        if (!piece_is_group(piece_of(world, id)))
            return true;
    return false;
}

static bool sees_barbarian_ship(const World *world)
{
    EACH_PIECE_OF (piece, world, civ_of(world, barbarians_of(world)))
        if (piece_is_naval(world, piece))
            return true;
    return false;
}

static bool knows_of_a_raid(const World *world, const Civ *civ)
{
    for (Hex hex = 0; hex < world->tiles.count; hex++)
        if (raid_preview(world, id_of_civ(world, civ), hex).soldiers > 0)
            return true;
    return false;
}

static bool is_due(const PlayScreen *play, const Tip *tip)
{
    return tip->applies && !tip_was_shown(&play->tips, tip->id);
}

/* A tip outlasts a few turns that are ended quickly, unless it stops applying or gives way to a
 * more urgent one. The first gives way after its turn, since there is much else to tell. */
static bool keeps_tip(const PlayScreen *play, const Tip *tips, int32_t count)
{
    int32_t age = play->world->turn - play->tip_turn;
    for (int32_t i = 1; i < count && age > 0; i++) {
        if (tips[i].text == play->tip)
            return tips[i].applies && age <= TIP_TURNS;
        if (i < URGENT_TIPS && is_due(play, &tips[i]))
            return false;
    }
    return age <= 0;
}

static void choose_among(PlayScreen *play, const Tip *tips, int32_t count)
{
    if (play->tip && !keeps_tip(play, tips, count))
        play->tip = NULL;
    for (int32_t i = 0; i < count && !play->tip && !*play->notice.text && play->tips_this_turn < 2;
         i++)
        if (is_due(play, &tips[i])) {
            play->tip = tips[i].text;
            play->tip_turn = play->world->turn;
            play->tips_this_turn++;
            tip_mark_shown(&play->tips, tips[i].id);
        }
}

void choose_tip(PlayScreen *play)
{
    const World *world = play->world;
    /* A campaign, or a scenario that has messages, does its own teaching. */
    if (world->rules->messages.count > 0 || rules_campaign(world->rules) ||
        tip_was_shown(&play->tips, SILENCED))
        return;
    const Civ *civ = my_civ(play);
    const Piece *piece = selected_piece(play);
    const UnitRule *unit = piece ? unit_of(world, piece) : NULL;
    bool soldier = unit && unit->role == ROLE_SOLDIER;
    bool undecided = count_urgent_decisions(&play->agenda) > 0;
    int32_t enemies = threats_of_kind(&play->threats, THREAT_GROUP);
    /* The most urgent first. Each fits two lines of the narrowest screen. */
    const Tip tips[] = {
        {"move", piece != NULL,
         "Move the cursor with the arrows or the mouse, and press {accept} to send the selected "
         "piece "
         "there. Press {next} for what needs a decision."},
        {"wave", threats_of_kind(&play->threats, THREAT_WAVE) > 0,
         "A wave is coming; Threats says where and when. Bring groups there, and press {fortify} "
         "to "
         "fortify them on hills, in forest or in the city."},
        {"enemy", enemies > 0,
         "Barbarians and rivals are all enemies, and Threats lists those in sight. Press {threat} "
         "to "
         "aim at one and see the exact result; {accept} attacks."},
        {"battle", planned_blows(&play->advice) > 1,
         "Several groups can strike. {battle_plan} shows plans to hold, press or fall back, and "
         "what "
         "each costs; {accept} carries one out."},
        {"ships", sees_barbarian_ship(world),
         "Barbarian ships burn what they can reach from the sea. Archers or a ship of your own "
         "drive them off, and clearing their camp ({targets}) ends it."},
        {"captive", sees_captive(world),
         "Barbarians lead a captive, in their colour, to their camp. Step onto it with a group, or "
         "clear the camp, and it is yours."},
        {"settler", unit && unit->role == ROLE_SETTLER,
         "Good city sites are marked [ ]. Press {automate} to point at the best, {go} to go "
         "there, "
         "and {found} to found the city. {escort} sends a group along."},
        {"great", unit && unit->role == ROLE_GREAT,
         "A great person can give a gift at once ({gift}), or build a great improvement within "
         "your "
         "borders ({work})."},
        {"wounded", soldier && piece->health < FULL_HEALTH / 2,
         "Wounded soldiers fight badly. Press {heal} to rest them until healed, fastest in a city. "
         "Only new recruits replace the dead."},
        {"upgrade", can_upgrade(play),
         "You know a better unit than this. Press {upgrade} to upgrade the group for gold; it "
         "keeps "
         "its promotions."},
        {"debt", civ->gold < 0 || turns_to_debt(world, play->me) != NONE,
         "Groups cost gold. In debt they fight worse, and then desert. Arm slower ({arm_slower}), "
         "disband a group ({disband}), or have a city ({city}) make gold."},
        {"decide", undecided,
         "Press {next} to go to each thing under 'Waiting for orders'. When you are done, press "
         "{end_turn} to end the turn."},
        {"workers", world->turn >= 2 && has_worker(world, civ),
         "Workers (w) and scouts run themselves. A lone worker flees enemies, but can be caught: "
         "select it and press {escort} to give it a guard."},
        {"targets", has_target_in_reach(play),
         "The best things lie outside your walls. Press {targets} for what you could take, and "
         "{accept} sends a party that is strong enough and leads itself."},
        {"equip", civ->tally.equipped > 0,
         "Recruits slow your cities. Press {arm_faster} to arm before a wave, {arm_slower} "
         "to ease off in a calm, and {army} to see what is short."},
        {"stock", stock_is_full(world, civ),
         "Your stock is full. Press {arm_fully} to equip it all: cities stop for a few turns, "
         "which "
         "costs less than arming slowly. {arm_fully} again saves gear."},
        {"raid", knows_of_a_raid(world, civ),
         "Rivals arm from their mines and pastures. Point at one to see what burning it would "
         "cost them; a group that stands there burns it with {pillage}."},
        {"cargo", piece && cargo_of(piece) > 0,
         "This group carries gear that it seized. Bring it within your borders, and the gear is "
         "yours; if the group dies, the gear is lost."},
        {"expand", world->turn >= 3 && civ->facts.cities.count == 1,
         "More cities mean more of everything. Build a settler in your city ({city}), and settle "
         "near "
         "iron (Fe) or hides (Hd)."},
        {"views", enemies > 1,
         "Press {overlay} to see where enemies can strike next turn, {zoom} to zoom, and "
         "{playback} to "
         "see their last moves again."},
        {"deals",
         rules_allow_truces(world->rules) && threats_of_kind(&play->threats, THREAT_WAVE) > 0,
         "Gold can meet a wave too. Press {deals} to see what its sender asks for a truce, or to "
         "hire mercenaries."},
        {"gold", civ->gold >= RICH,
         "Gold wins nothing by itself. Press {deals} to spend it: finish a build at once, "
         "upgrade a group, or hire mercenaries."},
        {"camp", threats_of_kind(&play->threats, THREAT_CAMP) > 0,
         "A camp, /X\\, sends out raiders until you clear it. Kill its guards and walk in, for its "
         "loot and any prisoners."},
        {"ransom", civ->ransoms.count > 0,
         "The tribe that took your prisoner will sell it back: press {deals}. Or follow it to "
         "their camp, and free it for nothing."},
        {"warband", threats_of_kind(&play->threats, THREAT_WARBAND) > 0,
         "A warband is coming. It shuns a city with walls and a garrison. Kill its chieftain, @, "
         "and it scatters, and you win a relic."},
        {"quiet", world->turn >= 5 && !undecided && enemies == 0,
         "Press {pass} to pass turns until something happens, {encyclopedia} to look up whatever "
         "is "
         "under the cursor, and {commands} to search every command."},
        {"army", soldier && has_spare_groups(play),
         "Press {march} to march many groups at once, {post} to post one as a guard, or {wave} to "
         "send "
         "the idle ones as a wave that leads itself."},
    };
    bool besieged = threats_of_kind(&play->threats, THREAT_SIEGE) > 0;
    choose_among(play, tips, besieged ? URGENT_TIPS : COUNT_OF(tips));
}

void toggle_tips(PlayScreen *play)
{
    bool silenced = tip_was_shown(&play->tips, SILENCED);
    if (silenced)
        tips_forget(&play->tips);
    else
        tip_mark_shown(&play->tips, SILENCED);
    play->tip = NULL;
    notify(play, LOOK_PLAIN, "%s",
           silenced ? "Tips are on, and each will be shown once more." : "Tips are off.");
}
