#include "store/files/scenario_and_mod_list.h"

#include "store/files/folders.h"

#include <dirent.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

enum { DEFAULT_ORDER = 100 };

static const ContentEntry *entry_with_id(const ContentList *list, const char *id)
{
    EACH (const ContentEntry, entry, list->entries)
        if (strcasecmp(entry->id, id) == 0)
            return entry;
    return NULL;
}

static void list_folder(ContentList *list, const char *folder, bool users)
{
    struct dirent **names;
    int count = scandir(folder, &names, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        const char *name = names[i]->d_name;
        Path path = path_of("%s/%s", folder, name);
        Line id = without_ini_suffix(name);
        struct stat status;
        if (*name != '.' && stat(path.text, &status) == 0 &&
            (S_ISDIR(status.st_mode) || is_ini_name(name)) && !entry_with_id(list, id.text)) {
            const char *kept = arena_string(&list->arena, id.text);
            ARRAY_PUSH(list->entries, (ContentEntry){kept, arena_string(&list->arena, path.text),
                                                     kept, "", DEFAULT_ORDER, users});
        }
        free(names[i]);
    }
    if (count >= 0)
        free(names);
}

static int compare_entries(const void *left, const void *right)
{
    const ContentEntry *a = left, *b = right;
    return a->order != b->order ? compare_numbers(a->order, b->order) : strcasecmp(a->id, b->id);
}

/* Without reading any file. `what` is "scenario" or "mod". */
static ContentList list_names(const char *data, const char *what)
{
    ContentList list = {0};
    list_folder(&list, path_of("%s/%ss", config_folder().text, what).text, true);
    list_folder(&list, path_of("%s/%ss", data, what).text, false);
    ARRAY_SORT(list.entries, compare_entries);
    return list;
}

static Line unknown_name(const ContentList *list, const char *what, const char *word)
{
    Line id = without_ini_suffix(word);
    Suggestion suggestion = {.word = id.text};
    Text known = {0};
    EACH (const ContentEntry, entry, list->entries) {
        suggestion_consider(&suggestion, entry->id);
        text_add(&known, "%s%s", known.length ? ", " : "; the names are ", entry->id);
    }
    Line why = line_of("no %s or file is named '%s'%s", what, word,
                       suggestion.best ? suggestion_line(&suggestion).text : text_string(&known));
    text_free(&known);
    return why;
}

static bool find_content(const char *data, const char *what, const char *word, Path *found,
                         Line *why)
{
    *found = path_of("%s", word);
    if (strchr(word, '/'))
        return path_exists(word) || path_failed(line_of("find the %s", what).text, word, why);
    if (is_ini_name(word) && path_exists(word))
        return true;
    ContentList list = list_names(data, what);
    const ContentEntry *entry = entry_with_id(&list, without_ini_suffix(word).text);
    if (entry)
        *found = path_of("%s", entry->path);
    else if (!path_exists(word))
        *found = path_of("%s.ini", word);
    bool exists = path_exists(found->text);
    if (!exists)
        *why = unknown_name(&list, what, word);
    content_list_free(&list);
    return exists;
}

bool find_scenario(const char *data, const char *word, Path *found, Line *why)
{
    return find_content(data, "scenario", word, found, why);
}

bool find_mod(const char *data, const char *word, Path *found, Line *why)
{
    return find_content(data, "mod", word, found, why);
}

static Path campaign_file(const char *path)
{
    Path inside = path_of("%s/campaign.ini", path);
    return path_exists(inside.text) ? inside : path_of("%s", path);
}

bool find_campaign(const char *data, const char *word, Path *found, Line *why)
{
    bool exists = find_content(data, "campaign", word, found, why);
    *found = campaign_file(found->text);
    return exists;
}

Line listed_name(const char *data, const char *what, const char *path)
{
    ContentList list = list_names(data, what);
    Line name = {""};
    EACH (const ContentEntry, entry, list.entries)
        if (same_file(entry->path, path))
            name = line_of("%s", entry->id);
    content_list_free(&list);
    return name;
}

/* False if the document has no section of that kind. */
static bool describe_by(ContentList *list, ContentEntry *scenario, const IniDocument *document,
                        KindId kind)
{
    bool found = false;
    EACH (const IniSection, section, document->sections) {
        if (strcmp(section->kind, KINDS[kind]->name) != 0)
            continue;
        found = true;
        EACH (const IniEntry, entry, section->entries)
            if (strcmp(entry->key, "name") == 0)
                scenario->name = arena_string(&list->arena, entry->value);
            else if (strcmp(entry->key, "description") == 0)
                scenario->description = arena_string(&list->arena, entry->value);
            else if (strcmp(entry->key, "order") == 0)
                scenario->order = saturate(strtol(entry->value, NULL, 10));
    }
    return found;
}

