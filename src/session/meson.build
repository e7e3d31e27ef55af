engine_sources += files(
  'actions.c',
  'backups.c',
  'controller.c',
  'game.c',
  'input.c',
  'key_lists.c',
  'playback.c',
  'quiz.c',
  'session.c',
  'session_game.c',
  'session_puzzle.c',
)
