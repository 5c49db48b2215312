#include "php/sandbox/sandbox.h"

#include "php/engine.h"
#include "php/listener.h"
#include "php/nesting.h"
#include "php/sandbox/private_heap.h"

#include "zend_language_scanner.h"

#define ARENA_SIZE (32 * 1024)
#define SPARE_MAP_POINTERS 256

/* A table of the engine, cut down to its built-in entries. What a job adds is dropped again. On the C heap. */
typedef struct {
	HashTable entries;
	uint32_t built_in_count;
} symbol_table;

typedef struct {
	zend_mm_heap *heap;
	bool has_tables;
	symbol_table functions;
	symbol_table classes;
	symbol_table constants;
	HashTable auto_globals; /* disarmed, so that a mention of $_SERVER does not fill it */
	jb_sandbox_job *job;
	jb_diagnostic **last_diagnostic;
} sandbox;

/* The executor's globals that compiling reads or writes. Each is zero inside, unless enter() says otherwise. */
/* clang-format off */
#define EXECUTOR_FIELDS(X) \
	X(HashTable *, function_table) \
	X(HashTable *, class_table) \
	X(HashTable *, zend_constants) \
	X(zend_objects_store, objects_store) \
	X(zend_execute_data *, current_execute_data) \
	X(zend_object *, exception) \
	X(zend_object *, prev_exception) \
	X(const zend_op *, opline_before_exception) \
	X(zval, user_exception_handler) \
	X(int, capture_warnings_during_sccp) \
	X(uint32_t, num_errors) \
	X(zend_error_info **, errors) \
	X(zend_string *, filename_override) \
	JB_VERSIONED_EXECUTOR_FIELDS(X)
/* clang-format on */

#define DECLARE_FIELD(type, name) type name;
#define SET_FIELD_ASIDE(type, name) \
	saved->name = EG(name); \
	memset(&EG(name), 0, sizeof(type));
#define RESTORE_FIELD(type, name) EG(name) = saved->name;

#define COMPILER_GLOBALS ((zend_compiler_globals *) ((char *) &CG(arena) - offsetof(zend_compiler_globals, arena)))
#define SCANNER_GLOBALS \
	((zend_php_scanner_globals *) ((char *) &LANG_SCNG(yy_in) - offsetof(zend_php_scanner_globals, yy_in)))

typedef struct {
	zend_mm_heap *heap;
	zend_compiler_globals compiler;
	zend_php_scanner_globals scanner;
	bool collector_protected;
	EXECUTOR_FIELDS(DECLARE_FIELD)
} saved_engine;

ZEND_TLS sandbox box;

static bool is_built_in_function(const void *function)
{
	return ((const zend_function *) function)->type == ZEND_INTERNAL_FUNCTION;
}

static bool is_built_in_class(const void *class_entry)
{
	return ((const zend_class_entry *) class_entry)->type == ZEND_INTERNAL_CLASS;
}

static bool is_built_in_constant(const void *constant)
{
	return ZEND_CONSTANT_FLAGS((const zend_constant *) constant) & CONST_PERSISTENT;
}

/* The entries that outlast a request come first, but preloading adds a script's own to them. */
static void copy_built_ins(symbol_table *table, HashTable *all, uint32_t persistent_count, bool (*test)(const void *))
{
	zend_hash_init(&table->entries, persistent_count, NULL, NULL, true);
	zend_hash_real_init_mixed(&table->entries);
	for (Bucket *entry = all->arData; entry < all->arData + persistent_count; entry++) {
		if (!Z_ISUNDEF(entry->val) && test(Z_PTR(entry->val))) {
			_zend_hash_append(&table->entries, entry->key, &entry->val);
		}
	}
	table->built_in_count = table->entries.nNumUsed;
}

static void free_auto_global(zval *entry)
{
	pefree(Z_PTR_P(entry), true);
}

