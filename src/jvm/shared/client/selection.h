/*
 * Which JVM the request wants: a Java home, options, a few variables of the environment, a umask and a class path.
 *
 * Its *key* stands for all of that, with what each entry holds now, and names the JVM. Its *lineage* has the entries
 * only as the script wrote them, so a JVM of the same lineage and another key is one from before a deploy.
 */

#ifndef JB_JVM_SHARED_CLIENT_SELECTION_H
#define JB_JVM_SHARED_CLIENT_SELECTION_H

#include "java/classpath/ledger.h"
#include "support/string_list.h"

/* The entries of the JVM itself, or of an annex. It ends at these places in the selection's lists. */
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
	mode_t mask; /* for the files that Java makes */
	jb_addition runtime; /* what stands for those four */

	jb_string_list names;
	jb_gathering entries;
	jb_string_list paths; /* of the entries that no manifest implies */

	/* The first is the JVM's own class path, and each of the others is an annex. */
	jb_addition *additions;
	size_t addition_count;
	size_t settled_count; /* of those that a JVM has had. Until then, the last one takes further entries */
	bool has_arguments; /* and so is not the settings' alone */
} jb_selection;

/* The request's. It has no additions until something is selected. */
extern ZEND_EXT_TLS jb_selection jb_selected;

/* What stands for the JVM itself. */
static inline const jb_addition *jb_selected_jvm(void)
{
	return jb_selected.additions;
}

/* Takes back the last annex. */
void jb_selection_undo(void);

/* Fails unless each entry still holds what it held when it was selected. */
bool jb_selection_is_current(jb_error *error);

uint32_t jb_selection_count_namesakes(const char *name);

#endif
