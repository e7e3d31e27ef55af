#include "support/judge.h"

#include "support/test.h"

static bool summarise(void *context, const struct verdict *verdict)
{
    struct judgement *judgement = context;
    struct phrase *summary = &judgement->summary;
    judgement->last = *verdict;
    phrase_add(summary, "%s%s", summary->text[0] != '\0' ? ", " : "", verdict_name(verdict->kind));
    if (verdict->kind != VERDICT_UNREADABLE)
        phrase_add(summary, " %d %d", verdict->puzzle.start.disks, (int)verdict->moves);
    if (verdict->line > 0)
        phrase_add(summary, " @%d", (int)verdict->line);
    return true;
}

struct judgement judge_bytes(const char *bytes, size_t size, struct instructions instructions)
{
    struct judgement judgement = {0};
    struct referee *referee = referee_new(
        &instructions, (struct listener){.on_verdict = summarise, .context = &judgement});
    referee_feed(referee, bytes, size);
    referee_finish(referee);
    return judgement;
}

struct phrase assert_judged(const char *list, struct instructions instructions, const char *summary)
{
    const struct judgement judgement = judge_bytes(list, strlen(list), instructions);
    if (strcmp(judgement.summary.text, summary) != 0) {
        fail_msg("%.300s\nis %s (%s), not %s", list, judgement.summary.text,
                 judgement.last.reason.text, summary);
    }
    return judgement.last.reason;
}