static void create_tables(void)
{
	zend_auto_global *original;

	box.has_tables = true;
	copy_built_ins(&box.functions, EG(function_table), EG(persistent_functions_count), is_built_in_function);
	copy_built_ins(&box.classes, EG(class_table), EG(persistent_classes_count), is_built_in_class);
	copy_built_ins(&box.constants, EG(zend_constants), EG(persistent_constants_count), is_built_in_constant);

	zend_hash_init(&box.auto_globals, zend_hash_num_elements(CG(auto_globals)), NULL, free_auto_global, true);
	ZEND_HASH_MAP_FOREACH_PTR(CG(auto_globals), original) {
		zend_auto_global *copy = zend_hash_add_mem(&box.auto_globals, original->name, original, sizeof(*original));
		copy->armed = false;
	}
	ZEND_HASH_FOREACH_END();
}

void jb_sandbox_release(void)
{
	if (!box.has_tables) {
		return;
	}
	box.has_tables = false;
	zend_hash_destroy(&box.functions.entries);
	zend_hash_destroy(&box.classes.entries);
	zend_hash_destroy(&box.constants.entries);
	zend_hash_destroy(&box.auto_globals);
	jb_private_heap_release();
}

static void drop_additions(symbol_table *table)
{
	zend_hash_discard(&table->entries, table->built_in_count);
}

static void move_additions(symbol_table *table, HashTable *target)
{
	HashTable *entries = &table->entries;

	zend_hash_init(target, entries->nNumUsed - table->built_in_count, NULL, NULL, false);
	for (Bucket *entry = entries->arData + table->built_in_count; entry < entries->arData + entries->nNumUsed;
		 entry++) {
		if (!Z_ISUNDEF(entry->val)) {
			zend_hash_add_new(target, entry->key, &entry->val);
		}
	}
	drop_additions(table);
}

void jb_sandbox_move_declarations(zend_script *script)
{
	move_additions(&box.functions, &script->function_table);
	move_additions(&box.classes, &script->class_table);
}

/*
 * Map pointers hold the class that a name stands for, and the constants that built-in classes evaluate lazily.
 * With a blank table the script's are neither seen nor overwritten.
 */
static void use_blank_map_pointers(void)
{
	size_t static_bytes = (size_t) ((char *) CG(map_ptr_base) + 1 - (char *) CG(map_ptr_real_base));

	CG(map_ptr_size) = CG(map_ptr_last) + SPARE_MAP_POINTERS;
	CG(map_ptr_real_base) = pecalloc(1, static_bytes + CG(map_ptr_size) * sizeof(void *), true);
	CG(map_ptr_base) = ZEND_MAP_PTR_BIASED_BASE(CG(map_ptr_real_base));
}

/* The caller may be an error handler or an autoloader that interrupted another compilation. */
static void start_compiler(void)
{
	zend_stack_init(&CG(loop_var_stack), CG(loop_var_stack).size);
	zend_stack_init(&CG(delayed_oplines_stack), CG(delayed_oplines_stack).size);
	zend_stack_init(&CG(short_circuiting_opnums), CG(short_circuiting_opnums).size);
	zend_llist_init(&CG(open_files), sizeof(zend_file_handle), NULL, false);
	zend_hash_init(&CG(interned_strings), 0, NULL, NULL, false);
	zend_hash_real_init_mixed(&CG(interned_strings));
	memset(&CG(context), 0, sizeof(CG(context)));
	memset(&CG(file_context), 0, sizeof(CG(file_context)));
	CG(arena) = zend_arena_create(ARENA_SIZE);
	CG(function_table) = EG(function_table) = &box.functions.entries;
	CG(class_table) = EG(class_table) = &box.classes.entries;
	CG(auto_globals) = &box.auto_globals;
	CG(compiler_options) = ZEND_COMPILE_IGNORE_OBSERVER;
	CG(active_class_entry) = CG(current_linking_class) = NULL;
	CG(active_op_array) = NULL;
	CG(compiled_filename) = CG(doc_comment) = NULL;
	CG(memoized_exprs) = CG(delayed_variance_obligations) = CG(delayed_autoloads) = CG(unlinked_uses) = NULL;
	CG(memoize_mode) = 0;
	CG(extra_fn_flags) = CG(rtd_key_counter) = 0;
	CG(parse_error) = 0;
	CG(zend_lineno) = 1;
	CG(in_compilation) = CG(encoding_declared) = false;
	CG(skip_shebang) = true;
	LANG_SCNG(on_event) = NULL;
	LANG_SCNG(script_filtered) = NULL;
	use_blank_map_pointers();
}