static void describe_scenario(ContentList *list, ContentEntry *scenario,
                              const IniDocument *document)
{
    describe_by(list, scenario, document, KIND_SCENARIO);
}

/* A mission beside its campaign is given no path. */
static void describe_campaign(ContentList *list, ContentEntry *campaign,
                              const IniDocument *document)
{
    bool found = describe_by(list, campaign, document, KIND_CAMPAIGN);
    campaign->path = found ? arena_string(&list->arena, campaign_file(campaign->path).text) : NULL;
}

/* The first line of comment that says something, if one comes before anything else. */
static void describe_mod(ContentList *list, ContentEntry *mod, const IniDocument *document)
{
    bool only_comments = document->sections.count == 0;
    Text text = {0};
    Line why;
    file_read(only_comments ? mod->path : document->sections.items[0].origin.file, MAX_FILE_BYTES,
              &text, &why);
    char *rest = text.bytes ? text.bytes + strspn(text.bytes, "\xEF\xBB\xBF") : NULL;
    while (rest && !*mod->description) {
        char *line = trim(strsep(&rest, "\r\n"));
        if ((*line && !strchr(";#", *line)) || text_has_control(line))
            break;
        mod->description = arena_string(&list->arena, trim(line + strspn(line, ";#")));
    }
    text_free(&text);
}

/* A file with errors is listed all the same; choosing it shows them. */
static ContentList list_content(const char *data, const char *what,
                                void (*describe)(ContentList *, ContentEntry *,
                                                 const IniDocument *))
{
    ContentList list = list_names(data, what);
    EACH (ContentEntry, entry, list.entries) {
        IniDocument document = {0};
        ErrorReport report = {0};
        document_read_path(&document, entry->path, &report);
        describe(&list, entry, &document);
        report_free(&report);
        document_free(&document);
    }
    ARRAY_SORT(list.entries, compare_entries);
    return list;
}

ContentList list_scenarios(const char *data)
{
    return list_content(data, "scenario", describe_scenario);
}

ContentList list_mods(const char *data)
{
    return list_content(data, "mod", describe_mod);
}

ContentList list_campaigns(const char *data)
{
    ContentList list = list_content(data, "campaign", describe_campaign);
    for (int32_t i = list.entries.count - 1; i >= 0; i--)
        if (!list.entries.items[i].path)
            ARRAY_REMOVE(list.entries, i);
    return list;
}

static bool lists_mission(const IniDocument *document, const char *id)
{
    EACH (const IniSection, section, document->sections)
        EACH (const IniEntry, entry, section->entries) {
            if (strcmp(section->kind, CAMPAIGN_KIND.name) != 0 ||
                strcmp(entry->key, "missions") != 0)
                continue;
            char list[MAX_LINE_BYTES + 1];
            text_copy(list, sizeof list, entry->value);
            for (char *rest = list, *item; (item = next_item(&rest));)
                if (strcasecmp(without_ini_suffix(item).text, id) == 0)
                    return true;
        }
    return false;
}

Path campaign_of_mission(const char *path)
{
    ContentList list = {0};
    Path found = {""};
    list_folder(&list, folder_above(path).text, true);
    EACH (const ContentEntry, entry, list.entries) {
        if (*found.text || !is_ini_name(path_name(entry->path)) || same_file(entry->path, path))
            continue;
        IniDocument document = {0};
        ErrorReport report = {0};
        document_read_file(&document, entry->path, &report);
        if (lists_mission(&document, without_ini_suffix(path_name(path)).text))
            found = path_of("%s", entry->path);
        report_free(&report);
        document_free(&document);
    }
    content_list_free(&list);
    return found;
}

Line scenario_name(const char *path)
{
    Line name = without_ini_suffix(path_name(path));
    ContentList list = {0};
    ContentEntry entry = {.name = name.text};
    IniDocument document = {0};
    ErrorReport report = {0};
    document_read_file(&document, path, &report);
    describe_scenario(&list, &entry, &document);
    Line found = line_of("%s", entry.name);
    report_free(&report);
    document_free(&document);
    content_list_free(&list);
    return found;
}

void content_list_free(ContentList *list)
{
    ARRAY_FREE(list->entries);
    arena_free(&list->arena);
}
