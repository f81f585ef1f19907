#include "support/full_scenario.h"

Text dump_of(const Rules *rules)
{
    Text dump = {0};
    rules_dump(rules, &dump);
    return dump;
}

const Rules *rules_from_dump(const Text *dump, ErrorReport *report)
{
    return rules_from_text(dump->bytes, (size_t)dump->length, report);
}

const char EXAMPLE_SCENARIO[] =
    "[scenario]\n"
    "name = The ford\n"
    "peacetime = 0\n"
    "[barbarians]\n"
    "min_camps = 0            ; with max_camps = 0, no new camps\n"
    "max_camps = 0\n"
    "[map]\n"
    "row = . . f f . . n n . . . .\n"
    "row =  . . f . . . . n . . , ~\n"
    "row = . . . . . . . . . . , ~\n"
    "[civ blue]\n"
    "control = human          ; human | auto | script (no autobuild) | idle (does nothing at all)\n"
    "[civ red]\n"
    "control = script\n"
    "team = 2                 ; by default each is its own team\n"
    "techs = all              ; or a list; by default none\n"
    "gold = 500\n"
    "army = iron_and_leather\n"
    "iron_equip_rate = 60s\n"
    "leather_equip_rate = 60s\n"
    "iron_gear = 20           ; in stock; by default 0\n"
    "leather_gear = 20\n"
    "max_soldiers = 60        ; by default no limit\n"
    "[city alder]             ; a civilization's first city is its capital\n"
    "civ = blue\n"
    "at = 1,1\n"
    "[city karth]\n"
    "civ = red\n"
    "at = 9,1\n"
    "buildings = barracks\n"
    "[post gate]\n"
    "civ = red\n"
    "at = 8,1\n"
    "type = melee\n"
    "line = back              ; front | back\n"
    "radius = 3\n"
    "[group gatekeepers]      ; civilians are written this way too, without soldiers\n"
    "civ = red                ; or barbarians\n"
    "unit = warrior\n"
    "soldiers = 9\n"
    "health = 100\n"
    "at = 8,1\n"
    "post = gate              ; optional\n"
    "[attack raid]\n"
    "civ = red\n"
    "repeat = no\n"
    "delay = 10 turns\n"
    "target = nearest_city\n"
    "soldiers = 18\n"
    "groups = 1 melee, 1 ranged     ; or mixed, also spelled random\n"
    "[camp north]             ; starts empty, with no spawn progress\n"
    "at = 4,0\n"
    "[hex 2,1]\n"
    "resource = iron\n"
    "deposit = 40             ; gear's worth of iron left\n"
    "improvement = mine\n"
    "road = yes\n";
