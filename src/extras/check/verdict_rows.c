/* Prints a verdict on one line, as text, CSV or JSON. Scripts rely on these forms. */
#include "cli/printing.h"

#include "text/escape.h"
#include "text/numbers.h"

#include <ctype.h>
#include <inttypes.h>

void print_text_row(const struct row *row)
{
    print_harmless(row->name, stdout);
    printf(": %s: ", verdict_name(row->verdict->kind));
    print_harmless(row->verdict->reason.text, stdout);
    if (row->mark)
        print_harmless(verdict_blames(row->verdict).text, stdout);
    if (row->mark && row->mark->place.text[0] != '\0') {
        printf("; ");
        putchar(tolower((unsigned char)row->mark->place.text[0]));
        print_harmless(row->mark->place.text + 1, stdout);
    }
    if (row->mark && row->mark->is_traceable) {
        printf("; to watch it: ");
        print_trace_command(row);
    }
    putchar('\n');
}

/* The likely bug, or else the crash, in a few words. It may be empty. */
static struct phrase bug_of(const struct mark *mark)
{
    const struct blame *blame = &mark->verdict.blames[0];
    return mark->verdict.blame_count > 0 ? phrase_of("%s: %s", blame->place, blame->fault.text)
                                         : mark->failure;
}

static bool has_figures(const struct verdict *verdict)
{
    return verdict->kind != VERDICT_UNREADABLE && verdict->puzzle.start.disks > 0;
}

void print_csv_row(const struct row *row)
{
    const struct verdict *verdict = row->verdict;
    print_csv_field(row->name, stdout);
    printf(",%s,", verdict_name(verdict->kind));
    if (!has_figures(verdict))
        printf(",,,");
    else
        printf("%d,%" PRIu64 ",%s,", verdict->puzzle.start.disks, verdict->moves,
               count_digits(verdict->fewest).text);
    if (verdict->line > 0)
        printf("%" PRIu64, verdict->line);
    putchar(',');
    print_csv_field(verdict->reason.text, stdout);
    if (row->mark) {
        putchar(',');
        print_csv_field(bug_of(row->mark).text, stdout);
        putchar(',');
        print_csv_field(row->mark->where.text, stdout);
    }
    putchar('\n');
}

static void print_json_field(const char *name, const char *text)
{
    printf(",\"%s\":", name);
    if (text[0] == '\0')
        printf("null");
    else
        print_json_string(text, stdout);
}

/* Counts of moves are strings, as in `hanoi moves`: they can outgrow a double. */
void print_json_row(const struct row *row)
{
    const struct verdict *verdict = row->verdict;
    printf("{\"file\":");
    print_json_string(row->name, stdout);
    printf(",\"verdict\":\"%s\",", verdict_name(verdict->kind));
    if (!has_figures(verdict))
        printf("\"disks\":null,\"moves\":null,\"optimal\":null");
    else
        printf("\"disks\":%d,\"moves\":\"%" PRIu64 "\",\"optimal\":\"%s\"",
               verdict->puzzle.start.disks, verdict->moves, count_digits(verdict->fewest).text);
    if (verdict->line > 0)
        printf(",\"line\":%" PRIu64, verdict->line);
    else
        printf(",\"line\":null");
    print_json_field("reason", verdict->reason.text);
    if (row->mark) {
        print_json_field("bug", bug_of(row->mark).text);
        print_json_field("where", row->mark->where.text);
    }
    puts("}");
}
