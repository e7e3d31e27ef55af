/* What a verdict rests on: what was assumed, what was skipped, and other ways to read the list. */
#ifndef REFEREE_REMARKS_H
#define REFEREE_REMARKS_H

#include "referee/verdict.h"

/* "assumed 3 disks, start A, goal B", then each doubt with the option that settles it. */
struct phrase remarks_on(const struct verdict *verdict, const struct findings *findings,
                         const struct naming *naming);

#endif
