/* The progress bar and the time left. */
#include "view/bars.h"

#include "core/count.h"
#include "notation/numbers.h"

#include <string.h>

static struct phrase time_left(const struct session *session)
{
    if (session->mode == MODE_PLAY || timeline_at_end(&session->timeline))
        return phrase_of("%s", "");
    const double seconds = player_seconds_left(&session->player, &session->timeline);
    return phrase_of("%s left", duration_in_words(seconds).text);
}

struct area progress_track(struct area row, const struct session *session)
{
    if (session->mode == MODE_PLAY)
        return row;
    /* The words get room in steps, so that the bar does not change length with every digit. */
    const int words = (int)strlen(time_left(session).text) + 1;
    const int rooms[] = {11, 18, 24, 30};
    int step = 0;
    while (step < LENGTH(rooms) - 1 && rooms[step] < words)
        step++;
    return area_part(row, 0, 0, row.width - rooms[step], 1);
}

static double share_done(const struct session *session)
{
    const struct timeline *timeline = &session->timeline;
    double left = count_to_double(count_subtract(timeline->moves, timeline->moves_made));
    if (session->mode == MODE_PLAY)
        left = count_to_double(session->advice.known ? session->advice.remaining : session->fewest);
    const double made = count_to_double(timeline->moves_made);
    return left > 0 ? made / (made + left) : 1;
}

void progress_draw(struct area row, const struct view *view)
{
    const struct area track = progress_track(row, view->session);
    const double share = share_done(view->session);
    const int halves = (int)(share * 2 * track.width);
    const struct timeline *timeline = &view->session->timeline;
    const bool solved = share >= 1 && timeline_is_solved(timeline);
    struct ink ink = solved ? ink_success(view->look) : ink_accent(view->look);
    ink.bold = false;

    area_repeat(track, 0, 0, track.width, U'─', ink_muted(view->look));
    area_repeat(track, 0, 0, halves / 2, U'━', ink);
    if (halves % 2 == 1)
        area_put(track, halves / 2, 0, U'╸', ink);
    area_print_right(row, 0, ink_plain(), time_left(view->session).text);
}
