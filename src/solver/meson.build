solver_sources = files(
  'call_stack.c',
  'count.c',
  'cursor.c',
  'iterative.c',
  'puzzle.c',
  'recursive.c',
  'textbook.c',
  'tree.c',
)
