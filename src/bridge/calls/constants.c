#include "bridge/calls/constants.h"

#include "bridge/generics/typed_members.h"
#include "bridge/php_classes/blueprints.h"

void jb_constant_read(jb_mirror_member *field, zval *result)
{
	jb_view *view = &field->owner->views[JB_VIEW_STATIC];
	jb_mirror_member *typed = jb_vm_attach(view->vm) ? jb_typed_field(view, field) : NULL;
	jb_value value;

	if (typed && jb_field_read(typed, NULL, JB_WANT_VALUE, &value)) {
		jb_member_value_to_php(typed, &value, result);
	}
}

bool jb_method_changes_constants(const jb_mirror_member *method)
{
	return strcmp(method->owner->name, "java/lang/System") == 0
		&& (strcmp(method->name, "setIn") == 0 || strcmp(method->name, "setOut") == 0
			|| strcmp(method->name, "setErr") == 0);
}

/* Call sites keep the address of a constant's value, so it changes in place. */
static void refresh(zend_class_constant *constant, const zval *expression)
{
	zval old;
	zval value;

	ZVAL_COPY_VALUE(&value, expression);
	if (zval_update_constant_ex(&value, constant->ce) == SUCCESS) {
		ZVAL_COPY_VALUE(&old, &constant->value);
		ZVAL_COPY_VALUE(&constant->value, &value);
		zval_ptr_dtor(&old);
	}
}

void jb_constants_refresh(jb_mirror *mirror)
{
	for (uint32_t i = 0; mirror->php_class && i < mirror->blueprint->constant_count && !EG(exception); i++) {
		const jb_constant *planned = &mirror->blueprint->constants[i];
		zend_class_constant *constant = zend_hash_find_ptr(&mirror->php_class->constants_table, planned->name);
		if (constant && Z_TYPE(constant->value) != IS_CONSTANT_AST) {
			refresh(constant, &planned->value);
		}
	}
}
