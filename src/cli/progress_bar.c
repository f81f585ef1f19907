#include "cli/progress_bar.h"

#include "base/timing.h"

#include <stdio.h>
#include <unistd.h>

enum { BAR_WIDTH = 24, LINE_WIDTH = 72, REDRAW_MS = 100 };

ProgressBar progress_new(int32_t total, const char *unit)
{
    return (ProgressBar){.unit = unit,
                         .total = total,
                         .wanted = total > 0 && isatty(STDERR_FILENO),
                         .began = clock_ms(CLOCK_MONOTONIC)};
}

void progress_show(ProgressBar *progress, int32_t done)
{
    if (!progress->wanted)
        return;
    double now = clock_ms(CLOCK_MONOTONIC);
    if (progress->showing && now - progress->drawn < REDRAW_MS)
        return;
    char bar[BAR_WIDTH + 1] = "";
    for (int64_t i = 0; i < BAR_WIDTH; i++)
        bar[i] = i * progress->total < (int64_t)done * BAR_WIDTH ? '#' : '-';
    int width = fprintf(stderr, "\r[%s] %d/%d %s", bar, done, progress->total, progress->unit);
    if (done > 0)
        width += fprintf(stderr, ", %.0f s left",
                         (now - progress->began) / 1e3 * (progress->total - done) / done);
    fprintf(stderr, "%*s", width < LINE_WIDTH ? LINE_WIDTH - width : 0, "");
    progress->showing = true;
    progress->drawn = now;
}

void progress_hide(ProgressBar *progress)
{
    if (progress->showing)
        fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
    progress->showing = false;
}
