/* Writes and reads the first line of a saved game, which records its rules, start and goal. */
#include "text/game_header.h"

#include "solver/rules.h"
#include "text/positions.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#define MARK "# hanoi game:"

struct phrase game_header(const hanoi_puzzle *puzzle)
{
    return phrase_of(MARK " rules=%s start=%s goal=%c", rules_name(puzzle->rules),
                     position_string(&puzzle->start).text, peg_letter(puzzle->goal));
}

bool is_game_header(const char *line)
{
    return strncasecmp(line, MARK, strlen(MARK)) == 0;
}

bool parse_game_header(const char *line, hanoi_puzzle *puzzle)
{
    struct phrase lower = phrase_of("%s", line);
    for (char *each = lower.text; *each != '\0'; each++)
        *each = (char)tolower((unsigned char)*each);

    char rules[16];
    char start[256];
    char goal[4];
    struct phrase error;
    if (sscanf(lower.text, MARK " rules=%15s start=%255s goal=%3s", rules, start, goal) != 3 ||
        !parse_position(start, &puzzle->start, &error))
        return false;
    puzzle->goal = parse_peg(goal, puzzle->start.pegs);
    for (int each = 0; each < RULE_SETS; each++) {
        puzzle->rules = (hanoi_rules)each;
        if (strcmp(rules, rules_name(puzzle->rules)) == 0)
            return puzzle->goal != NO_PEG && puzzle_suits(puzzle, HANOI_RECURSIVE) == HANOI_OK;
    }
    return false;
}
