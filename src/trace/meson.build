engine_sources += files('call_tree.c', 'failure.c', 'printout.c', 'recording.c', 'steps.c', 'trace.c')
