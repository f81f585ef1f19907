#include "rules/rules.h"

const GameVictoryKey GAME_VICTORY_KEYS[] = {
    {"beacon_turns", "beacon", "turns", offsetof(VictoryRule, turns)},
    {"conquest_lead", "conquest", "army", offsetof(VictoryRule, needs[NEED_ARMY])},
    {"score_conquest", "conquest", "score", offsetof(VictoryRule, score)},
    {"score_beacon", "beacon", "score", offsetof(VictoryRule, score)},
    {"score_endurance", "endurance", "score", offsetof(VictoryRule, score)},
    {"score_goal", "goal", "score", offsetof(VictoryRule, score)},
};

#define GAME(member, value, help) FIELD_AS(#member, GameRules, member, REQUIRED, help, value)
#define OF_VICTORY(place, key, value, what)                                                        \
    FIELD_AS(key, GameRules, victory_keys[place], UNSET, "Sets " what ".", value)

static const Field GAME_FIELDS[] = {
    GAME(turn_length, DURATION(1000, 600000), "Game clock in one turn."),
    GAME(attack_check, DURATION(100, MAX_DURATION), "Time between checks of scripted attacks."),
    GAME(peacetime, DURATION(0, MAX_DURATION),
         "With two or more human seats, no civilization may attack another before this."),
    GAME(size, ID(KIND_SIZE), "The size of a run, unless another is chosen."),
    GAME(map, ID(KIND_MAP_TYPE), "The map type, unless another is chosen."),
    GAME(difficulty, ID(KIND_DIFFICULTY), "The difficulty, unless another is chosen."),
    GAME(eras, TEXTS(MAX_NAME_BYTES), "The names of the eras, earliest first."),
    FIELD(GameRules, era_effects, EFFECTS, UNSET,
          "What a realm gains with each era after its first, in a generated game."),
    GAME(relic_choices, NUMBER(1, 9), "How many relics a draft offers to choose from."),
    FIELD(GameRules, draft_lean, PERCENT(0, 10000), "0",
          "Added to a relic's odds of being a draft's first card: once for a theme that it shares "
          "with one held, and once, four times, nine times for one, two, three held of its family. "
          "A people's family counts as one more, and a finished set as just one."),
    FIELD(GameRules, era_drafts, NUMBER(0, 9), "0",
          "The least drafts that a realm has in each era of a generated game. Research makes up "
          "those that it has not found, the first with its first tech of the era."),
    FIELD(GameRules, draft_techs, NUMBER(1, 99), "1", "The techs from one of those to the next."),
    FIELD(GameRules, draft_gap, TURNS(1, MAX_TURNS), UNSET,
          "In a generated game, any tech gives a draft to a realm that has had none for so long, "
          "before the pace."),
    FIELD(GameRules, ruin_drafts, NUMBER(0, 99), UNSET,
          "In a generated game, ruins give a realm so many drafts for each era that it has "
          "reached, and after that gold."),
    FIELD(GameRules, event_gap, RANGE(1, MAX_TURNS), "12-20",
          "Turns between a realm's events, before the pace. The first comes a third sooner."),
    FIELD(GameRules, payoff_turns, TURNS(0, MAX_TURNS), "12",
          "An answer to an event is offered only if its effects can run their time, or so many "
          "turns. An ambition is offered only if so many will be left halfway to its deadline."),
    FIELD(GameRules, first_ambition, TURNS(1, MAX_TURNS), "6",
          "The turn of the first offer of ambitions, before the pace."),
    FIELD(GameRules, ambition_choices, NUMBER(1, MAX_AMBITION_CHOICES), "3",
          "How many ambitions an era offers to choose from."),
    GAME(score_city, NUMBER(0, 1000), "Score for each city."),
    GAME(score_citizen, NUMBER(0, 1000), "Score for each citizen."),
    GAME(score_tech, NUMBER(0, 1000), "Score for each tech."),
    GAME(score_soldier, NUMBER(0, 1000), "Score for each living soldier."),
    GAME(score_kill, NUMBER(0, 1000), "Score for each enemy soldier slain."),
    GAME(score_camp, NUMBER(0, 1000), "Score for each camp cleared."),
    GAME(score_relic, NUMBER(0, 1000), "Score for each relic."),
    GAME(score_turn_saved, NUMBER(0, 1000), "A winner's score for each turn left unplayed."),
    FIELD(GameRules, score_survival, NUMBER(0, 100000), "0",
          "Score for standing, but not winning, as the last turn ends."),
    OF_VICTORY(0, "beacon_turns", TURNS(1, 1000), "`turns` in [victory beacon]"),
    OF_VICTORY(1, "conquest_lead", PERCENT(0, 10000), "`army` in [victory conquest]"),
    OF_VICTORY(2, "score_conquest", NUMBER(0, 100000), "`score` in [victory conquest]"),
    OF_VICTORY(3, "score_beacon", NUMBER(0, 100000), "`score` in [victory beacon]"),
    OF_VICTORY(4, "score_endurance", NUMBER(0, 100000), "`score` in [victory endurance]"),
    OF_VICTORY(5, "score_goal", NUMBER(0, 100000), "`score` in [victory goal]"),
};

