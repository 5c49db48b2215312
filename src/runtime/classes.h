/* How a runtime describes its classes and their members. Names and descriptors are in modified UTF-8. */

#ifndef JB_RUNTIME_CLASSES_H
#define JB_RUNTIME_CLASSES_H

#include "java/types.h"

/* Beyond the JB_ACC_ flags of a class file. */
enum {
	JB_MEMBER_EITHER = 0x10000, /* a stand-in's method, not known to be static or not */
	JB_CLASS_CONCEALED = 0x10000, /* its module does not export its package */
	JB_CLASS_INTERNED = 0x20000, /* see jb_handle */
	JB_CLASS_FROM_PHP = 0x40000, /* subclass() made it, and its methods may reach its superclass's */
	JB_CLASS_WITHOUT_CODE =
		0x80000, /* it or a superclass has no class file, so its equals() and its like may not run */
	JB_CLASS_UNLOADABLE = 0x100000, /* its id does not keep it; once it has gone, using it is a JB_ERROR_LINK */
};

/* Numbers a runtime's classes densely from 1. No number is used twice. */
typedef uint32_t jb_class_id;

/* Grows a table of pointers on the C heap, which starts as NULL, until it has a place for `id`. New places are NULL. */
static inline void *jb_table_reach(void *table, uint32_t *capacity, jb_class_id id)
{
	if (id >= *capacity) {
		table = safe_perealloc(table, id, 2 * sizeof(void *), 0, true);
		memset((void **) table + *capacity, 0, (2 * id - *capacity) * sizeof(void *));
		*capacity = 2 * id;
	}
	return table;
}

/* The strings last as long as the connection. */
typedef struct {
	const char *name; /* internal; a primitive's keyword */
	const char *signature; /* generic, or NULL */
	uint32_t flags;
} jb_class_info;

/* The strings last only for the visit. */
typedef struct {
	const char *name;
	const char *descriptor; /* starts with '(' for a method */
	uint32_t flags;
	void *id; /* the runtime's own */
	const char *signature; /* generic, or NULL */
} jb_member;

typedef void (*jb_member_visitor)(void *context, const jb_member *member);
typedef void (*jb_class_visitor)(void *context, jb_class_id id);

typedef enum {
	JB_CALL_STATIC,
	JB_CALL_VIRTUAL,
	JB_CALL_NONVIRTUAL,
	JB_CALL_CONSTRUCTOR, /* allocates too; the result is the new object */
} jb_call_kind;

typedef struct {
	const char *name;
	const char *descriptor;
} jb_method_name;

typedef enum {
	JB_BINDING_UNBOUND,
	JB_BINDING_STATIC,
	JB_BINDING_DYNAMIC,
	JB_BINDING_PHP,
} jb_binding_kind;

/* The strings last only for the visit. */
typedef struct {
	const char *class_name; /* internal */
	const char *name;
	const char *descriptor; /* NULL for an exported symbol that nothing declares */
	uint32_t flags;
	jb_binding_kind binding;
	const char *library; /* or NULL */
	const char *symbol; /* or NULL */
} jb_native;

typedef void (*jb_native_visitor)(void *context, const jb_native *native);

/* The strings last for the process. */
typedef struct {
	const char *name;
	const char *path;
	jint jni_version;
	uint32_t registered;
	uint32_t exported;
	bool is_new; /* this very call has loaded it */
} jb_library_summary;

#endif
