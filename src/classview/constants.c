/* A class file's constants, and the attributes that are lists of them, as PHP values. */

#include "classview/view.h"
#include "java/text/request_text.h"

enum {
	MODULE_OPEN = 0x0020,
	REQUIRES_TRANSITIVE = 0x0020,
	REQUIRES_STATIC = 0x0040
};

/* NULL for the constants that only other constants refer to. */
static const char *const kinds[JB_CONSTANT_PACKAGE + 1] = {
	[JB_CONSTANT_INTEGER] = "int",
	[JB_CONSTANT_FLOAT] = "float",
	[JB_CONSTANT_LONG] = "long",
	[JB_CONSTANT_DOUBLE] = "double",
	[JB_CONSTANT_CLASS] = "class",
	[JB_CONSTANT_STRING] = "String",
	[JB_CONSTANT_FIELD] = "Field",
	[JB_CONSTANT_METHOD] = "Method",
	[JB_CONSTANT_INTERFACE_METHOD] = "InterfaceMethod",
	[JB_CONSTANT_METHOD_HANDLE] = "MethodHandle",
	[JB_CONSTANT_METHOD_TYPE] = "MethodType",
	[JB_CONSTANT_DYNAMIC] = "Dynamic",
	[JB_CONSTANT_INVOKE_DYNAMIC] = "InvokeDynamic",
};

static const char *const reference_kinds[] = {NULL, "getField", "getStatic", "putField", "putStatic", "invokeVirtual",
	"invokeStatic", "invokeSpecial", "newInvokeSpecial", "invokeInterface"};

void jb_class_view_check(jb_class_view *view, const jb_attribute *attribute)
{
	if (attribute->body.failed) {
		jb_class_file_fail(
			view->file, attribute->start, view->error, "%.*s is cut short", JB_SLICE_ARGUMENTS(attribute->name));
	}
}

void jb_class_view_text(jb_class_view *view, uint16_t index, zval *result)
{
	jb_constant_tag tag = jb_constant_tag_at(view->file, index);

	if (tag == JB_CONSTANT_NONE) {
		ZVAL_NULL(result);
		return;
	}
	if (tag != JB_CONSTANT_UTF8 && tag != JB_CONSTANT_CLASS && tag != JB_CONSTANT_PACKAGE) {
		index = jb_load_u2(jb_constant_body(view->file, index));
		tag = JB_CONSTANT_UTF8;
	}
	zend_string **text = &view->constants[index].text;
	if (!*text) {
		bool is_name = tag != JB_CONSTANT_UTF8;
		jb_slice bytes = is_name ? jb_constant_text(view->file, index) : jb_constant_utf8(view->file, index);
		*text = jb_utf8_string(bytes.bytes, bytes.length, is_name);
	}
	ZVAL_STR_COPY(result, *text);
}

static void misplaced(jb_class_view *view, const jb_reader *reader, uint16_t index)
{
	if (!reader->failed) {
		jb_class_file_fail(view->file, reader->at - 2, view->error, "constant #%u is of the wrong kind", index);
	}
}

void jb_class_view_read_text(jb_class_view *view, jb_reader *reader, jb_constant_tag tag, zval *result)
{
	uint16_t index = jb_read_u2(reader);
	if (index && jb_constant_tag_at(view->file, index) != tag) {
		misplaced(view, reader, index);
		index = 0;
	}
	jb_class_view_text(view, index, result);
}

void jb_class_view_read_name(jb_class_view *view, jb_reader *reader, jb_constant_tag tag, zval *result)
{
	jb_class_view_read_text(view, reader, tag, result);
	if (Z_TYPE_P(result) == IS_NULL) {
		misplaced(view, reader, 0);
	}
}

void jb_class_view_read_texts(jb_class_view *view, jb_reader *reader, jb_constant_tag tag, zval *result)
{
	array_init(result);
	for (uint32_t left = jb_read_u2(reader); left && !reader->failed; left--) {
		jb_class_view_read_name(view, reader, tag, jb_class_next_slot(result));
	}
}

void jb_class_view_value(jb_class_view *view, uint16_t index, zval *result)
{
	switch (jb_constant_tag_at(view->file, index)) {
		case JB_CONSTANT_INTEGER:
			ZVAL_LONG(result, jb_constant_number(view->file, index).i);
			break;
		case JB_CONSTANT_LONG:
			ZVAL_LONG(result, (zend_long) jb_constant_number(view->file, index).j);
			break;
		case JB_CONSTANT_FLOAT:
			ZVAL_DOUBLE(result, jb_constant_number(view->file, index).f);
			break;
		case JB_CONSTANT_DOUBLE:
			ZVAL_DOUBLE(result, jb_constant_number(view->file, index).d);
			break;
		default:
			jb_class_view_text(view, index, result);
	}
}

static void add_name_and_type(jb_class_view *view, const uint8_t *index, zval *description)
{
	const uint8_t *body = jb_constant_body(view->file, jb_load_u2(index));
	jb_class_view_text(view, jb_load_u2(body), JB_CLASS_SLOT(description, name));
	jb_class_view_text(view, jb_load_u2(body + 2), JB_CLASS_SLOT(description, descriptor));
}

