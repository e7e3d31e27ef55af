engine_sources += files('film.c', 'paper.c', 'picture.c', 'snapshot.c', 'svg.c')
if writes_gifs
  engine_sources += files('gif.c')
endif
