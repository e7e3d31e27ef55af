#include "reader/template.h"

#include <string.h>
#include <strings.h>

static const char *const slot_names[] = {
    [SLOT_FROM] = "{from}", [SLOT_TO] = "{to}", [SLOT_DISK] = "{disk}",
    [SLOT_COUNTER] = "{}",  [SLOT_ONE] = "{}",  [SLOT_ANY] = "{}"};

void template_set_slot(struct template *template, int part, enum slot slot)
{
    template->slots[part] = slot;
    template->uses[slot]++;
    template->words += template->model.tokens[part].kind == TOKEN_WORD &&slot == SLOT_NONE;
}

bool template_parse(struct template *template, const char *text, struct phrase *wanted)
{
    enum { MOST_GAPS = 4 };
    struct vocabulary vocabulary;
    struct item *model = &template->model;
    const int *uses = template->uses;
    *template = (struct template){0};
    vocabulary_init(&vocabulary);
    struct phrase plain = phrase_of("%s", text);
    simplify_signs(plain.text);
    for (const char *next = plain.text; *next != '\0' && model->count < FULL_ITEM;)
        next = item_take(model, next, plain.text, &vocabulary);
    model->meanings = item_meanings(model);
    for (int i = 0; i < model->count; i++) {
        const struct token *token = &model->tokens[i];
        enum slot slot = SLOT_ANY;
        while (slot != SLOT_NONE && strcmp(token->text, slot_names[slot]) != 0)
            slot--;
        if (slot == SLOT_NONE && token->text[0] == '{')
            return refuse(wanted, "{from}, {to}, {disk} or {}, in place of %s", token->text);
        /* In "T{from}", the T may be a part of the name. */
        const bool is_stem = token->kind == TOKEN_WORD && !token_is_wording(token) &&
                             strstr(text, phrase_of("%s{", token->text).text);
        template_set_slot(template, i, is_stem ? SLOT_ANY : slot);
    }
    return (uses[SLOT_TO] == 1 && max(uses[SLOT_FROM], uses[SLOT_DISK]) == 1 &&
            uses[SLOT_ANY] <= MOST_GAPS) ||
           refuse(wanted,
                  "one move with {from} and {to} once each, {disk} if it is named, and up to %d {} "
                  "for anything else, as in 'Move {disk}: {from} -> {to}'",
                  MOST_GAPS);
}

struct phrase template_text(const struct template *template)
{
    struct phrase text = {""};
    for (int i = 0; i < template->model.count; i++) {
        const enum slot slot = template->slots[i];
        const struct token *token = &template->model.tokens[i];
        const char *part = slot == SLOT_NONE ? token->text : slot_names[slot];
        if (i == 0 || slot < SLOT_COUNTER || template->slots[i - 1] < SLOT_COUNTER)
            phrase_add(&text, "%s%s%s", i > 0 ? " " : "", part, token->mark == ':' ? ":" : "");
    }
    return text;
}

static bool fits(const struct template *template, int part, const struct peg_names *names,
                 const struct token *token)
{
    const struct token *model = &template->model.tokens[part];
    const bool is_same_kind = token->kind == model->kind || model->meaning == MEANING_BLANK;
    switch (template->slots[part]) {
    case SLOT_NONE:
        return token_equal(model, token);
    case SLOT_FROM:
    case SLOT_TO:
        if (token_is_role(token) && token->mark == ':' && model->mark != ':' && part == 0 &&
            model->meaning != MEANING_BLANK)
            return false; /* "Source: start" */
        if (names)
            return peg_names_find(names, token) != NO_PEG;
        if (token_is_letter(model) && !token_is_letter(token) && template->words == 0)
            return false; /* "a.out", or "Lab 3, Part B" */
        return is_same_kind &&
               (token->kind == TOKEN_WORD ? token_may_be_name(token) : token_is_peg_like(token));
    case SLOT_DISK:
        return is_same_kind && token->number != NO_NUMBER;
    case SLOT_ONE:
        return is_same_kind && (token->number != NO_NUMBER || model->number == NO_NUMBER);
    case SLOT_COUNTER: /* a spreadsheet may have mangled the move's number */
        return (token->meaning == MEANING_NONE || token->meaning == MEANING_BLANK) &&
               token->mark != '(';
    default:
        return false;
    }
}

static bool match_rest(const struct template *template, int part, const struct peg_names *names,
                       const struct item *item, int place, struct match *match)
{
    for (; part < template->model.count; part++) {
        const enum slot slot = template->slots[part];
        for (int next = place; slot == SLOT_ANY && next <= item->count; next++) {
            if (match_rest(template, part + 1, names, item, next, match))
                return true;
        }
        if (place == item->count && slot == SLOT_NONE)
            continue; /* the last move may lack what parts it from the next */
        /* "{from}{to}" passes over the arrow in "AC". */
        place += slot == SLOT_TO && place < item->count &&
                 item->tokens[place].kind == TOKEN_ARROW &&
                 item->tokens[place].meaning == MEANING_TO;
        if (place >= item->count || !fits(template, part, names, &item->tokens[place]))
            return false;
        match->in[slot] = &item->tokens[place++];
    }
    match->end = place;
    return place == item->count || template->words >= 2;
}

bool template_match(const struct template *template, const struct peg_names *names,
                    const struct item *item, int start, struct match *match)
{
    *match = (struct match){0};
    for (int place = start; place < item->count; place++) {
        const struct token *before = &item->tokens[max(0, place - 1)];
        const bool after_prompt =
            before->mark == ':' || (before->mark == '=' && before->key == 'n');
        if ((template->words >= 2 || place == 0 || after_prompt) &&
            match_rest(template, 0, names, item, place, match))
            return true;
    }
    return false;
}

bool template_is_like(const struct template *template, const struct item *item)
{
    int shared = 0;
    for (int i = 0; i < template->model.count; i++) {
        const struct token *word = &template->model.tokens[i];
        int place = 0;
        while (place < item->count && !token_equal(word, &item->tokens[place]))
            place++;
        shared +=
            template->slots[i] == SLOT_NONE && word->kind == TOKEN_WORD && place < item->count;
    }
    return shared > 0 && 2 * shared >= template->words;
}

bool template_is_cut_short(const struct template *template, const struct peg_names *names,
                           const struct item *item)
{
    const struct token *last = &item->tokens[item->count - 1];
    bool lacks_peg = false;
    for (int i = item->count; i < template->model.count; i++)
        lacks_peg |= template->slots[i] == SLOT_FROM || template->slots[i] == SLOT_TO;
    for (int i = 0; i < item->count && lacks_peg; i++) {
        const struct token *token = &item->tokens[i];
        const struct token *model = &template->model.tokens[i];
        const bool is_stump = token == last && i > 0 &&
                              strncasecmp(token->text, model->text, strlen(token->text)) == 0;
        if (!is_stump && (token->kind != model->kind || !fits(template, i, names, token)))
            return false;
    }
    return lacks_peg && last->mark != ':';
}
