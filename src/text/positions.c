/* Reads and writes pegs, and positions such as "5,4/3/2,1". */
#include "text/words.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

int peg_of_character(int character, int pegs)
{
    for (int peg = 0; peg < pegs; peg++) {
        if (character == 'A' + peg || character == 'a' + peg || character == '1' + peg)
            return peg;
    }
    return NO_PEG;
}

int parse_peg(const char *text, int pegs)
{
    return text[0] != '\0' && text[1] == '\0' ? peg_of_character(text[0], pegs) : NO_PEG;
}

/* Reads one disk from *text and puts it on top of the last peg. */
static bool read_disk(const char **text, struct position *position, struct phrase *error)
{
    char *rest = NULL;
    const long number = strtol(*text, &rest, 10);
    if (!is_digit(**text) || number < 1 || number > HANOI_MAX_DISKS) {
        return refuse(error, "expected a disk from 1 to %d at %s; write a position as 5,4/3/2,1",
                      HANOI_MAX_DISKS, phrase_quoted(*text).text);
    }
    const int disk = (int)number;
    const int peg = position->pegs - 1;
    const int beneath = position_top(position, peg);
    if (position_peg_of(position, disk) != NO_PEG)
        return refuse(error, "disk %d appears twice; list each disk once", disk);
    if (beneath != NO_DISK && beneath < disk) {
        return refuse(error, "disk %d is on the smaller disk %d; list each peg from bottom to top",
                      disk, beneath);
    }
    position->on[peg] |= disk_bit(disk);
    position->disks = max(position->disks, disk);
    *text = rest;
    return true;
}

static bool is_complete(const struct position *position, struct phrase *error)
{
    if (position->pegs < HANOI_MIN_PEGS)
        return refuse(error,
                      "a position needs at least 3 pegs; keep the empty ones, as in 3,2,1//");
    if (position->disks == 0)
        return refuse(error, "the position has no disks; write one such as 5,4/3/2,1");
    for (int disk = 1; disk < position->disks; disk++) {
        if (position_peg_of(position, disk) == NO_PEG)
            return refuse(error, "disk %d is missing; list all of 1 to %d", disk, position->disks);
    }
    return true;
}

bool parse_position(const char *text, struct position *position, struct phrase *error)
{
    struct position parsed = {.pegs = 1};
    while (*text != '\0') {
        if (*text == '/') {
            if (parsed.pegs == HANOI_MAX_PEGS)
                return refuse(error, "the position has too many pegs; list 3 to %d",
                              HANOI_MAX_PEGS);
            parsed.pegs++;
            text++;
            continue;
        }
        if (*text == ',' && parsed.on[parsed.pegs - 1] != 0)
            text++;
        if (!read_disk(&text, &parsed, error))
            return false;
    }
    if (!is_complete(&parsed, error))
        return false;
    *position = parsed;
    return true;
}

struct phrase position_string(const struct position *position)
{
    struct phrase string = {""};
    for (int peg = 0; peg < position->pegs; peg++) {
        const char *separator = "";
        for (int disk = position->disks; disk >= 1; disk--) {
            if (position->on[peg] & disk_bit(disk)) {
                phrase_add(&string, "%s%d", separator, disk);
                separator = ",";
            }
        }
        if (peg < position->pegs - 1)
            phrase_add(&string, "/");
    }
    return string;
}

/* Writes and reads the first line of a saved game, which records its rules, start and goal. */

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
