#include "rules/rules.h"

#define WEIGHTS(key, sign, usual, help)                                                            \
    [sign] = FIELD_AS(key, ChanceRules, weights[sign], usual, help,                                \
                      NUMBERS(-MAX_CHANCE_WEIGHT, MAX_CHANCE_WEIGHT))

/* The defaults are for the rules of 1.0, in which a human seat wins by lasting. */
static const Field CHANCE_FIELDS[SIGN_COUNT] = {
    WEIGHTS("score", SIGN_SCORE, "100, 400", "For the logarithm of a side's score."),
    WEIGHTS("finish", SIGN_FINISH, "300",
            "For that of its best score, over the root of the turns left."),
    WEIGHTS("soldiers", SIGN_SOLDIERS, "0", "For the logarithm of its soldiers."),
    WEIGHTS("cities", SIGN_CITIES, "0", "For that of its cities."),
    WEIGHTS("citizens", SIGN_CITIZENS, "0", "For that of its citizens."),
    WEIGHTS("techs", SIGN_TECHS, "0", "For that of its techs."),
    WEIGHTS("towers", SIGN_TOWERS, "0", "For each watchtower that it holds."),
    WEIGHTS("capital", SIGN_CAPITAL, "100", "For its own capital, by how whole its defences are."),
    WEIGHTS("capitals", SIGN_CAPITALS, "0", "For its share of all the capitals."),
    WEIGHTS("progress", SIGN_PROGRESS, "100",
            "For the square of its progress to its nearest victory."),
    WEIGHTS("rising", SIGN_RISING, "100", "For raising the last stage of a wonder."),
    WEIGHTS("claim", SIGN_CLAIM, "150", "For a claim that is in time; more as it nears its end."),
    WEIGHTS("skill", SIGN_SKILL, "0", "For the logarithm of its AI's `effort`."),
    WEIGHTS("human", SIGN_HUMAN, "50, 100, 150, 500", "For having a human seat."),
    WEIGHTS("nobody", SIGN_NOBODY, "-100, -300",
            "For the human seats' falling before anyone wins."),
    WEIGHTS("outscored", SIGN_OUTSCORED, "0",
            "For that, by the logarithm of the best rival's score over theirs."),
};

const SectionKind CHANCE_KIND = {
    "chance",
    "How a spectator is told each side's chance of winning. A side's odds are e to the sum of its "
    "signs, each times its weight. A weight is in hundredths, and is a list of values at even "
    "steps "
    "from the first turn to the last.",
    KIND_OF(ChanceRules, chance, CHANCE_FIELDS), .optional = true};
