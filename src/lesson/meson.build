if cmark.found()
  engine_sources += files('caption.c', 'clean.c', 'commands.c', 'extras.c', 'lesson.c', 'markup.c')
endif
