/* Weighs the evidence that two columns of a table of clauses are a move's two pegs. */
#ifndef READER_COLUMNS_H
#define READER_COLUMNS_H

#include "reader/pattern.h"

/* Clauses of one shape. */
struct table {
    const struct clause *rows[SAMPLE_SIZE];
    int count;
    enum cue headings[MOST_TOKENS]; /* from a header line such as "disk,from,to" */
};

struct candidate {
    int score; /* 0 if the columns cannot be the pegs */
    int from;
    int to;
    bool order_is_guess;
};

struct candidate best_peg_columns(const struct table *table, enum peg_order order);

/* Keeps only the rows whose two columns can name pegs. */
void keep_rows_with_pegs(const struct table *table, int from, int to, struct table *kept);

/* What the words before a column, or its heading, say that it is. */
enum cue column_cue(const struct table *table, int column);

/* How many rows have this token in this column. */
int column_frequency(const struct table *table, int column, const struct token *token);

#endif
