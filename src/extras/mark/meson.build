engine_sources += files(
  'class.c',
  'mark.c',
  'pool.c',
  'ruling.c',
  'survey.c',
)
