#include "bridge/dumps.h"

#include "bridge/arrays.h"
#include "bridge/names.h"
#include "bridge/properties.h"
#include "bridge/views.h"

#include "zend_exceptions.h"

#define SHOWN_ELEMENTS 32

/* Each read makes a new wrapper, so var_dump() could not see a cycle. Inner objects show only their class. */
static void flatten(zval *value)
{
	const jb_wrapper *wrapper = jb_wrapper_in(value);

	if (wrapper) {
		zend_string *name = zend_strpprintf(0, "object(%s)", wrapper->view->mirror->display_name);
		zval_ptr_dtor(value);
		ZVAL_STR(value, name);
	}
}

static void add_elements(jb_wrapper *array, zval *info)
{
	jsize length = jb_array_length(array);
	zval elements;
	zval *element;

	add_assoc_long(info, "length", length);
	if (!jb_array_slice(array, 0, MIN(length, SHOWN_ELEMENTS), &elements)) {
		return;
	}
	if (Z_TYPE(elements) == IS_ARRAY) {
		ZEND_HASH_FOREACH_VAL(Z_ARR(elements), element) {
			flatten(element);
		}
		ZEND_HASH_FOREACH_END();
	}
	add_assoc_zval(info, length > SHOWN_ELEMENTS ? "first elements" : "elements", &elements);
}

static void add_fields(const jb_wrapper *wrapper, zval *info)
{
	jb_member_list fields = {0};
	zval values;
	zval value;

	jb_view_fields(wrapper->view, &fields);
	array_init_size(&values, fields.count);
	for (uint32_t i = 0; i < fields.count && jb_property_read(wrapper, fields.members[i], &value); i++) {
		zend_string *name = jb_utf8_string(fields.members[i]->name, strlen(fields.members[i]->name), false);
		flatten(&value);
		if (!zend_hash_add(Z_ARR(values), name, &value)) {
			zval_ptr_dtor(&value); /* hidden by a subclass's field */
		}
		zend_string_release(name);
	}
	if (fields.count > 0) {
		add_assoc_zval(info, "fields", &values);
	} else {
		zval_ptr_dtor(&values);
	}
	jb_member_list_free(&fields);
}

static void add_contents(jb_wrapper *wrapper, zval *info)
{
	zval text;

	if (wrapper->view->mirror->element) {
		add_elements(wrapper, info);
		return;
	}
	add_fields(wrapper, info);
	/* A hosted class's own toString() is bytecode, which cannot run. */
	bool can_ask = !wrapper->view->vm->hosted || jb_wrapper_has(wrapper, JB_TRAIT_STRING);
	if (can_ask && !EG(exception) && wrapper->std.handlers->cast_object(&wrapper->std, &text, IS_STRING) == SUCCESS) {
		add_assoc_zval(info, "string", &text);
	}
}

HashTable *jb_dump(zend_object *object, int *is_temporary)
{
	jb_wrapper *wrapper = jb_wrapper_of(object);
	jb_vm *vm = wrapper->view->vm;
	zval info;

	array_init(&info);
	add_assoc_string(&info, "class", wrapper->view->mirror->display_name);
	add_assoc_string(&info, "runtime", vm->hosted ? "hosted" : "jvm");
	if (!jb_wrapper_is_class(wrapper) && !EG(exception) && jb_vm_try_attach(vm, NULL)) {
		add_contents(wrapper, &info);
		if (EG(exception) && instanceof_function(EG(exception)->ce, zend_ce_throwable)) {
			add_assoc_string(&info, "failure", ZSTR_VAL(EG(exception)->ce->name));
			zend_clear_exception();
		}
	}
	*is_temporary = true;
	return Z_ARR(info);
}
