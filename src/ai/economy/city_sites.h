/* Where new cities should go, by what a civilization has explored. */
#ifndef HEXREACH_AI_ECONOMY_CITY_SITES_H
#define HEXREACH_AI_ECONOMY_CITY_SITES_H

#include "ai/economy/needs_forecast.h"

/* The best site near the realm that no settler is bound for. */
CitySite find_city_site(const NeedsForecast *forecast);
/* The best for a settler so many turns old, however poor; NONE if there is none. The older it is,
 * the more a walk counts against a site. */
Hex site_for_settler(const NeedsForecast *forecast, const Turn *turn, const Piece *settler,
                     int32_t age);
/* Whether a city may stand there, with no other settler bound for a hex too near and no recent
 * failure. `settler` may be NULL. */
bool site_is_free(const NeedsForecast *forecast, Hex site, const Piece *settler);
/* Whether the realm has room for one more settler, if there is a site for it. */
bool could_use_settler(const NeedsForecast *forecast);

#endif
