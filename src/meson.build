# The public library. Only names marked HANOI_API leave it.
core_sources = files(
  'core/call_stack.c',
  'core/count.c',
  'core/cursor.c',
  'core/iterative.c',
  'core/position.c',
  'core/puzzle.c',
  'core/recursive.c',
  'core/rules.c',
  'core/textbook.c',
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

writes_gifs = 'giflib' in found and 'pango' in found
reads_lessons = 'cmark-gfm' in found
engine_libraries = [math, dependency('iconv'), found.get('giflib', []), found.get('cmark-gfm', [])]

# Each folder adds its files to these. The engine is everything that tests can run with no
# terminal. It includes the core, so the program does not need the shared library.
engine_sources = []
program_sources = []
subdir('app')
subdir('cli')
subdir('code')
subdir('control')
subdir('export')
subdir('lesson')
subdir('marking')
subdir('notation')
subdir('reader')
subdir('referee')
subdir('runner')
subdir('term')
subdir('trace')
subdir('view')

engine = declare_dependency(
  link_with: static_library(
    'engine',
    engine_sources,
    tracers,
    objects: libhanoi.extract_objects(core_sources),
    include_directories: [includes, stand_ins],
    dependencies: engine_libraries,
  ),
  include_directories: includes,
  compile_args: [writes_gifs ? '-DHAVE_GIFLIB' : [], reads_lessons ? '-DHAVE_CMARK' : [],
                 'pango' in found ? '-DHAVE_PANGO' : []],
  dependencies: engine_libraries,
)
