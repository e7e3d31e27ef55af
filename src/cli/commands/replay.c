#include "cli/files.h"
#include "cli/interactive.h"
#include "cli/puzzle_options.h"
#include "cli/save_game.h"
#include "core/count.h"
#include "notation/numbers.h"

#include <string.h>

struct recording {
    struct record record;
    struct verdict verdict;
    bool has_verdict;
};

static bool keep_move(void *context, hanoi_move move)
{
    struct record *record = &((struct recording *)context)->record;
    return record->length < MOST_REPLAYED_MOVES && record_append(record, move);
}

/* Only the first run is replayed. */
static bool keep_verdict(void *context, const struct verdict *verdict)
{
    struct recording *recording = context;
    recording->verdict = *verdict;
    recording->has_verdict = true;
    recording->record.puzzle = verdict->puzzle;
    recording->record.fault = verdict->fault;
    return false;
}

static bool record_file(const char *path, struct brief brief, struct recording *recording,
                        struct phrase *error)
{
    referee_file(path, brief, (struct listener){keep_move, keep_verdict, recording});
    if (!recording->has_verdict) {
        return refuse(error,
                      "%s has more than the %s that replay can hold; 'hanoi check' can read it",
                      phrase_quoted(path).text,
                      count_with_noun(count_of(recording->record.length), "move").text);
    }
    return recording->verdict.kind != VERDICT_UNREADABLE ||
           refuse(error, "cannot replay %s: %s", phrase_quoted(path).text,
                  recording->verdict.reason.text);
}

static const char *short_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    if (strcmp(path, "-") == 0)
        return "standard input";
    return slash ? slash + 1 : path;
}

static enum status run_replay(const struct options *options, struct phrase *error)
{
    struct brief brief;
    struct abilities abilities;
    if (options->operand_count != 1) {
        refuse(error, "replay takes one move list; give a file, or - for standard input");
        return STATUS_BAD_INPUT;
    }
    const char *path = options->operands[0];
    struct recording recording = {0};
    hanoi_count at = count_of(0);
    enum status status = STATUS_BAD_INPUT;

    if (brief_from_options(options, &brief, error) && record_file(path, brief, &recording, error) &&
        place_from_options(options, count_of(recording.record.length), &at, error))
        status = require_terminal(&abilities, error) ? STATUS_OK : STATUS_FAILED;
    if (status != STATUS_OK) {
        record_free(&recording.record);
        return status;
    }

    struct session session;
    session_replay(&session, &recording.record, &options->settings, at);
    session_tell(&session, recording.verdict.remarks);
    if (recording.verdict.run_number > 0)
        session_tell(&session,
                     phrase_of("The first of several runs; %s", recording.verdict.remarks.text));
    status = run_interactively(options, &abilities, &session, short_name(path), error);
    session_free(&session);
    return status;
}

const struct command replay_command = {
    .usage = "replay FILE",
    .summary = "Animate a move list, up to its first illegal move",
    .details = "It reads what check reads, up to 16,777,216 moves. - is standard input.\n"
               "To go on with a saved game, replay it to its end and press m.\n\n"
               "  ./my_hanoi | hanoi replay -\n"
               "  hanoi replay game.txt --at end --save game.txt\n",
    .run = run_replay,
};
