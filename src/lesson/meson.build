if cmark.found()
  engine_sources += files('caption.c', 'clean.c', 'lesson.c')
endif
