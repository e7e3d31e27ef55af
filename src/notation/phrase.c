#include "notation/phrase.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

struct phrase phrase_of(const char *format, ...)
{
    struct phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

void phrase_add(struct phrase *phrase, const char *format, ...)
{
    const size_t used = strlen(phrase->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase->text + used, sizeof phrase->text - used, format, arguments);
    va_end(arguments);
}

bool refuse(struct phrase *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    return false;
}

struct phrase phrase_quoted(const char *text)
{
    enum { LONGEST = 200 };
    return phrase_of("'%.*s%s'", LONGEST, text, strlen(text) > LONGEST ? "..." : "");
}

struct phrase phrase_of_choices(const char *const items[], int count)
{
    struct phrase list = {""};
    for (int i = 0; i < count; i++) {
        if (i > 0)
            phrase_add(&list, "%s", i == count - 1 ? " or " : ", ");
        phrase_add(&list, "%s", items[i]);
    }
    return list;
}
