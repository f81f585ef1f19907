#include "ui/play/tips.h"

#include "ui/play/piece_orders.h"

enum { TIP_TURNS = 3, URGENT_TIPS = 5, RICH = 200 };

/* Kept among the tips that were shown. */
static const char SILENCED[] = "all";

static bool has_selected(const PlayScreen *play, Role role)
{
    return selected_piece(play) && unit_of(play->world, selected_piece(play))->role == role;
}

/* The first tip gives way after its turn, since there is much else to tell. */
static bool has_piece_selected(const PlayScreen *play)
{
    return selected_piece(play) && (!play->tip || play->world->turn == play->tip_turn);
}

static bool has_decisions(const PlayScreen *play)
{
    return count_urgent_decisions(&play->agenda) > 0;
}

static bool sees_enemy(const PlayScreen *play)
{
    return threats_of_kind(&play->threats, THREAT_GROUP) > 0;
}

static bool is_besieged(const PlayScreen *play)
{
    return threats_of_kind(&play->threats, THREAT_SIEGE) > 0;
}

static bool knows_camp(const PlayScreen *play)
{
    return threats_of_kind(&play->threats, THREAT_CAMP) > 0;
}

static bool faces_wave(const PlayScreen *play)
{
    return threats_of_kind(&play->threats, THREAT_WAVE) > 0;
}

static bool has_settler_selected(const PlayScreen *play)
{
    return has_selected(play, ROLE_SETTLER);
}

static bool has_great_person_selected(const PlayScreen *play)
{
    return has_selected(play, ROLE_GREAT);
}

static bool has_wounded_selected(const PlayScreen *play)
{
    return has_selected(play, ROLE_SOLDIER) && selected_piece(play)->health < FULL_HEALTH / 2;
}

static bool has_worker(const PlayScreen *play)
{
    EACH_ID (id, my_civ(play)->facts.pieces)
        if (unit_of(play->world, piece_of(play->world, id))->role == ROLE_WORKER)
            return play->world->turn >= 2;
    return false;
}

static bool sees_captive(const PlayScreen *play)
{
    const World *world = play->world;
    EACH_ID (id, civ_of(world, barbarians_of(world))->facts.pieces)
        if (!piece_is_group(piece_of(world, id)))
            return true;
    return false;
}

static bool has_equipped(const PlayScreen *play)
{
    return my_civ(play)->tally.equipped > 0;
}

static bool has_one_city(const PlayScreen *play)
{
    return play->world->turn >= 3 && my_civ(play)->facts.cities.count == 1;
}

static bool is_quiet(const PlayScreen *play)
{
    return play->world->turn >= 5 && !has_decisions(play) && !sees_enemy(play);
}

static bool is_at_war(const PlayScreen *play)
{
    return threats_of_kind(&play->threats, THREAT_GROUP) > 1;
}

static bool is_rich(const PlayScreen *play)
{
    return my_civ(play)->gold >= RICH;
}

static bool is_in_debt(const PlayScreen *play)
{
    return my_civ(play)->gold < 0;
}

static bool has_army(const PlayScreen *play)
{
    return has_selected(play, ROLE_SOLDIER) && has_spare_groups(play);
}

