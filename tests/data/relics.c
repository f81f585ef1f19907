/* What each shipped relic, set and people does. A trial plays one scene twice, without it and with
 * it, and compares one figure. Each has a trial, and each of their triggers acts in one. */
#include "support/scenes.h"
#include "text/power_text.h"

#define ROUT OURS("warrior") "soldiers = 4\nhealth = 20\n" THEIRS("swordsman")
#define FRIEND GROUP("second", "blue", "warrior", "6,2") "health = 30\n"
#define RIDERS OURS("horseman") THEIRS("warrior")
#define ARCHERS OURS("archer") THEIRS("warrior")
#define FARM OURS("warrior") "[hex 7,2]\nimprovement = farm\n"
#define CAMP OURS("warrior") "[camp den]\nat = 8,2\n"
#define TOWER GROUP("second", "blue", "warrior", "7,4") "[hex 8,4]\ntower = yes\n"
#define RICH "[cities]\neffects = food +10, production +50, gold +50, science +50\n"
#define GROWING "[cities]\ngrowth_cost = 1\ngrowth_step = 1\n"
#define STUDY "[tech quick]\ncost = 1\n"

static int32_t army(Fixture *game)
{
    await_orders(game);
    return civ_soldiers(game->world, blue(game));
}

static int32_t army_after_attack(Fixture *game)
{
    harm_dealt(game);
    return army(game);
}

static int32_t army_later(Fixture *game)
{
    play_turns(game, 2);
    return army(game);
}

static int32_t army_after_pillage(Fixture *game)
{
    gold_after_pillage(game);
    return army(game);
}

static int32_t army_after_conquest(Fixture *game)
{
    outpost_resistance(game);
    return army(game);
}

static int32_t health_after_conquest(Fixture *game)
{
    outpost_resistance(game);
    return piece_named(game, "second")->health;
}

static int32_t army_after_camp(Fixture *game)
{
    assert_int_equal(walk(game, EAST, 1), 1);
    return army(game);
}

static int32_t citizens_after_camp(Fixture *game)
{
    army_after_camp(game);
    return alder(game)->size;
}

static int32_t strength_after_camp(Fixture *game)
{
    army_after_camp(game);
    play_turns(game, 1);
    await_orders(game);
    return piece_bonus(game->world, ours(game), EFFECT_STRENGTH);
}

static int32_t friend_after_attack(Fixture *game)
{
    harm_dealt(game);
    return piece_named(game, "second")->health + piece_named(game, "second")->moves;
}

static int32_t next_after_attack(Fixture *game)
{
    harm_dealt(game);
    return piece_named(game, "next")->health;
}

static int32_t gold_after_attack(Fixture *game)
{
    harm_dealt(game);
    return blue(game)->gold;
}

static int32_t iron_after_kill(Fixture *game)
{
    destroy_theirs(game);
    return blue(game)->gear[GEAR_IRON];
}

static int32_t food_after_kill(Fixture *game)
{
    destroy_theirs(game);
    return alder(game)->food;
}

static int32_t strength_after_losses(Fixture *game)
{
    harm_dealt(game);
    play_turns(game, 1);
    await_orders(game);
    return civ_effect(blue(game), EFFECT_STRENGTH, NONE);
}

static int32_t science_after_pillage(Fixture *game)
{
    gold_after_pillage(game);
    return blue(game)->science;
}

static int32_t farm_after_raid(Fixture *game)
{
    order(game, (Command){.kind = COMMAND_END_TURN});
    order(game, (Command){.kind = COMMAND_PILLAGE, .piece = piece_id(game, "theirs")});
    return tile_is_improved(*tile_at(game->world, at(game, 2, 1)));
}

static int32_t intruder_later(Fixture *game)
{
    play_turns(game, 1);
    await_orders(game);
    return piece_named(game, "theirs")->health;
}

static int32_t production(Fixture *game)
{
    await_orders(game);
    return alder(game)->facts.yields.of[PRODUCTION];
}

static int32_t treasury_later(Fixture *game)
{
    play_turns(game, 6);
    return blue(game)->gold;
}

static int32_t iron_after_building(Fixture *game)
{
    gold_after_rush(game);
    play_turns(game, 2);
    return blue(game)->gear[GEAR_IRON];
}

static int32_t health_after_upgrade(Fixture *game)
{
    gold_after_upgrade(game);
    return ours(game)->health;
}

static int32_t hirelings_experience(Fixture *game)
{
    gold_after_hiring(game);
    return piece_of(game->world, blue(game)->facts.pieces.items[0])->experience;
}

static void take_tower(Fixture *game)
{
    order_move(game, "second", 8, 4);
    play_turns(game, 1);
    await_orders(game);
}

static int32_t harm_with_tower(Fixture *game)
{
    take_tower(game);
    return harm_dealt(game);
}

