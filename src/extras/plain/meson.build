engine_sources += files(
  'narration.c',
  'plain.c',
)
