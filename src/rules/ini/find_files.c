/* Finding and opening the files of a IniDocument. */
#include "rules/ini/reader.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

bool is_ini_name(const char *name)
{
    const char *extension = strrchr(name, '.');
    return name[0] != '.' && extension && strcasecmp(extension, ".ini") == 0;
}

Line without_ini_suffix(const char *name)
{
    return line_of("%.*s", (int)(strlen(name) - (is_ini_name(name) ? strlen(".ini") : 0)), name);
}

void document_read_file(IniDocument *document, const char *path, ErrorReport *report)
{
    FileLocation origin = {path, 0, document->files + 1};
    FILE *file = fopen(path, "rb");
    struct stat status;
    bool sized = file && fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode);
    bool fits = !sized || status.st_size <= MAX_FILE_BYTES;
    size_t room = (sized && fits ? (size_t)status.st_size : MAX_FILE_BYTES) + 1;
    char *bytes = memory_resize(NULL, room, 1);
    size_t length = file && fits ? fread(bytes, 1, room, file) : 0;
    if (!file || ferror(file))
        report_error(report, origin, "cannot read it: %s", strerror(errno));
    else if (!fits || length > MAX_FILE_BYTES)
        report_error(report, origin, "the file is over the limit of %d MiB", MAX_FILE_BYTES >> 20);
    else
        document_read_text(document, path, bytes, length, report);
    free(bytes);
    if (file)
        fclose(file);
}

/* Some editors add .txt to a name unasked, and then hide it. */
static bool is_misnamed(const char *name)
{
    size_t length = strlen(name), tail = strlen(".ini.txt");
    return length > tail && strcasecmp(name + length - tail, ".ini.txt") == 0;
}

static int is_ini_entry(const struct dirent *entry)
{
    return is_ini_name(entry->d_name) || is_misnamed(entry->d_name);
}

/* Not alphasort: the order, and so the game, must not depend on the locale. */
static int compare_names(const struct dirent **a, const struct dirent **b)
{
    int folded = strcasecmp((*a)->d_name, (*b)->d_name);
    return folded ? folded : strcmp((*a)->d_name, (*b)->d_name);
}

static Text path_within(const char *folder, const struct dirent *entry)
{
    Text path = {0};
    text_add(&path, "%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/", entry->d_name);
    return path;
}

static void free_entries(struct dirent **entries, int count)
{
    while (count > 0)
        free(entries[--count]);
    free(entries);
}

void document_read_path(IniDocument *document, const char *path, ErrorReport *report)
{
    struct dirent **entries;
    int count = scandir(path, &entries, is_ini_entry, compare_names);
    if (count < 0) {
        document_read_file(document, path, report);
        return;
    }
    if (count == 0)
        report_error(report, (FileLocation){path, 0, document->files + 1},
                     "this folder holds no .ini file");
    for (int i = 0; i < count; i++) {
        Text file = path_within(path, entries[i]);
        if (is_misnamed(entries[i]->d_name))
            report_error(report, (FileLocation){file.bytes, 0, document->files + 1},
                         "only .ini files are read from a folder; take .txt off its name");
        else
            document_read_file(document, file.bytes, report);
        text_free(&file);
    }
    free_entries(entries, count);
}

static bool holds_ini_files(const char *path)
{
    struct dirent **entries;
    int count = scandir(path, &entries, is_ini_entry, NULL);
    if (count >= 0)
        free_entries(entries, count);
    return count > 0;
}

void warn_of_subfolders(const IniDocument *document, const char *path, ErrorReport *report)
{
    struct dirent **entries;
    int count = scandir(path, &entries, NULL, compare_names);
    if (count < 0)
        return;
    for (int i = 0; i < count; i++) {
        Text inner = path_within(path, entries[i]);
        if (entries[i]->d_name[0] != '.' && holds_ini_files(inner.bytes))
            report_warning(report, (FileLocation){inner.bytes, 0, document->files + 1},
                           "a folder within a folder is not read; move its .ini files up, or "
                           "name it in a --mod of its own");
        text_free(&inner);
    }
    free_entries(entries, count);
}