static int32_t production_with_tower(Fixture *game)
{
    take_tower(game);
    return production(game);
}

static int32_t gold_with_tower(Fixture *game)
{
    take_tower(game);
    return treasury(game);
}

static int32_t colony_assets(Fixture *game)
{
    Hex hex = ours(game)->hex;
    colony_size(game);
    return city_at(game->world, hex)->buildings.count + city_at(game->world, hex)->production;
}

static int32_t work_after_tech(Fixture *game)
{
    order(game,
          (Command){.kind = COMMAND_RESEARCH, .subject = rule_named(game, KIND_TECH, "quick")});
    play_turns(game, 2);
    return alder(game)->production;
}

static int32_t harm_after_tech(Fixture *game)
{
    work_after_tech(game);
    return harm_dealt(game);
}

static int32_t strength_later(Fixture *game)
{
    play_turns(game, 2);
    return civ_effect(blue(game), EFFECT_STRENGTH, NONE);
}

static int32_t food_after_farm(Fixture *game)
{
    assert_int_equal(farms_finished(game), 1);
    return alder(game)->food;
}

static int32_t raided_army(Fixture *game)
{
    assert_true(waves(game) > 0);
    return army(game);
}

typedef struct {
    KindId kind;
    Trend trend;
    const char *id;
    int32_t (*figure)(Fixture *game);
    const char *scene, *buildings;
} Trial;

// clang-format off
#define RELIC(name, figure_, trend_, ...) {KIND_RELIC, trend_, #name, figure_, .scene = __VA_ARGS__}
#define SET(name, figure_, trend_, ...) {KIND_FAMILY, trend_, #name, figure_, .scene = __VA_ARGS__}
#define PEOPLE(name, figure_, trend_, ...) {KIND_PEOPLE, trend_, #name, figure_, .scene = __VA_ARGS__}

