engine_sources += files(
  'diagnosis.c',
  'difference.c',
  'gap.c',
  'instructions.c',
  'referee.c',
  'remarks.c',
  'run.c',
  'unread.c',
  'verdict.c',
)
