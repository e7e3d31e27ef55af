#include "cli/start.h"

#include "cli/files.h"
#include "cli/puzzle_options.h"
#include "extras/trace/trace_source.h"
#include "solver/count.h"
#include "text/numbers.h"

#include <string.h>
#include <strings.h>

struct replay {
    struct record record;
    struct verdict verdict;
    bool has_verdict;
};

static bool keep_move(void *context, hanoi_move move, uint64_t line, bool is_legal)
{
    (void)line;
    struct record *record = &((struct replay *)context)->record;
    return !is_legal || (record->length < MOST_REPLAYED_MOVES && record_append(record, move));
}

/* A file may hold several solutions. Only the first is replayed, so this stops the referee. */
static bool keep_verdict(void *context, const struct verdict *verdict)
{
    struct replay *replay = context;
    replay->verdict = *verdict;
    replay->has_verdict = true;
    replay->record.puzzle = verdict_puzzle(verdict);
    replay->record.fault = verdict->fault;
    return false;
}

static bool record_list(const struct options *options, struct replay *replay, struct phrase *error)
{
    struct options for_referee = *options;
    struct instructions instructions;
    for_referee.at = NULL; /* For replay, --at is a place in the list, and not its start. */
    if (options->operand_count != 1)
        return refuse(error, "replay takes one move list; give a file, or - for standard input");
    if (!instructions_from_options(&for_referee, &instructions, error))
        return false;

    const struct phrase name = phrase_quoted(options->operands[0]);
    referee_file(options->operands[0], &instructions,
                 (struct listener){keep_move, keep_verdict, replay});
    if (!replay->has_verdict && replay->record.length < MOST_REPLAYED_MOVES)
        return refuse(error, "cannot replay %s: " OUT_OF_MEMORY, name.text);
    if (!replay->has_verdict) {
        return refuse(error,
                      "%s has more than the %s that replay can hold; 'hanoi check' can read it",
                      name.text, count_with_noun(count_of(replay->record.length), "move").text);
    }
    return replay->verdict.kind != VERDICT_UNREADABLE ||
           refuse(error, "cannot replay %s: %s", name.text, replay->verdict.reason.text);
}

/*
 * If one of our faulty programs prints exactly this list, opens that program so that its code can
 * be shown. A faulty program replays all its moves at each step, so a long list stays a list.
 */
static bool open_suspect(const struct replay *replay, const struct options *options,
                         struct source *source)
{
    enum { MOST_LEGAL_MOVES = 4096 };
    const struct suspect *suspect = replay->verdict.diagnosis.suspects;
    /* In a quiz, the code would give away that the list goes wrong, and how. */
    if (replay->verdict.diagnosis.count == 0 || replay->record.length > MOST_LEGAL_MOVES ||
        options->settings.quiz)
        return false;
    const struct solver_choice choice = {HANOI_RECURSIVE, suspect->program,
                                         options->settings.dialect};
    source_of_solver(source, &suspect->puzzle, &choice);
    /* The program names its disks, so it may fail sooner than the list. Then --at would not fit. */
    return !options->at || count_equal(source->length, count_of(replay->record.length));
}

/*
 * Whether --at names the end. If a program's first move is illegal, its start and its end both have
 * no moves made, so there only the way that it was typed tells them apart.
 */
static bool starts_at_end(const struct options *options, hanoi_count at,
                          const struct source *source)
{
    if (!options->at || !count_equal(at, source->length))
        return false;
    return !count_is_zero(at) || strcasecmp(options->at, "end") == 0 ||
           strcmp(options->at, "100%") == 0;
}

/* The moves before a crash may solve a smaller puzzle, so the crash is told before all else. */
static struct phrase remarks_on_list(const struct verdict *verdict)
{
    const struct phrase remarks = verdict->crash.line > 0
                                      ? phrase_of("the program crashed: '%s'", verdict->crash.text)
                                      : verdict->remarks;
    if (verdict->run_number == 0)
        return remarks;
    return phrase_of("The first of several runs%s%s", remarks.text[0] != '\0' ? "; " : "",
                     remarks.text);
}

static bool open_list(const struct options *options, struct source *source,
                      struct settings *settings, struct phrase *remarks, struct phrase *error)
{
    struct replay replay = {0};
    if (!record_list(options, &replay, error) ||
        !place_from_options(options, count_of(replay.record.length), &settings->at, error)) {
        record_free(&replay.record);
        return false;
    }
    const char *path = options->operands[0];
    const char *slash = strrchr(path, '/');
    settings->list_name = slash ? slash + 1 : path;
    if (strcmp(path, "-") == 0)
        settings->list_name = "standard input";
    *remarks = remarks_on_list(&replay.verdict);
    if (open_suspect(&replay, options, source)) {
        *remarks = phrase_of("This code prints exactly that list: watch it go wrong");
        settings->base = replay.verdict.diagnosis.suspects[0].program.base;
        settings->at_end = starts_at_end(options, settings->at, source);
        record_free(&replay.record);
    } else {
        source_of_record(source, &replay.record);
    }
    return true;
}

