#include "ui/encyclopedia/concept_articles.h"

#include "text/victory_text.h"

#include <string.h>

/* In a page, {kind.key} is that key's value, {~kind.key} the same at the game's pace, and
 * {^kind.key} a worker's turns at that pace; {@effect} lists the techs and buildings with that
 * effect, and {*victory} the victories; [id words] links to another page; and a line that starts
 * with '#' is a heading. */
typedef struct {
    const char *id, *name, *text;
} ConceptPage;

static const ConceptPage PAGES[CONCEPT_COUNT] = {
    [CONCEPT_BASICS] =
        {"basics", "How to play",
         "You hold a young realm on an unknown map, and you have one life. Keep your capital, and "
         "[victory win] before a rival does.\n"
         "#A good start\n"
         "Explore\tYour scouts go into the [fog fog] by themselves. Ruins hold [relics relics].\n"
         "Expand\tBuild a settler early and found a [cities city] near iron.\n"
         "Work\tLet your [workers worker] improve the land, hides and iron first.\n"
         "Arm\tSoldiers are not built. They are [equipping equipped] by themselves, as fast as you "
         "make [gear gear].\n"
         "Guard\t[barbarians Barbarians] raid what you leave open, and rivals send [waves waves].\n"
         "Attack\tSend your idle groups as a [waves wave] of your own, which leads itself.\n"
         "Spend\t[gold Gold] wins nothing in the bank. Rush builds and upgrade groups with it.\n"
         "#Nothing is hidden by chance\n"
         "[combat Combat] has no dice, so what you are shown before an attack is what will happen. "
         "Look at a barbarian to see what it wants. Every wave against you is announced."},
    [CONCEPT_VICTORY] =
        {"victory", "Victory and defeat",
         "A civilization that loses its capital is out: its cities go to the victor.\n\n"
         "{*victory}\n\n"
         "A victory that takes time is claimed before all, and every rival turns on the claimant. "
         "Before the last turn every rival makes a final assault on you. It is announced "
         "{~tactics.assault_notice} ahead, revised or called off as things change, and is larger "
         "for each extractor that the rival still has. To come through it without the best "
         "[score score] is to survive, which is a lesser ending."},
    [CONCEPT_TOWERS] =
        {"towers", "Watchtowers",
         "Watchtowers stand between the realms. Soldiers take one by stepping onto it, and it is "
         "theirs until an enemy does the same, so one that matters needs a guard. Barbarians leave "
         "it empty. All can see who holds each.\n\n"
         "Each gives\t{towers.effects}\nScore\t{towers.score}\n\n"
         "A wonder's stages can be built, and a [victory claim] that needs towers counts its "
         "turns, only while enough are held."},
    [CONCEPT_CITIES] =
        {"cities", "Cities",
         "A settler founds a city at least {cities.spacing} hexes from any other. Each citizen "
         "works one hex within its borders for food, production and [gold gold].\n\n"
         "Growth\tEach citizen eats {cities.appetite} food. What is left is stored: a second "
         "citizen takes {~cities.growth_cost}, and each after that {~cities.growth_step} more. "
         "[equipping Recruits] take a share of it.\n"
         "Borders\tThey start {cities.radius} from the city ({cities.capital_radius} from a "
         "capital) and spread hex by hex up to {cities.max_radius}, faster in a large city. They "
         "go round a camp until it is cleared.\n"
         "Citizens\tThey choose the best hexes by the city's focus. Pin a hex to have it always "
         "worked.\n"
         "Building\tProduction goes to the first item in the queue. With an empty queue, "
         "{economy.conversion} of it becomes gold.\n"
         "Sprawl\tEach city that you found beyond {cities.free_cities} costs the whole realm: "
         "{cities.sprawl_effects}. Those that you take cost nothing.\n"
         "Taken\tA taken city yields nothing for {~cities.resistance}, or half that with a "
         "garrison.\n\n"
         "Cities also defend themselves: see [sieges sieges]."},
    [CONCEPT_GOLD] =
        {"gold", "Gold and upkeep",
         "Gold comes from worked hexes, from buildings, and at {cities.citizen_gold} a turn from "
         "each citizen.\n\n"
         "Upkeep\tBuildings cost gold each turn, and so does each [groups group] but the cheapest "
         "{economy.free_groups}. A thin group costs as much as a full one, and one that has grown "
         "with the eras costs more in proportion.\n"
         "Rushing\t{economy.rush_cost} gold buys each point of production that a build still "
         "needs, once a turn in each city.\n"
         "Upgrades\tA group becomes a better unit for {economy.upgrade_cost} gold for each soldier "
         "and point of strength gained.\n"
         "Debt\tUnpaid groups fight {economy.debt_strength} worse. More than {economy.debt_limit} "
         "gold in debt, the newest desert each turn, until a full group's worth has gone or the "
         "rest can be paid."},
    [CONCEPT_RESEARCH] =
        {"research", "Research",
         "Each citizen makes {cities.citizen_science} science a turn, and buildings add more. "
         "Science is stored until it pays for a tech, so changing your mind wastes none.\n\n"
         "Pick any tech as your goal, however distant: all that it requires is learned first.\n\n"
         "Once you know {economy.usual_techs} techs, each adds {economy.tech_surcharge} to the "
         "cost "
         "of all the rest, so choose what to do without.\n\n"
         "The eras are {game.eras}. In a generated game, each that you enter gives you "
         "{game.era_effects}. [barbarians Barbarians] field whatever any civilization can."},
    [CONCEPT_WORKERS] =
        {"workers", "Workers and pillage",
         "Workers improve hexes within your borders, and can be left to do so by themselves. An "
         "improvement on a resource is an extractor: those on iron and hides feed your [gear "
         "gear], and one on horses allows mounted units.\n\n"
         "Roads\tTake {^economy.road_turns}. One move then covers {economy.road_speed} hexes.\n"
         "Pillage\tAn enemy group burns an improvement or road for {economy.pillage_gold} gold and "
         "{economy.pillage_heal} health. It gives nothing until it is repaired. What your own side "
         "has repaired outside its borders holds no loot for you.\n"
         "Repairs\tTake {^economy.repair_turns}, but far longer where iron, hides or horses were "
         "being drawn: see [raids raids].\n"
         "Capture\tA worker or settler with no group on its hex is taken by any enemy that enters "
         "it."},
    [CONCEPT_GEAR] =
        {"gear", "Gear",
         "Each soldier takes one gear, so gear is the limit on every army. There are two chains, "
         "and each runs at the pace of its slowest link.\n\n"
         "Iron\tA deposit, an extractor on it, and a workshop ({@iron_work}). Iron soldiers are "
         "the stronger, but deposits run out.\n"
         "Leather\tHides, an extractor on them, and a workshop ({@leather_work}). A capital also "
         "makes {economy.leather_trickle} a turn by itself.\n"
         "Soldiers\tA city [equipping equips] them if it has the building for it ({@equip}).\n\n"
         "Workshops rest at a stock of {economy.gear_limit}. Rivals depend on the same chains: "
         "[raids burn] an extractor, and their next [waves wave] comes late, or in leather."},
    [CONCEPT_RAIDS] =
        {"raids", "Raids",
         "Iron deposits are few and rich, and lie beyond a capital's shot. Pillage the extractor "
         "on one, or on hides, and its owner goes without that [gear gear] until a worker has "
         "rebuilt it. That takes {^economy.rebuild_turns}, unless the improvement says "
         "otherwise.\n\n"
         "Preview\tPoint at an enemy's extractor to see how many soldiers of that gear it would "
         "lack over {^economy.raid_count_turns}. This goes by the extractors that you have seen "
         "and the rates of its warlord; its stock, workshops and debts are hidden.\n"
         "Loot\tRaiders find {economy.pillage_gear} gear, and take more from the owner's stock, up "
         "to one each. It is yours once they begin a turn within your borders, and is lost with "
         "them. Barbarians take none.\n"
         "Stock\tA realm's stock lies at its extractors, in proportion to what they give. Of what "
         "a "
         "rival's raiders leave there, {economy.stock_burnt} burns.\n"
         "Report\tWhen that time is up, or the extractor is rebuilt, both sides are told what the "
         "raid cost. The rivals' screen keeps the sum.\n\n"
         "Guard your own: no one can burn a hex that a group holds."},
    [CONCEPT_EQUIPPING] =
        {"equipping", "Equipping soldiers",
         "You give standing orders on the army screen, and soldiers appear by themselves while "
         "there is [gear gear]. Each is the best unit that you know for his type and gear. He "
         "joins an understrength [groups group] of that unit within your borders, or starts a new "
         "one.\n\n"
         "Rate\tThe time between soldiers, on a clock on which a turn is {game.turn_length}. The "
         "quickest is {equip.fastest_rate}.\n"
         "Cost\tEach recruit takes {economy.levy} of one turn's growth and production from every "
         "[cities city], but cities can lose no more than all of it. So save gear in a calm, and "
         "equip it all at once before a [waves wave]: the map's panel shows the keys, and what you "
         "will have when the next wave is due. A [raids raid] can burn what you save.\n"
         "Shares\tHow recruits are divided among the group types.\n"
         "Rally point\tWhere new groups march.\n"
         "#Army modes\n"
         "Iron, then leather\tIron while there is any, and otherwise leather; one timer.\n"
         "Iron only\tWaits for iron.\n"
         "Leather only\tSaves the iron.\n"
         "Iron and leather\tBoth at once, on two timers. With no iron, both equip leather."},
    [CONCEPT_GROUPS] =
        {"groups", "Groups",
         "A group is some soldiers of one unit. Its group type sets its full size and what it "
         "counters, and each [research era] of a generated game makes groups larger. A hex holds "
         "one group and one civilian.\n\n"
         "Groups of one unit can merge, and a group can split. Those who change groups take a step "
         "to do it, and leave their experience, promotions and trenches behind. [gold Upkeep] is "
         "paid by the group, "
         "and it takes {combat.line_soldiers} soldiers to flank or to hold a [movement zone of "
         "control], so full groups serve best.\n\n"
         "A [combat fight] gives {combat.fight_experience} experience, and destroying a group "
         "{combat.kill_experience} more. The first promotion costs {combat.promotion_cost}, and "
         "each costs that much more than the last. A promotion also [healing heals] "
         "{combat.promotion_heal}."},
    [CONCEPT_MOVEMENT] =
        {"movement", "Movement",
         "Entering a hex uses the move cost of its terrain, and any move that is left is enough "
         "for one more hex. On roads one move covers {economy.road_speed} hexes.\n\n"
         "Zones\tA [groups group] of {combat.line_soldiers} or more holds the hexes around it. An "
         "enemy that steps from one such hex to another must stop.\n"
         "Water\tLand pieces can embark once you have the means ({@embark}). They then have "
         "{economy.embarked_moves} moves and defend at {combat.embarked_defence}.\n"
         "Friends\tYou can pass friends but not stop on them. An ally, or a group with a post, "
         "never takes your last move.\n"
         "Undo\tA move can be taken back until something is revealed, fought or taken."},
    [CONCEPT_COMBAT] =
        {"combat", "Combat",
         "There are no dice: the preview is exact. A blow grows with the striker's soldiers and "
         "with its strength against the other's, up to odds of {combat.max_odds} to 1.\n\n"
         "Melee\tHurts both sides. {combat.melee_lethality} of the damage kills, and the rest "
         "wounds.\n"
         "Ranged\tNeeds a line of sight and draws no answer. Only {combat.ranged_lethality} "
         "kills.\n"
         "Wounds\tBlows weaken toward {combat.wounded_strength} as health runs out. At "
         "{combat.rout_health} health a group is destroyed.\n"
         "#Modifiers\n"
         "Terrain\tRough ground shelters a defender.\n"
         "Fortifying\t{combat.fortify} for each turn dug in, for up to {combat.fortify_turns}.\n"
         "Flanking\t{combat.flanking} for each other [groups group] next to the enemy.\n"
         "Landing\t{combat.landing} when attacking from the water.\n"
         "Boarding\t{combat.boarding} when soldiers attack a ship hand to hand, which they can "
         "once they can embark. Embarked soldiers can always be attacked.\n"
         "Counters\tSome group types have a bonus against others.\n\n"
         "See also [healing healing] and [sieges sieges]."},
    [CONCEPT_HEALING] =
        {"healing", "Healing",
         "A group that neither moves nor attacks regains health: {combat.heal} a turn in the "
         "field, {combat.home_heal} within your borders and {combat.city_heal} in a city.\n\n"
         "Rest never brings back the dead. Only [equipping new soldiers] restore a group's "
         "numbers, and they join it only within your borders."},
    [CONCEPT_SIEGES] =
        {"sieges", "Sieges",
         "A city starts with {cities.health} health and regains {cities.heal} a turn. It shoots by "
         "itself at enemies within {cities.range} hexes, as {cities.defenders} soldiers.\n\n"
         "Strength\t{cities.strength}, with {cities.citizen_strength} for each citizen, "
         "{cities.army_strength} of its owner's best unit and {cities.garrison_strength} of its "
         "garrison.\n"
         "Taking\tShots wear a city down, but it falls only to a group type that takes cities. It "
         "is left with {cities.fallen_health} of its health.\n"
         "Sacking\t[barbarians Barbarians] never keep a city. They take {cities.sack_gold} of its "
         "owner's gold.\n\n"
         "Taking a capital puts its owner out of the game: see [victory victory]."},
    [CONCEPT_FOG] = {"fog", "Fog",
                     "A hex is unexplored, remembered or in sight. A remembered hex is drawn dim, "
                     "as you last saw it and without its pieces: a camp may have grown there "
                     "since.\n\n"
                     "High ground sees further, and tall terrain blocks the view. Cities see "
                     "{cities.sight} hexes, and allies share their sight.\n\n"
                     "[barbarians Camps] appear only where nobody is looking."},
    [CONCEPT_BARBARIANS] =
        {"barbarians", "Barbarians",
         "Camps grow in the [fog fog], {barbarians.min_camps} to {barbarians.max_camps} for each "
         "civilization, and send out groups until they are cleared. Enter a camp with a group to "
         "destroy it, take its loot and free its prisoners. The first that you clear in each era "
         "holds a [relics relic].\n\n"
         "Barbarians bite where you are weak and keep away from where you are strong. Look at one "
         "to see what it wants:\n\n"
         "Capture\tA civilian with no escort, above all else.\n"
         "Guard\tAn empty camp near by.\n"
         "Pillage\tAn improvement with no group on it, [workers extractors] first.\n"
         "Attack\tOnly when the trade is a good one.\n"
         "Sack\tA weak city, for its gold.\n"
         "Flee, heal\tWhen outmatched or hurt.\n"
         "Warband\tTo follow the chieftain of a [tribes tribe].\n"
         "Land\tA ship puts raiders ashore once. It also burns what stands by the water."},
    [CONCEPT_TRIBES] =
        {"tribes", "Tribes",
         "A run has {barbarians.tribes} tribes of [barbarians barbarians], each with its own units "
         "and tastes.\n\n"
         "Stronghold\tA camp left alone for {~barbarians.stronghold_turns} becomes one, |X|, with "
         "{barbarians.stronghold_defence} more defence and a chieftain. All are told where.\n"
         "Chieftain\tHis group, @, has {barbarians.chieftain_effects}. Kill it for a [relics "
         "relic]. "
         "A tribe has one at a time, and mourns him for {~barbarians.succession}.\n"
         "Warband\tHe draws groups from {barbarians.warband_call} hexes, and names a city once "
         "they have {barbarians.warband_odds} of its strength; {barbarians.sack_walls} more "
         "against walls with a garrison. Its owner is told, and he gathers for "
         "{barbarians.warband_notice} before he marches. No chieftain comes for a sacked realm for "
         "{~barbarians.warband_feast}.\n"
         "Ransom\tMost tribes sell a captured civilian back, and deliver it to your capital.\n"
         "Hire\tFor {~barbarians.hire_turns} a paid tribe leaves you alone and hunts your rival, "
         "near "
         "whose capital it raises {barbarians.hire_groups} groups. Everyone hears who paid, and a "
         "[truces truce] with that rival ends the hire. The realm that its warband is marching on "
         "pays {barbarians.hire_off} of the price."},
    [CONCEPT_WAVES] =
        {"waves", "Rivals and waves",
         "Each rival follows a warlord, whose habits you can learn. It [equipping equips] soldiers "
         "as fast as its gear allows, keeps some at posts, and launches the rest in waves once it "
         "has enough.\n\n"
         "You are told of every wave against you: who sends it, how many, from where, at what and "
         "about when. Meet it fortified on rough ground, near a [sieges city]. A wave goes home "
         "when it is down to {tactics.retreat_strength} of its soldiers.\n\n"
         "You can send waves too, from the list of targets or at any hex. Your nearest spare "
         "groups "
         "march and fight by themselves.\n\n"
         "Rivals obey your rules and are at war with each other too, but for [truces truces]. The "
         "difficulty sets their "
         "skill, and they get nothing but what it lists. With two or more human players nobody may "
         "attack for the first "
         "{~game.peacetime}."},
    [CONCEPT_TRUCES] =
        {"truces", "Truces and tribute",
         "A truce stops the war between two civilizations for {~diplomacy.term}. [waves Waves] "
         "between them go home, each side leaves the other's land and stays out, and their pieces "
         "pass through each other. Neither founds a city nearer than {diplomacy.city_distance} "
         "hexes to one of the other's. Once it is over they can make no other for "
         "{~diplomacy.rest}.\n\n"
         "The deals screen shows what each rival asks, and why. A rival asks less when it fears "
         "you or has another war, and more while its wave is out or if you have paid before. It "
         "pays tribute when you are the danger. It makes no truce with one who is about to win, "
         "nor one that would keep it from the last battle; and the weak make truces for nothing, "
         "to face a leader.\n\n"
         "Either side can break a truce, which then holds for {diplomacy.notice} more, and hands "
         "back any tribute that it took for the turns cut off, even into debt. All are told, and "
         "remember. A rival "
         "breaks a truce with one who is about to win, or has grown weak.\n\n"
         "A scenario has no truces unless it allows them."},
    [CONCEPT_MERCENARIES] = {"mercenaries", "Mercenaries",
                             "Gold hires a whole group at once, in any of your cities, on the "
                             "deals screen. They are the best leather soldiers of their type that "
                             "you know, take no [equipping gear], and are paid like any others.\n\n"
                             "They cost {diplomacy.mercenary_cost} gold for each soldier and point "
                             "of strength. Each group makes the next {diplomacy.mercenary_rise} "
                             "dearer, which wears off over {~diplomacy.mercenary_turns}. So they "
                             "can save a city, but cannot stand in for a mine.\n\n"
                             "A scenario has no mercenaries unless it allows them."},
    [CONCEPT_RELICS] =
        {"relics", "Ruins and relics",
         "A relic bends a rule for the rest of the run. A draft offers one of "
         "{game.relic_choices}, "
         "and those that you pass over do not come again. Its first card leans toward what you "
         "hold.\n\n"
         "Sets\tEach relic is of a family, and enough of one family make a set, which has a power "
         "of its own.\n"
         "Ruins\tThe first that you enter in each era give drafts, and the rest "
         "{economy.ruin_gold} gold.\n"
         "War\tThe first [barbarians camp] that you clear in each era gives one, and so does every "
         "[tribes chieftain] that you slay, and every [ambitions ambition] met.\n"
         "Research\tIf an era has given fewer than {game.era_drafts}, your techs make them up, and "
         "any tech gives one after {~game.draft_gap} without; but not in a scenario."},
    [CONCEPT_AMBITIONS] =
        {"ambitions", "Ambitions",
         "In each era you choose one of {game.ambition_choices} aims, each about the nearest thing "
         "of its kind in this world. The map marks its target, and follows one that moves. Meet it "
         "by its deadline for a draft of [relics relics].\n\n"
         "Failing costs nothing but the prize. If another takes the target first, you are offered "
         "new aims. If you end the turn without choosing, you take the first. Rivals have "
         "ambitions "
         "too."},
    [CONCEPT_EVENTS] =
        {"events", "Events",
         "Every {game.event_gap} turns of a standard run, your realm is put a dilemma that suits "
         "its state, and never the same one twice. Each answer does exactly what its card says. If "
         "you end the turn without answering, the last that you can pay for is taken.\n\n"
         "An event or an [ambitions ambition] waits while you have any other card or an envoy to "
         "answer. Rivals are put events too."},
    [CONCEPT_GREAT_PEOPLE] =
        {"great", "Great people",
         "A great person is spent once: on a great improvement, or on a gift that takes effect at "
         "once. An enemy that catches one alone kills it.\n\n"
         "From cities\tThe first takes {~cities.great_cost} points, and each later one "
         "{~cities.great_step} more. The capital and some buildings make them ({@great_points}).\n"
         "From battle\tThe first takes {~combat.great_cost} enemy soldiers slain, and each later "
         "one {~combat.great_step} more."},
    [CONCEPT_OMENS] =
        {"omens", "Omens and twists",
         "An omen is a hardship on top of the difficulty, and holds together with all those before "
         "it. A win with some opens the next in the menu of a new run, and each adds to the "
         "[score score]. A seed has the same map, rivals and first camps under any omens.\n\n"
         "A twist changes a rule for every realm alike. The daily run has one, and the next day "
         "another."},
    [CONCEPT_SCORE] =
        {"score", "Score",
         "City\t{game.score_city}\nCitizen\t{game.score_citizen}\n"
         "Tech\t{game.score_tech}\nSoldier\t{game.score_soldier}\n"
         "Enemy slain\t{game.score_kill}\nCamp cleared\t{game.score_camp}\n"
         "Relic\t{game.score_relic}\n"
         "Watchtower\t{towers.score}\n#At the end\nA [victory victory]\tits own "
         "score\nSurviving\t{game.score_survival}\nTurn to spare\t{game.score_turn_saved}\n"
         "\nA realm that is out of the game wins nothing, even if its team does. The "
         "difficulty scales the total, but raises it only against a rival led by the "
         "AI. Practice runs, runs with no rival, and runs that the AI helped to play "
         "are kept off the score table. See [victory victory]."},
};

