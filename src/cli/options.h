/* The command line, parsed. One table of options drives the parser and the help. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "app/session.h"
#include "referee/brief.h"
#include "view/panels/panel.h"

enum command_id {
    COMMAND_WATCH,
    COMMAND_MOVES,
    COMMAND_COUNT,
    COMMAND_SHOW,
    COMMAND_PLAY,
    COMMAND_CHECK,
    COMMAND_REPLAY,
    COMMAND_EXPORT,
    COMMANDS,
};

enum { MOST_CHOICES = 16 };

enum color_choice { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER };

/* Strings point into argv, and are NULL if not given. What depends on the puzzle stays a string. */
struct options {
    enum command_id command;
    const char **operands;
    int operand_count;
    bool help;
    bool version;

    const char *disks;
    bool has_rules;
    hanoi_rules rules;
    int pegs; /* 0 if not given */
    const char *from;
    const char *to;
    const char *start;
    bool has_seed;
    uint64_t seed;
    const char *at;

    struct settings settings;
    const struct panel *panel;
    enum style style;
    const struct theme *theme;
    enum color_choice color;

    const char *format;
    enum peg_order order;
    bool table;
    bool sheet;
    int width;
    const char *file; /* to save or export to */
};

struct option {
    const char *name;
    char letter;          /* 0 if it has no short form */
    const char *argument; /* what the help calls its value; NULL if it takes none */
    unsigned commands;    /* bit c is set if command c takes it */
    const char *help;
    /* Returns false, with what would work, if the value will not do. */
    bool (*set)(struct options *options, const char *value, struct phrase *wanted);
};

extern const struct option option_table[];
extern const int option_count;

extern const char *const command_names[COMMANDS];

/* `operands` is where they are listed: it needs room for argc of them. */
bool options_parse(struct options *options, int argc, const char *const argv[],
                   const char *operands[], struct phrase *error);

/* Finds a keyword, in either case, in a list. If it is not there, gives the list and returns -1. */
int choose_keyword(const char *value, const char *const keywords[], int count,
                   struct phrase *wanted);

#endif
