/* What the encyclopedia has articles on, and how any screen names and links to those. */
#ifndef HEXREACH_UI_ENCYCLOPEDIA_TOPICS_H
#define HEXREACH_UI_ENCYCLOPEDIA_TOPICS_H

#include "ui/encyclopedia/linked_text.h"

typedef enum {
    CONCEPT_BASICS,
    CONCEPT_VICTORY,
    CONCEPT_TOWERS,
    CONCEPT_CITIES,
    CONCEPT_GOLD,
    CONCEPT_RESEARCH,
    CONCEPT_WORKERS,
    CONCEPT_GEAR,
    CONCEPT_RAIDS,
    CONCEPT_EQUIPPING,
    CONCEPT_GROUPS,
    CONCEPT_MOVEMENT,
    CONCEPT_COMBAT,
    CONCEPT_HEALING,
    CONCEPT_SIEGES,
    CONCEPT_FOG,
    CONCEPT_BARBARIANS,
    CONCEPT_TRIBES,
    CONCEPT_WAVES,
    CONCEPT_TRUCES,
    CONCEPT_MERCENARIES,
    CONCEPT_RELICS,
    CONCEPT_AMBITIONS,
    CONCEPT_EVENTS,
    CONCEPT_GREAT_PEOPLE,
    CONCEPT_OMENS,
    CONCEPT_SCORE,
    CONCEPT_COUNT
} Concept;

typedef struct {
    KindId kind;
    const char *title, *singular;
} Chapter;

enum { CHAPTER_COUNT = 23 };
extern const Chapter CHAPTERS[CHAPTER_COUNT];

static inline ArticleId concept_topic(Concept concept)
{
    return (ArticleId){KIND_CONCEPT, (int32_t) concept};
}

/* The chapter that holds a kind, or NONE. */
int32_t chapter_of(KindId kind);
int32_t topic_count(const Rules *rules, KindId kind);
const char *topic_name(const Rules *rules, ArticleId topic);

/* A labelled list of links, which adds nothing while it is empty. */
typedef struct {
    RichText *rich;
    const Rules *rules;
    const char *label;
    int32_t count;
    bool names_peoples; /* after a unit that only one people has */
} LinkList;

void links_add(LinkList *links, KindId kind, int32_t id);
/* Every rule of a kind that names `topic` under one of its keys. */
void links_add_referrers(LinkList *links, KindId kind, ArticleId topic);

void rich_text_topic(RichText *rich, const Rules *rules, ArticleId topic);
/* Each of these adds labelled paragraphs, unless there is nothing to list. */
void rich_text_topics(RichText *rich, const Rules *rules, const char *label, KindId kind,
                      const IdList *ids);
void rich_text_effects(RichText *rich, const Rules *rules, const char *label,
                       const Effects *effects);
void rich_text_unlocks(RichText *rich, const Rules *rules, const char *label, TechId tech);

/* "1.5 a turn", for the time between soldiers. */
Line rate_line(const Rules *rules, Duration interval);
/* "3 turns", for a worker's job at a pace. */
Line work_line(int32_t turns, int32_t pace);
/* "Iron, then leather" */
const char *army_mode_name(ArmyMode mode);
const char *era_name(const Rules *rules, int32_t era);
/* A line for each. */
void rich_text_tests(RichText *rich, const Rules *rules, const char *label,
                     const ClauseList *tests);

#endif
