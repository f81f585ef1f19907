#include "ui/screens/equip_orders_form.h"

#include "game/economy/gear_chain.h"
#include "ui/encyclopedia/topics.h"
#include "ui/map/hex_description.h"
#include "ui/screens/equip_dial.h"

enum { SETTING_MODE, SETTING_RATE, SETTING_SHARE, SETTING_LIMIT, SETTING_RALLY };
enum { LIMIT_STEP = 9, HIGHEST_LIMIT = 999 };

static const char *const MODE_MEANINGS[ARMY_MODE_COUNT] = {
    [ARMY_IRON_THEN_LEATHER] =
        "Equips iron soldiers, and leather ones while there is no iron gear.",
    [ARMY_IRON_ONLY] = "Equips only iron soldiers, and waits while there is no iron gear.",
    [ARMY_LEATHER_ONLY] = "Equips only leather soldiers, and saves iron gear for upgrades.",
    [ARMY_IRON_AND_LEATHER] =
        "Equips both at once, each at its own rate: the fastest way to an army."};

static const char *const LEATHER_NOTES[ARMY_MODE_COUNT] = {
    [ARMY_IRON_THEN_LEATHER] = " It applies only while iron is short, so less may be wanted.",
    [ARMY_IRON_ONLY] = "",
    [ARMY_LEATHER_ONLY] = "",
    [ARMY_IRON_AND_LEATHER] =
        " Leather also makes up for iron that is short, so more may be wanted."};

/* The best that the civilization can equip of a type, or NONE. */
static UnitId best_unit_of_type(const Civ *civ, TypeId type)
{
    const UnitId *best = civ->facts.best[type];
    return best[GEAR_IRON] != NONE ? best[GEAR_IRON] : best[GEAR_LEATHER];
}

static Line share_line(const Rules *rules, const Civ *civ, TypeId type)
{
    int32_t total = 0, share = civ->orders.shares[type];
    for (TypeId each = 0; each < rules->types.count; each++)
        total += best_unit_of_type(civ, each) != NONE ? civ->orders.shares[each] : 0;
    return share ? line_of("%d%% of recruits", share * 100 / total) : line_of("none");
}

static Line rally_line(const World *world, const Civ *civ)
{
    Hex hex = civ->orders.rally;
    CityId id = hex == NONE ? NONE : nearest_city(world, hex, civ_bit(id_of_civ(world, civ)));
    if (id == NONE)
        return line_of(hex == NONE ? "at the barracks" : "on the map");
    const City *city = city_of(world, id);
    return city->hex == hex ? line_of("at %s", city->name)
                            : line_of("%d %s of %s", distance(world, city->hex, hex),
                                      compass_line(world, city->hex, hex).text, city->name);
}

void equip_form_build(Form *form, const Viewpoint *viewpoint, const Civ *civ)
{
    const Rules *rules = viewpoint->world->rules;
    const EquipOrders *orders = &civ->orders;
    form->count = 0;
    ARRAY_PUSH(
        *form,
        (FormRow){
            SETTING_MODE, 0, true, {"Gear"}, line_of("%s", army_mode_name(orders->rates.army))});
    for (Gear gear = 0; gear < GEAR_COUNT; gear++)
        if (mode_uses(orders->rates.army, gear))
            ARRAY_PUSH(*form, (FormRow){SETTING_RATE, gear, true,
                                        line_of("%s rate", capitalized(GEAR_NAMES[gear]).text),
                                        rate_line(rules, orders->rates.rates[gear])});
    for (TypeId type = 0; type < rules->types.count; type++)
        if (best_unit_of_type(civ, type) != NONE)
            ARRAY_PUSH(*form, (FormRow){SETTING_SHARE, type, true,
                                        line_of("%s", rules->types.items[type].about.name),
                                        share_line(rules, civ, type)});
    int32_t limit = orders->rates.max_soldiers;
    ARRAY_PUSH(*form,
               (FormRow){SETTING_LIMIT,
                         0,
                         true,
                         {"Stop at"},
                         limit == NONE ? line_of("no limit") : count_line(limit, "soldier")});
    ARRAY_PUSH(
        *form,
        (FormRow){SETTING_RALLY, 0, true, {"New groups"}, rally_line(viewpoint->world, civ)});
}

/* The first step from no limit stops near the army's present size. */
static int32_t stepped_limit(int32_t limit, int32_t soldiers, int32_t step)
{
    int32_t top = least(HIGHEST_LIMIT, (soldiers / LIMIT_STEP + 6) * LIMIT_STEP);
    if (limit == NONE)
        return step < 0 ? divide_up(soldiers, LIMIT_STEP) * LIMIT_STEP : NONE;
    return step > 0 && limit >= top ? NONE : most(0, limit + step * LIMIT_STEP);
}

