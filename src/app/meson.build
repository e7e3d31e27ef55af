engine_sources += files(
  'advice.c',
  'frame.c',
  'game.c',
  'playback.c',
  'quiz.c',
  'record.c',
  'session.c',
  'shelf.c',
  'source.c',
  'timeline.c',
  'tour.c',
)
