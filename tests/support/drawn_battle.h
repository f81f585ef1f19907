/* A battle drawn in a few rows, and played by the tactics alone.
 *
 * A hex is drawn as its terrain and then its piece, or `_` for none. `@` is a city of ours and `#`
 * one of theirs. Our pieces are capitals; see UNITS. */
#ifndef HEXREACH_TESTS_SUPPORT_DRAWN_BATTLE_H
#define HEXREACH_TESTS_SUPPORT_DRAWN_BATTLE_H

#include "match/match_internal.h"
#include "support/fixture.h"

#include <ctype.h>
#include <string.h>

static const struct {
    char letter;
    const char *keys;
} UNITS[] = {{'w', "unit = warrior"},
             {'m', "unit = swordsman"},
             {'u', "unit = swordsman\nsoldiers = 4\nhealth = 25"},
             {'p', "unit = spearman"},
             {'a', "unit = archer"},
             {'h', "unit = horseman"},
             {'c', "unit = catapult"},
             {'k', "unit = worker"}};

/* Sight is long, so that all of a battle is in view. */
#define RULES                                                                                      \
    NO_CAMPS "[civ ours]\ncontrol = human\nexplored = yes\ngold = 900\ntechs = sailing\n"          \
             "[civ theirs]\ncontrol = idle\ngold = 900\ntechs = sailing\n"                         \
             "[difficulty normal]\neffects = sight +4\n[unit swordsman]\nstrength = 12\n"

#define ROWS(...) ((const char *const[]){__VA_ARGS__, NULL})

static inline void add_contents(Text *ini, const char *cell, int32_t x, int32_t y)
{
    if (cell[0] == '@' || cell[0] == '#')
        text_add(ini, "[city %s]\nciv = %s\nat = %d,%d\n", cell[0] == '@' ? "home" : "town",
                 cell[0] == '@' ? "ours" : "theirs", x, y);
    for (int32_t i = 0; i < COUNT_OF(UNITS); i++)
        if (UNITS[i].letter == tolower(cell[1]))
            text_add(ini, "[group g%d_%d]\nciv = %s\nat = %d,%d\n%s\n", x, y,
                     isupper(cell[1]) ? "ours" : "theirs", x, y, UNITS[i].keys);
}

typedef struct {
    Fixture *game;
    AssignmentList assignments;
    BattleReports reports;
} Battlefield;

/* Each of our groups would as soon stay where it is, and takes any good chance to attack. */
static inline Battlefield draw(const char *const *rows, const char *more)
{
    Text map = {0}, contents = {0};
    for (int32_t y = 0; rows[y]; y++) {
        text_add(&map, "row =");
        const char *cell = rows[y] + strspn(rows[y], " ");
        for (int32_t x = 0; *cell; x++, cell += 2 + strspn(cell + 2, " ")) {
            text_add(&map, " %c", strchr("@#", cell[0]) ? '.' : cell[0]);
            add_contents(&contents, cell, x, y);
        }
        text_add(&map, "\n");
    }
    Battlefield field = {fixture_new(RULES "[map]\n%s%s%s", map.bytes, contents.bytes, more)};
    text_free(&map);
    text_free(&contents);
    await_orders(field.game);
    const TacticsRules *tactics = &field.game->rules->tactics;
    EACH_ID (id, civ_named(field.game, "ours")->facts.pieces) {
        const Piece *piece = piece_of(field.game->world, id);
        Assignment assignment = assignment_at(id, piece->hex, 1, tactics->drive / 2);
        assignment.keenness = tactics->wary;
        if (piece_is_group(piece))
            ARRAY_PUSH(field.assignments, assignment);
    }
    return field;
}

static inline void send_against(Battlefield *field, int32_t x, int32_t y, int32_t keenness)
{
    EACH (Assignment, assignment, field->assignments) {
        assignment->goal = assignment->focus = at(field->game, x, y);
        assignment->within =
            strike_range(field->game->world, piece_of(field->game->world, assignment->group));
        assignment->drive = field->game->rules->tactics.drive;
        assignment->focus_keenness = keenness;
    }
}

static inline void fight_as(Battlefield *field, const char *skill)
{
    Match *match = field->game->match;
    Player *player = match_player(match, 0);
    turn_open(&match->turn, player, &player_view(player)->world, 0);
    match->turn.skill =
        &field->game->rules->skills.items[rule_named(field->game, KIND_SKILL, skill)];
    tactics_play(&match->turn, &field->assignments, &field->reports);
}

static inline Battlefield fought(const char *const *rows)
{
    Battlefield field = draw(rows, "");
    fight_as(&field, "master");
    return field;
}

static inline void leave(Battlefield *field)
{
    EACH (BattleReport, report, field->reports)
        ARRAY_FREE(report->groups);
    ARRAY_FREE(field->reports);
    ARRAY_FREE(field->assignments);
    fixture_free(field->game);
}

/* The piece that was drawn on a hex; NULL if it is gone. */
static inline const Piece *drawn(const Battlefield *field, int32_t x, int32_t y)
{
    return piece_named(field->game, line_of("g%d_%d", x, y).text);
}

static inline int32_t blows_at(const Battlefield *field, int32_t x, int32_t y)
{
    int32_t blows = 0;
    EACH (const Event, event, field->game->events)
        blows += event->kind == EVENT_COMBAT && event->at == at(field->game, x, y);
    return blows;
}

static inline int32_t blows(const Battlefield *field)
{
    return count_events(field->game, EVENT_COMBAT);
}

/* How far the piece that was drawn on one hex now is from another hex. */
static inline int32_t gap(const Battlefield *field, int32_t x, int32_t y, int32_t to_x,
                          int32_t to_y)
{
    return distance(field->game->world, drawn(field, x, y)->hex, at(field->game, to_x, to_y));
}

#endif