/* Goes round the civilization's cities, and no rally point. */
static Hex stepped_rally(const World *world, const Civ *civ, int32_t step)
{
    const IdList *cities = &civ->facts.cities;
    const City *now = civ->orders.rally == NONE ? NULL : city_at(world, civ->orders.rally);
    int32_t place = now ? id_list_find(cities, id_of_city(world, now)) : NONE;
    place = step_with_wrap(place + 1, step, cities->count + 1) - 1;
    return place == NONE ? NONE : city_of(world, cities->items[place])->hex;
}

/* Whoever keeps to a single type does not want the next that they learn to join it unasked. */
static void step_share(EquipOrders *orders, const Rules *rules, const Civ *civ, TypeId type,
                       int32_t step)
{
    orders->shares[type] = clamp(orders->shares[type] + step, 0, MAX_SHARE);
    int32_t wanted = 0;
    for (TypeId each = 0; each < rules->types.count; each++)
        wanted += best_unit_of_type(civ, each) != NONE && orders->shares[each] > 0;
    for (TypeId each = 0; each < rules->types.count; each++)
        if (wanted == 1 && orders->shares[type] == 0 && best_unit_of_type(civ, each) == NONE)
            orders->shares[each] = 0;
}

EquipOrders equip_form_step(const FormRow *row, const World *world, const Civ *civ, int32_t step)
{
    EquipOrders orders = civ->orders;
    EquipRates *rates = &orders.rates;
    if (row->field == SETTING_MODE)
        rates->army = (ArmyMode)step_with_wrap(rates->army, step, ARMY_MODE_COUNT);
    else if (row->field == SETTING_RATE)
        rates->rates[row->index] = stepped_rate(world->rules, rates->rates[row->index], step);
    else if (row->field == SETTING_SHARE)
        step_share(&orders, world->rules, civ, row->index, step);
    else if (row->field == SETTING_LIMIT)
        rates->max_soldiers = stepped_limit(rates->max_soldiers, civ_soldiers(world, civ), step);
    else
        orders.rally = stepped_rally(world, civ, step);
    return orders;
}

static ArticleId explain_share(RichText *rich, const World *world, const Civ *civ, TypeId type)
{
    const Rules *rules = world->rules;
    const TypeRule *rule = &rules->types.items[type];
    rich_text_add(rich, LOOK_PLAIN, "The share of new soldiers who are");
    const char *joint = " ";
    for (Gear gear = 0; gear < GEAR_COUNT; gear++) {
        if (civ->facts.best[type][gear] == NONE)
            continue;
        rich_text_add(rich, LOOK_PLAIN, "%s", joint);
        rich_text_topic(rich, rules, (ArticleId){KIND_UNIT, civ->facts.best[type][gear]});
        rich_text_add(rich, LOOK_PLAIN, " in %s", GEAR_NAMES[gear]);
        joint = " or ";
    }
    rich_text_add(rich, LOOK_PLAIN, ". ");
    if (rule->needs_horses && !civ_has_horses(world, civ))
        rich_text_add(rich, LOOK_BAD, "You have no horses for them. ");
    rich_text_add(rich, LOOK_PLAIN, "%s", rule->about.description);
    return (ArticleId){KIND_GROUP_TYPE, type};
}

ArticleId equip_form_explain(RichText *rich, const FormRow *row, const World *world, const Civ *civ)
{
    if (row->field == SETTING_SHARE)
        return explain_share(rich, world, civ, row->index);
    if (row->field == SETTING_MODE)
        rich_text_paragraph(rich, LOOK_PLAIN, "%s", MODE_MEANINGS[civ->orders.rates.army]);
    else if (row->field == SETTING_RATE)
        rich_text_paragraph(
            rich, LOOK_PLAIN,
            "How many %s soldiers the barracks equip each turn, while that gear lasts.%s",
            GEAR_NAMES[row->index],
            row->index == GEAR_LEATHER ? LEATHER_NOTES[civ->orders.rates.army] : "");
    else if (row->field == SETTING_LIMIT)
        rich_text_paragraph(
            rich, LOOK_PLAIN,
            "Equipping stops while the army is this large, which saves gear and upkeep.");
    else
        rich_text_paragraph(
            rich, LOOK_PLAIN,
            "Recruits first fill up groups anywhere within your borders. The rest form new "
            "groups, which go here: choose a city, or any hex from the map.");
    return concept_topic(CONCEPT_EQUIPPING);
}
