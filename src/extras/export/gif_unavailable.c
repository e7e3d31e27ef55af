/* A build that lacks giflib or Pango has this file in place of gif.c. */
#include "extras/export/format.h"

const struct export_format gif_format = {
    .name = "GIF",
    .extension = ".gif",
    .animates = true,
    .unavailable = "this build has no GIF support; export an .svg, or build hanoi from its source "
                   "with giflib, Cairo and Pango",
};
