#include "reader/scanner.h"

#include "notation/utf8.h"

#include <string.h>

void scanner_init(struct scanner *scanner, void (*deliver)(void *, const struct clause *),
                  void *context)
{
    *scanner = (struct scanner){.splitter = {.deliver = deliver, .context = context, .line = 1}};
    vocabulary_init(&scanner->vocabulary);
}

static bool within(uint32_t character, uint32_t first, uint32_t last)
{
    return character >= first && character <= last;
}

static bool is_ascii_letter(uint32_t character)
{
    return within(character | ('a' - 'A'), 'a', 'z');
}

/* The ASCII character that does the same job, if there is one. */
static inline uint32_t simplified(uint32_t character)
{
    if (character < 0x80)
        return character;
    if (within(character, U'！', U'～'))
        return character - U'！' + '!';
    if (within(character, U'‐', U'―') || character == U'−')
        return '-';
    if (character == U'←' || character == U'⇐' || character == U'⟵' || character == U'⬅')
        return U'←';
    const bool arrow = within(character, U'←', U'⇿') || within(character, U'➔', U'➾') ||
                       within(character, U'⟶', U'⟿') || character == U'⮕' || character == U'▶';
    return arrow ? '>' : character;
}

static inline enum character_class class_of(uint32_t character)
{
    if (within(character, '0', '9'))
        return CLASS_DIGIT;
    if (character < 0xC0)
        return is_ascii_letter(character) ? CLASS_LATIN : CLASS_OTHER;
    if (character < 0x250)
        return character == U'×' || character == U'÷' ? CLASS_OTHER : CLASS_LATIN;
    if (within(character, 0x300, 0x36F)) /* an accent that is stored after its letter */
        return CLASS_LATIN;
    if (within(character, 0x370, 0x1FFF))
        return CLASS_ALPHABETIC;
    return within(character, 0x3040, 0xD7AF) ? CLASS_IDEOGRAPH : CLASS_OTHER;
}

static uint32_t lower_case(uint32_t letter)
{
    const bool upper = within(letter, 'A', 'Z') || within(letter, U'À', U'Þ') ||
                       within(letter, U'Α', U'Ω') || within(letter, U'А', U'Я');
    return upper ? letter + ('a' - 'A') : letter;
}

static void add_token(struct scanner *scanner)
{
    struct token *token = splitter_next(&scanner->splitter);
    token->meaning =
        token->is_number ? MEANING_NONE : vocabulary_find(&scanner->vocabulary, token->key);
    scanner->bracketed = min(scanner->bracketed + 1, MOST_TOKENS);
    splitter_add(&scanner->splitter);
}

static void add_letter(struct scanner *scanner, char letter)
{
    *splitter_next(&scanner->splitter) =
        (struct token){.key = lower_case((unsigned char)letter), .text = {letter}};
    add_token(scanner);
}

/* "AC" is a move. Adds both pegs if that is what this is. Beyond C come words: "de", "da". */
static bool part_peg_pair(struct scanner *scanner)
{
    const char *text = splitter_next(&scanner->splitter)->text;
    if (scanner->length != 2 || text[0] == text[1] || !strchr("ABCabc", text[0]) ||
        !strchr("ABCabc", text[1]))
        return false;
    const char second = text[1];
    add_letter(scanner, text[0]);
    scanner->splitter.cue = CUE_TO;
    add_letter(scanner, second);
    return true;
}

/* A forgotten newline gives "to CMove disk". Adds both words if that is what this is. */
static bool part_glued_words(struct scanner *scanner)
{
    if (scanner->splitter.cue != CUE_TO || scanner->length < 2)
        return false;
    const struct token glued = *splitter_next(&scanner->splitter);
    struct token rest = {0};
    for (int i = 1; i < scanner->length; i++) {
        rest.text[i - 1] = glued.text[i];
        rest.key = key_with(rest.key, lower_case((unsigned char)glued.text[i]));
    }
    if (vocabulary_find(&scanner->vocabulary, rest.key) != MEANING_MOVE)
        return false;
    add_letter(scanner, glued.text[0]);
    *splitter_next(&scanner->splitter) = rest;
    add_token(scanner);
    return true;
}

static void end_token(struct scanner *scanner)
{
    splitter_next(&scanner->splitter)->text[scanner->length] = '\0';
    if (!part_peg_pair(scanner) && !part_glued_words(scanner))
        add_token(scanner);
    scanner->class = CLASS_OTHER;
    scanner->last_mark = 0;
}

static void begin_token(struct scanner *scanner, enum character_class class)
{
    struct token *token = splitter_next(&scanner->splitter);
    token->key = 0;
    token->is_number = class == CLASS_DIGIT;
    token->ends_prompt = false;
    scanner->class = class;
    scanner->length = 0;
}

