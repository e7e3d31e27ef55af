/* What both picture tests need: a film, and a way to read a position off where the disks are. */
#ifndef EXPORT_PLACES_H
#define EXPORT_PLACES_H

#include "extras/export/format.h"
#include "support/rig.h"
#include "support/test.h"

struct place {
    double x; /* of the disk's centre, as a share of the picture's width */
    double y;
};

/* Films the rig's session. */
static inline struct film film_of(struct rig *rig, bool sheet)
{
    struct film film = {
        .session = &rig->controller.session, .theme = &themes[0], .width = 800, .sheet = sheet};
    struct phrase error;
    assert_true(film_plan(&film, &error));
    return film;
}

/* Each disk must be over its own peg's share of the width, and above the larger disks there. */
static inline void assert_places_show(const struct place places[], const struct position *position)
{
    for (int disk = 1; disk <= position->disks; disk++) {
        const int peg = position_peg_of(position, disk);
        assert_int_equal((int)(places[disk].x * position->pegs), peg);
        const int beneath = disks_smallest(position->on[peg] & ~disks_up_to(disk));
        assert_true(beneath == NO_DISK || places[disk].y < places[beneath].y);
    }
}

#endif
