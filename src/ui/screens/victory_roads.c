#include "ui/screens/victory_roads.h"

#include "text/victory_text.h"
#include "ui/map/symbols.h"
#include "view/known.h"

VictoryProgress shown_progress(const Viewpoint *viewpoint, VictoryId victory, CivId civ)
{
    const World *world = viewpoint->world;
    if (viewpoint->person)
        return person_knowledge(viewpoint->person)
            ->victories.items[civ * world->rules->victories.count + victory];
    VictoryProgress progress = victory_progress(world, victory, civ, NULL);
    if (viewpoint->viewer != NONE)
        hide_secret_needs(&progress, world, civ, viewpoint->viewer);
    return progress;
}

static void write_road(RichText *rich, const Viewpoint *viewpoint, VictoryId victory, CivId id)
{
    const World *world = viewpoint->world;
    const Civ *civ = civ_of(world, id);
    VictoryProgress progress = shown_progress(viewpoint, victory, id);
    Line figures = victory_progress_line(world->rules, victory, &progress);
    if (!*figures.text)
        return;
    rich_text_label(rich, " ");
    rich_text_add(rich, civ_look(world, id), "%s: ", id == viewpoint->viewer ? "You" : civ->name);
    rich_text_add(rich, LOOK_PLAIN, "%s", figures.text);
    int32_t first = victory_first_turn(world, victory, &progress);
    if (id == viewpoint->viewer && world->turn < first)
        rich_text_add(rich, LOOK_FAINT, "; from turn %d", first);
    if (claimed_victory(world, civ) == victory)
        rich_text_add(rich, LOOK_WARNING, "; at %s, it %s", city_of(world, civ->claim_city)->name,
                      claim_state_line(world, civ).text);
}

void write_victory_roads(RichText *rich, const Viewpoint *viewpoint, int32_t rivals)
{
    const World *world = viewpoint->world;
    for (VictoryId id = 0; id < world->rules->victories.count && victories_apply(world); id++) {
        if (world->rules->victories.items[id].when == WON_BY_GOALS)
            continue;
        Ranking nearest = {0};
        for (CivId civ = 0; civ < barbarians_of(world); civ++) {
            VictoryProgress progress = shown_progress(viewpoint, id, civ);
            if (victory_is_open(world, id, civ))
                ARRAY_PUSH(nearest, (Ranked){civ, -progress_percent(&progress)});
        }
        ranking_sort(&nearest);
        rich_text_fact(rich, world->rules->victories.items[id].about.name, "%s",
                       victory_needs_line(world->rules, id).text);
        int32_t shown = 0;
        EACH (const Ranked, each, nearest)
            if (each->id == viewpoint->viewer || shown++ < rivals ||
                claimed_victory(world, civ_of(world, each->id)) == id)
                write_road(rich, viewpoint, id, each->id);
        ARRAY_FREE(nearest);
        rich_text_end(rich);
    }
}
