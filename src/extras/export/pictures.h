/* What `export` and `lesson -o` share: the look of a picture, and saving one. */
#ifndef EXPORT_PICTURES_H
#define EXPORT_PICTURES_H

#include "cli/options.h"
#include "extras/export/format.h"

/*
 * The look that the options ask for, on white paper. A picture can show any alphabet, even if the
 * user's locale cannot, so this also changes to one that knows the width of every character.
 */
struct look look_for_pictures(const struct options *options);

bool has_extension(const char *path, const char *extension);

/* A picture to save. If `write` gives up, it returns false with errno set. */
struct picture_job {
    bool (*write)(const void *subject, const struct destination *destination);
    const void *subject;
    bool needs_graphics;
};

/*
 * Saves it as save_file() does. Standard error gets the progress, if that takes a while, and
 * a warning if a font was missing.
 */
bool save_picture(const char *path, struct picture_job job, struct phrase *error);

#endif
