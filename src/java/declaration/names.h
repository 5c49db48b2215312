/* Resolves the names in a tree by Java's scoping rules (JLS 6.5), and erases its types. */

#ifndef JB_JAVA_DECLARATION_NAMES_H
#define JB_JAVA_DECLARATION_NAMES_H

#include "java/declaration/declaration.h"
#include "java/declaration/tree.h"

/* A class of the source, or one from outside it. */
typedef struct {
	const char *name;
	const jb_written_class *written; /* or NULL */
	const jb_class_definition *definition; /* from outside; NULL too if the class is only presumed to exist */
	jb_list supertypes; /* of jb_resolved_class, the superclass first; read it through jb_names_supertypes() */
	bool supertypes_sought;
	uint32_t height; /* of its ancestry; for the check that it has no cycle */
} jb_resolved_class;

typedef struct {
	jb_source *source;
	jb_class_lookup lookup;
	void *lookup_context;
	HashTable memory; /* every answer so far, by question, owner and name */
	smart_string key;
	smart_string guess;
	uint32_t depth;
} jb_names;

typedef enum {
	JB_ASK_CLASS,
	JB_ASK_MEMBER_CLASS,
	JB_ASK_CLASS_IN_UNIT,
	JB_ASK_IMPORT,
	JB_ASK_IMPORTED_CLASS,
	JB_ASK_TYPE_VARIABLE,
	JB_ASK_OWN_FIELD,
	JB_ASK_FIELD,
	JB_ASK_CONSTANT,
	JB_ASK_DUPLICATE,
} jb_question;

/* Where a name is written. */
typedef struct {
	const jb_written_class *owner;
	const jb_written_member *method; /* or NULL */
} jb_name_scope;

/* Indexes the source's classes, which fails if one is there twice. End with jb_names_end() either way. */
bool jb_names_start(jb_names *names, jb_source *source, jb_class_lookup lookup, void *context);
void jb_names_end(jb_names *names);

/* Whether a question was answered before. The answer may be NULL. */
bool jb_names_recall(jb_names *names, jb_question question, const void *owner, const char *name, void *answer);
void jb_names_remember(jb_names *names, jb_question question, const void *owner, const char *name, const void *answer);

/* Guards recursion: after a success, end with `names->depth--`. */
bool jb_names_descend(jb_names *names, jb_place place, const char *what);

/* A class that is known to exist, by internal name; or NULL. */
jb_resolved_class *jb_names_class(jb_names *names, const char *internal_name);

/* The same for a name in two parts, the first perhaps dotted. Most guesses miss, and a miss leaves nothing behind. */
jb_resolved_class *jb_names_guess(jb_names *names, const char *first, char separator, const char *second);

/* The class of a name written in full, as in an import. NULL if nothing known or customary makes it a class. */
jb_resolved_class *jb_names_imported_class(jb_names *names, const char *dotted_name);

/* The class of a name written in code, or NULL. */
jb_resolved_class *jb_names_class_in_scope(jb_names *names, jb_name_scope scope, const char *dotted_name);

/* The imports of one simple name, as a list of jb_import, or NULL. Those on demand are listed under `*`. */
const jb_list *jb_names_imports(jb_names *names, const jb_compilation_unit *unit, const char *simple_name);

const jb_list *jb_names_supertypes(jb_names *names, jb_resolved_class *known);

/* Appends a type's descriptor. Returns false after a failure. */
bool jb_names_erase(jb_names *names, jb_name_scope scope, const jb_written_type *type, smart_string *descriptor);

#endif
