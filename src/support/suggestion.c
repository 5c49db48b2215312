#include "support/suggestion.h"

#define MAX_DISTANCE 3

/* Levenshtein's distance, ignoring case. Gives up, with a larger figure, once it must pass `limit`. */
static size_t edit_distance(const char *left, size_t left_length, const char *right, size_t right_length, size_t limit)
{
	size_t row[JB_SUGGESTION_MAX_LENGTH + 1];

	for (size_t j = 0; j <= right_length; j++) {
		row[j] = j;
	}
	for (size_t i = 0; i < left_length; i++) {
		size_t diagonal = row[0]++;
		size_t smallest = row[0];
		for (size_t j = 0; j < right_length; j++) {
			size_t replaced = diagonal + (zend_tolower_ascii(left[i]) != zend_tolower_ascii(right[j]));
			diagonal = row[j + 1];
			row[j + 1] = MIN(replaced, MIN(row[j], diagonal) + 1);
			smallest = MIN(smallest, row[j + 1]);
		}
		if (smallest > limit) {
			return smallest;
		}
	}
	return row[right_length];
}

void jb_suggestion_offer(jb_suggestion *suggestion, const char *name, size_t length)
{
	size_t wanted_length = strlen(suggestion->wanted);
	size_t limit = MIN(wanted_length / 4 + 1, MAX_DISTANCE);

	if (length > JB_SUGGESTION_MAX_LENGTH || length > wanted_length + limit || wanted_length > length + limit) {
		return;
	}
	if (length == wanted_length && memcmp(name, suggestion->wanted, length) == 0) {
		return;
	}
	size_t distance = edit_distance(suggestion->wanted, wanted_length, name, length, limit);
	if (distance <= limit && (!suggestion->nearest[0] || distance < suggestion->distance)) {
		suggestion->distance = distance;
		memcpy(suggestion->nearest, name, length);
		suggestion->nearest[length] = '\0';
	}
}

void jb_suggestion_append(const jb_suggestion *suggestion, jb_error *error)
{
	if (suggestion->nearest[0]) {
		jb_error_append(error, "; did you mean %s?", suggestion->nearest);
	}
}
