/* Short strings that are passed by value, and short lists of allowed words. */
#include "text/phrase.h"

#include <assert.h>
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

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

struct phrase phrase_capitalised(const char *text)
{
    struct phrase phrase = phrase_of("%s", text);
    phrase.text[0] = (char)toupper((unsigned char)text[0]);
    return phrase;
}

void keywords_add(struct keywords *keywords, const char *word)
{
    int count = 0;
    while (keywords->at[count])
        count++;
    assert(count < LENGTH(keywords->at) - 1);
    keywords->at[count] = word;
}

int keywords_find(struct keywords keywords, const char *word)
{
    for (int i = 0; keywords.at[i]; i++) {
        if (strcasecmp(word, keywords.at[i]) == 0)
            return i;
    }
    return -1;
}

struct phrase keywords_in_words(struct keywords keywords)
{
    struct phrase list = {""};
    for (int i = 0; keywords.at[i]; i++) {
        if (i > 0)
            phrase_add(&list, "%s", keywords.at[i + 1] ? ", " : " or ");
        phrase_add(&list, "%s", keywords.at[i]);
    }
    return list;
}
