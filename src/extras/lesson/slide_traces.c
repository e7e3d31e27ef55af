#include "extras/lesson/slide_traces.h"

#include "extras/trace/tracing.h"
#include "text/positions.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct slide_trace {
    struct slide_trace *next;
    char path[PATH_MAX];
    struct phrase key;
    struct trace *trace;
};

static void add_text(struct phrase *key, const char *text)
{
    phrase_add(key, "%s\n", text ? text : "");
}

/* Writes out all that can change a trace, apart from its file. */
static struct phrase key_of(const struct trace_request *request)
{
    const struct instructions *instructions = &request->instructions;
    struct phrase key = phrase_of("%d %d %d %d %d %d ", request->disks, request->insists,
                                  instructions->pegs, (int)instructions->rules,
                                  (int)instructions->reading.order, request->settings.input_count);
    add_text(&key, instructions->has_start ? position_string(&instructions->start).text : NULL);
    add_text(&key, instructions->from);
    add_text(&key, instructions->to);
    add_text(&key, request->settings.call);
    for (int i = 0; i < request->settings.input_count; i++)
        add_text(&key, request->settings.inputs[i]);
    for (int i = 0; i < instructions->reading.pattern_count; i++)
        add_text(&key, instructions->reading.patterns[i]);
    return key;
}

bool slide_traces_find(struct slide_traces *traces, const char *lesson_path,
                       struct options *options, struct phrase *error)
{
    struct trace_request request;
    if (!request_from_options(options, &request, error))
        return false;
    struct slide_trace wanted = {.next = traces->first, .key = key_of(&request)};
    const char *slash = lesson_path && request.path[0] != '/' ? strrchr(lesson_path, '/') : NULL;
    snprintf(wanted.path, sizeof wanted.path, "%.*s%s", slash ? (int)(slash + 1 - lesson_path) : 0,
             slash ? lesson_path : "", request.path);

    struct slide_trace *entry = traces->first;
    while (entry &&
           (strcmp(entry->path, wanted.path) != 0 || strcmp(entry->key.text, wanted.key.text) != 0))
        entry = entry->next;
    if (!entry) {
        entry = malloc(sizeof *entry);
        if (!entry)
            return refuse(error, OUT_OF_MEMORY);
        *entry = wanted;
        traces->first = entry;
    }
    request.path = entry->path;
    if (!entry->trace)
        entry->trace = trace_with_progress(&request, error);
    options->trace = entry->trace;
    return entry->trace != NULL;
}

void slide_traces_free(struct slide_traces *traces)
{
    while (traces->first) {
        struct slide_trace *entry = traces->first;
        traces->first = entry->next;
        trace_free(entry->trace);
        free(entry);
    }
}
