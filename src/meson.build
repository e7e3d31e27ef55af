# The public library. Only names marked HANOI_API leave it.
subdir('solver')
libhanoi = library(
  'hanoi',
  solver_sources,
  include_directories: includes,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true,
)

writes_gifs = 'giflib' in found and 'pango' in found
reads_lessons = 'cmark-gfm' in found
engine_libraries = [math, dependency('iconv'), found.get('giflib', []), found.get('cmark-gfm', [])]
engine_flags = [
  '-DHANOI_VERSION="@0@"'.format(meson.project_version()),
  writes_gifs ? '-DHAVE_GIFLIB' : [],
  reads_lessons ? '-DHAVE_CMARK' : [],
  'pango' in found ? '-DHAVE_PANGO' : [],
]

# Each folder adds its files to these. The engine is all that builds without ncurses, and the tests
# link with it. It includes the solver, so the program does not need the shared library.
engine_sources = []
program_sources = files('main.c')
subdir('cli')
subdir('listing')
subdir('render')
subdir('session')
subdir('steps')
subdir('terminal')
subdir('text')
subdir('extras/check')
subdir('extras/export')
subdir('extras/lesson')
subdir('extras/mark')
subdir('extras/plain')
subdir('extras/trace')

engine = declare_dependency(
  link_with: static_library(
    'engine',
    engine_sources,
    tracers,
    objects: libhanoi.extract_objects(solver_sources),
    c_args: engine_flags,
    include_directories: [includes, stand_ins],
    dependencies: engine_libraries,
  ),
  include_directories: includes,
  compile_args: engine_flags,
  dependencies: engine_libraries,
)
