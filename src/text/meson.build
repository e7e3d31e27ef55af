engine_sources += files(
  'escape.c',
  'lines.c',
  'memory.c',
  'numbers.c',
  'phrase.c',
  'positions.c',
  'words.c',
  'writer.c',
)
