# Each file becomes an array that is named after it.
tracers = []
foreach name : ['trace_python.py', 'trace_gdb.py', 'prelude.h', 'conio.h', 'call_driver.c']
  tracers += custom_target(
    input: name,
    output: name.underscorify() + '.c',
    command: [find_program('../embed'), name.underscorify(), '@INPUT@'],
    capture: true,
  )
endforeach
