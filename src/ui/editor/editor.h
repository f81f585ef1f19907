/* The scenario editor. */
#ifndef HEXREACH_UI_EDITOR_EDITOR_H
#define HEXREACH_UI_EDITOR_EDITOR_H

#include "ui/terminal/ui_context.h"

/* What a new scenario starts from. */
typedef struct {
    GameSetup setup; /* its extent; and for a generated world the seed, map type and civs */
    bool generated;
} NewScenario;

/* Everything in it is only borrowed. */
typedef struct {
    const RuleSources *sources; /* the data and the mods */
    const Rules *rules;         /* from those */
    const char *file; /* a path, or the name of a scenario in the user's folder; NULL to ask */
    const NewScenario *start; /* for a file that does not exist; NULL to ask */
    /* Plays or watches a scenario that has no errors. */
    void (*try_out)(Ui *ui, const RuleSources *sources, const Rules *rules, bool watching);
} EditRequest;

/* Until the user leaves. False if the file cannot be opened, and then says why. */
bool edit_scenario(Ui *ui, const EditRequest *request, Line *why);

#endif
