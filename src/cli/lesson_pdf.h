/* A lesson for a room with no terminal: a page for each click. */
#ifndef CLI_LESSON_PDF_H
#define CLI_LESSON_PDF_H

#include "cli/command.h"
#include "cli/slides.h"

enum status save_lesson_pdf(struct slides *slides, const struct options *options,
                            struct phrase *error);

#endif
