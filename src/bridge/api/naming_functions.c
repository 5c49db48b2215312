/* The PHP functions for JNI's naming rules. */

#include "bridge/classes/names.h"
#include "java/text/mangle.h"
#include "support/error.h"

PHP_FUNCTION(jnibridge_mangle)
{
	zend_string *class_name;
	zend_string *method;
	smart_string symbol = {0};

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "SS", &class_name, &method) == FAILURE) {
		RETURN_THROWS();
	}
	zend_string *internal_name = jb_internal_class_name(class_name);
	if (!internal_name) {
		RETURN_THROWS();
	}
	jb_method_spelling spelling = jb_method_spelling_read(method);
	/* A symbol leaves out the result, so the script may too. */
	if (spelling.descriptor && ZSTR_VAL(method)[ZSTR_LEN(method) - 1] == ')') {
		zend_string *parameters = spelling.descriptor;
		spelling.descriptor = zend_string_concat2(ZSTR_VAL(parameters), ZSTR_LEN(parameters), "V", 1);
		zend_string_release(parameters);
	}
	if (jb_method_spelling_check(&spelling)) {
		const char *descriptor = spelling.descriptor ? ZSTR_VAL(spelling.descriptor) : NULL;
		jb_mangle(&symbol, ZSTR_VAL(internal_name), ZSTR_VAL(spelling.name), descriptor);
		RETVAL_STRINGL(symbol.c, symbol.len);
		smart_string_free_ex(&symbol, true);
	}
	jb_method_spelling_free(&spelling);
	zend_string_release(internal_name);
}

PHP_FUNCTION(jnibridge_demangle)
{
	zend_string *symbol;
	jb_arena arena = {0};
	jb_demangled parts;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "S", &symbol) == FAILURE) {
		RETURN_THROWS();
	}
	if (jb_demangle(ZSTR_VAL(symbol), ZSTR_LEN(symbol), &arena, &parts)) {
		array_init_size(return_value, 3);
		add_assoc_str(return_value, "class", jb_display_class_name(parts.class_name));
		add_assoc_str(return_value, "name", jb_utf8_string(parts.method, strlen(parts.method), false));
		if (parts.parameters) {
			add_assoc_str(
				return_value, "parameters", jb_utf8_string(parts.parameters, strlen(parts.parameters), false));
		} else {
			add_assoc_null(return_value, "parameters");
		}
	} else {
		zend_argument_value_error(1, "is not the symbol of a native method, such as Java_demo_Calc_add__II");
	}
	jb_arena_free(&arena);
}

PHP_FUNCTION(jnibridge_parse_descriptor)
{
	zend_string *descriptor;
	zval parameters;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "S", &descriptor) == FAILURE) {
		RETURN_THROWS();
	}
	const char *text = ZSTR_VAL(descriptor);
	if (jb_field_descriptor_is_valid(text, ZSTR_LEN(descriptor))) {
		array_init_size(return_value, 1);
		add_assoc_str(return_value, "type", jb_display_type_name(text));
		return;
	}
	if (!jb_method_descriptor_is_valid(text, ZSTR_LEN(descriptor))) {
		zend_argument_value_error(1, "is not a descriptor, such as (I[Ljava/lang/String;)V or [B");
		RETURN_THROWS();
	}
	array_init(&parameters);
	for (const char *type = text + 1; *type != ')'; type = jb_descriptor_next(type)) {
		add_next_index_str(&parameters, jb_display_type_name(type));
	}
	array_init_size(return_value, 2);
	add_assoc_zval(return_value, "parameters", &parameters);
	add_assoc_str(return_value, "result", jb_display_type_name(jb_descriptor_result(text)));
}
