#include "bridge/objects/instances.h"

#include "bridge/callbacks/object_proxies.h"
#include "bridge/wrappers/wrappers.h"

/* A class of the script's own that extends or implements one of Java's. Returns NULL, throwing nothing, for any other.
 */
static const zend_class_entry *written_class(zend_string *name)
{
	bool may_be_php = jb_php_name_runtime(name) == JB_VM_COUNT && !strpbrk(ZSTR_VAL(name), "./[");
	/* No Java name has a backslash, but a short one may be Java's, and is no business of the autoloaders. */
	uint32_t flags = strchr(ZSTR_VAL(name), '\\') ? 0 : ZEND_FETCH_CLASS_NO_AUTOLOAD;
	const zend_class_entry *ce = may_be_php ? zend_lookup_class_ex(name, NULL, flags) : NULL;

	return ce && instanceof_function(ce, jb_java_object_interface) ? ce : NULL;
}

/* Returns NULL, throwing nothing, for a class of the other runtime. */
static jb_mirror *class_in(jb_vm *vm, zend_object *class_wrapper, zend_string *class_name)
{
	if (class_wrapper) {
		jb_mirror *mirror = jb_wrapper_of(class_wrapper)->view->mirror;
		return mirror->vm == vm ? mirror : NULL;
	}
	jb_vm_kind kind = jb_php_name_runtime(class_name);
	return kind == JB_VM_COUNT || kind == vm->kind ? jb_mirror_named(vm, class_name, true) : NULL;
}

bool jb_is_instance(const zval *value, zend_object *class_wrapper, zend_string *class_name)
{
	if (Z_TYPE_P(value) != IS_OBJECT) {
		return false;
	}
	const jb_wrapper *wrapper = jb_wrapper_in(value);
	jb_vm *vm = wrapper ? wrapper->view->vm : jb_runtime_implemented_by(Z_OBJCE_P(value));
	if (!vm || !jb_vm_attach(vm)) {
		return false;
	}
	const zend_class_entry *written = class_wrapper ? NULL : written_class(class_name);
	if (written || EG(exception)) {
		return written && instanceof_function(Z_OBJCE_P(value), written);
	}
	jb_mirror *wanted = class_in(vm, class_wrapper, class_name);
	if (!wanted || !wrapper) {
		return wanted && jb_object_implements(value, &wanted->type);
	}
	const jb_mirror *own = jb_wrapper_runtime_class(wrapper);
	bool is_instance;
	return own && JB_ASK(vm, is_subclass, own->id, wanted->id, &is_instance) && is_instance;
}
