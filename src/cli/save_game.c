/* --save: writes the moves of a game as a list that check and replay can read. */
#include "cli/files.h"

#include "solver/count.h"
#include "terminal/output.h"
#include "text/formats.h"
#include "text/game_header.h"
#include "text/numbers.h"

#include <sys/stat.h>
#include <unistd.h>

static bool is_same_file(const struct stat *file, const char *path)
{
    struct stat other;
    const int found = strcmp(path, "-") == 0 ? fstat(STDIN_FILENO, &other) : stat(path, &other);
    return found == 0 && other.st_dev == file->st_dev && other.st_ino == file->st_ino;
}

bool check_nothing_is_lost(const char *path, const char *continued, struct phrase *error)
{
    struct stat file;
    if (stat(path, &file) != 0 || !S_ISREG(file.st_mode) || file.st_size == 0 ||
        (continued && is_same_file(&file, continued)))
        return true;
    const struct phrase name = phrase_quoted(path);
    return refuse(error,
                  "--save would replace %s; give another name, or remove it first, or go on with "
                  "a saved game: hanoi replay %s --at end --save %s",
                  name.text, name.text, name.text);
}

/* The first `moves` moves of a source. */
struct saved_game {
    const struct source *source;
    hanoi_count moves;
};

static bool write_move(void *stream, hanoi_move move)
{
    return fputs(move_formats[FORMAT_TEXT].line(move).text, stream) != EOF;
}

static bool write_game(const void *subject, FILE *stream)
{
    const struct saved_game *game = subject;
    fprintf(stream, "%s\n", game_header(&game->source->record.puzzle).text);
    return source_visit(game->source, (struct span){.to = game->moves}, write_move, stream);
}

/*
 * If a game has more than `most` moves, drops those that the solver made at its end, since it can
 * make them again. Returns words that say what was dropped, or an empty phrase.
 */
static struct phrase shorten(struct saved_game *game, uint64_t most)
{
    const hanoi_count before_solver = source_recorded(game->source);
    if (!count_less(count_of(most), game->moves) || !count_less(before_solver, game->moves))
        return phrase_of("%s", "");
    const hanoi_count left_out = count_subtract(game->moves, before_solver);
    game->moves = before_solver;
    return phrase_of("without the solver's last %s", count_with_noun(left_out, "move").text);
}

bool save_game(const struct session *session, const char *path, const char *continued,
               struct phrase *error)
{
    enum { MOST_PRINTED_MOVES = 1000 };
    const struct timeline *played = session_last_played(session);
    if (!played && access(path, F_OK) == 0) {
        complain(phrase_of("no moves were made, so %s is left as it was", phrase_quoted(path).text)
                     .text);
        return true;
    }
    const struct timeline *timeline = played ? played : &session->timeline;
    const struct saved_game whole = {&timeline->source, timeline->here.move};
    struct saved_game game = whole;
    struct phrase cut = shorten(&game, MOST_REPLAYED_MOVES);
    /* Another game may have been saved there meanwhile. */
    if (check_nothing_is_lost(path, continued, error) &&
        save_file(path, (struct contents){write_game, &game}, error)) {
        if (cut.text[0] != '\0') {
            complain(phrase_of("saved %s %s, which are more than replay can hold; replay it and "
                               "hand over to see them",
                               phrase_quoted(path).text, cut.text)
                         .text);
        }
        return true;
    }
    game = whole;
    cut = shorten(&game, MOST_PRINTED_MOVES);
    write_game(&game, stdout);
    flush_output();
    phrase_add(error, " (the game is printed above%s%s)", cut.text[0] != '\0' ? ", " : "",
               cut.text);
    return false;
}
