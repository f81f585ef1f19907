#include "game/economy/gear_chain.h"
#include "text/place_text.h"
#include "text/status_text.h"
#include "text/tribe_text.h"
#include "text/truce_text.h"
#include "ui/map/hex_description.h"
#include "ui/play/briefing.h"
#include "ui/play/rival_win_warnings.h"
#include "ui/widgets/widgets.h"

/* What has been seen of a rival. The arrays are by Gear. */
typedef struct {
    int32_t working[GEAR_COUNT], burnt[GEAR_COUNT], soldiers[GEAR_COUNT];
    int32_t cities;
} RivalIntel;

typedef struct {
    RivalIntel of[MAX_CIVS + 1];
} AllRivalIntel;

static AllRivalIntel gather_rival_intel(const World *world)
{
    AllRivalIntel all = {0};
    for (Hex hex = 0; hex < world->tiles.count; hex++) {
        const Piece *group = group_at(world, hex);
        if (group && unit_of(world, group)->gear != GEAR_NONE)
            all.of[group->civ].soldiers[unit_of(world, group)->gear] += group->soldiers;
        const Tile *tile = tile_at(world, hex);
        if (tile->owner == NONE)
            continue;
        RivalIntel *intel = &all.of[tile->owner];
        intel->cities += tile->site == SITE_CITY;
        Gear gear = gear_of_supply(tile_supply(world->rules, *tile));
        if (gear != GEAR_NONE && tile_has_extractor(world->rules, *tile))
            (tile->pillaged ? intel->burnt : intel->working)[gear]++;
    }
    return all;
}

static void write_sources(Pen *pen, const RivalIntel *intel, Gear gear)
{
    int32_t working = intel->working[gear], burnt = intel->burnt[gear];
    pen_print(pen, gear_look(gear), "%s: ", gear == GEAR_IRON ? "Iron" : "Hides");
    if (working > 0)
        pen_print(pen, LOOK_PLAIN, "%d source%s%s", working, plural(working),
                  burnt > 0 ? ", " : "");
    if (burnt > 0)
        pen_print(pen, LOOK_BURNT, "%d burnt", burnt);
    pen_line(pen, LOOK_FAINT, "%s", working + burnt == 0 ? "no source seen" : "");
}

static bool musters_assault(const PlayScreen *play, CivId rival)
{
    EACH (const Threat, threat, play->threats)
        if (threat->kind == THREAT_ASSAULT && threat->civ == rival)
            return true;
    return false;
}

/* The rival's muster is under the fog, so the next wave is judged by the pace of those before. */
static void write_next_wave(const PlayScreen *play, Pen *pen, CivId rival)
{
    const Event *first = NULL, *last = NULL;
    int32_t waves = 0;
    /* One that set out against another, and turned on the way, tells nothing of the pace. */
    bool has_turned = false;
    EACH (const Event, event, my_history(play)->news) {
        if (event->civ != rival || event->other != play->me)
            continue;
        has_turned |= event->kind == EVENT_WAVE_CHANGED;
        if (event->kind == EVENT_ATTACK_LAUNCHED) {
            first = first ? first : event;
            last = event;
            waves++;
        }
    }
    if (!last && !has_turned)
        pen_line(pen, LOOK_FAINT, "No wave sent at you yet");
    if (!last)
        return;
    pen_wrap(pen, LOOK_PLAIN, "Last wave: %d, in turn %d", last->amount, last->turn);
    int32_t due = last->turn + (waves > 1 ? (last->turn - first->turn) / (waves - 1) : last->turn);
    if (musters_assault(play, rival))
        pen_wrap(pen, LOOK_WARNING, "Next: its final assault");
    else if (due > play->world->last_turn && !play->world->setup.endless)
        pen_wrap(pen, LOOK_PLAIN, "No more, at that pace");
    else if (due > play->world->turn)
        pen_wrap(pen, LOOK_WARNING, "Next, at that pace: turn %d", due);
    else
        pen_wrap(pen, LOOK_WARNING, "Next, at that pace: soon");
}

static void write_rival_intel(const PlayScreen *play, Pen *pen, CivId rival,
                              const RivalIntel *intel)
{
    write_sources(pen, intel, GEAR_IRON);
    write_sources(pen, intel, GEAR_LEATHER);
    if (intel->soldiers[GEAR_IRON] + intel->soldiers[GEAR_LEATHER] > 0)
        pen_wrap(pen, LOOK_PLAIN, "Seen: %d iron, %d leather", intel->soldiers[GEAR_IRON],
                 intel->soldiers[GEAR_LEATHER]);
    write_next_wave(play, pen, rival);
}

void write_rival_summary(const PlayScreen *play, Pen *pen, CivId rival)
{
    const AllRivalIntel all_intel = gather_rival_intel(play->world);
    if (have_truce(play->world, play->me, rival))
        pen_wrap(pen, LOOK_GOOD, "%s", relation_line(play->world, rival, play->me).text);
    write_rival_intel(play, pen, rival, &all_intel.of[rival]);
}

