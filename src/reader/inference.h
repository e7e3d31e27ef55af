/*
 * Proposes templates. A program prints every move with the same statement, so its moves line up
 * like a table, whatever the wording or the language, and two of the columns are the pegs.
 *
 * Items that are alike form a table. Each pair of its columns that may hold pegs is one reading,
 * and the best reading that is credible stands for the table. The best table gives the template.
 */
#ifndef READER_INFERENCE_H
#define READER_INFERENCE_H

#include "reader/template.h"

/* Which of two pegs comes first, where no word or arrow says. */
enum peg_order { ORDER_GUESS, ORDER_FROM_TO, ORDER_TO_FROM };

enum { SAMPLE_SIZE = 256 };

/* Returns false if nothing looks like moves. */
bool propose_template(struct template *template, const struct item sample[], int count,
                      enum peg_order order);

/* For the first item, once the pegs' names are known. False if it names no move. */
bool propose_for_item(struct template *template, const struct item items[], int count,
                      const struct peg_names *names, enum peg_order order);

/* Whether one statement could have printed both: they differ only in names and numbers. */
bool items_are_alike(const struct item *a, const struct item *b);

#endif
