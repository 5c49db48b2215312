/*
 * Which JVM the request wants: a Java home, options, a few variables of the environment, and a class path.
 *
 * Its *key* stands for all of that, with what each entry holds now, and names the JVM. Its *lineage* has the entries
 * only as the script wrote them, so a JVM of the same lineage and another key is one from before a deploy.
 */

#ifndef JB_JVM_SHARED_CLIENT_SELECTION_H
#define JB_JVM_SHARED_CLIENT_SELECTION_H

#include "java/classpath/ledger.h"
#include "support/string_list.h"

/* The entries of one call. It ends at these places in the selection's lists. */
typedef struct {
	uint64_t key;
	uint64_t lineage;
	size_t name_count;
	size_t entry_count;
	size_t path_count;
} jb_addition;

typedef struct {
	char *home;
	jb_string_list options;
	jb_string_list environment;
	jb_string_list names;
	jb_gathering entries;
	jb_string_list paths; /* of the entries that no manifest implies */

	/* The first so many make up the JVM's own class path, and each of the others is an annex. */
	jb_addition *additions;
	size_t addition_count;
	size_t own_count;
	size_t kept_count; /* before the last call */
} jb_selection;

/* The request's. It has no additions until something is selected. */
extern ZEND_EXT_TLS jb_selection jb_selected;

/* What stands for the JVM itself. */
static inline const jb_addition *jb_selected_jvm(void)
{
	return &jb_selected.additions[jb_selected.own_count - 1];
}

/* Takes back the last call's addition. */
void jb_selection_undo(void);

uint32_t jb_selection_count_namesakes(const char *name);

#endif
