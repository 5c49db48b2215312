#include "classview/view.h"

#include "java/text/mangle.h"

typedef enum {
	OF_CLASS = 1,
	OF_FIELD = 2,
	OF_METHOD = 4,
	OF_ALL = 7
} flag_owner;

static const struct {
	const char *word;
	uint16_t flag;
	uint8_t owners;
} modifiers[] = {
	{"public", JB_ACC_PUBLIC, OF_ALL},
	{"private", JB_ACC_PRIVATE, OF_ALL},
	{"protected", JB_ACC_PROTECTED, OF_ALL},
	{"static", JB_ACC_STATIC, OF_ALL},
	{"final", JB_ACC_FINAL, OF_ALL},
	{"synchronized", JB_ACC_SYNCHRONIZED, OF_METHOD},
	{"volatile", JB_ACC_VOLATILE, OF_FIELD},
	{"transient", JB_ACC_TRANSIENT, OF_FIELD},
	{"native", JB_ACC_NATIVE, OF_METHOD},
	{"abstract", JB_ACC_ABSTRACT, OF_CLASS | OF_METHOD},
	{"strictfp", JB_ACC_STRICT, OF_METHOD},
	{"interface", JB_ACC_INTERFACE, OF_CLASS},
	{"annotation", JB_ACC_ANNOTATION, OF_CLASS},
	{"enum", JB_ACC_ENUM, OF_CLASS | OF_FIELD},
	{"module", JB_ACC_MODULE, OF_CLASS},
	{"bridge", JB_ACC_BRIDGE, OF_METHOD},
	{"varargs", JB_ACC_VARARGS, OF_METHOD},
	{"synthetic", JB_ACC_SYNTHETIC, OF_ALL},
};

static zend_string *modifier_words[JB_COUNT(modifiers)];

zend_string *jb_class_keys[JB_CLASS_KEY_COUNT];

zend_string *jb_class_view_intern(const char *word)
{
	return zend_string_init_interned(word, strlen(word), true);
}

#define KEY_WORD(word) #word,

void jb_class_view_startup(void)
{
	static const char *const keys[] = {JB_CLASS_KEYS(KEY_WORD)};

	for (size_t i = 0; i < JB_COUNT(keys); i++) {
		jb_class_keys[i] = jb_class_view_intern(keys[i]);
	}
	for (size_t i = 0; i < JB_COUNT(modifiers); i++) {
		modifier_words[i] = jb_class_view_intern(modifiers[i].word);
	}
	jb_class_view_code_startup();
}

static void add_flags(zval *row, uint16_t flags, flag_owner owner)
{
	ZVAL_LONG(JB_CLASS_SLOT(row, flags), flags);
	zval *words = JB_CLASS_SLOT(row, modifiers);
	array_init(words);
	for (size_t i = 0; i < JB_COUNT(modifiers); i++) {
		if ((flags & modifiers[i].flag) && (modifiers[i].owners & owner)) {
			ZVAL_INTERNED_STR(jb_class_next_slot(words), modifier_words[i]);
		}
	}
}

static void text_attribute(jb_class_view *view, jb_attributes table, jb_slice name, jb_constant_tag tag, zval *result)
{
	jb_attribute attribute;
	if (jb_attributes_find(view->file, table, name, &attribute)) {
		jb_class_view_read_text(view, &attribute.body, tag, result);
		jb_class_view_check(view, &attribute);
	}
}

static void classes_attribute(jb_class_view *view, jb_attributes table, jb_slice name, zval *result)
{
	jb_attribute attribute;
	ZVAL_EMPTY_ARRAY(result);
	if (jb_attributes_find(view->file, table, name, &attribute)) {
		jb_class_view_read_texts(view, &attribute.body, JB_CONSTANT_CLASS, result);
		jb_class_view_check(view, &attribute);
	}
}

static void add_signature_and_deprecation(jb_class_view *view, jb_attributes table, zval *row)
{
	jb_attribute attribute;
	text_attribute(view, table, JB_SLICE("Signature"), JB_CONSTANT_UTF8, JB_CLASS_SLOT(row, signature));
	ZVAL_BOOL(
		JB_CLASS_SLOT(row, deprecated), jb_attributes_find(view->file, table, JB_SLICE("Deprecated"), &attribute));
}

static zval *add_member(jb_class_view *view, const jb_class_member *member, flag_owner owner, zval *list)
{
	const uint8_t *header = member->attributes.start - JB_MEMBER_HEADER_SIZE;
	zval *row = jb_class_next_slot(list);

	array_init_size(row, owner == OF_METHOD ? 16 : 8);
	jb_class_view_text(view, jb_load_u2(header + 2), JB_CLASS_SLOT(row, name));
	jb_class_view_text(view, jb_load_u2(header + 4), JB_CLASS_SLOT(row, descriptor));
	add_flags(row, member->flags, owner);
	add_signature_and_deprecation(view, member->attributes, row);
	return row;
}

static void add_field(jb_class_view *view, const jb_class_member *field, zval *list)
{
	zval *value = JB_CLASS_SLOT(add_member(view, field, OF_FIELD, list), value);

	jb_class_view_value(view, jb_field_constant(view->file, field), value);
	if (Z_TYPE_P(value) == IS_LONG && field->descriptor.bytes[0] == 'Z') {
		ZVAL_BOOL(value, Z_LVAL_P(value) & 1);
	}
}

