/* Finds a look-alike for each of the views' symbols that a terminal lacks. */
#include "render/canvas.h"

#include "text/utf8.h"

/* Each entry is one symbol in ASCII, on the Linux console and in Unicode. */
static const uint16_t glyphs[][CHARSET_UNICODE + 1] = {
    {U'#', U'▀', U'▀'}, {U'#', U'▄', U'▄'},   {U'#', U'▌', U'▌'}, {U'#', U'▐', U'▐'},
    {U':', U'░', U'░'}, {U'%', U'▒', U'▒'},   {U'#', U'■', U'■'}, {U'-', U'─', U'─'},
    {U'=', U'═', U'━'}, {U'-', U'─', U'╸'},   {U'|', U'│', U'│'}, {U'|', U'║', U'┃'},
    {U'+', U'┌', U'╭'}, {U'+', U'┐', U'╮'},   {U'+', U'└', U'╰'}, {U'+', U'┘', U'╯'},
    {U'/', U'/', U'╱'}, {U'\\', U'\\', U'╲'}, {U'.', U'·', U'·'}, {U'-', U'-', U'–'},
    {U'~', U'~', U'…'}, {U':', U':', U'⋮'},   {U'<', U'←', U'←'}, {U'>', U'→', U'→'},
    {U'^', U'↑', U'↑'}, {U'v', U'↓', U'↓'},   {U'>', U'>', U'▶'}, {U'^', U'^', U'▲'},
    {U'*', U'*', U'●'}, {U'o', U'o', U'○'},   {U'@', U'@', U'◆'}, {U'+', U'+', U'✓'},
    {U'X', U'X', U'✗'}, {U'#', U'█', U'█'},   {U'+', U'┌', U'┌'}, {U'+', U'┐', U'┐'},
    {U'+', U'└', U'└'}, {U'+', U'┘', U'┘'},   {U'+', U'┬', U'┬'}, {U'+', U'┴', U'┴'},
    {U'+', U'├', U'├'}, {U'+', U'┤', U'┤'},   {U'+', U'┼', U'┼'}, {U'-', U'-', U'−'},
    {U'*', U'*', U'×'},
};

uint16_t charset_fit(enum charset charset, uint32_t glyph)
{
    if (glyph >= ' ' && glyph <= '~')
        return (uint16_t)glyph;
    for (int i = 0; i < LENGTH(glyphs); i++) {
        if (glyphs[i][CHARSET_UNICODE] == glyph)
            return glyphs[i][charset];
    }
    return charset == CHARSET_UNICODE ? UTF8_INVALID : '?';
}
