/* The encyclopedia's articles, written from the loaded rules. */
#ifndef HEXREACH_UI_ENCYCLOPEDIA_RULE_ARTICLES_H
#define HEXREACH_UI_ENCYCLOPEDIA_RULE_ARTICLES_H

#include "ui/encyclopedia/topics.h"

/* Adds the article, without its title, and returns the concept that explains it. Costs and delays
 * are scaled to `pace`, in percent. */
Concept article_write(RichText *rich, const Rules *rules, int32_t pace, ArticleId topic);

#endif
