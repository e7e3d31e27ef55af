engine_sources += files('process.c', 'runner.c', 'toolchain.c', 'workspace.c')
