#include "reader/vocabulary.h"

#include "core/basics.h"
#include "notation/utf8.h"

/* Each word ends with a space. Words with two senses, such as Spanish "a" and "de", are left out.
 */
/* NOLINTBEGIN(bugprone-suspicious-missing-comma) */
static const char *const words[] = {
    [MEANING_NONE] = "",
    [MEANING_FROM] = "from off desde von depuis 从 從 ",
    [MEANING_TO] = "to onto into towards hacia para nach vers 到 至 ",
    [MEANING_VIA] = "via using through ",
    [MEANING_DISK] = "disk disc plate ring piece disco disque scheibe диск 盘 盤 ",
    [MEANING_STEP] = "step turn paso passo schritt étape шаг ",
    [MEANING_PEG] = "peg rod pole tower stack pillar post pin needle column stick spindle torre "
                    "tour turm stab ",
    [MEANING_FILLER] = "the top of number no nr size la el le ",
    [MEANING_MOVE] = "move moves moving moved put take shift transfer place ",
    [MEANING_TITLE] =
        "hanoi solve solves solving solved solution puzzle total steps count "
        "all whole entire height done finished complete completed result call calling ",
    [MEANING_PROMPT] = "enter input ",
    [MEANING_DISKS] = "disks discs plates rings discos disques scheiben ",
    [MEANING_FIRST_PEG] = "left source src start origin first beg begin init initial 左 甲 ",
    [MEANING_MIDDLE_PEG] =
        "middle mid center centre auxiliary auxillary aux spare helper help temp "
        "temporary tmp buffer intermediate inter second ii 中 乙 ",
    [MEANING_LAST_PEG] =
        "right destination dest dst target goal end final finish third last iii 右 丙 ",
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */

void vocabulary_init(struct vocabulary *vocabulary)
{
    *vocabulary = (struct vocabulary){0};
    for (int meaning = 0; meaning < LENGTH(words); meaning++) {
        uint64_t key = 0;
        for (const char *text = words[meaning]; *text != '\0';) {
            const uint32_t letter = utf8_decode(&text);
            if (letter != ' ') {
                key = key_with(key, letter);
                continue;
            }
            const unsigned slot = vocabulary_slot(vocabulary, key);
            vocabulary->keys[slot] = key;
            vocabulary->meanings[slot] = (enum meaning)meaning;
            key = 0;
        }
    }
}
