/* Saves a file by writing a temporary one beside it, and renaming that once it is complete. */
#include "cli/files.h"

#include "solver/count.h"
#include "terminal/output.h"
#include "terminal/signals.h"
#include "text/numbers.h"
#include "text/words.h"
#include "text/writer.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static bool refuse_path(const char *path, struct phrase *error)
{
    if (errno == ENOMEM)
        return refuse(error, OUT_OF_MEMORY);
    return refuse(error, "cannot write %s: %s; choose another place", phrase_quoted(path).text,
                  strerror(errno));
}

/*
 * Finds the file that a symbolic link leads to, so that we replace the file and not the link.
 * Unlike realpath(), this works when the file does not exist yet.
 */
static bool follow_links(const char *path, char target[PATH_MAX])
{
    enum { MOST_LINKS = 40 };
    size_t folder_length = 0;
    char link[PATH_MAX];
    for (int links = 0; links < MOST_LINKS; links++) {
        errno = path[0] == '\0' ? ENOENT : ENAMETOOLONG;
        if (path[0] == '\0' || folder_length + strlen(path) >= PATH_MAX)
            return false;
        memcpy(target + folder_length, path, strlen(path) + 1);
        const ssize_t length = readlink(target, link, sizeof link - 1);
        if (length < 0)
            return true;

        link[length] = '\0';
        path = link;
        const char *slash = strrchr(target, '/');
        folder_length = slash && link[0] != '/' ? (size_t)(slash + 1 - target) : 0;
    }
    errno = ELOOP;
    return false;
}

bool check_writable(const char *path, struct phrase *error)
{
    char target[PATH_MAX];
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    if (exists && S_ISDIR(status.st_mode)) {
        errno = EISDIR;
        return refuse_path(path, error);
    }
    if (exists && access(path, W_OK) != 0)
        return refuse_path(path, error);
    if (exists && !S_ISREG(status.st_mode))
        return true;
    return (follow_links(path, target) && access(dirname(target), W_OK | X_OK) == 0) ||
           refuse_path(path, error);
}

/* Closes the stream in any case, and keeps the errno of the first failure. */
static bool fill_and_close(FILE *stream, struct contents contents)
{
    if (!stream)
        return false;
    /* Some disks report that they are full only when the data reaches them. A pipe cannot sync. */
    const bool filled = contents.write(contents.subject, stream) && fflush(stream) == 0 &&
                        !ferror(stream) &&
                        (fsync(fileno(stream)) == 0 || errno == EINVAL || errno == ENOTSUP);
    const int cause = errno;
    const bool closed = fclose(stream) == 0;
    if (!filled)
        errno = cause;
    return filled && closed;
}

static bool replace_file(const char *path, mode_t mode, struct contents contents)
{
    char target[PATH_MAX];
    char temporary[sizeof target + sizeof ".XXXXXX"];
    if (!follow_links(path, target))
        return false;
    snprintf(temporary, sizeof temporary, "%s.XXXXXX", target);
    signals_hold(); /* No signal may come between making the file and noting its name. */
    const int descriptor = mkstemp(temporary);
    signals_remove_on_death(descriptor >= 0 ? temporary : "");
    signals_release();
    if (descriptor < 0)
        return false;
    fchmod(descriptor, mode); /* Some file systems have no modes, and that is no failure. */
    const bool replaced =
        fill_and_close(fdopen(descriptor, "w"), contents) && rename(temporary, target) == 0;
    const int cause = errno;
    if (!replaced)
        unlink(temporary);
    signals_remove_on_death("");
    errno = cause;
    return replaced;
}

bool save_file(const char *path, struct contents contents, struct phrase *error)
{
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    /* A device or a pipe must not be replaced, so it is written directly. */
    if (exists && !S_ISREG(status.st_mode))
        return fill_and_close(fopen(path, "w"), contents) || refuse_path(path, error);

    /* The only way to read the mask is to set it, so we put it straight back. */
    const mode_t mask = umask(0);
    umask(mask);
    signal(SIGXFSZ, SIG_IGN); /* Past `ulimit -f`, a write now fails instead of killing us. */
    return replace_file(path, exists ? status.st_mode & 0777 : 0666 & ~mask, contents) ||
           refuse_path(path, error);
}

/* --save: writes the moves of a game as a list that check and replay can read. */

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
