solver_sources = files(
  'call_stack.c',
  'count.c',
  'cursor.c',
  'iterative.c',
  'position.c',
  'puzzle.c',
  'recursive.c',
  'rules.c',
  'textbook.c',
  'tree.c',
)
