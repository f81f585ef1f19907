#include "text/place_text.h"

#include <string.h>

static bool city_existed_by(const City *city, Hex hex, int32_t turn)
{
    return city->founded < turn || (city->founded == turn && city->hex == hex);
}

const City *nearest_known_city(const World *world, Hex hex, CivId reader, int32_t turn)
{
    const City *nearest = NULL;
    EACH_CITY (city, world)
        if (city_existed_by(city, hex, turn) &&
            (reader == NONE || civ_knows_site(world, reader, city->hex, SITE_CITY)) &&
            (!nearest || distance(world, hex, city->hex) < distance(world, hex, nearest->hex)))
            nearest = city;
    return nearest;
}

/* A reader knows its own cities by name, but needs to be told whose the others are. */
static Line landmark_line(const World *world, const City *city, CivId reader)
{
    CivId owner = reader == NONE ? NONE : known_tile(world, reader, city->hex)->owner;
    bool foreign = owner != NONE && owner != reader && city->founder != reader &&
                   strcmp(civ_of(world, owner)->name, city->name) != 0;
    return foreign ? line_of("%s's %s", civ_of(world, owner)->name, city->name)
                   : line_of("%s", city->name);
}

/* `city` may be NULL. */
static Place place_from(const World *world, const City *city, Hex hex, CivId reader)
{
    enum { NEAR = 6, FAR = 20 };
    int32_t away = city ? distance(world, hex, city->hex) : INT32_MAX;
    if (away > FAR)
        return (Place){line_of("in"), line_of("the wilds")};
    if (away == 0)
        return (Place){line_of("at"), line_of("%s", city->name), .at = true};
    return (Place){
        line_of("%s%s of", away > NEAR ? "far " : "", hex_bearing(world->grid, city->hex, hex)),
        landmark_line(world, city, reader), .near = true};
}

Line place_line_on(const World *world, Hex hex, CivId reader, int32_t turn)
{
    Place place = place_from(world, nearest_known_city(world, hex, reader, turn), hex, reader);
    return line_of("%s %s", place.relation.text, place.landmark.text);
}

Line place_line(const World *world, Hex hex, CivId reader)
{
    return place_line_on(world, hex, reader, INT32_MAX);
}

Place place_of(const World *world, Hex hex, CivId reader)
{
    return place_from(world, nearest_known_city(world, hex, reader, INT32_MAX), hex, reader);
}