static void symbol_of(const jb_class_file *file, const jb_class_member *method, bool is_long, zval *result)
{
	if (!(method->flags & JB_ACC_NATIVE)) {
		return;
	}
	jb_arena names = {0};
	smart_string symbol = {0};

	jb_mangle(&symbol, jb_arena_copy(&names, file->name.bytes, file->name.length),
		jb_arena_copy(&names, method->name.bytes, method->name.length),
		is_long ? jb_arena_copy(&names, method->descriptor.bytes, method->descriptor.length) : NULL);
	jb_arena_free(&names);
	ZVAL_STRINGL(result, symbol.c, symbol.len);
	smart_string_free_ex(&symbol, true);
}

static void add_method(jb_class_view *view, const jb_class_member *method, zval *list)
{
	jb_code code;
	if (!jb_code_read(view->file, method, &code, view->error)) {
		return;
	}
	zval *row = add_member(view, method, OF_METHOD, list);
	classes_attribute(view, method->attributes, JB_SLICE("Exceptions"), JB_CLASS_SLOT(row, exceptions));
	jb_class_view_parameter_names(view, method, &code, JB_CLASS_SLOT(row, parameter_names));
	symbol_of(view->file, method, false, JB_CLASS_SLOT(row, symbol));
	symbol_of(view->file, method, true, JB_CLASS_SLOT(row, long_symbol));

	zval *decoded = JB_CLASS_SLOT(row, code);
	if (code.bytes && view->with_code) {
		jb_class_view_code(view, &code, decoded);
	}
}

static void inner_classes(jb_class_view *view, zval *result)
{
	jb_attribute attribute;
	array_init(result);
	if (!jb_attributes_find(view->file, view->file->attributes, JB_SLICE("InnerClasses"), &attribute)) {
		return;
	}
	jb_reader *reader = &attribute.body;
	for (uint32_t left = jb_read_u2(reader); left && !reader->failed; left--) {
		zval *row = jb_class_next_slot(result);
		array_init(row);
		jb_class_view_read_name(view, reader, JB_CONSTANT_CLASS, JB_CLASS_SLOT(row, name));
		jb_class_view_read_text(view, reader, JB_CONSTANT_CLASS, JB_CLASS_SLOT(row, outer));
		jb_class_view_read_text(view, reader, JB_CONSTANT_UTF8, JB_CLASS_SLOT(row, simple_name));
		add_flags(row, jb_read_u2(reader), OF_CLASS);
	}
	jb_class_view_check(view, &attribute);
}

static void add_header(jb_class_view *view, zval *result)
{
	const jb_class_file *file = view->file;
	jb_reader names = {file->pool_end + 2, file->bytes + file->length, false};

	jb_class_view_read_text(view, &names, JB_CONSTANT_CLASS, JB_CLASS_SLOT(result, name));
	jb_class_view_read_text(view, &names, JB_CONSTANT_CLASS, JB_CLASS_SLOT(result, superclass));
	jb_class_view_read_texts(view, &names, JB_CONSTANT_CLASS, JB_CLASS_SLOT(result, interfaces));
	add_flags(result, file->flags, OF_CLASS);
	ZVAL_LONG(JB_CLASS_SLOT(result, major_version), file->major_version);
	ZVAL_LONG(JB_CLASS_SLOT(result, minor_version), file->minor_version);
}

static void add_attributes(jb_class_view *view, zval *result)
{
	jb_attributes table = view->file->attributes;

	add_signature_and_deprecation(view, table, result);
	text_attribute(view, table, JB_SLICE("SourceFile"), JB_CONSTANT_UTF8, JB_CLASS_SLOT(result, source_file));
	inner_classes(view, JB_CLASS_SLOT(result, inner_classes));
	text_attribute(view, table, JB_SLICE("NestHost"), JB_CONSTANT_CLASS, JB_CLASS_SLOT(result, nest_host));
	classes_attribute(view, table, JB_SLICE("NestMembers"), JB_CLASS_SLOT(result, nest_members));
	classes_attribute(view, table, JB_SLICE("PermittedSubclasses"), JB_CLASS_SLOT(result, permitted_subclasses));
	jb_class_view_bootstrap_methods(view, JB_CLASS_SLOT(result, bootstrap_methods));
	jb_class_view_module(view, JB_CLASS_SLOT(result, module));
}

static void add_members(jb_class_view *view, zval *result)
{
	const jb_class_file *file = view->file;

	zval *fields = JB_CLASS_SLOT(result, fields);
	array_init_size(fields, file->field_count);
	for (uint32_t i = 0; i < file->field_count; i++) {
		add_field(view, &file->fields[i], fields);
	}
	zval *methods = JB_CLASS_SLOT(result, methods);
	array_init_size(methods, file->method_count);
	for (uint32_t i = 0; i < file->method_count; i++) {
		add_method(view, &file->methods[i], methods);
	}
}

bool jb_class_view_build(const jb_class_file *file, bool with_code, zval *result, jb_error *error)
{
	jb_class_view view = {file, ecalloc(file->constant_count, sizeof(*view.constants)), error, with_code};

	array_init_size(result, 32);
	add_header(&view, result);
	add_attributes(&view, result);
	add_members(&view, result);

	for (uint32_t i = 0; i < file->constant_count; i++) {
		if (view.constants[i].text) {
			zend_string_release(view.constants[i].text);
		}
		if (view.constants[i].description) {
			zend_array_release(view.constants[i].description);
		}
	}
	efree(view.constants);

	if (error->kind != JB_ERROR_NONE) {
		zval_ptr_dtor(result);
		ZVAL_NULL(result);
		return false;
	}
	return true;
}
