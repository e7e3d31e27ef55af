engine_sources += files('actions.c', 'controller.c', 'deck.c', 'input.c', 'key_lists.c')
