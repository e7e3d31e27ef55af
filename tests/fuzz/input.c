#include "fuzz.h"

#include "session/input.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct input input = {0};
    struct event events[2];
    for (size_t i = 0; i < size; i++) {
        const int count = input_feed(&input, data[i], events);
        for (int j = 0; j < count; j++)
            assert(events[j].kind != EVENT_NONE && events[j].x >= 0 && events[j].y >= 0);
    }
    /* Whatever came before, a moment's silence makes the keyboard work again. */
    input_expire(&input);
    const int count = input_feed(&input, 'q', events);
    assert(count == 1 && events[0].kind == EVENT_KEY && events[0].key == 'q');
    return 0;
}
