#include "bridge/convert/adapters.h"

#include "bridge/convert/refusals.h"
#include "bridge/convert/to_java.h"

#define EXCERPT_LENGTH 40

static const jb_adapter *const for_ints[] = {&jb_big_number_adapter, NULL};

static const jb_adapter *const for_strings[] = {&jb_constant_adapter, &jb_big_number_adapter, &jb_file_name_adapter,
	&jb_character_adapter, &jb_any_constant_adapter, NULL};

static const jb_adapter *const for_objects[] = {&jb_date_adapter, &jb_zone_adapter, &jb_file_info_adapter,
	&jb_constant_adapter, &jb_std_class_adapter, &jb_traversable_adapter, &jb_exception_adapter, &jb_stringable_adapter,
	&jb_opaque_adapter, &jb_any_constant_adapter, NULL};

static const jb_adapter *const *adapters_of(const zval *value)
{
	switch (Z_TYPE_P(value)) {
		case IS_LONG:
			return for_ints;
		case IS_STRING:
			return for_strings;
		case IS_OBJECT:
			return for_objects;
		default:
			return NULL;
	}
}

const jb_adapter *jb_adapter_for(jb_static_type *type, const zval *value, jb_fit *fit)
{
	const jb_adapter *const *adapters = type->type == JB_TYPE_OBJECT ? adapters_of(value) : NULL;

	*fit = JB_FIT_NONE;
	if (!adapters || !jb_static_type_mirror(type)) {
		return NULL;
	}
	for (; *adapters && !EG(exception); adapters++) {
		*fit = (*adapters)->fit(type, value);
		if (*fit != JB_FIT_NONE) {
			return *adapters;
		}
	}
	return NULL;
}

/* The value may lie behind a reference, which its own methods could overwrite meanwhile. */
bool jb_adapt(jb_static_type *type, jb_generic *declared, const zval *value, jb_value *result)
{
	jb_fit fit;
	zval held;

	ZVAL_COPY(&held, value);
	const jb_adapter *adapter = jb_adapter_for(type, &held, &fit);
	if (fit < JB_FIT_OUT_OF_RANGE) {
		*result = jb_object_value(adapter->convert(type, declared, &held));
	} else {
		*result = JB_NULL_VALUE;
		jb_fit_refuse(type, &held, fit, "The value");
	}
	zval_ptr_dtor(&held);
	if (EG(exception)) {
		jb_values_release(type->vm, result, 1);
		*result = JB_NULL_VALUE;
	}
	return !EG(exception);
}

jb_fit jb_adapted_fit(const jb_mirror *made, jb_preference preference)
{
	return JB_FIT_ADAPTED + preference + (jb_mirror_has_code(made) ? 0 : JB_PREFERENCE_COUNT);
}

bool jb_adapted_class_require(const jb_mirror *made, const zval *value, const char *alternative)
{
	if (jb_mirror_has_code(made)) {
		return true;
	}
	zend_string *given = jb_describe_given(value, made->vm);
	jb_throw(JB_ERROR_LINK, "This %s would become a %s, which %s lacks. It has only %s; a JVM has both",
		ZSTR_VAL(given), made->display_name, made->vm->connection.runtime->title, alternative);
	zend_string_release(given);
	return false;
}

void jb_append_excerpt(smart_str *text, const zend_string *string)
{
	smart_str_appendc(text, '"');
	smart_str_append_escaped_truncated(text, (zend_string *) string, EXCERPT_LENGTH);
	smart_str_appendc(text, '"');
}
