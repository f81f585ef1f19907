#include "spectator/commentary/commentary_internal.h"

#include <string.h>

enum {
    MAJOR_A_TURN = 3,
    MINOR_REST = 12, /* turns between lesser remarks of one kind */
    LULL = 3         /* turns */
};

Remark remark_on(const CommentaryTurn *narration, int32_t index, Importance news)
{
    const Event *event = &narration->events->items[index];
    Remark remark = {.moment = {narration->turn, index + 1},
                     .news = news,
                     .kind = event->kind,
                     .civ = event->civ,
                     .witnesses = event->witnesses,
                     .hex = event->at};
    for (CivId civ = 0; civ < barbarians_of(narration->world); civ++) {
        EventTone tone = event_tone(narration->world, event, civ);
        remark.helps |= tone == TONE_GOOD ? civ_bit(civ) : 0;
        remark.hurts |= tone == TONE_BAD ? civ_bit(civ) : 0;
    }
    return remark;
}

Remark remark_at_end(const CommentaryTurn *narration, CivId civ, Hex hex, Importance news)
{
    return (Remark){.moment = {narration->turn, narration->events->count},
                    .news = news,
                    .kind = EVENT_TURN_BEGAN,
                    .civ = civ,
                    .witnesses = hex == NONE ? EVERYONE : narration->world->spots[hex].seen,
                    .hex = hex};
}

void restrict_remark(Remark *remark, CivSet insiders, Line gist)
{
    remark->outsiders = ~insiders;
    remark->gist = gist;
    if (!*gist.text)
        remark->witnesses &= insiders;
}

CivSet allies_of(const World *world, CivId civ)
{
    return civ == NONE ? 0 : civ_of(world, civ)->facts.allies;
}

void favour_side(Remark *remark, const World *world, CivId winner, CivId loser)
{
    remark->helps = allies_of(world, winner);
    remark->hurts = allies_of(world, loser);
}

CivSet parties_to(const World *world, const Event *event)
{
    return allies_of(world, event->civ) | allies_of(world, event->other);
}

static bool was_said(const RemarkList *remarks, const Line *line)
{
    EACH (const Remark, remark, *remarks)
        if (strcmp(remark->line.text, line->text) == 0)
            return true;
    return false;
}

void add_remark(CommentaryTurn *narration, Remark remark, const char *format, ...)
{
    FORMAT_LINE(line, format);
    remark.line = strncmp(line.text, "the ", 4) == 0 ? capitalized(line.text) : line;
    bool is_old = was_said(&narration->commentary->remarks, &remark.line);
    if (!*remark.line.text || (is_old && remark.news != NEWS_EPIC))
        return;
    if (is_old)
        remark.line = line_of("Again: %s", remark.line.text);
    if (!was_said(&narration->drafts, &remark.line))
        ARRAY_PUSH(narration->drafts, remark);
}

int32_t next_wording(CommentaryTurn *narration, RemarkTopic topic, int32_t wordings)
{
    int32_t *mentions = &narration->commentary->mentions[topic];
    int32_t wording = *mentions % wordings;
    *mentions = wording + 1;
    return wording;
}

Line ordinal_line(int32_t place)
{
    static const char *const WORDS[] = {"first", "second",  "third",  "fourth", "fifth",
                                        "sixth", "seventh", "eighth", "ninth",  "tenth"};
    static const char *const ENDINGS[] = {"th", "st", "nd", "rd"};
    if (place >= 1 && place <= COUNT_OF(WORDS))
        return line_of("%s", WORDS[place - 1]);
    bool regular = place % 10 > 3 || place % 100 / 10 == 1;
    return line_of("%d%s", place, ENDINGS[regular ? 0 : place % 10]);
}

const char *side_name(const World *world, CivId civ)
{
    return civ == barbarians_of(world) ? "the barbarians" : civ_of(world, civ)->name;
}

static bool is_due_again(const Commentary *commentary, const Remark *draft)
{
    for (int32_t i = commentary->remarks.count - 1; i >= 0; i--) {
        const Remark *remark = &commentary->remarks.items[i];
        if (remark->moment.turn <= draft->moment.turn - MINOR_REST)
            break;
        if (remark->kind == draft->kind && remark->news == NEWS_MINOR)
            return false;
    }
    return true;
}

static void insert_remark(RemarkList *remarks, const Remark *remark)
{
    ARRAY_PUSH(*remarks, *remark);
    Remark *place = &remarks->items[remarks->count - 1];
    for (; place > remarks->items && compare_moments(place[-1].moment, remark->moment) > 0; place--)
        *place = place[-1];
    *place = *remark;
}

/* Of drafts that matter equally, the earlier one is kept. */
static void keep_most_important_drafts(CommentaryTurn *narration)
{
    Commentary *commentary = narration->commentary;
    int32_t kept = 0;
    for (Importance news = NEWS_EPIC; news > NEWS_NONE; news--)
        EACH (const Remark, draft, narration->drafts) {
            bool room = news == NEWS_MAJOR ? kept < MAJOR_A_TURN
                                           : kept == 0 && is_due_again(commentary, draft);
            if (draft->news != news || (news != NEWS_EPIC && !room))
                continue;
            insert_remark(&commentary->remarks, draft);
            kept++;
        }
}

static void forget_oldest(RemarkList *remarks)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < remarks->count; i++)
        if (i >= MAX_REMARKS / 2 || (remarks->items[i].news == NEWS_EPIC && kept < MAX_REMARKS / 4))
            remarks->items[kept++] = remarks->items[i];
    remarks->count = kept;
}

void commentary_add_turn(Commentary *commentary, const World *world, int32_t turn,
                         const EventList *events)
{
    CommentaryTurn narration = {commentary, world, turn, events, {0}};
    RemarkList *remarks = &commentary->remarks;
    commentary->from_the_start |= turn == 1;
    chances_add_turn(&commentary->chances, world, turn);
    tell_waves(&narration);
    tell_battles(&narration);
    tell_events(&narration);
    tell_state(&narration);
    keep_most_important_drafts(&narration);
    if (remarks->count > 0 && remarks->items[remarks->count - 1].moment.turn <= turn - LULL) {
        narration.drafts.count = 0;
        tell_filler(&narration);
        keep_most_important_drafts(&narration);
    }
    commentary->begun = true;
    ARRAY_FREE(narration.drafts);
    if (remarks->count > MAX_REMARKS)
        forget_oldest(remarks);
}

void commentary_free(Commentary *commentary)
{
    ARRAY_FREE(commentary->remarks);
    ARRAY_FREE(commentary->chances.percents);
    ARRAY_FREE(commentary->battles);
    EACH (WaveRecord, campaign, commentary->waves)
        ARRAY_FREE(campaign->groups);
    ARRAY_FREE(commentary->waves);
}

int32_t remarks_until(const Commentary *commentary, Moment moment)
{
    int32_t low = 0, high = commentary->remarks.count;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (compare_moments(commentary->remarks.items[middle].moment, moment) <= 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
