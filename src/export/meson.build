engine_sources += files('film.c', 'pdf.c', 'picture.c', 'png.c', 'snapshot.c', 'svg.c')
engine_sources += files(writes_gifs ? 'gif.c' : 'gif_unavailable.c')
