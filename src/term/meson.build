engine_sources += files('pacing.c', 'signals.c')
program_sources += files('abilities.c', 'loop.c', 'mirror.c', 'output.c', 'terminal.c')
