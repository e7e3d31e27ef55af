engine_sources += files(
  'command.c',
  'deck.c',
  'lesson_pdf.c',
  'lesson_plain.c',
  'slide.c',
  'slides.c',
  'text_layout.c',
)
if reads_lessons
  engine_sources += files(
    'caption.c',
    'clean.c',
    'commands.c',
    'extras.c',
    'lesson.c',
    'markup.c',
    'outline.c',
  )
else
  engine_sources += files('lesson_unavailable.c')
endif
