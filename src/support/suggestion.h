/* Finds the known name nearest to a mistyped one. Start with `{.wanted = name}` and offer each known name. */

#ifndef JB_SUPPORT_SUGGESTION_H
#define JB_SUPPORT_SUGGESTION_H

#include "support/error.h"

#define JB_SUGGESTION_MAX_LENGTH 255

typedef struct {
	const char *wanted;
	size_t distance;
	char nearest[JB_SUGGESTION_MAX_LENGTH + 1]; /* empty until a name comes near enough */
} jb_suggestion;

void jb_suggestion_offer(jb_suggestion *suggestion, const char *name, size_t length);

/* Ends a stored failure's message with "; did you mean NAME?", if a name came near enough. */
void jb_suggestion_append(const jb_suggestion *suggestion, jb_error *error);

#endif
