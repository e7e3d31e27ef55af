/* The status line: "Move K of N", then what is happening, as fully as the width allows. */
#include "view/bars.h"

#include "core/count.h"
#include "notation/numbers.h"
#include "notation/positions.h"
#include "notation/utf8.h"
#include "notation/words.h"
#include "view/scene.h"

enum { GAP = 3 };

/* Three runs of text, of which the middle one stands out. */
struct news {
    const char *lead;
    struct phrase subject;
    struct ink ink;
    struct phrase rest;
};

static struct news news_of_step(const struct view *view, bool brief)
{
    const struct session *session = view->session;
    const struct call step = view->lesson.step;
    struct news news = {.lead = "", .ink = ink_disk(view->look, step.largest)};
    if (session->prediction == PREDICTION_ANSWERED)
        news.lead = brief ? "was " : "answer: ";
    else if (!brief && (session->player.state == PLAYER_PAUSED || session->player.rate < 0.5) &&
             player_flight(&session->player) == 0)
        news.lead = "next: ";

    news.subject = phrase_of("disk%s %s", call_height(step) > 1 ? "s" : "",
                             disk_range(step.smallest, step.largest).text);
    news.rest =
        phrase_of(brief ? " %c→%c" : " from %c to %c", peg_letter(step.from), peg_letter(step.to));
    return news;
}

static struct news news_of_solution(const struct view *view, bool brief)
{
    const struct session *session = view->session;
    const struct timeline *timeline = &session->timeline;
    const char *shortest = shortest_in_words(&timeline->puzzle);
    struct news news = {.lead = "", .subject = {"Solved"}, .ink = ink_success(view->look)};
    if (brief)
        return news;
    news.rest = phrase_of(" in %s", count_with_noun(timeline->moves_made, "move").text);
    if (count_equal(timeline->moves_made, session->fewest))
        phrase_add(&news.rest, ", the %s", shortest);
    else
        phrase_add(&news.rest, "; the %s is %s", shortest, count_grouped(session->fewest).text);
    return news;
}

static struct news news_of_game(const struct view *view, bool brief)
{
    const struct session *session = view->session;
    const struct advice *advice = &session->advice;
    if (!advice->known)
        return (struct news){.lead = brief ? "off the path" : "off the solver's path"};

    struct news news = {.lead = "", .ink = ink_plain()};
    news.subject = phrase_of("%s to go", count_within(advice->remaining, brief ? 0 : 15).text);
    const hanoi_count total = count_add(session->timeline.moves_made, advice->remaining);
    if (!brief && count_less(session->fewest, total)) {
        news.rest = phrase_of(", %s more than the %s",
                              count_grouped(count_subtract(total, session->fewest)).text,
                              shortest_in_words(&advice->puzzle));
    } else if (!brief) {
        news.rest = phrase_of(", on course for the %s", shortest_in_words(&advice->puzzle));
    }
    return news;
}

static struct news news_of(const struct view *view, bool brief)
{
    const struct session *session = view->session;
    const struct timeline *timeline = &session->timeline;
    const bool ended = session->mode == MODE_PLAY || timeline_at_end(timeline);
    if (session_fault(session)) {
        return (struct news){
            .lead = "next: ", .subject = {"Illegal move"}, .ink = ink_warning(view->look)};
    }
    if (ended && timeline_is_solved(timeline))
        return news_of_solution(view, brief);
    if (session->mode == MODE_PLAY)
        return news_of_game(view, brief);
    if (ended) {
        return (struct news){.lead = brief ? "" : "The list ends here: ",
                             .subject = {"not solved"},
                             .ink = ink_warning(view->look)};
    }
    if (view->lesson.hidden) {
        return (struct news){.lead = "",
                             .subject = phrase_of(brief ? "Which disk?" : "Which disk, and where?"),
                             .ink = ink_accent(view->look)};
    }
    if (session->player.state == PLAYER_PLAYING && session->player.speed > FASTEST_FLIGHT)
        return (struct news){.lead = ""}; /* it would only flicker */
    return news_of_step(view, brief);
}

static int news_width(const struct news *news)
{
    const int width =
        utf8_count(news->lead) + utf8_count(news->subject.text) + utf8_count(news->rest.text);
    return width > 0 ? GAP + width : 0;
}

/* Shortens the total, then both numbers, until the text fits. */
static struct phrase counter_within(const struct session *session, int width)
{
    const hanoi_count made = session->timeline.moves_made;
    const bool playing = session->mode == MODE_PLAY;
    const hanoi_count total =
        playing ? count_add(made, session->advice.remaining) : session->timeline.moves;
    /* Nobody knows how a game off the solver's path will go, or a list past its illegal move. */
    if (playing ? !session->advice.known && !timeline_is_solved(&session->timeline)
                : session->timeline.source.record.fault.kind != FAULT_NONE)
        return phrase_of("Move %s", count_within(made, width - utf8_count("Move ")).text);
    const int spare = width - utf8_count("Move  of ");
    const struct phrase made_text =
        count_within(made, spare - utf8_count(count_within(total, 0).text));
    return phrase_of("Move %s of %s", made_text.text,
                     count_within(total, spare - utf8_count(made_text.text)).text);
}

void status_draw(struct area row, const struct view *view)
{
    struct news news = news_of(view, false);
    struct phrase counter = counter_within(view->session, row.width);
    if (utf8_count(counter.text) + news_width(&news) > row.width) {
        news = news_of(view, true);
        counter = counter_within(view->session, row.width - news_width(&news));
    }
    int x = area_print(row, 0, 0, ink_strong(), "%s", counter.text);
    if (x + news_width(&news) > row.width)
        return;
    x = area_print(row, x + GAP, 0, ink_plain(), "%s", news.lead);
    x = area_print(row, x, 0, news.ink, "%s", news.subject.text);
    area_print(row, x, 0, ink_plain(), "%s", news.rest.text);
}
