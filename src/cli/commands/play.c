#include "app/game.h"
#include "cli/files.h"
#include "cli/interactive.h"
#include "cli/puzzle_options.h"
#include "notation/game_header.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void print_game(const struct record *record, FILE *stream)
{
    fprintf(stream, "%s\n", game_header(&record->puzzle).text);
    for (size_t i = 0; i < record->length; i++)
        fputs(move_formats[FORMAT_TEXT].line(record_move(record, i)).text, stream);
}

static bool save_game(const struct record *record, const char *path, struct phrase *error)
{
    if (record->length == 0 && access(path, F_OK) == 0) {
        complain(phrase_of("no moves were made, so %s is left as it was", phrase_quoted(path).text)
                     .text);
        return true;
    }
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    if (stream)
        print_game(record, stream);
    const bool saved = stream && fclose(stream) == 0
                           ? save_file(path, text, size, error)
                           : refuse(error, "out of memory, so the game was not saved");
    free(text);
    if (!saved) {
        print_game(record, stdout);
        fflush(stdout);
        phrase_add(error, " (the game is printed above)");
    }
    return saved;
}

static enum status run_play(const struct options *options, struct phrase *error)
{
    struct excerpt excerpt;
    struct abilities abilities;
    if (!excerpt_from_options(options, &excerpt, error))
        return STATUS_BAD_INPUT;
    if ((options->file && !check_writable(options->file, error)) ||
        !require_terminal(&abilities, error))
        return STATUS_FAILED;

    /* A game is the solver's solution, taken over by hand at --at. */
    struct session session;
    session_watch(&session, &excerpt.puzzle, &options->settings, excerpt.skip);
    game_switch_hands(&session);
    enum status status = run_interactively(options, &abilities, &session, NULL, error);
    if (options->file && status != STATUS_BAD_INPUT) {
        game_close_record(&session);
        if (!save_game(&session.record, options->file, error))
            status = STATUS_FAILED;
    }
    session_free(&session);
    return status;
}

const struct command play_command = {
    .usage = "play [DISKS]",
    .summary = "Make the moves yourself",
    .details = "A peg's letter or number picks up and puts down; so do a click and a drag.\n\n"
               "  hanoi play 4 --save game.txt\n"
               "  hanoi play 5 --start random --panel graph\n",
    .run = run_play,
};
