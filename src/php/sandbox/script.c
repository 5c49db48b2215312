#include "php/sandbox/script.h"

#include "php/engine.h"
#include "php/source_error.h"

#include "zend_attributes.h"
#include "zend_exceptions.h"

/* One byte can open a level of nesting, up to the limit on those. The optimizer also recurses once a basic block. */
#define STACK_PER_NESTING_BYTE 2048
#define MAX_NESTING_BYTES (32 * 1024)
#define STACK_PER_BYTE 32

/* The default of opcache.optimization_level. */
#define OPTIMIZATION_LEVEL 0x7FFEBFFF

size_t jb_script_stack_size(size_t length)
{
	return MIN(length, MAX_NESTING_BYTES) * STACK_PER_NESTING_BYTE + length * STACK_PER_BYTE;
}

static ZEND_NORETURN void fail_with_exception(void)
{
	uint32_t line;
	zend_string *message = jb_explain_parser_error(&line);

	jb_sandbox_fail(EG(exception)->ce == zend_ce_parse_error ? E_PARSE : E_COMPILE_ERROR, line, message);
}

/* Not compile_string(), whose result ends differently and is one that the optimizer passes over. */
zend_script *jb_script_compile(const zend_string *code, const char *filename, uint32_t options)
{
	zend_script *script = emalloc(sizeof(*script));
	uint32_t usual_options = CG(compiler_options);
	zend_file_handle file;

	zend_stream_init_filename(&file, filename);
	file.len = ZSTR_LEN(code);
	file.buf = safe_emalloc(1, file.len, ZEND_MMAP_AHEAD);
	memcpy(file.buf, ZSTR_VAL(code), file.len);
	memset(file.buf + file.len, 0, ZEND_MMAP_AHEAD);

	CG(compiler_options) |= options;
	zend_op_array *op_array = compile_file(&file, ZEND_INCLUDE);
	CG(compiler_options) = usual_options;
	if (EG(exception)) {
		fail_with_exception();
	}
	script->filename = op_array->filename;
	script->main_op_array = *op_array;
	jb_sandbox_move_declarations(script);
	return script;
}

void jb_script_optimize(zend_script *script)
{
	zend_optimize_script(script, OPTIMIZATION_LEVEL, 0);
}

static void add_op_array(HashTable *list, zend_op_array *op_array);

/* Since PHP 8.5 a constant expression may hold a closure, which nothing else points to. */
static void add_closures_in_tree(HashTable *list, zend_ast *ast)
{
	uint32_t count;
	zend_ast **children = jb_ast_children(ast, &count);

	if (jb_constant_closure(ast)) {
		add_op_array(list, jb_constant_closure(ast));
	}
	for (uint32_t i = 0; i < count; i++) {
		if (children[i]) {
			add_closures_in_tree(list, children[i]);
		}
	}
}

static void add_closures_in_attributes(HashTable *list, HashTable *attributes);

static void add_closures_in_value(HashTable *list, zval *value)
{
	if (Z_TYPE_P(value) == IS_CONSTANT_AST) {
		add_closures_in_tree(list, Z_ASTVAL_P(value));
	} else if (Z_TYPE_P(value) == IS_PTR) {
		/* The operand that holds the attributes of a `const` statement. */
		add_closures_in_attributes(list, Z_PTR_P(value));
	}
}

static void add_closures_in_attributes(HashTable *list, HashTable *attributes)
{
	zend_attribute *attribute;

	if (!attributes) {
		return;
	}
	ZEND_HASH_FOREACH_PTR(attributes, attribute) {
		for (uint32_t i = 0; i < attribute->argc; i++) {
			add_closures_in_value(list, &attribute->args[i].value);
		}
	}
	ZEND_HASH_FOREACH_END();
}

static void add_op_array(HashTable *list, zend_op_array *op_array)
{
	if (op_array->type == ZEND_INTERNAL_FUNCTION) {
		return;
	}
	if (!(op_array->fn_flags & ZEND_ACC_ABSTRACT)) {
		zend_hash_next_index_insert_ptr(list, op_array);
	}
	for (uint32_t i = 0; i < op_array->num_dynamic_func_defs; i++) {
		add_op_array(list, op_array->dynamic_func_defs[i]);
	}
	for (int i = 0; i < op_array->last_literal; i++) {
		add_closures_in_value(list, &op_array->literals[i]);
	}
	add_closures_in_attributes(list, op_array->attributes);
}

static void add_property(HashTable *list, zend_property_info *property)
{
	for (size_t i = 0; i < JB_HOOKS_PER_PROPERTY; i++) {
		if (jb_property_hook(property, i)) {
			add_op_array(list, &jb_property_hook(property, i)->op_array);
		}
	}
	add_closures_in_attributes(list, property->attributes);
}

/* No class has been linked, so each member is the class's own. */
static void add_class(HashTable *list, zend_class_entry *class_entry)
{
	zend_op_array *method;
	zend_property_info *property;
	zend_class_constant *constant;

	ZEND_HASH_MAP_FOREACH_PTR(&class_entry->function_table, method) {
		add_op_array(list, method);
	}
	ZEND_HASH_FOREACH_END();
	ZEND_HASH_MAP_FOREACH_PTR(&class_entry->properties_info, property) {
		add_property(list, property);
	}
	ZEND_HASH_FOREACH_END();
	ZEND_HASH_MAP_FOREACH_PTR(&class_entry->constants_table, constant) {
		add_closures_in_value(list, &constant->value);
		add_closures_in_attributes(list, constant->attributes);
	}
	ZEND_HASH_FOREACH_END();
	for (int i = 0; i < class_entry->default_properties_count; i++) {
		add_closures_in_value(list, &class_entry->default_properties_table[i]);
	}
	for (int i = 0; i < class_entry->default_static_members_count; i++) {
		add_closures_in_value(list, &class_entry->default_static_members_table[i]);
	}
	add_closures_in_attributes(list, class_entry->attributes);
}

HashTable *jb_script_op_arrays(zend_script *script)
{
	HashTable *list = zend_new_array(0);
	zend_op_array *function;
	zend_class_entry *class_entry;

	add_op_array(list, &script->main_op_array);
	ZEND_HASH_MAP_FOREACH_PTR(&script->function_table, function) {
		add_op_array(list, function);
	}
	ZEND_HASH_FOREACH_END();
	ZEND_HASH_MAP_FOREACH_PTR(&script->class_table, class_entry) {
		add_class(list, class_entry);
	}
	ZEND_HASH_FOREACH_END();
	return list;
}
