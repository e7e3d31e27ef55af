/* Turns the options that describe a puzzle into one, or says what is wrong with them. */
#ifndef CLI_PUZZLE_OPTIONS_H
#define CLI_PUZZLE_OPTIONS_H

#include "cli/options.h"
#include "notation/writer.h"
#include "referee/instructions.h"

/* For a command that takes one count. *disks is NULL if none was given. */
bool single_disk_count(const struct options *options, const char **disks, struct phrase *error);

/* The moves from --at on, up to --limit, for this many disks; NULL means the default. */
bool excerpt_for(const struct options *options, const char *disks, struct excerpt *excerpt,
                 struct phrase *error);

/* Both of the above in one. */
bool excerpt_from_options(const struct options *options, struct excerpt *excerpt,
                          struct phrase *error);

/* Reads --at as a place among `length` moves. Without that option, *at is left alone. */
bool place_from_options(const struct options *options, hanoi_count length, hanoi_count *at,
                        struct phrase *error);

/* What the options tell a referee. Whatever they leave out is left to the list. */
bool instructions_from_options(const struct options *options, struct instructions *instructions,
                               struct phrase *error);

/* The place of --format among these names; the first is the default. -1 if it is none of them. */
int format_from_options(const struct options *options, struct keywords names, struct phrase *error);

/* The one that was given, or else a different one each time. */
uint64_t seed_from_options(const struct options *options);

#endif
