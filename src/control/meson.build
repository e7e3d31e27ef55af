engine_sources += files(
  'actions.c',
  'controller.c',
  'input.c',
  'key_lists.c',
)
