/* Drafts a Java class that is written in PHP: matches a script's functions to the methods that it could override. */

#ifndef JB_BRIDGE_CALLBACKS_SUBCLASSES_H
#define JB_BRIDGE_CALLBACKS_SUBCLASSES_H

#include "bridge/callbacks/proxies.h"

typedef struct {
	zend_function *function; /* NULL if the method is not overridden */
	zval closure; /* undefined if the function is a PHP class's method */
} jb_override;

/* Starts as `{0}`, but for the first two fields. */
typedef struct {
	bool takes_self; /* each closure's first parameter is for the receiver */
	bool is_declared; /* by `extends` or `implements`, so the functions' types count, and none may be left out */
	jb_lineage supertypes; /* the superclass first */
	jb_member_list methods; /* all that could be overridden; once the class is defined, those that it has */
	jb_override *overrides; /* one for each of them */
	const zend_class_entry *php_class; /* that declares it, or NULL */
	jb_proxy_class *defined;
} jb_subclass;

/* Takes NULL for a failure. If the first is an interface, Object comes before it. */
bool jb_subclass_add_supertype(jb_subclass *draft, jb_mirror *type);

/* Comes between the supertypes and the functions. */
bool jb_subclass_list_methods(jb_subclass *draft);

/* These copy the override. */
void jb_subclass_assign(jb_subclass *draft, uint32_t index, const jb_override *override);

/* Returns false, throwing nothing, if it can serve no method of that name. */
bool jb_subclass_assign_by_name(jb_subclass *draft, const char *name, const jb_override *override);

/* Gives each method that a PHP class has its like in Java. */
bool jb_subclass_assign_methods(jb_subclass *draft, zend_class_entry *ce);

/* Throws an error that lists the methods called `name`, or suggests another. */
ZEND_COLD bool jb_subclass_refuse(const jb_subclass *draft, const char *written, const char *name);

bool jb_subclass_define(jb_subclass *draft);

/* A list for one instance of the defined class. `object` is `$this` for the methods of a PHP class, or else NULL. */
jb_callbacks *jb_subclass_callbacks(const jb_subclass *draft, zend_object *object);

void jb_subclass_free(jb_subclass *draft);

#endif
