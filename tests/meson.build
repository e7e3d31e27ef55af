if get_option('fuzzers')
  subdir('fuzz')
endif

wanted = get_option('tests')
cmocka = dependency('cmocka', required: wanted)
if not cmocka.found()
  subdir_done()
endif

support = declare_dependency(
  link_with: static_library(
    'support',
    'support/judge.c',
    'support/rig.c',
    'support/search.c',
    'support/shell.c',
    'support/transcript.c',
    dependencies: [engine, cmocka],
  ),
  include_directories: include_directories('.'),
  dependencies: [engine, cmocka],
)

test_env = environment({
  'ASSETS': meson.project_source_root() / 'assets',
  'TESTS': meson.current_source_dir(),
  'VERSION': meson.project_version(),
})
test_env.prepend('PATH', meson.project_build_root(), meson.current_build_dir())

# Each test, and what it needs besides.
tests = {
  'app/game': [],
  'app/playback': [],
  'app/quiz': [],
  'app/timeline': [],
  'code/syntax': [],
  'control/input': [],
  'control/monkey': [],
  'core/call_stack': [],
  'core/count': [],
  'core/cursor': [],
  'core/solvers': [],
  'notation/lines': [],
  'notation/numbers': [],
  'notation/writer': [],
  'reader/wordings': [],
  'referee/diagnosis': [],
  'referee/verdicts': [],
  'term/pacing': [],
  'view/board': [],
  'view/calls': [],
  'view/contrast': [],
  'view/panels': [],
  'view/screens': [],
  'view/traced': [],
  'view/tree': [],
}

programs = []
if get_option('program')
  # The first release's example, with that release's header and today's library.
  example = executable(
    'library-example',
    'released/1.0.0/example.c',
    include_directories: include_directories('released/1.0.0'),
    link_with: libhanoi,
  )
  programs = [hanoi, example]
  tests += {'cli/commands': [], 'cli/manuals': [], 'cli/released': [], 'code/programs': []}
  tests += {'code/panel': [], 'lesson/clicker': [], 'lesson/reading': []}
  tests += {'runner/process': [], 'trace/languages': [], 'trace/programs': []}
  tests += {'referee/doubt': []}

  if writes_gifs
    graphics = declare_dependency(sources: files('../src/export/graphics.c'), dependencies: pango)
    tests += {'export/gif': [graphics], 'export/paper': []}
  endif

  expat = dependency('expat', required: wanted)
  if expat.found()
    tests += {'export/svg': [expat]}
  endif

  vterm = dependency('vterm', required: wanted, include_type: 'system')
  if vterm.found()
    pty = declare_dependency(
      link_with: static_library('pty', 'support/pty.c', dependencies: [support, vterm]),
      dependencies: vterm,
    )
    window = declare_dependency(
      sources: files('../src/term/output.c', '../src/term/window.c'),
      compile_args: '-D_XOPEN_SOURCE_EXTENDED',
      dependencies: curses,
    )
    tests += {'term/promises': [pty], 'term/use': [pty], 'term/window': [window, vterm]}
    tests += {'marking/run': [pty], 'term/plain': [pty]}
    subdir('bench')
  endif
endif

foreach name, extras : tests
  test(
    name,
    executable(name.underscorify(), name + '_test.c', dependencies: [extras, support]),
    depends: programs,
    env: test_env,
    timeout: 900,
  )
endforeach
