#include "ui/screens/score_parts.h"

#include "game/score.h"
#include "ui/screens/standings_screen.h"
#include "view/known.h"

enum { LEAST_NAME_COLUMNS = 9, NAME_COLUMNS = 20, BONUS = SCORE_PART_COUNT /* for the ending */ };

static const char *part_name(int32_t part)
{
    return part == BONUS ? "ending" : SCORE_PART_NAMES[part];
}

static int32_t columns_of(int32_t part)
{
    return text_columns(part_name(part)) + 1;
}

static int32_t points_of(const World *world, CivId id, int32_t part)
{
    const Civ *civ = civ_of(world, id);
    return part == BONUS ? final_score(world, id) - civ_score(world, civ)
                         : score_part(world, civ, (ScorePart)part);
}

void draw_score_parts(Pen *pen, const Viewpoint *viewpoint)
{
    const World *world = viewpoint->world;
    Ranking ranking = rank_realms(viewpoint);
    IdList civs = {0}, parts = {0};
    EACH (const Ranked, realm, ranking)
        if (viewer_knows_secrets_of(world, viewpoint->viewer, realm->id) ||
            (world->outcome.over && !viewpoint->person))
            ARRAY_PUSH(civs, realm->id);
    int32_t name_columns = pen->area.width;
    for (int32_t part = 0; part <= BONUS; part++)
        EACH_ID (id, civs)
            if (points_of(world, id, part) != 0 && !id_list_has(&parts, part)) {
                ARRAY_PUSH(parts, part);
                name_columns -= columns_of(part);
            }
    name_columns = clamp(name_columns, LEAST_NAME_COLUMNS, NAME_COLUMNS);
    pen_column(pen, name_columns, LOOK_FAINT, "Points for");
    EACH_ID (part, parts)
        pen_column(pen, -columns_of(part), LOOK_FAINT, "%s", part_name(part));
    pen_newline(pen);
    EACH_ID (id, civs) {
        pen_column(pen, name_columns, civ_look(world, id), "%s", civ_of(world, id)->name);
        EACH_ID (part, parts)
            pen_column(pen, -columns_of(part), LOOK_PLAIN, "%d", points_of(world, id, part));
        pen_newline(pen);
    }
    ARRAY_FREE(ranking);
    ARRAY_FREE(civs);
    ARRAY_FREE(parts);
}