/* Adds characters to the token for as long as they are of its class. Returns where it stopped. */
static const uint32_t *extend_token(struct scanner *scanner, const uint32_t *next,
                                    const uint32_t *end)
{
    const uint64_t huge = UINT64_MAX / 16; /* no peg, disk or move has such a number */
    struct token *token = splitter_next(&scanner->splitter);
    const enum character_class class = scanner->class;
    uint64_t key = token->key;
    int length = scanner->length;
    uint32_t character = simplified(*next);
    do {
        if (class != CLASS_DIGIT)
            key = key_with(key, character < 0x80 ? character | ('a' - 'A') : lower_case(character));
        else if (key < huge)
            key = key * 10 + (character - '0');
        if (length < PEG_NAME_SIZE - UTF8_MAX_BYTES && character < 0x80)
            token->text[length++] = (char)character;
        else if (length < PEG_NAME_SIZE - UTF8_MAX_BYTES)
            length += utf8_encode(character, &token->text[length]);
    } while (++next < end && class_of(character = *next) == class && class != CLASS_IDEOGRAPH);
    token->key = key;
    scanner->length = length;
    return next;
}

static bool is_opening(uint32_t mark)
{
    return mark == '(' || mark == '[' || mark == '{';
}

static bool is_closing(uint32_t mark)
{
    return mark == ')' || mark == ']' || mark == '}';
}

/* "[[" ends a list's preamble, and "), (" parts its items, if an item has room for a move. */
static void open_bracket(struct scanner *scanner)
{
    if (is_opening(scanner->last_mark) ||
        (is_closing(scanner->last_mark) && scanner->bracketed >= 2))
        splitter_cut(&scanner->splitter);
    scanner->bracketed = 0;
}

/* Pretty-printed JSON spreads one move over the lines between its brackets. */
static void end_line(struct scanner *scanner)
{
    if (is_opening(scanner->last_mark)) {
        splitter_cut(&scanner->splitter);
        scanner->in_block = true;
    }
    if (!scanner->in_block || scanner->splitter.clause.count >= MOST_TOKENS / 4) {
        splitter_cut(&scanner->splitter);
        scanner->in_block = scanner->in_block && is_opening(scanner->last_mark);
    }
    scanner->splitter.line++;
    scanner->controls = 0;
    scanner->last_mark = 0;
}

static void take_arrow(struct scanner *scanner, enum cue cue)
{
    struct splitter *splitter = &scanner->splitter;
    if (splitter->clause.count > 0) {
        splitter->cue = cue;
        splitter->clause.has_arrow = true;
    }
}

static void take_mark(struct scanner *scanner, uint32_t mark)
{
    struct clause *clause = &scanner->splitter.clause;
    if (mark == '\r' || (mark == '\n' && scanner->previous != '\r')) {
        end_line(scanner);
    } else if (is_opening(mark) || is_closing(mark)) {
        if (is_opening(mark))
            open_bracket(scanner);
        scanner->in_block = false;
        scanner->last_mark = mark;
    } else if (mark == U'←' || (scanner->previous == '<' && (mark == '-' || mark == '='))) {
        take_arrow(scanner, CUE_FROM);
    } else if (mark == '>') {
        take_arrow(scanner, CUE_TO);
        scanner->last_mark = mark;
    } else if ((mark == ':' || mark == '?') && clause->count > 0) {
        clause->tokens[clause->count - 1].ends_prompt = true;
    } else if (mark < '\a' || within(mark, '\r' + 1, ' ' - 1)) {
        scanner->controls++;
    }
}

/* Tracks "3.0" and "3.00". Returns whether this character is such a zero. */
static bool is_idle_zero(struct scanner *scanner, uint32_t character)
{
    const bool idle = scanner->in_fraction && character == '0';
    scanner->in_fraction = idle || (character == '.' && scanner->class == CLASS_DIGIT);
    return idle;
}

void scanner_feed(struct scanner *scanner, const uint32_t characters[], size_t count)
{
    const uint32_t *end = characters + count;
    for (const uint32_t *next = characters; next < end && !scanner_saw_binary(scanner);) {
        const uint32_t character = simplified(*next);
        const enum character_class class =
            is_idle_zero(scanner, character) ? CLASS_OTHER : class_of(character);
        if (scanner->class != CLASS_OTHER && (class != scanner->class || class == CLASS_IDEOGRAPH))
            end_token(scanner);

        if (class == CLASS_OTHER) {
            if (character != ' ' && character != '"')
                take_mark(scanner, character);
            next++;
        } else {
            if (scanner->class == CLASS_OTHER)
                begin_token(scanner, class);
            next = extend_token(scanner, next, end);
        }
        scanner->previous = character;
    }
}

void scanner_finish(struct scanner *scanner)
{
    if (scanner->class != CLASS_OTHER)
        end_token(scanner);
    splitter_cut(&scanner->splitter);
}
