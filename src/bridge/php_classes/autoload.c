#include "bridge/php_classes/autoload.h"

#include "bridge/classes/lookup.h"
#include "bridge/engine/askers.h"
#include "bridge/php_classes/php_classes.h"

static zend_class_entry *(*autoload_others)(zend_string *name, zend_string *key);

/* These ask whether there is such a class, and with no runtime there is none. */
static bool is_only_asking(void)
{
	static const char *const questions[] = {"class_exists", "interface_exists", "trait_exists", "enum_exists",
		"method_exists", "property_exists", "defined", "is_a", "is_subclass_of", "is_callable"};

	for (size_t i = 0; i < JB_COUNT(questions); i++) {
		if (jb_asking_function_is(questions[i])) {
			return true;
		}
	}
	return false;
}

static zend_class_entry *load(jb_vm_kind kind, zend_string *name, zend_string *key)
{
	if (CG(compiler_options) & ZEND_COMPILE_PRELOAD) {
		if (!is_only_asking()) {
			jb_throw(JB_ERROR_LINK, "%s cannot be used during preloading, since each request declares Java's classes",
				ZSTR_VAL(name));
		}
		return NULL;
	}
	if (!jb_vm_if_attached(kind) && is_only_asking() && !jb_vm_try_open(kind)) {
		return NULL;
	}
	jb_vm *vm = jb_vm_open(kind);
	jb_mirror *mirror = vm ? jb_mirror_of_php_name(vm, name) : NULL;
	return mirror && jb_php_class_of(mirror) ? zend_hash_find_ptr(EG(class_table), key) : NULL;
}

static zend_class_entry *load_others(zend_string *name, zend_string *key)
{
	return autoload_others ? autoload_others(name, key) : NULL;
}

/* The engine is about to throw this very error. Here it gains a previous one, which says what to do. */
static void explain_absence(jb_vm_kind kind, zend_string *name)
{
	uint8_t opcode = jb_asking_opcode();
	bool needs_class = opcode == ZEND_NEW || opcode == ZEND_INIT_STATIC_METHOD_CALL || opcode == ZEND_FETCH_CLASS
		|| opcode == ZEND_FETCH_CLASS_CONSTANT;
	jb_vm *vm = jb_vm_if_attached(kind);

	if (vm && needs_class) {
		jb_throw_missing_php_class(vm, name);
		zend_throw_error(NULL, "Class \"%s\" not found", ZSTR_VAL(name));
	}
}

/* A project may have a namespace of the same name, whose classes are no reason to start a runtime. */
static zend_class_entry *autoload(zend_string *name, zend_string *key)
{
	jb_vm_kind kind = jb_php_name_runtime(name);

	if (kind == JB_VM_COUNT) {
		return load_others(name, key);
	}
	bool is_running = jb_vm_is_running(kind);
	zend_class_entry *ce = is_running ? load(kind, name, key) : load_others(name, key);
	if (!ce && !EG(exception)) {
		ce = is_running ? load_others(name, key) : load(kind, name, key);
	}
	if (!ce && !EG(exception)) {
		explain_absence(kind, name);
	}
	return ce;
}

void jb_autoload_install(void)
{
	autoload_others = zend_autoload;
	zend_autoload = autoload;
}

void jb_autoload_remove(void)
{
	if (zend_autoload == autoload) {
		zend_autoload = autoload_others;
	}
}
