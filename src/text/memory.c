#include "text/memory.h"

#include "text/phrase.h"

#include <stdarg.h>

static void *require(void *memory)
{
    if (!memory) {
        fputs("hanoi: " OUT_OF_MEMORY "\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

void *allocate(size_t count, size_t size)
{
    /* calloc() may answer a request for nothing with NULL. */
    return require(calloc(count > 0 ? count : 1, size));
}

char *text_of(const char *format, ...)
{
    struct text_stream stream;
    va_list arguments;
    va_start(arguments, format);
    vfprintf(text_begin(&stream), format, arguments);
    va_end(arguments);
    return text_finish(&stream);
}

FILE *text_begin(struct text_stream *stream)
{
    *stream = (struct text_stream){0};
    return stream->file = require(open_memstream(&stream->text, &stream->size));
}

char *text_finish(struct text_stream *stream)
{
    const bool was_written = !ferror(stream->file);
    return require(fclose(stream->file) == 0 && was_written ? stream->text : NULL);
}
