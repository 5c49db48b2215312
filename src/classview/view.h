/*
 * Turns a parsed class file into the PHP arrays of jnibridge_class_file(). view.c makes the class and its members,
 * constants.c the constants and the tables of them, and code.c a method's code.
 */

#ifndef JB_CLASSVIEW_VIEW_H
#define JB_CLASSVIEW_VIEW_H

#include "java/classfile/bytecode.h"

/* clang-format off */
#define JB_CLASS_KEYS(X) \
	X(arguments) X(bootstrap) X(bootstrap_methods) X(cases) X(class) X(code) X(constant) X(count) X(deprecated) \
	X(descriptor) X(end) X(exceptions) X(exports) X(fields) X(flags) X(handlers) X(implementations) X(increment) \
	X(index) X(inner_classes) X(instructions) X(interfaces) X(kind) X(lines) X(local) X(long_symbol) \
	X(major_version) X(max_locals) X(max_stack) X(method) X(methods) X(minor_version) X(modifiers) \
	X(module) X(name) X(nest_host) X(nest_members) X(offset) X(opcode) X(opens) X(outer) X(parameter_names) \
	X(permitted_subclasses) X(provides) X(reference_kind) X(requires) X(signature) X(simple_name) X(source_file) \
	X(start) X(superclass) X(symbol) X(target) X(to) X(type) X(uses) X(value) X(version) X(wide)
/* clang-format on */

#define JB_CLASS_KEY_CONSTANT(word) JB_CLASS_KEY_##word,

typedef enum {
	JB_CLASS_KEYS(JB_CLASS_KEY_CONSTANT) JB_CLASS_KEY_COUNT
} jb_class_key;

extern zend_string *jb_class_keys[JB_CLASS_KEY_COUNT];

/* Adds a key to an array, and gives its place for the caller to fill. */
#define JB_CLASS_SLOT(array, word) \
	zend_hash_add_new(Z_ARR_P(array), jb_class_keys[JB_CLASS_KEY_##word], &EG(uninitialized_zval))

static inline zval *jb_class_next_slot(zval *list)
{
	return zend_hash_next_index_insert_new(Z_ARR_P(list), &EG(uninitialized_zval));
}

/* What has been made of a constant so far: each is made once, and shared. */
typedef struct {
	zend_string *text;
	zend_array *description;
} jb_class_view_constant;

/* After a failure the functions below go on with nulls, so that only the end of the work need test `error`. */
typedef struct {
	const jb_class_file *file;
	jb_class_view_constant *constants;
	jb_error *error;
	bool with_code;
} jb_class_view;

void jb_class_view_startup(void);

/* Builds the result of jnibridge_class_file(). On a failure there is none. */
bool jb_class_view_build(const jb_class_file *file, bool with_code, zval *result, jb_error *error);

zend_string *jb_class_view_intern(const char *word);

/* Stores a failure if the attribute was shorter than what was read from it. */
void jb_class_view_check(jb_class_view *view, const jb_attribute *attribute);

/* The text of a constant that has one; null for index 0. */
void jb_class_view_text(jb_class_view *view, uint16_t index, zval *result);

/* Reads an index, which is 0 or that of a constant with this tag, and gives its text. */
void jb_class_view_read_text(jb_class_view *view, jb_reader *reader, jb_constant_tag tag, zval *result);

/* The same, where 0 is a failure. */
void jb_class_view_read_name(jb_class_view *view, jb_reader *reader, jb_constant_tag tag, zval *result);

/* Reads a count and that many indices, and gives a list of their texts. */
void jb_class_view_read_texts(jb_class_view *view, jb_reader *reader, jb_constant_tag tag, zval *result);

/* The value of a number or string. */
void jb_class_view_value(jb_class_view *view, uint16_t index, zval *result);

/* The description of a constant that an instruction may name. */
void jb_class_view_describe(jb_class_view *view, uint16_t index, zval *result);

void jb_class_view_bootstrap_methods(jb_class_view *view, zval *result);
void jb_class_view_module(jb_class_view *view, zval *result);

void jb_class_view_code_startup(void);
void jb_class_view_code(jb_class_view *view, const jb_code *code, zval *result);
void jb_class_view_parameter_names(
	jb_class_view *view, const jb_class_member *method, const jb_code *code, zval *result);

#endif
