project(
  'hanoi',
  'c',
  version: '1.2.0',
  meson_version: '>=0.61.0',
  default_options: ['c_std=c11', 'buildtype=release', 'optimization=2', 'warning_level=3'],
)

cc = meson.get_compiler('c')

add_project_arguments(
  # Linux shows POSIX only when asked. The BSDs and macOS show it anyway, and asking them for it
  # by name hides SIGWINCH and MAP_ANONYMOUS.
  '-D_GNU_SOURCE',
  '-D_FILE_OFFSET_BITS=64',
  cc.get_supported_arguments(
    '-Wcast-qual',
    '-Wconversion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

includes = include_directories('include', 'src')
math = cc.find_library('m', required: false)

subdir('assets/tracers')
subdir('src')

install_headers('include/hanoi/hanoi.h', subdir: 'hanoi')
import('pkgconfig').generate(libhanoi, description: 'Tower of Hanoi solvers and a cursor over their moves')

if get_option('program')
  # Without pkg-config, ask the linker. On macOS, plain ncurses has the wide characters.
  curses = dependency('ncursesw', required: false)
  if not curses.found()
    curses = cc.find_library('ncursesw', required: false)
  endif
  if not curses.found()
    curses = cc.find_library('ncurses')
  endif

  subdir('assets')

  # The program finds this module by its run path, which with the older kind of tag holds even
  # when a sanitizer makes the call.
  module_folder = get_option('libdir') / 'hanoi'
  origin = host_machine.system() == 'darwin' ? '@loader_path' : '$ORIGIN'
  modules = []
  if pango.found()
    modules += shared_module(
      'hanoi-graphics',
      'src/export/graphics.c',
      name_prefix: '',
      name_suffix: 'so',
      include_directories: includes,
      dependencies: [pango, math],
      install: true,
      install_dir: module_folder,
    )
  endif

  # Defined here so that it is built as build/hanoi.
  hanoi = executable(
    'hanoi',
    program_sources,
    built_in_lesson,
    c_args: [
      '-DHANOI_VERSION="@0@"'.format(meson.project_version()),
      '-D_XOPEN_SOURCE_EXTENDED', # older ncurses hides wide characters without it
      '-U_XOPEN_SOURCE', # ncurses's own flags may ask for an old POSIX by name
      '-U_POSIX_C_SOURCE',
    ],
    dependencies: [engine, curses, cc.find_library('dl', required: false)],
    link_args: cc.get_supported_link_arguments('-Wl,--disable-new-dtags'),
    link_depends: modules,
    build_rpath: origin,
    install_rpath: get_option('prefix') / module_folder,
    install: true,
  )
endif

subdir('tests')