static const Trial TRIALS[] = {
    RELIC(black_cauldron, army_after_attack, RISES, ROUT, "barracks"),
    RELIC(dragons_teeth, army_after_attack, RISES, OURS("swordsman") "soldiers = 6\n" THEIRS("warrior") "soldiers = 4\nhealth = 20\n"),
    RELIC(flaying_knife, gear_after_kill, RISES, KILL),
    RELIC(oath_ring, friend_after_attack, RISES, ROUT FRIEND),
    RELIC(plague_mask, harm_dealt, RISES, ROUT),
    RELIC(ferrymans_coin, gold_after_attack, RISES, ROUT),
    RELIC(barrow_crown, harm_dealt, RISES, OURS("warrior") "soldiers = 4\n" THEIRS("warrior")),
    SET(grave, strength_after_losses, RISES, OURS("warrior") "health = 20\n" THEIRS("swordsman")),

    RELIC(firebrand, science_after_pillage, RISES, FARM),
    RELIC(firebrand, science_after_pillage, STAYS, OURS("warrior") "[hex 7,2]\nroad = yes\n"),
    RELIC(phoenix_feather, farm_after_raid, RISES, GROUP("theirs", "red", "warrior", "2,1")),
    RELIC(red_mask, harm_dealt, RISES, DUEL),
    RELIC(red_mask, harm_taken, RISES, DUEL),
    RELIC(blood_axe, harm_to_the_next, RISES, TWO_KILLS),
    RELIC(drowned_bell, steps_to_sea, RISES, GROUP("ours", "blue", "warrior", "3,5")),
    RELIC(drowned_bell, treasury, RISES, ""),
    RELIC(rams_head, health_after_conquest, RISES, OUTPOST FRIEND),
    RELIC(conquerors_yoke, outpost_resistance, FALLS, OUTPOST),
    RELIC(conquerors_yoke, army_after_conquest, RISES, OUTPOST, "barracks"),
    SET(ash, army_after_pillage, RISES, FARM, "barracks"),

    RELIC(lodestone, treasury_later, RISES, MINE("2") "[improvement mine]\nproduction = 0\n[economy]\ngear_limit = 99\n", "smithy"),
    RELIC(everburning_coal, production, RISES, RICH MINE("50")),
    RELIC(mountains_heart, iron_stock, RISES, MINE("3"), "smithy"),
    RELIC(smiths_hammer, iron_after_building, RISES, ""),
    RELIC(quenching_trough, health_after_upgrade, RISES, GROUP("ours", "blue", "warrior", "2,2") "health = 30\n"),
    RELIC(eagle_standard, merged_size, RISES, OURS("warrior") "soldiers = 8\n" GROUP("second", "blue", "warrior", "8,2")),
    RELIC(tyrants_crown, production, RISES, RICH),
    RELIC(tyrants_crown, knowledge, FALLS, RICH),
    SET(forge, harm_dealt, RISES, DUEL MINE("50")),

    RELIC(ghost_mare, army, RISES, "", "barracks"),
    RELIC(ghost_mare, can_ride, RISES, ""),
    RELIC(felt_tent, army_later, RISES, "", "barracks"),
    RELIC(hunting_horn, friend_after_attack, RISES, KILL GROUP("second", "blue", "warrior", "9,2")),
    RELIC(horsetail_banner, harm_with_tower, RISES, DUEL TOWER),
    RELIC(wind_bridle, steps_after_attack, RISES, RIDERS),
    RELIC(silver_spurs, harm_to_the_next, RISES, OURS("horseman") THEIRS("warrior") "soldiers = 1\n" GROUP("next", "red", "warrior", "9,2")),
    RELIC(seven_league_boots, steps_east, RISES, OURS("warrior")),
    SET(wind, harm_dealt, RISES, RIDERS),

    RELIC(wolf_banner, army_after_camp, RISES, CAMP, "barracks"),
    RELIC(hawk_hood, harm_dealt, RISES, ARCHERS),
    RELIC(green_cloak, steps_east, RISES, GROUP("ours", "blue", "warrior", "6,5")),
    RELIC(serpents_tooth, next_after_attack, FALLS, ARCHERS GROUP("next", "red", "warrior", "9,2")),
    RELIC(trophy_pole, strength_after_camp, RISES, CAMP),
    RELIC(antler_crown, harm_dealt, RISES, VETERANS THEIRS("warrior")),
    RELIC(moon_bow, harm_dealt, RISES, OURS("archer") GROUP("theirs", "red", "warrior", "10,2") "[unit archer]\nsight = 3\n"),
    SET(hunt, harm_dealt, RISES, ARCHERS),

    RELIC(masons_square, colony_assets, RISES, OURS("settler")),
    RELIC(boundary_stone, gold_after_kill, RISES, GROUP("ours", "blue", "swordsman", "4,2") INTRUDER("warrior") "soldiers = 4\n"),
    RELIC(tortoise_shield, harm_taken, FALLS, DUEL),
    RELIC(bramble_seed, intruder_later, FALLS, "[cities]\nrange = 1\n" GROUP("theirs", "red", "warrior", "4,2")),
    RELIC(alarm_bell, raided_army, RISES, THEIRS("warrior") "[attack raid]\nciv = red\ntarget = nearest_city\ngroups = mixed\ndelay = 0\nsoldiers = 9\n", "barracks"),
    RELIC(hermits_key, production, RISES, RICH),
    RELIC(watchers_eye, shots, RISES, INTRUDER("warrior")),
    SET(stone, shots, RISES, INTRUDER("warrior")),

    RELIC(toll_seal, gold_with_tower, RISES, TOWER),
    RELIC(misers_scales, gold_after_rush, RISES, ""),
    RELIC(usurers_ledger, treasury, RISES, ""),
    RELIC(sellswords_purse, gold_after_hiring, RISES, FOR_HIRE),
    RELIC(sellswords_purse, hirelings_experience, RISES, FOR_HIRE),
    RELIC(midas_glove, treasury, RISES, RICH),
    RELIC(midas_glove, food_stored, FALLS, RICH),
    RELIC(olive_branch, knowledge, RISES, "[trigger peace]\nturn = 1\ntruce = red\nlasts = 9\n"),
    RELIC(kings_ransom, treasury, RISES, COSTLY),
    SET(coin, harm_dealt, RISES, DUEL),

    RELIC(star_chart, knowledge, RISES, ""),
    RELIC(laurel_crown, knowledge, RISES, "[cities]\ngreat_cost = 1\n"),
    RELIC(book_of_battles, science_after_kill, RISES, KILL),
    RELIC(brazen_head, work_after_tech, RISES, STUDY),
    RELIC(blindfold, knowledge, RISES, RICH),
    RELIC(blindfold, harm_taken, RISES, DUEL),
    RELIC(philosophers_stone, knowledge, RISES, ""),
    RELIC(philosophers_stone, treasury, FALLS, ""),
    RELIC(sun_shard, production_with_tower, RISES, RICH TOWER),
    SET(star, strength_later, RISES, "[trigger lore]\nturn = 1\ntechs = pottery, archery\n"),

    RELIC(horn_of_plenty, treasury, RISES, GROWING),
    RELIC(founders_hearth, colony_size, RISES, OURS("settler")),
    RELIC(golden_sickle, food_after_farm, RISES, GROUP("ours", "blue", "worker", "3,2") "[difficulty normal]\neffects = work_speed +900%\n"),
    RELIC(healers_bowl, health_after_walk, RISES, WOUNDED),
    RELIC(ploughshare, army_later, RISES, GROWING, "barracks"),
    RELIC(pilgrims_staff, colony_assets, RISES, OURS("settler")),
    RELIC(pilgrims_staff, knowledge, RISES, SPRAWL),
    RELIC(widows_loom, levy_owed, FALLS, "", "barracks"),
    SET(hearth, production, RISES, RICH "[city big]\nciv = blue\nat = 6,4\nsize = 9\n"),

    PEOPLE(valefolk, army_later, RISES, GROWING, "barracks"),
    PEOPLE(karthi, iron_after_kill, RISES, KILL),
    PEOPLE(sarnai, can_ride, RISES, ""),
    PEOPLE(skeld, citizens_after_camp, RISES, CAMP),
    PEOPLE(ilmari, knowledge, RISES, RICH),
    PEOPLE(ilmari, harm_after_tech, RISES, DUEL STUDY),
    PEOPLE(zahiri, gold_after_hiring, RISES, FOR_HIRE),
    PEOPLE(fenni, food_after_kill, RISES, ARCHERS "soldiers = 1\nhealth = 20\n"),
    PEOPLE(fenni, steps_after_attack, RISES, ARCHERS),
    PEOPLE(durn, colony_assets, RISES, OURS("settler")),
};
// clang-format on

