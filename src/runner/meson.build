engine_sources += files('interruptions.c', 'pool.c', 'process.c', 'runner.c', 'toolchain.c', 'workspace.c')
