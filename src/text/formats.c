/*
 * How each format writes a move. For CSV and JSON, these lines start just after the move's number.
 */
#include "text/formats.h"

#include "text/positions.h"
#include "text/words.h"

static struct phrase text_line(hanoi_move move)
{
    return phrase_of("Move %s\n", move_in_words(move, &usual_naming).text);
}

static struct phrase csv_line(hanoi_move move)
{
    return phrase_of(",%d,%c,%c\n", move.disk, peg_letter(move.from), peg_letter(move.to));
}

static struct phrase json_line(hanoi_move move)
{
    return phrase_of("\",\"disk\":%d,\"from\":\"%c\",\"to\":\"%c\"}\n", move.disk,
                     peg_letter(move.from), peg_letter(move.to));
}

/* Online judges of programming contests expect pegs as numbers: "1 3". */
static struct phrase judge_line(hanoi_move move)
{
    return phrase_of("%d %d\n", move.from + 1, move.to + 1);
}

const struct move_format move_formats[MOVE_FORMATS] = {
    [FORMAT_TEXT] = {.name = "text", .line = text_line},
    [FORMAT_CSV] = {.name = "csv",
                    .header = "move,disk,from,to\n",
                    .before_number = "",
                    .line = csv_line},
    [FORMAT_JSON] = {.name = "json", .before_number = "{\"move\":\"", .line = json_line},
    [FORMAT_JUDGE] = {.name = "judge", .starts_with_count = true, .line = judge_line},
};
