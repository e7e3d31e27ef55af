engine_sources += files(
  'instructions.c',
  'diagnosis.c',
  'difference.c',
  'gap.c',
  'referee.c',
  'remarks.c',
  'run.c',
  'trail.c',
  'unread.c',
  'verdict.c',
)