static void enter(saved_engine *saved)
{
	saved->compiler = *COMPILER_GLOBALS;
	saved->scanner = *SCANNER_GLOBALS;
	saved->collector_protected = gc_protect(true);
	saved->heap = zend_mm_set_heap(box.heap);
	EXECUTOR_FIELDS(SET_FIELD_ASIDE)

	EG(zend_constants) = &box.constants.entries;
	zend_objects_store_init(&EG(objects_store), HT_MIN_SIZE);
	start_compiler();
}

static void leave(const saved_engine *saved)
{
	drop_additions(&box.functions);
	drop_additions(&box.classes);
	drop_additions(&box.constants);
	pefree(CG(map_ptr_real_base), true);

	EXECUTOR_FIELDS(RESTORE_FIELD)
	zend_mm_set_heap(saved->heap);
	gc_protect(saved->collector_protected);
	*SCANNER_GLOBALS = saved->scanner;
	*COMPILER_GLOBALS = saved->compiler;
}

static jb_diagnostic *add_diagnostic(int type, uint32_t line, zend_string *message)
{
	jb_diagnostic *diagnostic = emalloc(sizeof(*diagnostic));

	*diagnostic = (jb_diagnostic){.type = type, .line = line, .message = zend_string_copy(message)};
	*box.last_diagnostic = diagnostic;
	box.last_diagnostic = &diagnostic->next;
	return diagnostic;
}

ZEND_NORETURN void jb_sandbox_fail(int type, uint32_t line, zend_string *message)
{
	box.job->failure = add_diagnostic(type, line, message);
	zend_bailout();
}

static void fail_for_memory(size_t limit)
{
	zend_string *message = zend_strpprintf(0, "Compiling needs more than the memory_limit of %zu bytes", limit);

	jb_sandbox_fail(E_ERROR, (uint32_t) CG(zend_lineno), message);
}

static bool hear_error(int type, uint32_t line, zend_string *message)
{
	if (type & E_FATAL_ERRORS) {
		jb_sandbox_fail(type, line, message);
	}
	add_diagnostic(type, line, message);
	return true;
}

static void check_nesting(zend_ast *ast, uint32_t depth)
{
	uint32_t count;
	zend_ast **children = jb_ast_children(ast, &count);

	if (depth > JB_MAX_COMPILED_NESTING) {
		zend_string *message = zend_strpprintf(0, JB_NESTING_MESSAGE, JB_MAX_COMPILED_NESTING);
		jb_sandbox_fail(E_COMPILE_ERROR, zend_ast_get_lineno(ast), message);
	}
	for (uint32_t i = 0; i < count; i++) {
		if (children[i] && children[i]->kind != ZEND_AST_ZVAL) {
			check_nesting(children[i], depth + 1);
		}
	}
}

static void hear_tree(zend_ast *ast)
{
	check_nesting(ast, 1);
}

static void run_inside(void *context)
{
	jb_sandbox_job *job = context;

	job->inside(job);
}

static void run_both_steps(void *context)
{
	static const jb_listener listener = {.error = hear_error, .parsed = hear_tree};
	jb_sandbox_job *job = context;
	saved_engine saved;

	box.job = job;
	box.last_diagnostic = &job->diagnostics;
	enter(&saved);
	bool finished = jb_listen(&listener, run_inside, job);
	leave(&saved);
	if (!finished && !job->failure) {
		zend_bailout();
	}
	job->copy_out(job);
}

void jb_sandbox_run(jb_sandbox_job *job)
{
	if (!box.has_tables) {
		create_tables();
	}
	box.heap = jb_private_heap_open((size_t) PG(memory_limit), fail_for_memory);
	jb_run_with_stack(job->stack_size, run_both_steps, job);
	jb_private_heap_close();

	/* The module may have seen the end of this request already. */
	if (EG(flags) & EG_FLAGS_IN_SHUTDOWN) {
		jb_sandbox_release();
	}
}
