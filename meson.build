project(
  'hanoi',
  'c',
  version: '1.0.0',
  meson_version: '>=1.0.0',
  default_options: ['c_std=c11', 'buildtype=release', 'optimization=2', 'warning_level=3'],
)

cc = meson.get_compiler('c')

add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  '-D_DARWIN_C_SOURCE', # macOS hides SIGWINCH without it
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

subdir('src')
subdir('tests')
