#include "marking/attempt.h"

#include <string.h>

bool attempt_run(struct attempt *attempt, const struct runner *runner, int disks,
                 const struct instructions *instructions, struct phrase *error)
{
    const struct outcome outcome =
        runner_run(runner, runner->toolchain->run, disks, (struct watcher){0});
    printout_free(&attempt->printout);
    *attempt = (struct attempt){.disks = disks,
                                .was_told = runner_told_size(runner, outcome),
                                .circumstances.failure = failure_of_run(runner, outcome),
                                .complaint = runner_error_line(runner, NULL)};
    if (outcome.kind == OUTCOME_NOT_STARTED)
        return refuse(error, "%s cannot be run: %s", runner->path, strerror(outcome.number));
    if (outcome.kind == OUTCOME_STOPPED)
        return refuse(error, "%s was interrupted", runner->path);
    attempt->circumstances.disks = attempt->was_told ? disks : 0;
    attempt->circumstances.is_certain = attempt->was_told;
    attempt->printout.text =
        workspace_read(&runner->workspace, OUTPUT_FILE, &attempt->printout.size);
    return attempt->printout.text ? attempt_judge(attempt, instructions, error)
                                  : refuse(error, OUT_OF_MEMORY);
}

bool attempt_judge(struct attempt *attempt, const struct instructions *instructions,
                   struct phrase *error)
{
    return printout_judge(&attempt->printout, instructions, &attempt->circumstances) ||
           refuse(error, OUT_OF_MEMORY);
}

const struct verdict *attempt_verdict(const struct attempt *attempt)
{
    return attempt_passes(attempt) ? &attempt->printout.verdict : &attempt->printout.worst;
}

bool attempt_passes(const struct attempt *attempt)
{
    return attempt->printout.worst.kind <= VERDICT_SOLVED;
}

bool attempts_move_alike(const struct attempt *one, const struct attempt *another)
{
    const int count = one->printout.move_count;
    for (int i = 0; i < count && count == another->printout.move_count; i++) {
        const hanoi_move a = one->printout.moves[i].move;
        const hanoi_move b = another->printout.moves[i].move;
        if (a.from != b.from || a.to != b.to)
            return false;
    }
    return count > 1 && count == another->printout.move_count;
}
