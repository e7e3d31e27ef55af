#include "view/panels/tree_layout.h"

#include "core/count.h"
#include "notation/utf8.h"

/* A move's number has two columns, so a whole tree has at most 99 moves. */
enum { MOVE_WIDTH = 2, MOST_MOVES_WHOLE = 99, MOST_FOLDED_LEVELS = 10 };

static enum node_state state_of(const struct calls *calls, const struct call_node *node)
{
    if (count_less(node->last_step, calls->steps_made))
        return NODE_FINISHED;
    if (count_less(node->first_step, calls->steps_made))
        return NODE_OPEN;
    return count_equal(node->first_step, calls->steps_made) ? NODE_NEXT : NODE_FUTURE;
}

/* Returns the new place, or NULL if there are too many. */
static struct place *add_place(struct tree_layout *layout, const struct frame *frame,
                               const struct call_node *node, int parent)
{
    if (layout->count == MOST_PLACES)
        return NULL;
    struct place *place = &layout->places[layout->count++];
    *place = (struct place){
        .node = *node,
        .state = parent == NO_PARENT ? NODE_OPEN : state_of(&frame->calls, node),
        .parent = parent,
        .level = parent == NO_PARENT ? 0 : layout->places[parent].level + 1,
        .width = node->is_move ? MOVE_WIDTH : 1 + utf8_count(frame_node_label(frame, node).text)};
    return place;
}

/* Whole */

/* Moves the places from `first` on to the right. */
static void shift_places(struct tree_layout *layout, int first, int columns)
{
    for (int i = first; i < layout->count; i++) {
        layout->places[i].x += columns;
        layout->places[i].middle += columns;
    }
}

/* Lays out a node and all below it from column 0. Returns their width, or 0 if too many. */
static int add_subtree(struct tree_layout *layout, const struct frame *frame,
                       const struct call_node *node, int parent)
{
    const struct calls *calls = &frame->calls;
    const int index = layout->count;
    struct place *place = add_place(layout, frame, node, parent);
    if (!place)
        return 0;
    int children_width = 0;
    bool follows_move = false;
    for (int i = 0; i < node->child_count; i++) {
        const struct call_node child = calls->ask->child(calls->program, node, i);
        const int first = layout->count;
        const int child_width = add_subtree(layout, frame, &child, index);
        if (child_width == 0)
            return 0;
        /* Two calls in a row, or two moves, need a column between them. */
        children_width += i > 0 && child.is_move == follows_move;
        shift_places(layout, first, children_width);
        children_width += child_width;
        follows_move = child.is_move;
    }
    const int width = max(children_width, place->width);
    shift_places(layout, index + 1, (width - children_width) / 2);
    place->x = (width - place->width + 1) / 2;
    place->y = 2 * place->level;
    place->middle = width / 2;
    if (!node->is_move)
        layout->size.height = max(layout->size.height, place->y + 1);
    return width;
}

bool lay_out_whole(struct tree_layout *layout, const struct frame *frame, int width)
{
    const struct call_node root = frame->calls.ask->root(frame->calls.program);
    const int most_moves = clamp(width / MOVE_WIDTH, 0, MOST_MOVES_WHOLE);
    layout->count = layout->size.height = layout->hidden_levels = 0;
    if (count_less(count_of((uint64_t)most_moves), root.moves))
        return false;
    layout->size.width = add_subtree(layout, frame, &root, NO_PARENT);
    return layout->size.width > 0 && layout->size.width <= width;
}

/* Folded */

/* Returns false if none of the node's children is open. */
static bool find_open_child(const struct calls *calls, const struct call_node *node,
                            struct call_node *child)
{
    for (int i = 0; i < node->child_count; i++) {
        *child = calls->ask->child(calls->program, node, i);
        if (state_of(calls, child) == NODE_OPEN)
            return true;
    }
    return false;
}

/* Lists the open calls, from the root inward, and returns how many there are. */
static int find_open_nodes(const struct calls *calls, struct call_node open[MOST_OPEN_CALLS])
{
    int depth = 1;
    struct call_node child;
    open[0] = calls->ask->root(calls->program);
    while (find_open_child(calls, &open[depth - 1], &child))
        open[depth++] = child;
    return depth;
}

/* Gives each child of a place the next row, and does the same inside a child that is open. */
static void add_rows(struct tree_layout *layout, const struct frame *frame, int parent)
{
    const struct calls *calls = &frame->calls;
    const struct place *above = &layout->places[parent];
    for (int i = 0; i < above->node.child_count; i++) {
        const struct call_node child = calls->ask->child(calls->program, &above->node, i);
        const int row = layout->places[layout->count - 1].y + 1;
        struct place *place = add_place(layout, frame, &child, parent);
        if (!place)
            return;
        place->x = above->x + 1;
        place->y = row;
        if (place->state == NODE_OPEN)
            add_rows(layout, frame, layout->count - 1);
    }
}

/* As many of the innermost calls as fit show their children. Above them is the root alone. */
void lay_out_folded(struct tree_layout *layout, const struct frame *frame, int rows)
{
    enum { ROOT_AND_FOLD = 2 };
    struct call_node open[MOST_OPEN_CALLS];
    const int depth = find_open_nodes(&frame->calls, open);
    int first = depth - 1;
    int needed = 1 + open[first].child_count;
    for (; first > 0 && depth - first < MOST_FOLDED_LEVELS; first--) {
        needed += open[first - 1].child_count;
        if (needed + min(first - 1, ROOT_AND_FOLD) > rows)
            break;
    }
    layout->count = 0;
    layout->hidden_levels = max(0, first - 1);
    add_place(layout, frame, &open[0], NO_PARENT);
    if (first > 0) {
        struct place *top = add_place(layout, frame, &open[first], NO_PARENT);
        top->level = first;
        top->y = layout->hidden_levels > 0 ? 2 : 1;
    }
    add_rows(layout, frame, layout->count - 1);
}