/* Marks the triggers that acted. A set is tried as one relic that does nothing, in a family whose
 * set is one. */
static int32_t figure_of(const Trial *trial, bool held, bool *acted)
{
    Text scene = {0};
    text_add(&scene, "%s", trial->scene);
    Line key = line_of("%s = %s", trial->kind == KIND_PEOPLE ? "people" : "relics",
                       trial->kind == KIND_FAMILY ? "token" : trial->id);
    if (trial->kind == KIND_FAMILY)
        text_add(&scene, "[family %s]\nset = 1\n[relic token]\nfamily = %s\n", trial->id,
                 trial->id);
    Fixture *game = fixture_new(SCENE_BOARD, held ? key.text : "",
                                trial->buildings ? trial->buildings : "none", text_string(&scene));
    int32_t figure = trial->figure(game);
    EACH (const Event, event, game->events)
        if (held && event->kind == EVENT_TRIGGER_FIRED)
            acted[event->subject] = true;
    EACH (const Boon, boon, blue(game)->boons)
        acted[boon->trigger] = true;
    fixture_free(game);
    text_free(&scene);
    return figure;
}

static int32_t faults_of(const Rules *rules, KindId kind, int32_t id)
{
    const char *name = rules_id(rules, kind, id);
    bool acted[MAX_RULES] = {0};
    int32_t trials = 0, faults = 0;
    for (const Trial *trial = TRIALS; trial < TRIALS + COUNT_OF(TRIALS); trial++) {
        if (trial->kind != kind || strcmp(trial->id, name) != 0)
            continue;
        int32_t plain = figure_of(trial, false, acted), figure = figure_of(trial, true, acted);
        trials++;
        if (compare_numbers(figure, plain) != trial->trend && ++faults)
            print_error("%s takes figure %d from %d to %d\n", name, trials, plain, figure);
    }
    for (int32_t i = 0; i < rules->triggers.count; i++)
        if (trigger_is_power_of(&rules->triggers.items[i], kind, id) && !acted[i] && ++faults)
            print_error("no trial sets off trigger %s\n", rules_id(rules, KIND_TRIGGER, i));
    if (trials == 0 && ++faults)
        print_error("%s needs a trial\n", name);
    return faults;
}

static void each_does_what_it_should(void **state)
{
    KindId kind = *(KindId *)*state;
    const Rules *rules = rules_with("");
    int32_t faults = 0;
    for (int32_t id = 0; id < rules_count(rules, kind); id++)
        faults += faults_of(rules, kind, id);
    rules_release(rules);
    assert_int_equal(faults, 0);
}

/* A test or an event that has no words of its own would reach a card as it is typed. */
static void every_power_is_put_in_plain_words(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    EACH (const TriggerRule, power, rules->triggers) {
        Line words = power_line(rules, power);
        if (trigger_is_power(power) && (strpbrk(words.text, "_=<>") || strstr(words.text, " if ") ||
                                        !*trigger_outcomes_line(rules, power, NONE).text))
            fail_now("%s reads '%s'", power->about.id, words.text);
    }
    rules_release(rules);
}

int main(void)
{
    KindId relics = KIND_RELIC, sets = KIND_FAMILY, peoples = KIND_PEOPLE;
    const struct CMUnitTest tests[] = {
        {"relics", each_does_what_it_should, .initial_state = &relics},
        {"sets", each_does_what_it_should, .initial_state = &sets},
        {"peoples", each_does_what_it_should, .initial_state = &peoples},
        cmocka_unit_test(every_power_is_put_in_plain_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
