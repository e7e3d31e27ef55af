#include <hanoi/hanoi.h>
#include <stdio.h>

int main(void)
{
    hanoi_puzzle *puzzle = NULL;
    hanoi_cursor *cursor = NULL;
    if (hanoi_puzzle_new(64, 3, HANOI_CLASSIC, &puzzle) != HANOI_OK ||
        hanoi_cursor_new(puzzle, HANOI_RECURSIVE, &cursor) != HANOI_OK)
        return 1;

    char total[HANOI_COUNT_TEXT_SIZE];
    printf("%s moves, ending with:\n", hanoi_count_format(hanoi_cursor_length(cursor), total));
    hanoi_cursor_seek(cursor, (hanoi_count){.low = UINT64_MAX - 3});
    for (hanoi_move move; hanoi_cursor_next(cursor, &move);)
        printf("disk %d from %c to %c\n", move.disk, 'A' + move.from, 'A' + move.to);

    hanoi_cursor_free(cursor);
    hanoi_puzzle_free(puzzle);
}
