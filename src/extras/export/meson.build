engine_sources += files(
  'call_sheet.c',
  'call_table.c',
  'command.c',
  'film.c',
  'heading.c',
  'pdf.c',
  'picture.c',
  'pictures.c',
  'png.c',
  'snapshot.c',
  'svg.c',
)
engine_sources += files(writes_gifs ? 'gif.c' : 'gif_unavailable.c')
