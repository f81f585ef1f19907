/* What the benchmarks of the interface share: a game that is well along, and their sums. */
#ifndef HEXREACH_TESTS_SUPPORT_LATE_GAME_H
#define HEXREACH_TESTS_SUPPORT_LATE_GAME_H

#include "store/save/save_file.h"
#include "support/pseudo_terminal.h"

enum { LATE_TURN = 100 };

/* The AI plays the person's seat until then, among masters, on peaceful so that it lives. Returns
 * the path. */
static inline Line save_late(const Rules *rules, GameSetup setup, const char *home)
{
    setup.endless = true;
    setup.difficulty = rules_find(rules, KIND_DIFFICULTY, "peaceful");
    for (CivId civ = 0; civ < setup.civs; civ++)
        setup.skills[civ] = rules_find(rules, KIND_SKILL, "master");
    Fixture *game = fixture_of(rules, &setup);
    match_play_until(game->match, LATE_TURN);
    Line why, path = line_of("%s/late.save", home);
    if (!save_write(path.text, game->match, NULL, &why))
        fail_now("%s", why.text);
    fixture_free(game);
    return path;
}

static inline int32_t percentile(IdList *samples, int32_t percent)
{
    id_list_sort(samples);
    return samples->items ? samples->items[percent_of(samples->count - 1, percent)] : 0;
}

static inline void select_a_piece(Terminal *terminal)
{
    terminal_press(terminal, "A<Tab><Enter>");
    if (!terminal_shows(terminal, "Moves "))
        fail_now("no piece is selected:\n%s", terminal_screen(terminal));
}

#endif
