engine_sources += files(
  'build.c',
  'c_files.c',
  'interruptions.c',
  'pool.c',
  'process.c',
  'runner.c',
  'sources.c',
  'toolchain.c',
  'workspace.c',
)
