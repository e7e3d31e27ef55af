#include "session/input.h"
#include "support/test.h"

/* The events, as key names and as "kind@x,y", where "|" in the bytes is a silence. */
static void assert_decodes(const char *bytes, const char *expected)
{
    static const char *const kinds[] = {
        [EVENT_PASTED] = "pasted",    [EVENT_PRESS] = "press",  [EVENT_DRAG] = "drag",
        [EVENT_RELEASE] = "release",  [EVENT_WHEEL_UP] = "up",  [EVENT_WHEEL_DOWN] = "down",
        [EVENT_CAUGHT_UP] = "answer", [EVENT_CURSOR] = "cursor"};
    struct input input = {0};
    struct phrase names = {""};
    for (; *bytes != '\0'; bytes++) {
        struct event events[2] = {{.kind = EVENT_NONE}};
        int count = 1;
        if (*bytes == '|')
            events[0] = input_expire(&input);
        else
            count = input_feed(&input, (unsigned char)*bytes, events);
        for (int i = 0; i < count && events[i].kind != EVENT_NONE; i++) {
            if (events[i].kind == EVENT_KEY)
                phrase_add(&names, "%s ", key_name(events[i].key, false).text);
            else if (events[i].kind == EVENT_OTHER_KEY)
                phrase_add(&names, "? ");
            else if (events[i].kind == EVENT_PAPER)
                phrase_add(&names, "#%06x ", (unsigned)events[i].rgb);
            else
                phrase_add(&names, "%s@%d,%d ", kinds[events[i].kind], events[i].x, events[i].y);
        }
    }
    assert_string_equal(names.text, expected);
}

TEST(keys_of_every_terminal_family_are_known)
{
    assert_decodes("\033[C\033OD\033[1~\033OF\033[6~", "Right Left Home End PageDown ");
    assert_decodes("\033[[A\033OP\033[Z\033\t", "F1 F1 Shift-Tab Shift-Tab ");
    assert_decodes("Q\n\b", "q Enter Backspace ");
}

TEST(an_unknown_sequence_is_one_key_with_no_name)
{
    assert_decodes("\033[1;5C\033[17;2~\033[[D\033[?1;2cx", "? ? ? ? x ");
    assert_decodes("\033[1;2;3;4;5;6;7;8;9;10;11;12;13;14;15;16;17;18qx", "? x ");
    assert_decodes("\033[1;|x", "x ");
}

TEST(escape_is_a_key_when_no_sequence_follows)
{
    assert_decodes("\033|\033q\033\033[C", "Esc Esc q Esc Right ");
}

TEST(both_kinds_of_mouse_report_are_read)
{
    assert_decodes("\033[<0;300;2M\033[<32;5;6M\033[<0;5;6m", "press@299,1 drag@4,5 release@4,5 ");
    assert_decodes("\033[<64;1;1M\033[<65;1;1M\033[<2;1;1M\033[0n", "up@0,0 down@0,0 answer@0,0 ");
    assert_decodes("\033[M q!\033[M#q!", "press@80,0 release@80,0 ");
}

TEST(a_paste_ends_at_its_mark_or_at_a_silence)
{
    assert_decodes("\033[200~q\033[C\033[201~q", "pasted@0,0 q ");
    assert_decodes("\033[200~q|q", "pasted@0,0 q ");
}

TEST(a_sequence_that_is_split_after_its_escape_is_still_one_event)
{
    assert_decodes("\033|[C\033|OD\033|[0n\033|[2;3R",
                   "Esc Right Esc Left Esc answer@0,0 Esc cursor@2,0 ");
    assert_decodes("\033|[200~q\033[201~", "Esc pasted@0,0 ");
}

TEST(keys_that_are_typed_after_escape_are_still_keys)
{
    assert_decodes("\033|[|\033|\t\033|O|\033|[q", "Esc [ Esc Tab Esc o Esc [ q ");
    assert_decodes("\033|[\033[0n", "Esc [ answer@0,0 ");
}

TEST(the_background_is_read_as_each_terminal_reports_it)
{
    assert_decodes("\033]11;rgb:1414/1616/1c1c\033\\x", "#14161c x ");
    assert_decodes("\033]11;rgb:ff/FF/80\ax", "#ffff80 x ");
    assert_decodes("\033]11;rgba:f/0/888/ffff\a", "#ff0088 ");
    assert_decodes("\033|]11;rgb:0/0/0\033\\", "Esc #000000 ");
    assert_decodes("\033]11;?\ax\033]11;rgb:1/2\ay\033]10;rgb:1/2/3\033\\z", "x y z ");
    assert_decodes("\033|]|\033|]]", "Esc ] Esc ] ] ");
}

RUN_TESTS(cmocka_unit_test(keys_of_every_terminal_family_are_known),
          cmocka_unit_test(an_unknown_sequence_is_one_key_with_no_name),
          cmocka_unit_test(escape_is_a_key_when_no_sequence_follows),
          cmocka_unit_test(both_kinds_of_mouse_report_are_read),
          cmocka_unit_test(a_paste_ends_at_its_mark_or_at_a_silence),
          cmocka_unit_test(a_sequence_that_is_split_after_its_escape_is_still_one_event),
          cmocka_unit_test(keys_that_are_typed_after_escape_are_still_keys),
          cmocka_unit_test(the_background_is_read_as_each_terminal_reports_it))
