#include "php/opcodes/opcodes.h"

#include "php/engine.h"
#include "php/opcodes/attribute.h"
#include "php/opcodes/instruction.h"
#include "php/opcodes/prototype.h"
#include "php/opcodes/signature.h"
#include "php/opcodes/statics.h"
#include "php/nesting.h"
#include "php/record.h"
#include "php/sandbox/script.h"
#include "php/source_error.h"

#include "zend_exceptions.h"

/* For sizing the stack of a loaded function, whose source is not at hand. */
#define SOURCE_BYTES_PER_INSTRUCTION 8

/* clang-format off */
#define KEYS(X) \
	X(name) X(line) X(end_line) X(flags) X(attributes) X(parameters) X(declared_return_type) X(bound_variables) \
	X(static_variables) X(variables) X(opcodes) X(try_regions) X(live_ranges) X(blocks) X(return_type)
/* clang-format on */

#define DECLARE_KEY(key) zend_string *key;
#define MAKE_KEY(key) keys.key = jb_word(#key);

static struct {
	KEYS(DECLARE_KEY)
} keys;

typedef struct {
	const zend_op_array *op_array;
	HashTable *initial_values; /* of its static variables; NULL if they are lost */
	const jb_roles *roles;
	const jb_flow *flow; /* NULL unless asked for */
} unit;

typedef struct {
	jb_sandbox_job sandbox;
	const zend_string *code; /* NULL for a loaded function */
	const zend_op_array *loaded;
	HashTable *loaded_initial_values;
	const char *filename;
	bool optimize;
	bool with_flow;
	zval *result;

	/* In the sandbox's heap. */
	unit *units;
	uint32_t unit_count;
} opcodes_job;

/* The name of an anonymous class goes on after a NUL byte. */
static zend_string *unit_name(const zend_op_array *op_array)
{
	const char *name = op_array->function_name ? ZSTR_VAL(op_array->function_name) : "{main}";

	if (jb_is_method(op_array)) {
		return zend_strpprintf(0, "%s::%s", ZSTR_VAL(op_array->scope->name), name);
	}
	return zend_string_init(name, strlen(name), false);
}

/* The engine marks an absent part of a try region with 0. */
static void add_position(zval *row, const char *key, uint32_t instruction)
{
	if (instruction) {
		add_assoc_long(row, key, instruction);
	} else {
		add_assoc_null(row, key);
	}
}

static void list_try_regions(zval *list, const zend_op_array *op_array)
{
	zval *rows = jb_list_new(list, (uint32_t) op_array->last_try_catch);

	for (int i = 0; i < op_array->last_try_catch; i++) {
		const zend_try_catch_element *region = &op_array->try_catch_array[i];

		array_init(&rows[i]);
		add_assoc_long(&rows[i], "try", region->try_op);
		add_position(&rows[i], "catch", region->catch_op);
		add_position(&rows[i], "finally", region->finally_op);
		add_position(&rows[i], "finally_end", region->finally_end);
	}
}

static jb_shape live_range_shape;
static zend_string *live_range_kinds[ZEND_LIVE_MASK + 1];

static void make_words(void)
{
	KEYS(MAKE_KEY)
	JB_SHAPE_INIT(&live_range_shape, "slot", "kind", "start", "end");
	for (size_t kind = 0; kind < JB_COUNT(live_range_kinds); kind++) {
		live_range_kinds[kind] = jb_word("value");
	}
	live_range_kinds[ZEND_LIVE_LOOP] = jb_word("loop");
	live_range_kinds[ZEND_LIVE_SILENCE] = jb_word("silence");
	live_range_kinds[ZEND_LIVE_ROPE] = jb_word("rope");
	live_range_kinds[ZEND_LIVE_NEW] = jb_word("new");
}

static void list_live_ranges(zval *list, const zend_op_array *op_array)
{
	zval *rows = jb_list_new(list, (uint32_t) op_array->last_live_range);

	for (int i = 0; i < op_array->last_live_range; i++) {
		const zend_live_range *range = &op_array->live_range[i];
		Bucket *fields = jb_record_new(&rows[i], &live_range_shape);

		ZVAL_LONG(&fields[0].val, EX_VAR_TO_NUM(range->var & ~ZEND_LIVE_MASK));
		ZVAL_INTERNED_STR(&fields[1].val, live_range_kinds[range->var & ZEND_LIVE_MASK]);
		ZVAL_LONG(&fields[2].val, range->start);
		ZVAL_LONG(&fields[3].val, range->end);
	}
}

static void list_variables(zval *list, const zend_op_array *op_array, jb_constant_copier *copier)
{
	zval *names = jb_list_new(list, (uint32_t) op_array->last_var);

	for (int i = 0; i < op_array->last_var; i++) {
		jb_copy_string(copier, &names[i], op_array->vars[i]);
	}
}

static void describe_place(zval *entry, const zend_op_array *op_array)
{
	zval *field = jb_field_new(entry, keys.name);

	ZVAL_STR(field, unit_name(op_array));
	field = jb_field_new(entry, keys.line);
	ZVAL_LONG(field, op_array->line_start);
	field = jb_field_new(entry, keys.end_line);
	ZVAL_LONG(field, op_array->line_end);
}