static zend_array *description_of(jb_class_view *view, uint16_t index)
{
	jb_constant_tag tag = jb_constant_tag_at(view->file, index);
	const uint8_t *body = jb_constant_body(view->file, index);
	zval description;

	array_init(&description);
	ZVAL_LONG(JB_CLASS_SLOT(&description, index), index);
	ZVAL_STRING(JB_CLASS_SLOT(&description, kind), kinds[tag]);
	if (tag == JB_CONSTANT_METHOD_HANDLE) {
		ZVAL_STRING(JB_CLASS_SLOT(&description, reference_kind), reference_kinds[body[0]]);
		body = jb_constant_body(view->file, jb_load_u2(body + 1));
	}
	if (tag == JB_CONSTANT_METHOD_HANDLE || jb_constant_is_member(tag)) {
		jb_class_view_text(view, jb_load_u2(body), JB_CLASS_SLOT(&description, class));
		add_name_and_type(view, body + 2, &description);
	} else if (tag == JB_CONSTANT_DYNAMIC || tag == JB_CONSTANT_INVOKE_DYNAMIC) {
		ZVAL_LONG(JB_CLASS_SLOT(&description, bootstrap), jb_load_u2(body));
		add_name_and_type(view, body + 2, &description);
	} else {
		jb_class_view_value(view, index, JB_CLASS_SLOT(&description, value));
	}
	return Z_ARR(description);
}

void jb_class_view_describe(jb_class_view *view, uint16_t index, zval *result)
{
	zend_array **description = &view->constants[index].description;
	if (!*description) {
		*description = description_of(view, index);
	}
	GC_ADDREF(*description);
	ZVAL_ARR(result, *description);
}

static void read_description(jb_class_view *view, jb_reader *reader, zval *result)
{
	uint16_t index = jb_read_u2(reader);
	if (kinds[jb_constant_tag_at(view->file, index)]) {
		jb_class_view_describe(view, index, result);
	} else {
		misplaced(view, reader, index);
	}
}

void jb_class_view_bootstrap_methods(jb_class_view *view, zval *result)
{
	jb_attribute attribute;
	if (!jb_attributes_find(view->file, view->file->attributes, JB_SLICE("BootstrapMethods"), &attribute)) {
		ZVAL_EMPTY_ARRAY(result);
		return;
	}
	jb_reader *reader = &attribute.body;
	array_init(result);
	for (uint32_t left = jb_read_u2(reader); left && !reader->failed; left--) {
		zval *row = jb_class_next_slot(result);
		array_init(row);
		read_description(view, reader, JB_CLASS_SLOT(row, method));

		zval *arguments = JB_CLASS_SLOT(row, arguments);
		array_init(arguments);
		for (uint32_t count = jb_read_u2(reader); count && !reader->failed; count--) {
			read_description(view, reader, jb_class_next_slot(arguments));
		}
	}
	jb_class_view_check(view, &attribute);
}

/* Starts the next row of one of a module's tables, with its name. */
static zval *read_directive(jb_class_view *view, jb_reader *reader, jb_constant_tag tag, zval *table)
{
	zval *row = jb_class_next_slot(table);
	array_init(row);
	jb_class_view_read_name(view, reader, tag, JB_CLASS_SLOT(row, name));
	return row;
}

static void read_requires(jb_class_view *view, jb_reader *reader, zval *result)
{
	array_init(result);
	for (uint32_t left = jb_read_u2(reader); left && !reader->failed; left--) {
		zval *row = read_directive(view, reader, JB_CONSTANT_MODULE, result);
		zval *modifiers = JB_CLASS_SLOT(row, modifiers);
		uint16_t flags = jb_read_u2(reader);

		array_init(modifiers);
		if (flags & REQUIRES_STATIC) {
			add_next_index_string(modifiers, "static");
		}
		if (flags & REQUIRES_TRANSITIVE) {
			add_next_index_string(modifiers, "transitive");
		}
		jb_class_view_read_text(view, reader, JB_CONSTANT_UTF8, JB_CLASS_SLOT(row, version));
	}
}

static void read_packages(jb_class_view *view, jb_reader *reader, zval *result)
{
	array_init(result);
	for (uint32_t left = jb_read_u2(reader); left && !reader->failed; left--) {
		zval *row = read_directive(view, reader, JB_CONSTANT_PACKAGE, result);
		jb_skip(reader, 2);
		jb_class_view_read_texts(view, reader, JB_CONSTANT_MODULE, JB_CLASS_SLOT(row, to));
	}
}

static void read_provides(jb_class_view *view, jb_reader *reader, zval *result)
{
	array_init(result);
	for (uint32_t left = jb_read_u2(reader); left && !reader->failed; left--) {
		zval *row = read_directive(view, reader, JB_CONSTANT_CLASS, result);
		jb_class_view_read_texts(view, reader, JB_CONSTANT_CLASS, JB_CLASS_SLOT(row, implementations));
	}
}

void jb_class_view_module(jb_class_view *view, zval *result)
{
	jb_attribute attribute;
	if (!jb_attributes_find(view->file, view->file->attributes, JB_SLICE("Module"), &attribute)) {
		ZVAL_NULL(result);
		return;
	}
	jb_reader *reader = &attribute.body;
	array_init(result);
	jb_class_view_read_name(view, reader, JB_CONSTANT_MODULE, JB_CLASS_SLOT(result, name));

	zval *modifiers = JB_CLASS_SLOT(result, modifiers);
	array_init(modifiers);
	if (jb_read_u2(reader) & MODULE_OPEN) {
		add_next_index_string(modifiers, "open");
	}
	jb_class_view_read_text(view, reader, JB_CONSTANT_UTF8, JB_CLASS_SLOT(result, version));
	read_requires(view, reader, JB_CLASS_SLOT(result, requires));
	read_packages(view, reader, JB_CLASS_SLOT(result, exports));
	read_packages(view, reader, JB_CLASS_SLOT(result, opens));
	jb_class_view_read_texts(view, reader, JB_CONSTANT_CLASS, JB_CLASS_SLOT(result, uses));
	read_provides(view, reader, JB_CLASS_SLOT(result, provides));
	jb_class_view_check(view, &attribute);
}
