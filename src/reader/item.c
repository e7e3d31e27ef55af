#include "reader/item.h"

#include "notation/utf8.h"

#include <string.h>
#include <strings.h>

static bool within(uint32_t code, uint32_t first, uint32_t last)
{
    return code >= first && code <= last;
}

/* The ASCII character that does the same job, or 0 for a letter that has none. */
static char plain_form(uint32_t code)
{
    if (code < 0x80)
        return (char)code;
    if (within(code, U'！', U'～'))
        return (char)(code - U'！' + '!');
    if (within(code, U'‐', U'―') || code == U'−')
        return '-';
    if (code == U'←' || code == U'⇐' || code == U'⟵' || code == U'⬅')
        return '<';
    if (within(code, U'←', U'⇿') || within(code, U'➔', U'➾') || within(code, U'⟶', U'⟿') ||
        code == U'⮕' || code == U'▶')
        return '>';
    return within(code, U'À', 0x1FFF) || within(code, 0x3040, 0xD7AF) ? 0 : ' ';
}

void simplify_signs(char *text)
{
    while (*text != '\0' && !(*text & 0x80))
        text++;
    for (const char *next = text; *next != '\0';) {
        const char *start = next;
        const char plain = plain_form(utf8_decode(&next));
        while (plain == 0 && start < next)
            *text++ = *start++;
        if (plain != 0)
            *text++ = plain;
        if (plain == '<' && next > start + 1)
            *text++ = '-';
    }
    *text = '\0';
}

/* Each is three bytes long, and a word by itself. */
static bool starts_ideograph(char byte)
{
    return within((unsigned char)byte, 0xE3, 0xED);
}

static bool is_letter(char byte)
{
    return within((uint32_t)byte | ('a' - 'A'), 'a', 'z') || byte & 0x80;
}

static bool is_upper(char byte)
{
    return byte >= 'A' && byte <= 'Z';
}

static bool is_lower(char byte)
{
    return byte >= 'a' && byte <= 'z';
}

static bool is_abc(char byte)
{
    return within((uint32_t)byte | ('a' - 'A'), 'a', 'c');
}

enum meaning cue_of(enum meaning meaning)
{
    if (meaning >= MEANING_FIRST_PEG)
        return meaning == MEANING_FIRST_PEG  ? MEANING_FROM
               : meaning == MEANING_LAST_PEG ? MEANING_TO
                                             : MEANING_VIA;
    return meaning <= MEANING_STEP ? meaning : MEANING_NONE;
}

/* A cue reaches C in "to the peg C", "to target C" and "to position C", but stops at a comma. */
static enum meaning cue_after(const struct token *previous, const struct token *token)
{
    const bool is_noun = previous->number == NO_NUMBER && previous->meaning == MEANING_NONE &&
                         !token_is_letter(previous) && token_is_peg_like(token);
    const bool names_spare = previous->meaning == MEANING_MIDDLE_PEG && /* "to C (spare B)" */
                             strcmp(previous->text, "spare") == 0 && token_is_peg_like(token);
    const bool passes_on = is_noun || previous->meaning & (MEANING_FILLER | MEANING_PEG) ||
                           (token_is_role(previous) && previous->mark == 0 && !names_spare);
    if (passes_on && previous->cue != MEANING_NONE && strpbrk(previous->after, ",;"))
        return MEANING_NONE;
    /* As in "moves left: 2". */
    const bool counts = previous->mark == ':' && strcmp(previous->text, "left") == 0;
    const enum meaning cue = passes_on || counts ? previous->cue : cue_of(previous->meaning);
    /* Any name can follow "from", but only a number counts after "disk" or "step". */
    const bool applies =
        cue < MEANING_DISK || token->kind == TOKEN_NUMBER || token->meaning == MEANING_FILLER;
    return applies ? cue : MEANING_NONE;
}

static inline void add_token(struct item *item, struct token token, const char *text,
                             ptrdiff_t length)
{
    struct token *added = &item->tokens[item->count++];
    *added = token;
    while (length >= PEG_NAME_SIZE || utf8_continues(text[length]))
        length--;
    memcpy(added->text, text, (size_t)length);
    added->cue = item->count > 1 ? cue_after(&added[-1], added) : MEANING_NONE;
}

/* One that comes first is a prompt, and ">>" is only one. */
static void add_arrow(struct item *item, enum meaning meaning)
{
    if (item->count > 0 && item->tokens[item->count - 1].kind != TOKEN_ARROW)
        add_token(item, (struct token){TOKEN_ARROW, meaning, .key = meaning, .number = NO_NUMBER},
                  meaning == MEANING_TO ? "->" : "<-", 2);
}

static void add_sign(struct token *token, char sign)
{
    if (token->signs + 1U < sizeof token->after)
        token->after[token->signs++] = sign;
    if (sign == ':' || sign == '?')
        token->mark = ':';
}

static const char *read_digits(const char *text, struct token *token)
{
    for (token->number = 0; is_digit(*text); text++)
        token->number =
            token->number < INT64_MAX / 16 ? token->number * 10 + *text - '0' : token->number;
    const int value = token->number < LARGE_NUMBER ? (int)token->number : LARGE_NUMBER;
    token->key = key_with(token->key, '0') + (uint64_t)value;
    return text;
}

