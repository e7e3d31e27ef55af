engine_sources += files(
  'mark.c',
  'ruling.c',
  'survey.c',
)