static void describe_declarations(zval *entry, const unit *unit, jb_operand_pool *operands)
{
	const zend_op_array *op_array = unit->op_array;

	jb_list_function_flags(jb_field_new(entry, keys.flags), op_array);
	jb_list_function_attributes(jb_field_new(entry, keys.attributes), op_array, operands);
	jb_list_parameters(jb_field_new(entry, keys.parameters), op_array, operands);
	jb_declared_return_type(jb_field_new(entry, keys.declared_return_type), op_array);
	jb_list_bound_variables(jb_field_new(entry, keys.bound_variables), op_array, operands);
	jb_list_static_variables(jb_field_new(entry, keys.static_variables), op_array, unit->initial_values, operands);
}

static void describe(zval *entry, const unit *unit, jb_operand_pool *operands)
{
	const zend_op_array *op_array = unit->op_array;

	array_init_size(entry, sizeof(keys) / sizeof(keys.name));
	describe_place(entry, op_array);
	describe_declarations(entry, unit, operands);
	list_variables(jb_field_new(entry, keys.variables), op_array, &operands->constants);
	jb_decode_instructions(jb_field_new(entry, keys.opcodes), op_array, unit->roles, unit->flow, operands);
	list_try_regions(jb_field_new(entry, keys.try_regions), op_array);
	list_live_ranges(jb_field_new(entry, keys.live_ranges), op_array);
	if (unit->flow) {
		jb_flow_blocks(unit->flow, jb_field_new(entry, keys.blocks));
		jb_inferred_return_type(unit->flow->inference, jb_field_new(entry, keys.return_type));
	}
}

static void add_unit(opcodes_job *job, const zend_op_array *op_array, zend_script *script)
{
	const jb_roles *roles = jb_find_roles(op_array, script);

	job->units[job->unit_count++] = (unit){
		.op_array = op_array,
		.initial_values = job->loaded ? job->loaded_initial_values : op_array->static_variables,
		.roles = roles,
		.flow = job->with_flow ? jb_flow_analyse(op_array, roles, script) : NULL,
	};
}

static void compile(jb_sandbox_job *sandbox)
{
	opcodes_job *job = (opcodes_job *) sandbox;
	zend_script *script = jb_script_compile(job->code, job->filename, JB_OPCACHE_COMPILER_OPTIONS);
	zend_op_array *op_array;

	if (job->optimize) {
		jb_script_optimize(script);
	}
	HashTable *op_arrays = jb_script_op_arrays(script);
	job->units = safe_emalloc(zend_hash_num_elements(op_arrays), sizeof(unit), 0);
	ZEND_HASH_FOREACH_PTR(op_arrays, op_array) {
		add_unit(job, op_array, script);
	}
	ZEND_HASH_FOREACH_END();
}

static void analyse_loaded(jb_sandbox_job *sandbox)
{
	opcodes_job *job = (opcodes_job *) sandbox;

	job->units = emalloc(sizeof(unit));
	add_unit(job, job->loaded, NULL);
}

static void copy_units(jb_sandbox_job *sandbox)
{
	static zend_atomic_bool made;
	opcodes_job *job = (opcodes_job *) sandbox;
	const jb_diagnostic *failure = sandbox->failure;
	const zend_op_array *too_deep = NULL;
	jb_operand_pool operands;

	if (failure) {
		zend_class_entry *class_entry = failure->type == E_PARSE ? zend_ce_parse_error : zend_ce_compile_error;
		jb_throw_at(class_entry, job->filename, failure->line, failure->message);
		return;
	}
	jb_make_once(&made, make_words);
	jb_operand_pool_init(&operands);
	zval *entries = job->loaded ? job->result : jb_list_new(job->result, job->unit_count);
	for (uint32_t i = 0; i < job->unit_count; i++) {
		describe(&entries[i], &job->units[i], &operands);
		if (operands.too_deep && !too_deep) {
			too_deep = job->units[i].op_array;
		}
	}
	jb_operand_pool_destroy(&operands);
	if (too_deep) {
		jb_throw_too_deep(job->filename, too_deep->line_start, jb_max_result_nesting());
	}
}

void jb_source_opcodes(const zend_string *code, const char *filename, bool optimize, bool with_flow, zval *result)
{
	opcodes_job job = {
		.sandbox = {.stack_size = jb_script_stack_size(ZSTR_LEN(code)), .inside = compile, .copy_out = copy_units},
		.code = code,
		.filename = filename,
		.optimize = optimize,
		.with_flow = with_flow,
		.result = result,
	};

	jb_sandbox_run(&job.sandbox);
}

void jb_loaded_opcodes(const zend_op_array *op_array, bool with_flow, zval *result)
{
	size_t stack_size = jb_script_stack_size((size_t) op_array->last * SOURCE_BYTES_PER_INSTRUCTION);
	opcodes_job job = {
		.sandbox = {.stack_size = stack_size, .inside = analyse_loaded, .copy_out = copy_units},
		.loaded = op_array,
		.loaded_initial_values = jb_loaded_initial_values(op_array),
		.filename = ZSTR_VAL(op_array->filename),
		.with_flow = with_flow,
		.result = result,
	};

	jb_sandbox_run(&job.sandbox);
}
