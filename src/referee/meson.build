engine_sources += files(
  'diagnosis.c',
  'difference.c',
  'doubt.c',
  'gap.c',
  'instructions.c',
  'referee.c',
  'remarks.c',
  'run.c',
  'unread.c',
  'verdict.c',
)
