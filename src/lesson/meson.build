if reads_lessons
  engine_sources += files('caption.c', 'clean.c', 'commands.c', 'extras.c', 'lesson.c', 'markup.c')
else
  engine_sources += files('lesson_unavailable.c')
endif
