#include "fuzz.h"

#include "solver/count.h"
#include "text/numbers.h"

#include <math.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const hanoi_count length = {.high = 1000, .low = 7};
    char *text = string_of(data, size);
    hanoi_count count;
    hanoi_count again;
    struct phrase error;
    double value = 0;
    int disks = 0;

    if (parse_count(text, &count)) {
        const bool reads_back = parse_count(count_grouped(count).text, &again);
        assert(reads_back && count_equal(count, again) && strlen(count_within(count, 0).text) <= 6);
    }
    if (parse_place(text, length, &count, &error))
        assert(!count_less(length, count));
    if (parse_int(text, 1, 64, &disks))
        assert(disks >= 1 && disks <= 64);
    if (parse_positive(text, &value) || parse_duration(text, &value)) {
        assert(value > 0 && isfinite(value));
        assert(strlen(speed_in_words(value, "move").text) < 24);
        assert(strlen(duration_in_words(count_to_double(length) / value).text) < 24);
    }
    free(text);
    return 0;
}