const char *concept_name(Concept concept)
{
    return PAGES[concept].name;
}

static const Field *find_field(const char *name, KindId *kind)
{
    for (*kind = 0; *kind < KIND_COUNT; (*kind)++) {
        size_t length = strlen(KINDS[*kind]->name);
        if (strncmp(name, KINDS[*kind]->name, length) != 0 || name[length] != '.')
            continue;
        for (int32_t i = 0; i < KINDS[*kind]->field_count; i++)
            if (strcmp(KINDS[*kind]->fields[i].key, name + length + 1) == 0)
                return &KINDS[*kind]->fields[i];
    }
    return NULL;
}

/* A name that is no key stays in its braces, where a test finds it. */
static void add_value(RichText *rich, const Rules *rules, int32_t pace, const char *name)
{
    KindId kind;
    const Field *field = find_field(name + (*name == '~' || *name == '^'), &kind);
    if (!field) {
        rich_text_add(rich, LOOK_BAD, "{%s}", name);
        return;
    }
    const void *value = (const char *)rules_header(rules, kind, 0) + field->offset;
    int32_t scaled = *name == '~' ? at_pace(*(const int32_t *)value, pace) : 0;
    value = *name == '~' ? &scaled : value;
    const int32_t *number = value;
    Text text = {0};
    if (field->type == &TURNS_VALUE)
        text_add(&text, "%s",
                 (*name == '^' ? work_line(*number, pace) : count_line(*number, "turn")).text);
    else if (field->type == &EFFECTS_VALUE)
        text_add(&text, "%s", effects_line(rules, value).text);
    else
        field->type->write(rules, field, value, &text);
    rich_text_add(rich, LOOK_STRONG, "%s", text_string(&text));
    text_free(&text);
}

