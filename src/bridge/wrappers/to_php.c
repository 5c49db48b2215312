#include "bridge/wrappers/to_php.h"

#include "bridge/convert/exceptions.h"
#include "bridge/wrappers/wrappers.h"

zend_string *jb_units_to_php(const jchar *units, size_t count)
{
	if (count == 0) {
		return ZSTR_EMPTY_ALLOC();
	}
	if (count == 1 && units[0] < 0x80) {
		return ZSTR_CHAR(units[0]);
	}
	zend_string *text = zend_string_alloc(jb_text_utf8_length(units, count), false);
	ZSTR_VAL(text)[jb_text_encode_utf8(units, count, ZSTR_VAL(text))] = '\0';
	return text;
}

static bool string_to_php(jb_vm *vm, jstring string, zval *result)
{
	zend_string *text = vm->runtime->read_string(vm->env, string);

	if (UNEXPECTED(!text)) {
		return jb_raise(vm);
	}
	ZVAL_STR(result, text);
	return true;
}

bool jb_instance_to_php(jb_mirror *mirror, jobject object, zval *result)
{
	jvalue primitive;

	ZVAL_NULL(result);
	if (jb_mirror_has(mirror, JB_TRAIT_STRING)) {
		return string_to_php(mirror->vm, object, result);
	}
	if (mirror->boxed == JB_TYPE_OBJECT) {
		return jb_wrap(&mirror->views[JB_VIEW_INSTANCE], object, result);
	}
	if (!jb_unbox(mirror, object, &primitive)) {
		return false;
	}
	jb_primitive_to_php(mirror->boxed, primitive, result);
	return true;
}

bool jb_object_to_php(jb_static_type *type, jobject object, zval *result)
{
	ZVAL_NULL(result);
	if (!object) {
		return true;
	}
	if (type->form == JB_FORM_STRING) {
		return string_to_php(type->vm, object, result);
	}
	jb_mirror *mirror = jb_static_type_class_of(type, object);
	return mirror && jb_instance_to_php(mirror, object, result);
}

bool jb_known_to_php(jb_vm *vm, jb_known_method method, jobject receiver, const jvalue *arguments, zval *result)
{
	jvalue answer;

	ZVAL_NULL(result);
	return jb_known_call(vm, method, receiver, arguments, &answer)
		&& jb_result_to_php(jb_known_object_type(vm), answer, result);
}

zend_string *jb_take_string(jb_vm *vm, jstring local, const char *if_null)
{
	zval text = {0};

	if (!local) {
		return zend_string_init(if_null, strlen(if_null), false);
	}
	bool read = string_to_php(vm, local, &text);
	jb_vm_delete_local(vm, local);
	return read ? Z_STR(text) : NULL;
}
