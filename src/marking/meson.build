engine_sources += files('attempt.c', 'mark.c', 'ruling.c')
