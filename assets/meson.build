data = get_option('datadir')

install_man('hanoi.1')
install_data('completions/hanoi.bash', rename: 'hanoi', install_dir: data / 'bash-completion/completions')
install_data('completions/_hanoi', install_dir: data / 'zsh/site-functions')
install_data('completions/hanoi.fish', install_dir: data / 'fish/vendor_completions.d')
install_subdir('move-lists', install_dir: data / 'hanoi')

built_in_lesson = custom_target(
  input: 'lesson.md',
  output: 'lesson.c',
  command: [find_program('embed'), 'built_in_lesson', '@INPUT@'],
  capture: true,
)
