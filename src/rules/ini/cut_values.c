#include "rules/ini/cut_values.h"

#include <string.h>

Line comment_words(const IniEntry *entry)
{
    const char *start = entry->comment + strspn(entry->comment, ";#");
    Line words = line_of("%.*s", (int)strcspn(start, ";#"), start);
    return line_of("%s", trim(words.text));
}

bool comment_continues_text(const IniEntry *entry)
{
    const char *comment = entry->comment;
    if (!comment || entry->quoted)
        return false;
    Line words = comment_words(entry);
    if (!*words.text)
        return !*entry->value || (entry->abuts_comment && *comment == '#');
    if (entry->abuts_comment)
        return true;
    bool touches_word = comment[strspn(comment, ";#")] == *words.text;
    bool is_number = !words.text[strspn(words.text, "0123456789")];
    return *comment == '#' && (touches_word || is_number);
}

Line cut_value_line(const IniEntry *entry, const char *advice)
{
    return line_of("'%s' would be read as a comment; %s", excerpt(entry->comment).text, advice);
}
