foreach name : ['input', 'lesson', 'move_lists', 'numbers', 'options', 'positions']
  executable(name, name + '.c', dependencies: engine, link_args: '-fsanitize=fuzzer')
endforeach