static void add_sources(RichText *rich, const Rules *rules, const char *effect)
{
    EffectSet wanted = 0;
    for (EffectKind kind = 0; kind < EFFECT_COUNT; kind++)
        if (strcmp(EFFECT_INFO[kind].name, effect) == 0)
            wanted = effect_bit(kind);
    ARRAY(ArticleId) sources = {0};
    for (TechId tech = 0; tech < rules->techs.count; tech++)
        if (rules->techs.items[tech].effects.kinds & wanted)
            ARRAY_PUSH(sources, (ArticleId){KIND_TECH, tech});
    for (BuildingId building = 0; building < rules->buildings.count; building++)
        if (rules->buildings.items[building].effects.kinds & wanted)
            ARRAY_PUSH(sources, (ArticleId){KIND_BUILDING, building});
    for (int32_t i = 0; i < sources.count; i++) {
        rich_text_add(rich, LOOK_PLAIN, "%s", i ? ", " : "");
        rich_text_topic(rich, rules, sources.items[i]);
    }
    if (sources.count == 0)
        rich_text_add(rich, LOOK_FAINT, "none in these rules");
    ARRAY_FREE(sources);
}

static void add_page_link(RichText *rich, char *link)
{
    const char *id = strsep(&link, " ");
    for (Concept concept = 0; concept < CONCEPT_COUNT; concept ++) {
        if (strcmp(PAGES[concept].id, id) == 0) {
            rich_text_link(rich, concept_topic(concept), link);
            return;
        }
    }
    rich_text_add(rich, LOOK_BAD, "{%s}", id);
}

