#include "view/geometry.h"

#include "notation/utf8.h"
#include "notation/words.h"

/* A whole number of rows if one fits, with room for the peg's tip and a plate above it. */
static double choose_plate_height(int plates, int spacing, int height, double thinnest)
{
    const int tallest = max(2, spacing / 7);
    const int rows = min((height - 1) / (plates + 1), tallest);
    if (rows >= 1)
        return rows;
    return plates + 1 > height && (plates + 1) * thinnest <= height ? thinnest : 1;
}

/* From 0 for the narrowest plate to 1 for the widest. Disks in plain view get most of the range. */
static double folded_share(int rank, int ranks, int in_view)
{
    const double share_in_view = 0.75;
    if (ranks <= in_view)
        return (double)rank / ranks;
    if (rank <= in_view)
        return share_in_view * rank / in_view;
    return share_in_view + (1 - share_in_view) * (rank - in_view) / (ranks - in_view);
}

static void choose_widths(struct geometry *geometry, int disks, bool folds)
{
    /* Odd, to centre on a peg. 5 disks in 11 columns give up the margin, to be 3, 5, 7, 9, 11. */
    const int sizes = max(1, disks - 1);
    const int widest =
        geometry->spacing == 3 + 2 * sizes ? geometry->spacing : (geometry->spacing - 2) | 1;
    const int least = min(widest, geometry->blur > 0 ? 11 : 3);

    /* Whole cells on each side give the crispest edges, so they are used where they fit. */
    const int roomy_growth = (widest - max(least, widest / 3)) / 2 / sizes;
    const int growth = max(roomy_growth, min(1, (widest - least) / 2 / sizes));
    const double narrowest = growth > 0 && !folds ? widest - 2 * growth * sizes : least;

    for (int disk = 1; disk <= disks; disk++) {
        const int first = max(1, geometry->blur);
        double share = disks > 1 ? (double)(disk - 1) / sizes : 1;
        if (folds)
            share = folded_share(max(0, disk - first), disks - first, geometry->capacity);
        geometry->widths[disk] = narrowest + share * (widest - narrowest);
    }
}

struct geometry geometry_fit(const struct scene *scene, int width, int height, double thinnest)
{
    const int disks = scene->position.disks;
    const int plates = disks - disks_count(scene->joined);
    struct geometry geometry = {.pegs = scene->position.pegs, .capacity = plates};
    geometry.spacing = width / geometry.pegs;
    geometry.left = (width - geometry.spacing * geometry.pegs) / 2;
    geometry.plate_height = choose_plate_height(plates, geometry.spacing, height, thinnest);

    const double plate = geometry.plate_height;
    const bool folds = (plates + 1) * plate > height;
    if (folds) {
        geometry.capacity = max(3, height - 2);
        geometry.blur = min(scene->blur, disks - (geometry.capacity - 1));
    }
    choose_widths(&geometry, disks, folds);

    /* Spare rows go to the pegs' tips, then to a gap under the flight, then to the margins. */
    const double stack = geometry.capacity * plate;
    const double peg = fmin(stack + fmax(1, 1.5 * plate), height - plate);
    const double peg_height = plate >= 1 ? floor(peg) : peg;
    const double gap = height - plate - peg_height >= 1 ? 1 : 0;
    geometry.floor = height - floor((height - plate - peg_height - gap) / 2);
    geometry.peg_top = geometry.floor - peg_height;
    geometry.cruise = geometry.peg_top - gap;
    return geometry;
}

int geometry_peg_column(const struct geometry *geometry, int peg)
{
    return geometry->left + peg * geometry->spacing + geometry->spacing / 2;
}

int geometry_peg_at(const struct geometry *geometry, int column)
{
    return clamp((column - geometry->left) / geometry->spacing, 0, geometry->pegs - 1);
}

static struct plate place(const struct geometry *geometry, enum plate_kind kind, disk_set disks,
                          double column, double underside)
{
    const double width = geometry->widths[disks_largest(disks)];
    return (struct plate){.kind = kind,
                          .disks = disks,
                          .rect = {.x = column + 0.5 - width / 2,
                                   .y = underside - geometry->plate_height,
                                   .width = width,
                                   .height = geometry->plate_height}};
}