static void check_game(const Rules *rules, const void *rule, ErrorReport *report)
{
    (void)rules;
    const GameRules *game = rule;
    if (game->eras.count > MAX_ERAS)
        report_error(report, location_of_key(&game->about, "eras"), "%d eras; the limit is %d",
                     game->eras.count, MAX_ERAS);
}

const SectionKind GAME_KIND = {"game", "The clock, the defaults of a new run, and score.",
                               KIND_OF(GameRules, game, GAME_FIELDS), .check = check_game};

static const Field START_FIELDS[] = {
    FIELD(StartRules, gold, NUMBER(0, 1000000), "0", "Gold in the treasury."),
    FIELD(StartRules, iron_gear, NUMBER(0, 100000), "0", "Iron gear in stock."),
    FIELD(StartRules, leather_gear, NUMBER(0, 100000), "0", "Leather gear in stock."),
    FIELD(StartRules, city_size, NUMBER(1, MAX_CITY_SIZE), "1", "The size of the capital."),
    FIELD(StartRules, buildings, IDS(KIND_BUILDING), UNSET, "Buildings in the capital."),
    FIELD(StartRules, units, ID_SERIES(KIND_UNIT), UNSET, "A piece for each, at full size."),
    FIELD(StartRules, techs, IDS(KIND_TECH), UNSET, "Techs known."),
};

const SectionKind START_KIND = {"start", "What each civilization starts with on a generated map.",
                                KIND_OF(StartRules, start, START_FIELDS)};

static const Field SIZE_FIELDS[] = {
    ABOUT_FIELDS(SizeRule),
    FIELD(SizeRule, width, NUMBER(MIN_MAP_WIDTH, MAX_MAP_WIDTH), REQUIRED, "Hexes across."),
    FIELD(SizeRule, height, NUMBER(MIN_MAP_HEIGHT, MAX_MAP_HEIGHT), REQUIRED, "Hexes down."),
    FIELD(SizeRule, civs, NUMBER(2, MAX_CIVS), REQUIRED, "Civilizations, unless chosen."),
    FIELD(SizeRule, turns, TURNS(1, MAX_TURNS), REQUIRED, "The last turn."),
    FIELD(SizeRule, pace, PERCENT(10, 1000), "100",
          "Scales the cost of techs, builds and growth, and the delays of attacks."),
    FIELD(SizeRule, effects, EFFECTS, UNSET,
          "Effects on every civilization, unless the map is drawn."),
};

const SectionKind SIZE_KIND = {
    "size", "A length of run. A size given as WxH plays like the nearest in area.",
    KIND_OF(SizeRule, sizes, SIZE_FIELDS), .limit = MAX_RULES};

static const Field DIFFICULTY_FIELDS[] = {
    ABOUT_FIELDS(DifficultyRule),
    FIELD(DifficultyRule, rival_skill, ID(KIND_SKILL), "regular",
          "The skill of every rival, unless its [civ] or --skills gives another."),
    FIELD(DifficultyRule, player_skill, ID(KIND_SKILL), "master",
          "The same for the AI when it plays a human seat."),
    FIELD(DifficultyRule, effects, EFFECTS, UNSET, "Effects on the human seats."),
    FIELD(DifficultyRule, rival_effects, EFFECTS, UNSET, "Effects on every rival."),
    FIELD(DifficultyRule, camps, PERCENT(0, 1000), "100", "Scales min_camps and max_camps."),
    FIELD(DifficultyRule, score, PERCENT(0, 1000), "100", "Scales a human seat's final score."),
};

const SectionKind DIFFICULTY_KIND = {"difficulty", "A difficulty. They are listed easiest first.",
                                     KIND_OF(DifficultyRule, difficulties, DIFFICULTY_FIELDS),
                                     .limit = MAX_RULES};
