/* A progress bar on standard error, drawn only if that is a terminal. */
#ifndef HEXREACH_CLI_PROGRESS_BAR_H
#define HEXREACH_CLI_PROGRESS_BAR_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *unit; /* "games" */
    int32_t total;
    bool wanted, showing;
    double began, drawn;
} ProgressBar;

ProgressBar progress_new(int32_t total, const char *unit);
/* Redraws at most ten times a second. */
void progress_show(ProgressBar *progress, int32_t done);
/* Erases the progress bar, so that something else can be written. */
void progress_hide(ProgressBar *progress);

#endif
