engine_sources += files(
  'loop.c',
  'output.c',
  'pacing.c',
  'signals.c',
)
program_sources += files(
  'abilities.c',
  'terminal.c',
  'window.c',
)
