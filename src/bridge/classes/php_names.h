/*
 * The names that classes have in PHP: `Java\a\b\C` for the JVM's a.b.C, and `Jni\a\b\C` for the host's. A `$` becomes
 * `_`, and a word that PHP reserves gains one. src/cli/Stubs/PhpNames.php spells them in the same way.
 *
 * PHP has one class for a name, and ignores its case. So a class has its name only if the script's class path leads to
 * it, and to no other class that is spelled alike. That never depends on which class a request meets first.
 */

#ifndef JB_BRIDGE_CLASSES_PHP_NAMES_H
#define JB_BRIDGE_CLASSES_PHP_NAMES_H

#include "bridge/classes/mirror.h"

/* The PHP class that stands for a Java one: see php_classes/. */
typedef struct {
	jb_mirror *mirror;
	zend_class_entry entry;
} jb_php_class;

/* What Reflection gives for the file of such a class. It also tells it from other classes. */
extern zend_string *jb_php_class_file;

/* Returns NULL, throwing nothing, unless this very class stands for one of Java's. */
static zend_always_inline jb_mirror *jb_php_class_mirror(const zend_class_entry *ce)
{
	if (ce->info.user.filename != jb_php_class_file) {
		return NULL;
	}
	return ((const jb_php_class *) ((const char *) ce - offsetof(jb_php_class, entry)))->mirror;
}

/* The runtime in whose namespace a name lies, or JB_VM_COUNT. It may start with a backslash. */
jb_vm_kind jb_php_name_runtime(const zend_string *name);

/* How the class's name is spelled, whether or not it has that name. On the request heap. */
zend_string *jb_php_name_spell(const jb_mirror *mirror);

/* The internal name that a name in this runtime's namespace would be, if each `_` were Java's. On the request heap. */
zend_string *jb_php_name_to_internal(const jb_vm *vm, const zend_string *name);

/* Check for an exception. */
bool jb_has_php_name(jb_mirror *mirror);

/* The class with a name in this runtime's namespace. Returns NULL, throwing nothing, if there is none. */
jb_mirror *jb_mirror_of_php_name(jb_vm *vm, const zend_string *name);

#endif