struct rect geometry_resting_place(const struct geometry *geometry, const struct position *position,
                                   int disk)
{
    const int peg = position_peg_of(position, disk);
    const int beneath = disks_count(position->on[peg] & ~disks_up_to(disk));
    const struct plate plate =
        place(geometry, PLATE_DISKS, disk_bit(disk), geometry_peg_column(geometry, peg),
              geometry->floor - beneath * geometry->plate_height);
    return plate.rect;
}

/* Groups a peg's disks into plates, from the bottom up, and returns how many there are. */
static int group_disks(disk_set disks, disk_set joined, disk_set groups[HANOI_MAX_DISKS])
{
    int count = 0;
    for (int disk = disks_largest(disks); disk >= 1; disk--) {
        if (!(disks & disk_bit(disk)))
            continue;
        if (count > 0 && joined & disk_bit(disk))
            groups[count - 1] |= disk_bit(disk);
        else
            groups[count++] = disk_bit(disk);
    }
    return count;
}

/* Lays out one peg's plates and returns how many there are. */
static int stack_plates(const struct geometry *geometry, const struct scene *scene, int peg,
                        struct plate plates[])
{
    const struct flight *flight = &scene->flight;
    const disk_set disks = scene->position.on[peg] & ~flight->disks;
    const disk_set blurred = disks & disks_up_to(geometry->blur);
    const bool keeps_a_place = flight->disks && (peg == flight->from || peg == flight->to);

    disk_set groups[HANOI_MAX_DISKS];
    const int group_count = group_disks(disks & ~blurred, scene->joined, groups);
    const int excess = group_count - (geometry->capacity - keeps_a_place - (blurred != 0));
    const int column = geometry_peg_column(geometry, peg);

    int count = 0;
    disk_set plate_disks = 0;
    for (int i = 0; i < group_count; i++) {
        plate_disks |= groups[i];
        if (i < excess)
            continue;
        const enum plate_kind kind = plate_disks == groups[i] ? PLATE_DISKS : PLATE_FOLD;
        plates[count] = place(geometry, kind, plate_disks, column,
                              geometry->floor - count * geometry->plate_height);
        count++;
        plate_disks = 0;
    }
    if (blurred) {
        plates[count] = place(geometry, PLATE_BLUR, blurred, column,
                              geometry->floor - count * geometry->plate_height);
        count++;
    }
    return count;
}

/* Slow at both ends. Time is clamped, so a leg that is over or yet to start stays put. */
static double ease(double from, double to, double time)
{
    time = fmin(fmax(time, 0), 1);
    return from + (to - from) * time * time * (3 - 2 * time);
}

/* Legs never overlap, so a plate moves sideways only when it is clear of everything. */
static struct plate fly(const struct geometry *geometry, const struct flight *flight,
                        const double stack_tops[])
{
    const double time = flight->progress * flight_legs(flight);
    const double drop_time = time - (flight_legs(flight) - 1);
    const double column = ease(geometry_peg_column(geometry, flight->from),
                               geometry_peg_column(geometry, flight->to), time - flight->lifts);
    double underside = geometry->cruise;
    if (flight->lifts && time < 1)
        underside = ease(stack_tops[flight->from], geometry->cruise, time);
    else if (flight->drops)
        underside = ease(geometry->cruise, stack_tops[flight->to], drop_time);
    return place(geometry, PLATE_DISKS, flight->disks, column, underside);
}

int geometry_plates(const struct geometry *geometry, const struct scene *scene,
                    struct plate plates[HANOI_MAX_DISKS])
{
    double stack_tops[HANOI_MAX_PEGS] = {0};
    int count = 0;
    for (int peg = 0; peg < geometry->pegs; peg++) {
        const int stacked = stack_plates(geometry, scene, peg, &plates[count]);
        stack_tops[peg] = geometry->floor - stacked * geometry->plate_height;
        count += stacked;
    }
    if (scene->flight.disks)
        plates[count++] = fly(geometry, &scene->flight, stack_tops);
    return count;
}

struct phrase plate_label(const struct plate *plate, int room)
{
    struct phrase label;
    if (plate->kind == PLATE_DISKS) {
        label = disk_range(disks_smallest(plate->disks), disks_largest(plate->disks));
    } else {
        const int count = disks_count(plate->disks);
        label = phrase_of("%d %s", count, plate->kind == PLATE_FOLD ? "more" : "small");
        if (utf8_count(label.text) > room)
            label = phrase_of("+%d", count);
    }
    if (utf8_count(label.text) > room)
        label.text[0] = '\0';
    return label;
}