static bool open_solver(const struct options *options, struct source *source,
                        struct settings *settings, struct phrase *error)
{
    struct options whole = *options;
    struct excerpt excerpt;
    whole.at = NULL; /* a faulty program's moves end where it goes wrong */
    if (!excerpt_from_options(&whole, &excerpt, error))
        return false;
    const struct solver_choice choice = {excerpt.solver, excerpt.program, settings->dialect};
    source_of_solver(source, &excerpt.puzzle, &choice);
    if (!place_from_options(options, source->length, &settings->at, error))
        return false;
    settings->at_end = starts_at_end(options, settings->at, source);
    return true;
}

static bool open_trace(const struct options *options, struct source *source,
                       struct settings *settings, struct phrase *error)
{
    if (!source_of_trace(source, options->trace))
        return refuse(error, OUT_OF_MEMORY);
    if (!place_from_options(options, source->length, &settings->at, error)) {
        record_free(&source->record);
        return false;
    }
    settings->at_end = starts_at_end(options, settings->at, source);
    return true;
}

static bool set_screensaver(const struct options *options, struct settings *settings,
                            struct phrase *error)
{
    const enum option_id *allowed =
        OPTION_LIST(PUZZLE_OPTIONS, ANIMATION_OPTIONS, OPTION_SEED, OPTION_SCREENSAVER,
                    OPTION_STYLE, OPTION_COLOR, OPTION_LOOP);
    enum option_id stray;
    if (options_find_stray(options, allowed, &stray)) {
        return refuse(error,
                      "--screensaver plays for ever and shows only the board; leave out --%s",
                      option_table[stray].name);
    }
    settings->ending = ENDING_TOUR;
    settings->seed = seed_from_options(options);
    return true;
}

bool session_from_options(struct session *session, const struct options *options, enum mode mode,
                          struct phrase *error)
{
    struct settings settings = options->settings;
    struct phrase remarks = {""};
    struct source source;
    settings.by_hand = mode == MODE_PLAY;
    settings.paused |= settings.quiz;
    settings.base = options->base == BASE_ONE ? 1 : 0;
    settings.by_line = options->step == STEP_BY_LINE;
    if (options->screensaver && !set_screensaver(options, &settings, error))
        return false;
    if (settings.by_line && settings.depth > 0)
        return refuse(error, "--step line and --depth both say what a step is; give one of them");
    const bool opened = mode == MODE_REPLAY
                            ? open_list(options, &source, &settings, &remarks, error)
                        : options->trace ? open_trace(options, &source, &settings, error)
                                         : open_solver(options, &source, &settings, error);
    if (!opened || !session_start(session, &source, &settings, error))
        return false;
    if (!settings.quiz) /* They are about the whole list, so they would tell how it ends. */
        session_tell(session, remarks);
    return true;
}

static bool panel_can_show(const struct panel *panel, const struct frame *frame)
{
    return panel->applies(frame) && (frame->grain != GRAIN_TOWER || panel->allows_blocks);
}

static bool refuse_panel(const struct panel *panel, const struct frame *frame, struct phrase *error)
{
    struct keywords names = {0};
    for (int i = 0; i < panel_count; i++) {
        if (panel_can_show(panels[i], frame))
            keywords_add(&names, panels[i]->name);
    }
    return refuse(error, "the %s panel %s; give %s", panel->name,
                  panel->applies(frame) ? "cannot follow --depth" : "has nothing to show here",
                  keywords_in_words(names).text);
}

bool panels_from_options(struct panel_list *open, const struct options *options,
                         const struct session *session, struct phrase *error)
{
    const struct frame frame = frame_of(session);
    *open = options->panels;
    if (!options->given[OPTION_PANEL]) {
        /* A traced or a faulty program opens with its code, as stepping by line does. */
        const enum grain grain = options->settings.depth > 0 ? GRAIN_TOWER : frame.grain;
        panel_list_open(
            open, panel_for_grain(frame.calls.may_fail || options->trace ? GRAIN_LINE : grain));
    }
    for (int i = 0; i < open->count; i++) {
        if (!panel_can_show(open->at[i], &frame))
            return refuse_panel(open->at[i], &frame, error);
    }
    return true;
}
