#include "world/mapgen/mapgen.h"

bool landscape_generate(Landscape *landscape, const Rules *rules, const Setup *setup, Line *why)
{
    (void)landscape, (void)rules, (void)setup;
    *why = line_of("maps cannot be generated yet");
    return false;
}

void landscape_free(Landscape *landscape)
{
    free(landscape->tiles);
    free(landscape->deposits);
}
