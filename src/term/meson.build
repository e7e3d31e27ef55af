engine_sources += files('pacing.c', 'signals.c')
program_sources += files('abilities.c', 'loop.c', 'output.c', 'terminal.c', 'window.c')
