engine_sources += files(
  'escape.c',
  'formats.c',
  'game_header.c',
  'lines.c',
  'memory.c',
  'numbers.c',
  'phrase.c',
  'positions.c',
  'utf8.c',
  'words.c',
  'writer.c',
)
