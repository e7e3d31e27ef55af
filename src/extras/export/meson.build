engine_sources += files(
  'call_sheet.c',
  'call_table.c',
  'command.c',
  'film.c',
  'pdf.c',
  'picture.c',
  'pictures.c',
  'snapshot.c',
  'svg.c',
)
engine_sources += files(writes_gifs ? 'gif.c' : 'gif_unavailable.c')
