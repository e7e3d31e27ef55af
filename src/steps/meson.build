engine_sources += files(
  'advice.c',
  'frame.c',
  'solver_calls.c',
  'solver_source.c',
  'source.c',
  'timeline.c',
)