/* What raids have cost either side, and what the best one now would. */
static void write_raids(const PlayScreen *play, Pen *pen, CivId rival)
{
    const World *world = play->world;
    int32_t denied = my_civ(play)->tally.denied[rival];
    if (denied > 0)
        pen_wrap(pen, LOOK_GOOD, "Your raids have cost it %d soldier%s.", denied, plural(denied));
    EACH (const Raid, raid, my_civ(play)->raids)
        if (raid->raider == rival)
            pen_wrap(pen, LOOK_BAD, "Its raid of turn %d has cost you %d %s gear so far.",
                     raid->turn, raid->lost / 100, GEAR_NAMES[raid->gear]);
    RaidPreview best = {0};
    Hex target = NONE;
    for (Hex hex = 0; hex < world->tiles.count; hex++) {
        if (tile_at(world, hex)->owner != rival)
            continue;
        RaidPreview raid = raid_preview(world, play->me, hex);
        target = raid.soldiers > best.soldiers ? hex : target;
        best = raid.soldiers > best.soldiers ? raid : best;
    }
    if (target != NONE)
        pen_wrap(pen, LOOK_PLAIN, "%s its %s %s: %s.",
                 have_truce(world, play->me, rival) ? "After the truce, burn" : "Burn",
                 world->rules->improvements.items[tile_at(world, target)->improvement].about.name,
                 place_line(world, target, play->me).text, raid_cost_line(&best).text);
}

static void write_rival(const PlayScreen *play, Pen *pen, CivId id, const RivalIntel *intel)
{
    const World *world = play->world;
    const Civ *rival = civ_of(world, id);
    pen_print(pen, civ_look(world, id), "%s ", rival->name);
    pen_heading(pen, "%s",
                !rival->alive                     ? "is out"
                : are_allies(world, play->me, id) ? "is your ally"
                : have_truce(world, play->me, id) ? "has a truce with you"
                                                  : "is your enemy");
    if (!rival->alive || are_allies(world, play->me, id))
        return;
    if (rival->warlord != NONE && rival->control != CONTROL_HUMAN) {
        const RuleHeader *warlord = &world->rules->warlords.items[rival->warlord].about;
        pen_flow(pen, LOOK_STRONG, warlord->name);
        pen_wrap(pen, LOOK_PLAIN, ". %s", warlord->description);
    }
    if (rival->control != CONTROL_HUMAN && rival->control != CONTROL_IDLE) {
        pen_flow(pen, LOOK_STRONG, civ_skill(world, rival)->about.name);
        pen_wrap(pen, LOOK_PLAIN, ". %s", civ_skill(world, rival)->about.description);
    }
    if (rules_allow_truces(world->rules) && can_treat_with(world, play->me, id))
        pen_wrap(pen, LOOK_PLAIN, "%s", relation_line(world, id, play->me).text);
    int32_t cities = intel->cities;
    pen_line(pen, LOOK_PLAIN, "Cities: %s found", cities > 0 ? line_of("%d", cities).text : "none");
    write_rival_intel(play, pen, id, intel);
    write_raids(play, pen, id);
    EACH (const Threat, threat, play->threats)
        if (threat->kind == THREAT_WAVE && threat->civ == id)
            pen_line(pen, LOOK_BAD, "A wave of %d is coming for you%s.", threat->soldiers,
                     threat->left < threat->soldiers
                         ? line_of("; about %d are left", most(threat->left, threat->in_sight)).text
                         : "");
    EACH (const RivalWin, win, play->rival_wins)
        if (win->civ == id)
            write_rival_win(play, pen, win);
}

static void write_tribe(const PlayScreen *play, Pen *pen, const Tribe *tribe)
{
    const RuleHeader *about = rules_header(play->world->rules, KIND_TRIBE, tribe->rule);
    pen_newline(pen);
    pen_flow(pen, LOOK_CAMP, line_of("The %s", about->name).text);
    pen_wrap(pen, LOOK_PLAIN, ". %s %s", about->description,
             tribe_state_line(play->world, tribe, play->me).text);
}

static void write_rivals(const void *context, Pen *pen)
{
    const PlayScreen *play = context;
    const AllRivalIntel all_intel = gather_rival_intel(play->world);
    pen_wrap(pen, LOOK_FAINT,
             "A soldier takes one gear, and gear comes from iron and hides on the map. Pillage a "
             "source, and the next wave comes later or weaker.");
    for (CivId civ = 0; civ < barbarians_of(play->world); civ++)
        if (civ != play->me) {
            pen_newline(pen);
            write_rival(play, pen, civ, &all_intel.of[civ]);
        }
    EACH (const Tribe, tribe, play->world->wilds.tribes)
        write_tribe(play, pen, tribe);
}

void show_rivals(PlayScreen *play)
{
    show_page(play->ui, "Rivals: what you know", write_rivals, play);
}
