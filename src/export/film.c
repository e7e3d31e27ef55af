#include "export/film.h"

#include "core/count.h"

static const double opening_hold = 1;
static const double closing_hold = 2;

bool film_plan(struct film *film, double speed)
{
    const double moves = count_to_double(film->excerpt.count);
    const double shots = fmin(moves, ceil(moves / speed * FRAMES_PER_SECOND));
    if (shots > MOST_SHOTS)
        return false;
    film->last_shot = (int)shots;
    film->interval = shots > 0 ? moves / speed / shots : 0;
    /* A flight needs a frame for each of its legs. */
    film->flight = flight_seconds(speed) * FRAMES_PER_SECOND >= 3 ? flight_seconds(speed) : 0;
    return true;
}

struct shot film_shot(const struct film *film, hanoi_cursor *cursor, int number)
{
    const struct excerpt *excerpt = &film->excerpt;
    const hanoi_count made =
        count_share(excerpt->count, (uint32_t)number, (uint32_t)max(1, film->last_shot));
    struct shot shot = {.index = count_add(excerpt->skip, made), .length = cursor->length};
    hanoi_cursor_seek(cursor, shot.index);
    shot.scene = scene_at_rest(&excerpt->puzzle, &cursor->position);
    shot.has_next = hanoi_cursor_next(cursor, &shot.next);
    return shot;
}

struct scene shot_in_flight(const struct shot *shot, double progress)
{
    struct scene scene = shot->scene;
    scene.flight =
        flight_of_step(disk_bit(shot->next.disk), shot->next.from, shot->next.to, progress);
    return scene;
}

double film_time(const struct film *film, int number)
{
    if (number == 0)
        return 0;
    const double hold = number > film->last_shot ? opening_hold + closing_hold : opening_hold;
    return hold + min(number, film->last_shot) * film->interval;
}
