/* hanoi check: referees move lists, or with --run the programs that print them. */
#include "cli/files.h"
#include "cli/printing.h"
#include "cli/progress_line.h"
#include "cli/puzzle_options.h"
#include "extras/trace/runner/pool.h"
#include "terminal/output.h"
#include "text/numbers.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

enum { TEXT, CSV, JSON }; /* the values of --format */
enum { USUAL_SECONDS = 5, USUAL_MOST_DISKS = 6, MOST_TROUBLES = 8 };

struct report {
    const struct options *options;
    struct assignment assignment; /* Lists use only its instructions. */
    void (*print)(const struct row *row);
    const char *path;
    struct progress_line progress;
    enum status status;                /* the worst so far */
    int tally[VERDICT_UNREADABLE + 1]; /* how many verdicts there were of each kind */

    /* Each tool that failed is told of once, at the end, with how many programs it left unmarked.
     */
    struct phrase troubles[MOST_TROUBLES];
    int unmarked[MOST_TROUBLES];
};

static bool add_row(struct report *report, struct row row)
{
    report->print(&row);
    if (report->options->explain)
        explain_verdict(row.verdict, &report->options->settings.dialect);
    report->tally[row.verdict->kind]++;
    if (status_of_verdict(row.verdict->kind) > report->status)
        report->status = status_of_verdict(row.verdict->kind);
    return flush_output();
}

/* Lists */

static bool add_verdict(void *context, const struct verdict *verdict)
{
    struct report *report = context;
    char name[PATH_MAX + 16];
    if (verdict->run_number > 0)
        snprintf(name, sizeof name, "%s#%d", report->path, verdict->run_number);
    return add_row(report, (struct row){verdict->run_number > 0 ? name : report->path, verdict,
                                        NULL, report->options});
}

static void check_lists(struct report *report)
{
    for (int i = 0; i < report->options->operand_count && !ferror(stdout); i++) {
        report->path = report->options->operands[i];
        referee_file(report->path, &report->assignment.instructions,
                     (struct listener){.on_verdict = add_verdict, .context = report});
    }
}

/* Programs */

static void mark_one(void *context, int job, void *result)
{
    const struct report *report = context;
    *(struct mark *)result = mark_program(report->options->operands[job], &report->assignment);
}

static void add_trouble(struct report *report, const struct phrase *trouble)
{
    int i = 0;
    while (i < MOST_TROUBLES - 1 && report->unmarked[i] > 0 &&
           strcmp(report->troubles[i].text, trouble->text) != 0)
        i++;
    report->troubles[i] = *trouble;
    report->unmarked[i]++;
    report->status = STATUS_BAD_INPUT;
}

static bool add_mark(void *context, int job, const void *result)
{
    struct report *report = context;
    const struct mark lost = {.our_trouble = {"a marking was killed; check what has no row again"}};
    const struct mark *mark = result ? result : &lost;
    if (mark->our_trouble.text[0] != '\0') {
        add_trouble(report, &mark->our_trouble);
        return true;
    }
    progress_line_erase(&report->progress);
    return add_row(report, (struct row){report->options->operands[job], &mark->verdict, mark,
                                        report->options});
}

static void show_progress(void *context, int finished)
{
    struct report *report = context;
    if (finished < report->options->operand_count)
        progress_line_show(
            &report->progress,
            phrase_of("hanoi: marked %d of %d", finished, report->options->operand_count).text);
}

static void check_programs(struct report *report, struct phrase *error)
{
    const struct jobs jobs = {.count = report->options->operand_count,
                              .result_size = sizeof(struct mark),
                              .work = mark_one,
                              .deliver = add_mark,
                              .report = show_progress,
                              .context = report};
    report->progress = progress_line_start();
    if (!pool_run(&jobs)) {
        refuse(error, "cannot start a process: %s; close some programs and try again",
               strerror(errno));
        report->status = STATUS_FAILED;
    }
    progress_line_erase(&report->progress);
    for (int i = 0; i < MOST_TROUBLES && report->unmarked[i] > 0; i++)
        complain(phrase_of("%s; so %d %s no mark", report->troubles[i].text, report->unmarked[i],
                           report->unmarked[i] == 1 ? "program has" : "programs have")
                     .text);
}

/* Reads "3-8". A program's other options hold for each of those sizes. */
static bool read_sizes(const struct options *options, struct assignment *assignment,
                       struct phrase *error)
{
    const char *dash = strchr(options->disks + 1, '-');
    const struct phrase first = phrase_of("%.*s", (int)(dash - options->disks), options->disks);
    if (!options->may_run)
        return refuse(error, "a list of moves has one size; give one number, or add --run");
    if (options->start || options->at)
        return refuse(error, "--start and --at are for one size; leave them or the range out");
    return (parse_int(first.text, 1, HANOI_MAX_DISKS, &assignment->fewest_disks) &&
            parse_int(dash + 1, assignment->fewest_disks, HANOI_MAX_DISKS,
                      &assignment->most_disks)) ||
           refuse(error,
                  "--disks cannot be %s; give sizes from 1 to %d, the smaller first, as in 3-8",
                  phrase_quoted(options->disks).text, HANOI_MAX_DISKS);
}

