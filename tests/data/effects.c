/* Every effect of the vocabulary changes play. Each trial plays one scene twice, without the effect
 * and with it, and compares one figure. An effect that can be narrowed is also tried on the wrong
 * subject, where it must do nothing. */
#include "support/scenes.h"

typedef struct {
    const char *amount;
    int32_t (*figure)(Fixture *game);
    Trend trend;
    const char *scene;
    const char *subject;   /* one on which it acts in this scene, if it can be narrowed */
    const char *buildings; /* in blue's city */
} Trial;

// clang-format off
#define TRIAL(effect, amount_, figure_, trend_, ...) \
    [EFFECT_##effect] = {.amount = amount_, .figure = figure_, .trend = trend_, .scene = __VA_ARGS__}

static const Trial TRIALS[EFFECT_COUNT] = {
    TRIAL(FOOD, "+2", food_stored, RISES, ""),
    TRIAL(PRODUCTION, "+2", work_done, RISES, ""),
    TRIAL(GOLD, "+2", treasury, RISES, ""),
    TRIAL(SCIENCE, "+2", knowledge, RISES, ""),
    TRIAL(GROWTH, "+50%", food_stored, RISES, ""),
    TRIAL(INDUSTRY, "+50%", work_done, RISES, ""),
    TRIAL(TRADE, "+50%", treasury, RISES, ""),
    TRIAL(LEARNING, "+50%", knowledge, RISES, ""),
    TRIAL(BORDERS, "+300%", territory, RISES, ""),
    TRIAL(GREAT_POINTS, "+40", great_people, RISES, "[cities]\ngreat_cost = 50\n"),
    TRIAL(CITY_STRENGTH, "+100%", alder_after_attack, RISES, INTRUDER("warrior")),
    TRIAL(CITY_HEALTH, "+50", alder_after_attack, RISES, INTRUDER("warrior")),
    TRIAL(CITY_RANGE, "+1", shots, RISES, "[cities]\nrange = 2\nsight = 3\n" GROUP("theirs", "red", "warrior", "5,2")),
    TRIAL(IMPROVEMENT_FOOD, "+2", food_stored, RISES, "", "farm"),
    TRIAL(IMPROVEMENT_PRODUCTION, "+2", work_done, RISES, "", "farm"),
    TRIAL(IMPROVEMENT_GOLD, "+2", treasury, RISES, "", "farm"),
    TRIAL(TERRAIN_FOOD, "+1", food_stored, RISES, "", "grassland"),
    TRIAL(TERRAIN_PRODUCTION, "+1", work_done, RISES, "", "grassland"),
    TRIAL(TERRAIN_GOLD, "+1", treasury, RISES, "", "grassland"),
    TRIAL(IRON_WORK, "+1", iron_stock, RISES, MINE("50")),
    TRIAL(LEATHER_WORK, "+1", leather_stock, RISES, HERD),
    TRIAL(EXTRACTION, "+50%", leather_stock, RISES, HERD "[building tannery]\neffects = leather_work +9\n", .buildings = "tannery"),
    TRIAL(EQUIP, "", recruits, RISES, ""),
    TRIAL(START_EXPERIENCE, "+5", recruit_experience, RISES, "", .buildings = "barracks"),
    TRIAL(WONDER, "", beacon_won, RISES, ""),

    TRIAL(IRON_THRIFT, "+100%", iron_stock, RISES, MINE("3"), .buildings = "smithy"),
    TRIAL(UPKEEP, "-50%", treasury, RISES, COSTLY),
    TRIAL(FREE_GROUPS, "+1", treasury, RISES, COSTLY),
    TRIAL(RUSH_COST, "-50%", gold_after_rush, RISES, ""),
    TRIAL(UPGRADE_COST, "-50%", gold_after_upgrade, RISES, GROUP("ours", "blue", "warrior", "2,2")),
    TRIAL(WORK_SPEED, "+900%", farms_finished, RISES, GROUP("ours", "blue", "worker", "3,2")),
    TRIAL(NEW_CITY_SIZE, "+2", colony_size, RISES, OURS("settler")),
    TRIAL(EMBARK, "", steps_to_sea, RISES, GROUP("ours", "blue", "warrior", "3,5")),
    TRIAL(EQUIP_TIME, "-50%", recruits, RISES, HERD, .buildings = "barracks, tannery"),
    TRIAL(ATTACK_DELAY, "-75%", waves, RISES, RAID("8 turns", "9")),
    TRIAL(WAVE_SIZE, "+100%", wave_soldiers, RISES, RAID("0", "9")),

    TRIAL(STRENGTH, "+50%", harm_dealt, RISES, DUEL, "melee"),
    TRIAL(ATTACK, "+50%", harm_dealt, RISES, DUEL, "melee"),
    TRIAL(DEFENCE, "+50%", harm_taken, FALLS, DUEL, "melee"),
    TRIAL(AGAINST, "+50%", harm_dealt, RISES, OURS("warrior") THEIRS("horseman"), "mounted"),
    TRIAL(AGAINST_BARBARIANS, "+50%", harm_dealt, RISES, OURS("warrior") GROUP("theirs", "barbarians", "warrior", "8,2")),
    TRIAL(AGAINST_CITIES, "+50%", harm_to_karth, RISES, GROUP("ours", "blue", "warrior", "12,2"), "melee"),
    TRIAL(COVER, "+50%", harm_taken, FALLS, OURS("warrior") THEIRS("archer"), "melee"),
    TRIAL(MELEE_DEFENCE, "+50%", harm_taken, FALLS, DUEL, "melee"),
    TRIAL(TERRAIN_STRENGTH, "+50%", harm_dealt, RISES, DUEL, "grassland"),
    TRIAL(HOME_STRENGTH, "+50%", harm_dealt, RISES, GROUP("ours", "blue", "warrior", "4,2") INTRUDER("warrior")),
    TRIAL(FLANKING, "+50%", harm_dealt, RISES, DUEL GROUP("second", "blue", "warrior", "9,2"), "melee"),
    TRIAL(MOVES, "+1", steps_east, RISES, OURS("warrior"), "melee"),
    TRIAL(SIGHT, "+1", foe_in_sight, RISES, OURS("warrior") GROUP("theirs", "red", "warrior", "10,2"), "melee"),
    TRIAL(RANGE, "+1", harm_dealt, RISES, OURS("archer") GROUP("theirs", "red", "warrior", "10,2") "[unit archer]\nsight = 3\n", "ranged"),
    TRIAL(SOLDIERS, "+2", merged_size, RISES, OURS("warrior") "soldiers = 8\n" GROUP("second", "blue", "warrior", "8,2"), "melee"),
    TRIAL(GROUP_SIZE, "+50%", merged_size, RISES, OURS("warrior") "soldiers = 8\n" GROUP("second", "blue", "warrior", "8,2"), "melee"),
    TRIAL(HEAL, "+10", health_after_rest, RISES, WOUNDED, "melee"),
    TRIAL(MARCH, "", health_after_walk, RISES, WOUNDED, "melee"),
    TRIAL(HIT_AND_RUN, "", steps_after_attack, RISES, OURS("horseman") THEIRS("warrior"), "mounted"),
    TRIAL(PATHFINDER, "", steps_east, RISES, GROUP("ours", "blue", "warrior", "6,5"), "forest"),
    TRIAL(IGNORE_ZONES, "", steps_east, RISES, GROUP("ours", "blue", "horseman", "7,1") THEIRS("warrior"), "mounted"),
    TRIAL(EXPERIENCE, "+100%", experience_after_kill, RISES, KILL, "melee"),
    TRIAL(LOOT, "+100%", gold_after_pillage, RISES, OURS("warrior") "[hex 7,2]\nimprovement = farm\n"),
    TRIAL(KILL_GOLD, "+2", gold_after_kill, RISES, KILL),
    TRIAL(KILL_SCIENCE, "+2", science_after_kill, RISES, KILL),
    TRIAL(KILL_GEAR, "+0.5", gear_after_kill, RISES, KILL),
    TRIAL(KILL_HEAL, "+20", health_after_kill, RISES, KILL),

    TRIAL(RAMPAGE, "", harm_to_the_next, RISES, TWO_KILLS, "melee"),
    TRIAL(FURY, "+50%", harm_dealt, RISES, OURS("warrior") "soldiers = 4\n" THEIRS("warrior"), "melee"),
    TRIAL(VETERANCY, "+50%", harm_dealt, RISES, VETERANS THEIRS("warrior"), "melee"),
    TRIAL(CITY_SHOTS, "+1", shots, RISES, INTRUDER("warrior")),
    TRIAL(CITY_LIMIT, "3", food_stored, FALLS, ""),
    TRIAL(ENDLESS_IRON, "", iron_stock, RISES, MINE("3"), .buildings = "smithy"),
    TRIAL(FREE_HORSES, "", can_ride, RISES, ""),
    TRIAL(FREE_CITIES, "+1", knowledge, RISES, SPRAWL),
    TRIAL(LEVY, "-100%", levy_owed, FALLS, "", .buildings = "barracks"),
    TRIAL(MERCENARY_COST, "-50%", gold_after_hiring, RISES, FOR_HIRE),
    TRIAL(RESISTANCE, "-50%", outpost_resistance, FALLS, OUTPOST),
};
// clang-format on

static int32_t figure_with(const Trial *trial, const char *effects)
{
    Text scene = {0};
    text_add(&scene, "[relic tried]\neffects = %s\n%s", effects, trial->scene);
    Fixture *game = fixture_new(SCENE_BOARD, "relics = tried",
                                trial->buildings ? trial->buildings : "none", scene.bytes);
    text_free(&scene);
    int32_t figure = trial->figure(game);
    fixture_free(game);
    return figure;
}

static void expect(const Trial *trial, const EffectInfo *word, const char *subject, int32_t plain,
                   int trend)
{
    Line effect = line_of("%s %s %s", word->name, subject, trial->amount);
    int32_t figure = figure_with(trial, effect.text);
    if (compare_numbers(figure, plain) != trend)
        fail_now("'%s' takes the figure from %d to %d", effect.text, plain, figure);
}

/* Something of that kind that plays no part in any scene. */
static const char *bystander(KindId kind)
{
    if (kind == KIND_TERRAIN)
        return "tundra";
    return kind == KIND_IMPROVEMENT ? "pasture" : "naval";
}

static void effect_changes_play(void **state)
{
    EffectKind kind = *(EffectKind *)*state;
    const EffectInfo *word = &EFFECT_INFO[kind];
    const Trial *trial = &TRIALS[kind];
    if (!trial->figure || (word->subject != KIND_COUNT && !trial->subject))
        fail_now("'%s' needs a trial, with a subject if it can be narrowed", word->name);
    int32_t plain = figure_with(trial, "none");
    expect(trial, word, "", plain, trial->trend);
    if (trial->subject) {
        expect(trial, word, trial->subject, plain, trial->trend);
        expect(trial, word, bystander(word->subject), plain, 0);
    }
}

int main(void)
{
    EffectKind kinds[EFFECT_COUNT];
    struct CMUnitTest tests[EFFECT_COUNT];
    for (EffectKind kind = 0; kind < EFFECT_COUNT; kind++) {
        kinds[kind] = kind;
        tests[kind] = (struct CMUnitTest){.name = EFFECT_INFO[kind].name,
                                          .test_func = effect_changes_play,
                                          .initial_state = &kinds[kind]};
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
