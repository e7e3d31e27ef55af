/*
 * Works out how a program words its moves, and gives the answer as a template, such as
 * "Move disk {disk} from {from} to {to}". It needs no knowledge of the language, because moves that
 * one statement printed line up like a table, in which two columns are the pegs.
 */
#ifndef CHECK_READER_INFERENCE_H
#define CHECK_READER_INFERENCE_H

#include "extras/check/reader/template.h"

/* Which peg comes first in a move such as "1 3", where no word or arrow says. --order sets it. */
enum peg_order { ORDER_GUESS, ORDER_FROM_TO, ORDER_TO_FROM };

/* The template is inferred from at most this many items. */
enum { SAMPLE_SIZE = 256 };

/* Finds the wording in the sample that is most likely to be the moves. Returns false if none is. */
bool propose_template(struct template *template, const struct item sample[], int count,
                      enum peg_order order);

/*
 * Makes a template for items[0] alone, helped by any later items that are like it. The pegs must be
 * among `names`, unless that is NULL. Returns false if the item does not name a move.
 */
bool propose_for_item(struct template *template, const struct item items[], int count,
                      const struct peg_names *names, enum peg_order order);

/* Whether one print statement could have made both items: they differ only in names and numbers. */
bool items_are_alike(const struct item *a, const struct item *b);

#endif
