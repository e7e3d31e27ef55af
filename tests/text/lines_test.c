/*
 * Tests the splitting of bytes into lines. In an expected text, "2:" starts line 2, "$" ends a
 * line, and "|" ends a piece of a long line.
 */
#include "solver/basics.h"
#include "support/test.h"
#include "text/lines.h"

#include <stdio.h>

static void print_piece(void *stream, const struct piece *piece)
{
    assert_int_equal(strlen(piece->text), piece->length);
    if (piece->starts_line)
        fprintf(stream, "%d:", (int)piece->line);
    fprintf(stream, "%s%s", piece->text, piece->ends_line ? "$" : "|");
}

/* Feeds the bytes in portions of several sizes, and expects the same lines each time. */
static void assert_reads(const char *bytes, size_t size, const char *expected)
{
    const size_t steps[] = {1, 2, 3, 5, 4097, size};
    for (int i = 0; i < LENGTH(steps); i++) {
        char *text = NULL;
        size_t length = 0;
        FILE *stream = open_memstream(&text, &length);
        struct lines lines = {.take = print_piece, .context = stream};
        for (size_t done = 0; done < size; done += steps[i])
            lines_feed(&lines, bytes + done, size - done < steps[i] ? size - done : steps[i]);
        lines_finish(&lines);
        assert_int_equal(fclose(stream), 0);
        assert_string_equal(text, expected);
        free(text);
    }
}

#define ASSERT_READS(bytes, expected) assert_reads(bytes, sizeof(bytes) - 1, expected)

TEST(any_line_end_will_do)
{
    ASSERT_READS("a\nb\r\n\rc\r\r\nd", "1:a$2:b$3:$4:c$5:$6:d$");
    ASSERT_READS("7", "1:7$");
    ASSERT_READS("", "");
}

TEST(every_encoding_gives_utf_8_with_no_mark)
{
    ASSERT_READS("\xEF\xBB\xBF塔\n\xEF\xBB\xBFx", "1:塔$2:x$");
    ASSERT_READS("\xFF\xFE\x54\x58\n\0\x3D\xD8\x00\xDE", "1:塔$2:😀$");
    ASSERT_READS("\xFE\xFF\x58\x54\0\n", "1:塔$");
    ASSERT_READS("x\0\x54\x58", "1:x塔$");
    ASSERT_READS("\0x\x58\x54", "1:x塔$");
    ASSERT_READS("\xFF\xFE\0\0\x54\x58\0\0", "1:塔$");
    ASSERT_READS("\0\0\xFE\xFF\0\0\x58\x54", "1:塔$");
    ASSERT_READS("x\0\x3D\xD8y\0", "1:x\xFFy$"); /* half of a UTF-16 surrogate pair */
}

TEST(a_long_line_is_cut_between_words)
{
    static char line[LONGEST_PIECE + 100];
    static char expected[sizeof line + 10];
    memset(line, 'x', sizeof line - 1);
    line[LONGEST_PIECE - 10] = ' ';
    snprintf(expected, sizeof expected, "1:%.*s|%s$", LONGEST_PIECE - 9, line,
             line + LONGEST_PIECE - 9);
    assert_reads(line, strlen(line), expected);
}

RUN_TESTS(cmocka_unit_test(any_line_end_will_do),
          cmocka_unit_test(every_encoding_gives_utf_8_with_no_mark),
          cmocka_unit_test(a_long_line_is_cut_between_words))
