#include "fuzz.h"

#include "solver/tree.h"
#include "text/words.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = string_of(data, size);
    struct position position;
    struct position again;
    struct phrase error;
    if (parse_position(text, &position, &error)) {
        const bool reads_back = parse_position(position_string(&position).text, &again, &error);
        assert(reads_back && position_equal(&position, &again) && position.pegs == again.pegs);
    }
    hanoi_puzzle puzzle;
    if (parse_game_header(text, &puzzle))
        assert(fewest_moves(&puzzle).high >> 40 == 0);
    free(text);
    return 0;
}
