# The public library. Only names marked HANOI_API leave it.
core_sources = files(
  'core/call_stack.c',
  'core/count.c',
  'core/cursor.c',
  'core/frame_stewart.c',
  'core/iterative.c',
  'core/position.c',
  'core/puzzle.c',
  'core/recursive.c',
  'core/rules.c',
  'core/tree.c',
)
libhanoi = library(
  'hanoi',
  core_sources,
  include_directories: includes,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true,
)

# Everything that needs no terminal. It includes the core, so the program stands alone.
engine_sources = files(
  'notation/formats.c',
  'notation/numbers.c',
  'notation/phrase.c',
  'notation/positions.c',
  'notation/utf8.c',
  'notation/words.c',
)
engine = declare_dependency(
  link_with: static_library(
    'engine',
    engine_sources,
    objects: libhanoi.extract_objects(core_sources),
    include_directories: includes,
  ),
  include_directories: includes,
  dependencies: math,
)
