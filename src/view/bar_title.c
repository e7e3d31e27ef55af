/* The top line: what the puzzle is, and how fast it goes. */
#include "view/bars.h"

#include "core/count.h"
#include "notation/numbers.h"
#include "notation/utf8.h"
#include "notation/words.h"

static struct phrase describe_puzzle(const struct view *view, const char *dot)
{
    const struct session *session = view->session;
    const hanoi_puzzle *puzzle = &session->timeline.puzzle;
    struct phrase words = count_with_noun(count_of((uint64_t)puzzle->start.disks), "disk");
    if (puzzle->start.pegs > 3)
        phrase_add(&words, "%s%d pegs", dot, puzzle->start.pegs);
    phrase_add(&words, "%s%s%s", dot, rules_name(puzzle->rules), dot);
    if (session->mode == MODE_REPLAY)
        phrase_add(&words, "%.24s", view->display->list_name);
    else if (session->mode == MODE_PLAY)
        phrase_add(&words, "by hand");
    else
        phrase_add(&words, "%s", solver_name(session->settings.solver));
    return words;
}

static struct phrase describe_pace(const struct session *session, bool with_speed, const char *dot)
{
    const char *noun = timeline_block(&session->timeline) > 0 ? "step" : "move";
    const struct phrase speed = speed_in_words(session->player.speed, noun);
    if (session->mode == MODE_PLAY)
        return phrase_of("%s", "");
    if (session->player.state == PLAYER_PLAYING || timeline_at_end(&session->timeline))
        return speed;
    return with_speed ? phrase_of("%s%sPaused", speed.text, dot) : phrase_of("Paused");
}

void title_draw(struct area row, const struct view *view)
{
    static const char name[] = "Tower of Hanoi  ";
    const char *dot = look_charset(view->look) == CHARSET_ASCII ? " - " : " · ";
    struct phrase puzzle = describe_puzzle(view, dot);
    const int puzzle_width = utf8_count(puzzle.text);

    struct phrase pace = describe_pace(view->session, true, dot);
    if (puzzle_width + utf8_count(pace.text) + 2 > row.width)
        pace = describe_pace(view->session, false, dot);
    const int room = row.width - utf8_count(pace.text) - 2;

    int x = 0;
    if (utf8_count(name) + puzzle_width <= room)
        x = area_print(row, 0, 0, ink_strong(), name);
    if (puzzle_width > room)
        puzzle = describe_puzzle(view, " ");
    area_wrap(area_part(row, x, 0, room - x, 1), ink_muted(view->look), puzzle.text);
    area_print_right(row, 0, ink_plain(), pace.text);
}
