engine_sources += files(
  'algorithms.c',
  'bugs.c',
  'language.c',
  'listing.c',
  'syntax.c',
)
