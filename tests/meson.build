if get_option('fuzzers')
  subdir('fuzz')
endif

cmocka = dependency('cmocka', required: get_option('tests'))
if not cmocka.found()
  subdir_done()
endif

support = declare_dependency(
  link_with: static_library('support', 'support/search.c', dependencies: [engine, cmocka]),
  include_directories: include_directories('.'),
  dependencies: [engine, cmocka],
)

foreach name : [
  'core/call_stack',
  'core/count',
  'core/cursor',
  'core/solvers',
]
  test(name, executable(name.underscorify(), name + '_test.c', dependencies: support), timeout: 300)
endforeach
