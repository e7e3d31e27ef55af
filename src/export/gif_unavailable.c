/* A build that lacks giflib or Pango has this file in place of gif.c. */
#include "export/format.h"

const struct export_format gif_format = {
    .name = "GIF",
    .extension = ".gif",
    .animates = true,
    .unavailable = "this build has no GIF support; install giflib, Cairo and Pango (libgif-dev "
                   "and libpango1.0-dev on Debian) and rebuild with -Dgif=enabled "
                   "-Dpictures=enabled, as scripts/run does, or export an .svg",
};
