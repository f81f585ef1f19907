/* What effects, yields and gear are worth to a realm as it stands. Nothing here knows any
 * particular building, tech or relic: they are all sums of effects. */
#ifndef HEXREACH_BASELINE_ECONOMY_EFFECT_VALUES_H
#define HEXREACH_BASELINE_ECONOMY_EFFECT_VALUES_H

#include "economy_needs_forecast.h"

typedef struct {
    Worth total;
    const Effect *chief; /* the one that counts for most, or NULL if none counts */
} Appraisal;

/* City effects count in `city` alone, or in every city if it is NULL. */
Appraisal old_appraise_effects(const Outlook *outlook, const City *city, const Effects *effects);
/* Its effects in that city, less its upkeep. */
Appraisal old_appraise_building(const Outlook *outlook, const City *city,
                                const BuildingRule *building);
Worth old_price_of(const Outlook *outlook, Yields yields);
/* By its terrain or its resource. */
bool old_improvement_suits(const ImprovementRule *improvement, Tile tile);
/* Of so much more gear a turn, of which `lacking` is needed for the equip rates. */
Worth old_gear_worth(const Outlook *outlook, Gear gear, Centi amount, Centi lacking);
/* Of making so many soldiers stronger by a percentage. */
Worth old_strength_worth(const Outlook *outlook, int32_t soldiers, int32_t percent);
/* The army that it plans for: never less than a few groups, however young the realm. */
int32_t old_planned_army(const Outlook *outlook);
/* The same thing is worth a little more to one realm than to another, by the seed. */
Worth old_to_taste(const Outlook *outlook, KindId kind, int32_t id, Worth worth);
/* The turns over which something that is ready in `delay` turns will pay. */
int32_t old_paying_turns(const Outlook *outlook, int32_t delay);
static inline bool effect_is_defence(EffectKind kind)
{
    return kind >= EFFECT_CITY_STRENGTH && kind <= EFFECT_CITY_RANGE;
}

/* It was attacked lately, or an attack on it has been announced. */
bool old_city_is_threatened(const Outlook *outlook, const City *city);

#endif
