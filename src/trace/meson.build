engine_sources += files(
  'attempt.c',
  'call_tree.c',
  'failure.c',
  'own_call.c',
  'printout.c',
  'recorder.c',
  'recording.c',
  'steps.c',
  'trace.c',
)