/* The most urgent first. Each fits two lines of the narrowest screen. */
static const struct {
    const char *id;
    bool (*applies)(const PlayScreen *play);
    const char *text;
} TIPS[] = {
    {"move", has_piece_selected,
     "Move the cursor with the arrows or the mouse, and press {accept} to send the selected piece "
     "there. Press {next} for what needs a decision."},
    {"wave", faces_wave,
     "A wave is coming; Threats says where and when. Bring groups there, and press {fortify} to "
     "fortify them on hills, in forest or in the city."},
    {"enemy", sees_enemy,
     "Barbarians and rivals are all enemies, and Threats lists those in sight. Press {threat} to "
     "aim at one and see the exact result; {accept} attacks."},
    {"captive", sees_captive,
     "Barbarians lead a captive, in their colour, to their camp. Step onto it with a group, or "
     "clear the camp, and it is yours."},
    {"settler", has_settler_selected,
     "Good city sites are marked [ ]. Press {automate} to point at the best, {accept} to go there, "
     "and {found} to found the city. {escort} sends a group along."},
    {"great", has_great_person_selected,
     "A great person can give a gift at once ({gift}), or build a great improvement within your "
     "borders ({work})."},
    {"wounded", has_wounded_selected,
     "Wounded soldiers fight badly. Press {heal} to rest them until healed, fastest in a city. "
     "Only new recruits replace the dead."},
    {"upgrade", can_upgrade,
     "You know a better unit than this. Press {upgrade} to upgrade the group for gold; it keeps "
     "its promotions."},
    {"debt", is_in_debt,
     "In debt your soldiers fight worse, and then desert. Disband a group ({disband}), or have a "
     "city ({city}) make gold."},
    {"decide", has_decisions,
     "Press {next} to go to each thing under 'Waiting for orders'. When you are done, press "
     "{end_turn} to end the turn."},
    {"workers", has_worker,
     "Workers (w) and scouts run themselves. A lone worker flees enemies, but can be caught: "
     "select it and press {escort} to give it a guard."},
    {"equip", has_equipped,
     "Your barracks turns gear into soldiers by itself, one gear each. Press {army} to choose "
     "which kinds and how fast, and to see what is short."},
    {"expand", has_one_city,
     "More cities mean more of everything. Build a settler in your city ({city}), and settle near "
     "iron (Fe) or hides (Hd)."},
    {"views", is_at_war,
     "Press {overlay} to see where enemies can strike next turn, {zoom} to zoom, and {playback} to "
     "see their last moves again."},
    {"gold", is_rich,
     "Gold wins nothing by itself. Spend it in a city ({city}) to finish a build at once, or press "
     "{upgrade} on a group to upgrade it."},
    {"camp", knows_camp,
     "A camp, /X\\, sends out raiders until you clear it. Kill its guards and walk in, for its "
     "loot and any prisoners."},
    {"quiet", is_quiet,
     "Press {pass} to pass turns until something happens, {encyclopedia} to look up whatever is "
     "under the cursor, and {commands} to search every command."},
    {"army", has_army,
     "Press {march} to march many groups at once, {post} to post one as a guard, or {wave} to send "
     "the idle ones as a wave that leads itself."},
};

/* A tip outlasts a few turns that are ended quickly, unless it stops applying or gives way to a
 * more urgent one. */
static void retire_tip(PlayScreen *play)
{
    bool outranked = false;
    for (int32_t i = 0; i < COUNT_OF(TIPS) && play->tip && play->world->turn > play->tip_turn;
         i++) {
        if (TIPS[i].text != play->tip)
            outranked |=
                i < URGENT_TIPS && !tip_was_shown(&play->tips, TIPS[i].id) && TIPS[i].applies(play);
        else if (outranked || (i >= URGENT_TIPS && is_besieged(play)) || !TIPS[i].applies(play) ||
                 play->world->turn > play->tip_turn + TIP_TURNS)
            play->tip = NULL;
    }
}

void choose_tip(PlayScreen *play)
{
    retire_tip(play);
    bool besieged = is_besieged(play);
    /* A scenario that has messages does its own teaching. */
    if (play->tip || *play->notice.text || play->world->rules->messages.count > 0 ||
        tip_was_shown(&play->tips, SILENCED))
        return;
    for (int32_t i = 0;
         i < (besieged ? URGENT_TIPS : COUNT_OF(TIPS)) && !play->tip && play->tips_this_turn < 2;
         i++)
        if (!tip_was_shown(&play->tips, TIPS[i].id) && TIPS[i].applies(play)) {
            play->tip = TIPS[i].text;
            play->tip_turn = play->world->turn;
            play->tips_this_turn++;
            tip_mark_shown(&play->tips, TIPS[i].id);
        }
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
