engine_sources += files(
  'boards.c',
  'inference.c',
  'item.c',
  'line_cache.c',
  'peg_names.c',
  'reader.c',
  'scanner.c',
  'template.c',
  'vocabulary.c',
)