static const char *take_number(struct item *item, const char *start, const char *text)
{
    struct token token = {.kind = TOKEN_NUMBER};
    const char *end = read_digits(start, &token);
    const bool after_dash =
        start > text && start[-1] == '-' && (start == text + 1 || strchr(" ([,:=#", start[-2]));
    if (after_dash && *end != '-' && token.number < LARGE_NUMBER) { /* "disk -1", but not "3-1" */
        token.number = -token.number;
        token.key = (uint64_t)('0' + token.number);
    }
    add_token(item, token, start - (token.number < 0), end - start + (token.number < 0));
    /* "1 --2--> 3" and "1(2) -> 3" move disk 2. */
    if (start > text + 1 && ((*end == '-' && start[-1] == '-' && strchr(" -", start[-2])) ||
                             (*end == ')' && start[-1] == '(' && is_digit(start[-2]))))
        item->tokens[item->count - 1].cue = MEANING_DISK;
    return *end == '.' ? end + 1 + strspn(end + 1, "0") : end; /* spreadsheets write 3 as 3.0 */
}

/* A forgotten newline gives "to rightMove" or "to CTake", and a forgotten space "Ato". */
static bool goes_on(const char *start, const char *next)
{
    if (starts_ideograph(*start))
        return next < start + 3;
    if (!is_letter(*next) || starts_ideograph(*next))
        return false;
    if (is_upper(*next) && ((next == start + 2 && strncmp(start, "to", 2) == 0) ||
                            (next == start + 4 && strncmp(start, "from", 4) == 0)))
        return false;
    if (next > start + 1)
        return *next != 'M' || strncmp(next, "Mov", 3) != 0;
    const bool is_capital = is_upper(next[0]) && is_lower(next[1]);
    const bool is_to = strncmp(next, "to", 2) == 0 && !is_lower(next[2]);
    return !is_capital && !is_to && strncasecmp(next, "mov", 3) != 0;
}

static const char *take_word(struct item *item, const char *start,
                             const struct vocabulary *vocabulary)
{
    struct token token = {.key = key_with(0, *start), .number = NO_NUMBER};
    const char *end = start + 1;
    /* "AC" is a move. Beyond C come words, such as "de". */
    if (is_abc(*start) && is_abc(*end) && *start != *end && !goes_on(start, end + 1)) {
        add_token(item, token, start, 1);
        add_arrow(item, MEANING_TO);
        return take_word(item, end, vocabulary);
    }
    while (goes_on(start, end))
        token.key = key_with(token.key, *end++);
    const bool is_error = end - start > 5 && strncmp(end - 5, "Error", 5) == 0;
    token.meaning = is_error ? MEANING_CRASH : vocabulary_find(vocabulary, token.key);
    if (token.meaning & (MEANING_ERROR | MEANING_CRASH) && item->count > 0 &&
        item->tokens[item->count - 1].meaning == MEANING_FILLER)
        token.meaning = MEANING_WHOLE; /* as in "no error" */
    /* "T2" is a name, but "disk2", "D2" and the "C2" of "1AC2AB" are not. */
    if (is_digit(*end) && !(*start & 0x80) && !token_is_wording(&token) &&
        start + strspn(start, "ABCDabcd") < end) {
        end = read_digits(end, &token);
        token.meaning = MEANING_NONE;
    }
    const char *mark = end + (*end == ' ');
    if (*end == '(' || (*mark == '=' && mark[1] != '=' && mark[1] != '>'))
        token.mark = *mark;
    add_token(item, token, start, end - start);
    return end;
}

const char *item_take(struct item *item, const char *next, const char *text,
                      const struct vocabulary *vocabulary)
{
    if (is_digit(*next))
        return take_number(item, next, text);
    if (is_letter(*next))
        return take_word(item, next, vocabulary);
    const char *end =
        next + 1 + (*next == '{' ? strspn(next + 1, "abcdefghijklmnopqrstuvwxyz_") : 0);
    if (*next == '{' && *end++ == '}') {
        add_token(item, (struct token){.meaning = MEANING_BLANK, .number = NO_NUMBER}, next,
                  end - next);
        return end;
    }
    if (*next == '<' && strncmp(next, "<br", 3) == 0) /* PHP's newline */
        return next + 3 + strspn(next + 3, " />");
    if (*next == '>' || (*next == '<' && (next[1] == '-' || next[1] == '=')))
        add_arrow(item, *next == '>' ? MEANING_TO : MEANING_FROM);
    if (item->count > 0)
        add_sign(&item->tokens[item->count - 1], *next);
    return next + 1;
}

unsigned item_meanings(const struct item *item)
{
    unsigned meanings = 0;
    bool has_tower = false;
    for (const struct token *token = item->tokens; token < item->tokens + item->count; token++) {
        meanings |= token->meaning | (token->cue & MEANING_VIA);
        meanings |= token->mark == '(' || token->mark == '=' ? MEANING_CALL : 0;
        /* As in "the tower from A" or "a tower of 4". */
        has_tower |= token > item->tokens && token[-1].meaning == MEANING_PEG &&
                     (strcmp(token->text, "from") == 0 || strcmp(token->text, "of") == 0);
    }
    if (meanings & (MEANING_PROMPT | MEANING_DISKS) || (has_tower && !(meanings & MEANING_DISK)))
        meanings |= MEANING_WHOLE;
    if (meanings & MEANING_CODE && !strpbrk(item->quote.text, "(\"<"))
        meanings -= MEANING_CODE;
    return meanings;
}
