#include "bridge/generics/type_text.h"

#include "bridge/classes/names.h"

#include "zend_smart_str.h"

/* A type is its flags as a digit, its descriptor, OPEN, its arguments and CLOSE. No descriptor holds a full stop. */
#define UNKNOWN '?'
#define OPEN '.'
#define CLOSE ')'

static bool is_known_by_name(jb_generic *generic)
{
	jb_static_type named;

	jb_static_type_init(&named, generic->type.vm, generic->type.descriptor, 0);
	const jb_mirror *namesake = jb_static_type_mirror(&named);
	return namesake && namesake == jb_static_type_mirror(&generic->type);
}

static void append(smart_str *text, jb_generic *generic)
{
	if (!generic || EG(exception) || !is_known_by_name(generic)) {
		smart_str_appendc(text, UNKNOWN);
		return;
	}
	smart_str_append_printf(text, "%d%s%c", generic->flags, generic->type.descriptor, OPEN);
	for (uint32_t i = 0; i < generic->count; i++) {
		append(text, generic->arguments[i]);
	}
	smart_str_appendc(text, CLOSE);
}

zend_string *jb_generic_to_text(jb_generic *generic)
{
	smart_str text = {0};

	append(&text, generic);
	zend_string *standard = jb_utf8_string(ZSTR_VAL(text.s), ZSTR_LEN(text.s), false);
	smart_str_free(&text);
	return standard;
}

static jb_generic *read_type(jb_vm *vm, const char **cursor)
{
	jb_generic *arguments[JB_MAX_TYPE_ARGUMENTS];
	uint32_t count = 0;
	char first = *(*cursor)++;

	if (first == UNKNOWN) {
		return NULL;
	}
	int flags = first - '0';
	jb_slice descriptor = {*cursor, strchr(*cursor, OPEN) - *cursor};

	*cursor += descriptor.length + 1;
	while (**cursor != CLOSE) {
		arguments[count++] = read_type(vm, cursor);
	}
	(*cursor)++;

	jb_generic *generic = jb_generic_new(vm, descriptor, 0, arguments, count);
	generic = flags & JB_GENERIC_WIDE ? jb_generic_widen(vm, generic) : generic;
	return flags & JB_GENERIC_LOOSE ? jb_generic_loosen(generic) : generic;
}

jb_generic *jb_generic_from_text(jb_vm *vm, const zend_string *text)
{
	const char *cursor = ZSTR_VAL(text);

	return read_type(vm, &cursor);
}
