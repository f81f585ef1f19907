/* Where new cities should go, by what a civilization has explored. */
#ifndef HEXREACH_AI_AUTOBUILD_SITES_H
#define HEXREACH_AI_AUTOBUILD_SITES_H

#include "ai/autobuild/outlook.h"

/* The best site near the realm that no other settler is bound for. With a `settler`, the best for
 * that one; it may be NULL. */
Homestead find_site(const Outlook *outlook, const Piece *settler);
/* Whether the realm has room for one more settler, if there is a site for it. */
bool could_use_settler(const Outlook *outlook);

#endif
