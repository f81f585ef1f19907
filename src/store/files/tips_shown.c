#include "store/files/tips_shown.h"

#include "store/files/folders.h"

#include <string.h>
#include <unistd.h>

enum { MAX_TIPS_BYTES = 1 << 20 };

static Path tips_path(void)
{
    return path_of("%s/tips", state_folder().text);
}

ShownTips tips_read(void)
{
    ShownTips tips = {0};
    Line why;
    file_read(tips_path().text, MAX_TIPS_BYTES, &tips.shown, &why);
    return tips;
}

bool tip_was_shown(const ShownTips *tips, const char *id)
{
    for (const char *line = text_string(&tips->shown); *line; line += strspn(line, "\r\n")) {
        size_t length = strcspn(line, "\r\n");
        if (length == strlen(id) && strncmp(line, id, length) == 0)
            return true;
        line += length;
    }
    return false;
}

void tip_mark_shown(ShownTips *tips, const char *id)
{
    if (tip_was_shown(tips, id))
        return;
    bool open_line = tips->shown.length > 0 && tips->shown.bytes[tips->shown.length - 1] != '\n';
    Text line = {0};
    text_add(&line, "%s%s\n", open_line ? "\n" : "", id);
    text_add(&tips->shown, "%s", line.bytes);
    Line why;
    if (folder_make(state_folder().text, &why))
        file_append(tips_path().text, &line, &why);
    text_free(&line);
}

void tips_forget(ShownTips *tips)
{
    text_clear(&tips->shown);
    unlink(tips_path().text);
}

void tips_free(ShownTips *tips)
{
    text_free(&tips->shown);
}