static bool read_assignment(const struct options *options, struct assignment *assignment,
                            struct phrase *error)
{
    const bool has_range = options->disks && options->disks[0] && strchr(options->disks + 1, '-');
    const struct instructions *instructions = &assignment->instructions;
    struct options for_referee = *options;
    for_referee.disks = has_range ? NULL : options->disks;
    *assignment = (struct assignment){1, USUAL_MOST_DISKS, .settings = options->run};
    assignment->must_recurse =
        options->given[OPTION_SOLVER] && options->settings.solver == HANOI_RECURSIVE;
    if (!options->given[OPTION_TIMEOUT])
        assignment->settings.seconds = USUAL_SECONDS;
    if ((has_range && !read_sizes(options, assignment, error)) ||
        !instructions_from_options(&for_referee, &assignment->instructions, error))
        return false;
    const int size = instructions->has_start ? instructions->start.disks : instructions->disks;
    if (size > 0)
        assignment->fewest_disks = assignment->most_disks = size;
    return true;
}

/* The command */

static void print_tally(const struct report *report)
{
    const char *separator = "";
    int runs = 0;
    for (int kind = 0; kind < LENGTH(report->tally); kind++)
        runs += report->tally[kind];
    fprintf(stderr, "%d files", report->options->operand_count);
    if (runs != report->options->operand_count && !report->options->may_run)
        fprintf(stderr, ", %d runs", runs);
    fputs(": ", stderr);
    for (int kind = 0; kind < LENGTH(report->tally); kind++) {
        if (report->tally[kind] > 0) {
            fprintf(stderr, "%s%d %s", separator, report->tally[kind],
                    verdict_name((enum verdict_kind)kind));
            separator = ", ";
        }
    }
    fputc('\n', stderr);
}

static bool check_options(const struct options *options, int format, struct phrase *error)
{
    if (options->operand_count == 0 && options->may_run)
        return refuse(error, "no program to check; give source files, or programs that can be run");
    if (options->operand_count == 0)
        return refuse(error, "no move list to check; give files, or - for standard input");
    if (options->explain && format != TEXT)
        return refuse(error, "--explain would not fit in a row; leave out --format");
    const bool needs_run = options->given[OPTION_INPUT] || options->given[OPTION_CALL] ||
                           options->given[OPTION_TIMEOUT];
    return options->may_run || !needs_run ||
           refuse(error, "--input, --call and --timeout are for programs; add --run");
}

static enum status run_check(const struct options *options, struct phrase *error)
{
    static void (*const printers[])(const struct row *) = {
        [TEXT] = print_text_row, [CSV] = print_csv_row, [JSON] = print_json_row};
    const struct keywords formats = {{[TEXT] = "text", [CSV] = "csv", [JSON] = "json"}};
    const int format = format_from_options(options, formats, error);
    struct report report = {.options = options};
    if (format < 0 || !read_assignment(options, &report.assignment, error) ||
        !check_options(options, format, error))
        return STATUS_BAD_INPUT;

    report.print = format == TEXT && isatty(STDOUT_FILENO) ? print_verdict_page : printers[format];
    if (format == CSV)
        printf("file,verdict,disks,moves,optimal,line,reason%s\n",
               options->may_run ? ",bug,where" : "");
    if (options->may_run)
        check_programs(&report, error);
    else
        check_lists(&report);
    if (options->operand_count > 1 && isatty(STDERR_FILENO) && !ferror(stdout) &&
        report.unmarked[0] == 0)
        print_tally(&report);
    return report.status;
}

const struct command check_command = {
    .name = "check",
    .operands = "FILE...",
    .summary = "Referee move lists, or with --run mark programs",
    .details = "With --run, each file or folder is a program. It is built and run, with your\n"
               "rights, on 1 to 6 disks, or on --disks 3, or on --disks 3-8.\n"
               "Otherwise it is a list of moves, and - is standard input.\n"
               "--disks with --to states the puzzle. Otherwise it is worked out from the moves.\n"
               "Verdicts: optimal, solved (exit 0); unproved, incomplete, illegal (1);\n"
               "unreadable (2).\n"
               "Formats: text (default), csv, json (JSON Lines: an object a line).\n\n"
               "  hanoi check --run mine.py\n"
               "  hanoi check --run --to C --format csv class/* > marks.csv\n"
               "  hanoi check moves.txt --explain\n",
    .options =
        COMMAND_OPTIONS(CODE_OPTIONS, OPTION_FORMAT, OPTION_EXPLAIN, OPTION_RUN, RUN_OPTIONS),
    .run = run_check,
};
