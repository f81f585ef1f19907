/* What effects, yields and gear are worth to a realm as it stands. Nothing here knows any
 * particular building, tech or relic: they are all sums of effects. */
#ifndef HEXREACH_AI_ECONOMY_EFFECT_VALUES_H
#define HEXREACH_AI_ECONOMY_EFFECT_VALUES_H

#include "ai/economy/needs_forecast.h"

typedef struct {
    Worth total;
    const Effect *chief; /* the one that counts for most, or NULL if none counts */
} EffectsWorth;

/* City effects count in `city` alone, or in every city if it is NULL. */
EffectsWorth appraise_effects(const NeedsForecast *forecast, const City *city,
                              const Effects *effects);
/* The building's effects in that city, less its upkeep. */
EffectsWorth appraise_building(const NeedsForecast *forecast, const City *city,
                               const BuildingRule *building);
Worth worth_of_yields(const NeedsForecast *forecast, Yields yields);
/* Whether the improvement fits the tile's terrain or resource. */
bool improvement_suits(const ImprovementRule *improvement, Tile tile);
/* Of so much more gear a turn, of which `lacking` is needed for the equip rates. */
Worth gear_worth(const NeedsForecast *forecast, Gear gear, Centi amount, Centi lacking);
/* Of making so many soldiers stronger by a percentage. */
Worth strength_worth(const NeedsForecast *forecast, int32_t soldiers, int32_t percent);
/* The army that the realm plans for: never less than a few groups, however young the realm. */
int32_t planned_army_size(const NeedsForecast *forecast);
/* The same thing is worth a little more to one realm than to another, by the seed. */
Worth vary_worth_by_seed(const NeedsForecast *forecast, KindId kind, int32_t id, Worth worth);
/* The turns over which something that is ready in `delay` turns will pay. */
int32_t payback_turns(const NeedsForecast *forecast, int32_t delay);
static inline bool effect_is_defence(EffectKind kind)
{
    return kind >= EFFECT_CITY_STRENGTH && kind <= EFFECT_CITY_RANGE;
}

/* Whether the city was attacked lately, or an attack on it has been announced. */
bool city_is_threatened(const NeedsForecast *forecast, const City *city);

#endif
