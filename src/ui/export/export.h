/* Turns a replay into something to show to those who have no Hexreach. */
#ifndef HEXREACH_UI_EXPORT_EXPORT_H
#define HEXREACH_UI_EXPORT_EXPORT_H

#include "store/files/atomic_file.h"
#include "store/replay/replay.h"
#include "ui/terminal/ui_context.h"

typedef enum { EXPORT_PAGE, EXPORT_CAST, EXPORT_STORY, EXPORT_FORMAT_COUNT } ExportFormat;

typedef enum { PAGE_HTML, PAGE_STYLE, PAGE_SCRIPT, PAGE_FILE_COUNT } PageFile;

enum { USUAL_CAST_SECONDS = 180 };

typedef struct {
    const char *replay, *to; /* files */
    ExportFormat format;
    const char *data; /* the data folder */
    int32_t seconds;  /* of a cast */
} ExportRequest;

/* By the ending of a file's name; NONE if that tells nothing. */
int32_t export_format_of(const char *path);
/* A file of the web page, in `data` or else in the game's own data. */
Path page_template(const char *data, PageFile file);
/* Adds all of the replay that can be read to `out`, in the theme of `ui`, whose console it replaces
 * with one that has no terminal. */
bool export_replay(Ui *ui, Replay *replay, const ExportRequest *request, Text *out, Line *why);

#endif