static void add_sentences(RichText *rich, const Rules *rules, int32_t pace, char *rest)
{
    while (*rest) {
        size_t plain = strcspn(rest, "{[");
        rich_text_add(rich, LOOK_PLAIN, "%.*s", (int)plain, rest);
        char opening = rest[plain];
        if (!opening)
            return;
        rest += plain + 1;
        char *inside = strsep(&rest, "}]");
        if (opening == '[')
            add_page_link(rich, inside);
        else if (*inside == '@')
            add_sources(rich, rules, inside + 1);
        else
            add_value(rich, rules, pace, inside);
    }
}

static void add_victories(RichText *rich, const Rules *rules)
{
    for (VictoryId id = 0; id < rules->victories.count; id++) {
        rich_text_topic(rich, rules, (ArticleId){KIND_VICTORY, id});
        rich_text_add(rich, LOOK_PLAIN, ": %s", victory_needs_line(rules, id).text);
        rich_text_end(rich);
    }
}

void concept_write(RichText *rich, const Rules *rules, int32_t pace, Concept concept)
{
    Text page = {0};
    text_add(&page, "%s", PAGES[concept].text);
    for (char *rest = page.bytes; rest;) {
        char *line = strsep(&rest, "\n");
        if (*line == '#') {
            rich_text_heading(rich, line + 1);
        } else if (strcmp(line, "{*victory}") == 0) {
            add_victories(rich, rules);
        } else if (!*line) {
            rich_text_gap(rich);
        } else {
            if (strchr(line, '\t'))
                rich_text_label(rich, strsep(&line, "\t"));
            add_sentences(rich, rules, pace, line);
            rich_text_end(rich);
        }
    }
    text_free(&page);
}
