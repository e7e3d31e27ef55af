/* What the libFuzzer targets share. A broken promise is reported by assert(). */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#undef NDEBUG
#include <assert.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The input as a string of exactly its size, so that reading past the end is caught. */
static inline char *string_of(const uint8_t *data, size_t size)
{
    char *text = calloc(size + 1, 1);
    assert(text != NULL);
    memcpy(text, data, size);
    return text;
}

#endif
