/* hanoi check: referees move lists, and prints each verdict as text, CSV or JSON. */
#include "cli/command.h"
#include "cli/files.h"
#include "cli/printing.h"
#include "cli/puzzle_options.h"
#include "notation/escape.h"
#include "notation/numbers.h"
#include "term/output.h"

#include <inttypes.h>
#include <limits.h>
#include <unistd.h>

enum { TEXT, CSV, JSON }; /* the values of --format */

struct report {
    const struct options *options;
    int format;
    const char *path;
    enum status status;                /* the worst so far */
    int tally[VERDICT_UNREADABLE + 1]; /* how many verdicts there were of each kind */
};

static void print_text(const char *name, const struct verdict *verdict)
{
    print_harmless(name, stdout);
    printf(": %s: ", verdict_name(verdict->kind));
    print_harmless(verdict->reason.text, stdout);
}

static void print_csv(const char *name, const struct verdict *verdict)
{
    print_csv_field(name, stdout);
    printf(",%s,", verdict_name(verdict->kind));
    if (verdict->kind == VERDICT_UNREADABLE)
        printf(",,,");
    else
        printf("%d,%" PRIu64 ",%s,", verdict->puzzle.start.disks, verdict->moves,
               count_digits(verdict->fewest).text);
    if (verdict->line > 0)
        printf("%" PRIu64, verdict->line);
    putchar(',');
    print_csv_field(verdict->reason.text, stdout);
}

/* Counts of moves are strings, as in `hanoi moves`: they can outgrow a double. */
static void print_json(const char *name, const struct verdict *verdict)
{
    printf("{\"file\":");
    print_json_string(name, stdout);
    printf(",\"verdict\":\"%s\",", verdict_name(verdict->kind));
    if (verdict->kind == VERDICT_UNREADABLE)
        printf("\"disks\":null,\"moves\":null,\"optimal\":null");
    else
        printf("\"disks\":%d,\"moves\":\"%" PRIu64 "\",\"optimal\":\"%s\"",
               verdict->puzzle.start.disks, verdict->moves, count_digits(verdict->fewest).text);
    if (verdict->line > 0)
        printf(",\"line\":%" PRIu64 ",\"reason\":", verdict->line);
    else
        printf(",\"line\":null,\"reason\":");
    print_json_string(verdict->reason.text, stdout);
    putchar('}');
}

static bool print_verdict(void *context, const struct verdict *verdict)
{
    static void (*const printers[])(const char *, const struct verdict *) = {
        [TEXT] = print_text, [CSV] = print_csv, [JSON] = print_json};
    struct report *report = context;
    char name[PATH_MAX + 16];
    if (verdict->run_number > 0)
        snprintf(name, sizeof name, "%s#%d", report->path, verdict->run_number);
    printers[report->format](verdict->run_number > 0 ? name : report->path, verdict);
    putchar('\n');
    if (report->options->explain)
        explain_verdict(verdict, &report->options->settings.dialect);
    report->tally[verdict->kind]++;
    if (status_of_verdict(verdict->kind) > report->status)
        report->status = status_of_verdict(verdict->kind);
    return flush_output();
}

static void print_tally(const struct report *report)
{
    const char *separator = "";
    int runs = 0;
    for (int kind = 0; kind < LENGTH(report->tally); kind++)
        runs += report->tally[kind];
    fprintf(stderr, "%d files", report->options->operand_count);
    if (runs != report->options->operand_count)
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

static enum status run_check(const struct options *options, struct phrase *error)
{
    const struct keywords formats = {{[TEXT] = "text", [CSV] = "csv", [JSON] = "json"}};
    struct report report = {.options = options,
                            .format = format_from_options(options, formats, error)};
    struct instructions instructions;
    if (report.format < 0 || !instructions_from_options(options, &instructions, error))
        return STATUS_BAD_INPUT;
    if (options->operand_count == 0) {
        refuse(error, "no move list to check; give files, or - for standard input");
        return STATUS_BAD_INPUT;
    }
    if (options->explain && report.format != TEXT) {
        refuse(error, "--explain would not fit in a row; leave out --format");
        return STATUS_BAD_INPUT;
    }

    if (report.format == CSV)
        puts("file,verdict,disks,moves,optimal,line,reason");
    for (int i = 0; i < options->operand_count && !ferror(stdout); i++) {
        report.path = options->operands[i];
        referee_file(report.path, &instructions,
                     (struct listener){.on_verdict = print_verdict, .context = &report});
    }
    if (options->operand_count > 1 && isatty(STDERR_FILENO) && !ferror(stdout))
        print_tally(&report);
    return report.status;
}

const struct command check_command = {
    .name = "check",
    .operands = "FILE...",
    .summary = "Referee move lists, as any program prints them",
    .details = "--disks with --to states the puzzle. Otherwise it is worked out from each list.\n"
               "- is standard input.\n"
               "Verdicts: optimal, solved (exit 0); incomplete, illegal (1); unreadable (2).\n"
               "Formats: text (default), csv, json (JSON Lines: an object a line).\n\n"
               "  ./my_hanoi | hanoi check - --explain\n"
               "  hanoi check --disks 4 --to C --format csv class/*.txt > marks.csv\n",
    .options =
        COMMAND_OPTIONS(CODE_OPTIONS, OPTION_FORMAT, OPTION_ORDER, OPTION_PATTERN, OPTION_EXPLAIN),
    .run = run_check,
};
