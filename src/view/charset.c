#include "view/charset.h"

#include "core/basics.h"

/* Each row is one glyph, indexed by enum charset. */
static const uint32_t glyphs[][CHARSET_UNICODE + 1] = {
    {U'#', U'▀', U'▀'}, {U'#', U'▄', U'▄'}, {U' ', U' ', U'▏'}, {U' ', U' ', U'▎'},
    {U'#', U'▌', U'▍'}, {U'#', U'▌', U'▌'}, {U'#', U'▌', U'▋'}, {U'#', U'▐', U'▐'},
    {U'#', U'█', U'▊'}, {U'#', U'█', U'▉'}, {U':', U'░', U'░'}, {U'%', U'▒', U'▒'},
    {U'#', U'■', U'■'}, {U'-', U'─', U'─'}, {U'=', U'═', U'━'}, {U'-', U'─', U'╸'},
    {U'|', U'│', U'│'}, {U'|', U'║', U'┃'}, {U'+', U'┌', U'╭'}, {U'+', U'┐', U'╮'},
    {U'+', U'└', U'╰'}, {U'+', U'┘', U'╯'}, {U'/', U'/', U'╱'}, {U'\\', U'\\', U'╲'},
    {U'.', U'·', U'·'}, {U'-', U'-', U'–'}, {U'~', U'~', U'…'}, {U':', U':', U'⋮'},
    {U'<', U'←', U'←'}, {U'>', U'→', U'→'}, {U'^', U'↑', U'↑'}, {U'v', U'↓', U'↓'},
    {U'>', U'>', U'▶'}, {U'^', U'^', U'▲'}, {U'*', U'*', U'●'}, {U'o', U'o', U'○'},
    {U'@', U'@', U'◆'}, {U'+', U'+', U'✓'}, {U'X', U'X', U'✗'},
};

uint32_t charset_fit(enum charset charset, uint32_t glyph)
{
    if (glyph >= ' ' && glyph <= '~')
        return glyph;
    for (int i = 0; i < LENGTH(glyphs); i++) {
        if (glyphs[i][CHARSET_UNICODE] == glyph)
            return glyphs[i][charset];
    }
    return '?';
}
