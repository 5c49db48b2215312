#include "bridge/calls/selectors.h"

#include "bridge/calls/calls.h"
#include "bridge/convert/arrays.h"
#include "bridge/wrappers/wrappers.h"

#define POOL_SIZE 4096

typedef struct {
	zend_internal_function function;
	zend_internal_arg_info signature[2]; /* the result's, then that of `...$arguments` */
	jb_method_cache cache;
} selector;

static selector pool[POOL_SIZE];
static atomic_uint pool_used;

/* By name: those of JavaClass, and those of JavaObject. */
ZEND_TLS HashTable *selectors[2];

static zend_always_inline bool has_named_arguments(const zend_execute_data *execute_data)
{
	return ZEND_CALL_INFO(execute_data) & ZEND_CALL_HAS_EXTRA_NAMED_PARAMS;
}

static zend_never_inline void call_by_name(zend_execute_data *execute_data, zval *return_value, jb_method_cache *cache)
{
	const jb_wrapper *wrapper = jb_wrapper_of(Z_OBJ_P(ZEND_THIS));

	if (UNEXPECTED(has_named_arguments(execute_data))) {
		jb_throw(JB_ERROR_ARGUMENT_COUNT, "A Java method takes no named arguments");
		return;
	}
	jb_call(cache, wrapper->view, wrapper->handle, ZEND_CALL_ARG(execute_data, 1), ZEND_NUM_ARGS(), return_value);
}

static ZEND_NAMED_FUNCTION(call_selector)
{
	/* `$wrapper->name(...)` copies the function into a Closure, so only `arg_info` leads back to the selector. */
	selector *self = (selector *) ((char *) EX(func)->internal_function.arg_info - offsetof(selector, signature[1]));
	const jb_wrapper *wrapper = jb_wrapper_of(Z_OBJ_P(ZEND_THIS));
	const jb_plan *plan = self->cache.plan;
	jb_value arguments[JB_PLANNED_ARGUMENTS];

	/* The usual call is like the last, and needs no look-up. */
	if (EXPECTED(plan && plan->view == wrapper->view && plan->reading == JB_READ_PAYLOADS)
		&& EXPECTED(!has_named_arguments(execute_data)) && jb_vm_is_ready(plan->vm)
		&& EXPECTED(plan->generation == jb_vm_generation(plan->vm))
		&& jb_plan_admits(plan, ZEND_CALL_ARG(execute_data, 1), ZEND_NUM_ARGS(), arguments)) {
		jb_dispatch_run(&plan->dispatch, wrapper->handle, arguments, return_value);
	} else {
		call_by_name(execute_data, return_value, &self->cache);
	}
}

static selector *create(zend_class_entry *scope, const zend_string *name)
{
	unsigned index = pool_used < POOL_SIZE ? pool_used++ : POOL_SIZE;
	selector *created = index < POOL_SIZE ? &pool[index] : pecalloc(1, sizeof(selector), true);
	zend_string *lasting_name = zend_string_init(ZSTR_VAL(name), ZSTR_LEN(name), true);

	zend_string_hash_val(lasting_name);
	GC_ADD_FLAGS(lasting_name, IS_STR_INTERNED | IS_STR_PERMANENT);
	created->cache = (jb_method_cache){.name = lasting_name};
	created->signature[1] =
		(zend_internal_arg_info){"arguments", ZEND_TYPE_INIT_NONE(_ZEND_ARG_INFO_FLAGS(0, 1, 0)), NULL};
	created->function = (zend_internal_function){
		.type = ZEND_INTERNAL_FUNCTION,
		.fn_flags = ZEND_ACC_PUBLIC | ZEND_ACC_VARIADIC | (index < POOL_SIZE ? 0 : ZEND_ACC_NEVER_CACHE),
		.function_name = lasting_name,
		.scope = scope,
		.arg_info = &created->signature[1],
		.handler = call_selector,
		.module = scope->info.internal.module,
	};
	return created;
}

static zend_function *selector_for(const jb_wrapper *wrapper, zend_string *name)
{
	jb_wrapper_kind kind = jb_wrapper_is_class(wrapper) ? JB_WRAPPER_CLASS : JB_WRAPPER_OBJECT;

	if (UNEXPECTED(!selectors[kind])) {
		selectors[kind] = pemalloc(sizeof(HashTable), true);
		zend_hash_init(selectors[kind], 0, NULL, NULL, true);
	}
	selector *found = zend_hash_find_ptr(selectors[kind], name);
	if (UNEXPECTED(!found)) {
		found = create(jb_wrapper_classes[kind], name);
		zend_hash_add_new_ptr(selectors[kind], found->function.function_name, found);
	}
	return (zend_function *) &found->function;
}

/* is_callable() and its kin also ask for methods, and want a quiet answer. */
static bool script_is_calling(void)
{
	const zend_execute_data *frame = EG(current_execute_data);

	if (!frame || !frame->func || !ZEND_USER_CODE(frame->func->type)) {
		return false;
	}
	return frame->opline->opcode == ZEND_INIT_METHOD_CALL || frame->opline->opcode == ZEND_INIT_DYNAMIC_CALL;
}

/* Only a name that reaches a method gets a selector, so a script cannot fill the process with them. */
zend_function *jb_selector_get_method(zend_object **object, zend_string *name, const zval *key)
{
	const jb_wrapper *wrapper = jb_wrapper_of(*object);
	jb_view *view = wrapper->view;

	if ((*object)->ce == jb_wrapper_classes[JB_WRAPPER_ARRAY]
		&& (zend_string_equals_literal(name, "slice") || zend_string_equals_literal(name, "write"))) {
		return zend_std_get_method(object, name, key);
	}
	if (!jb_vm_attach(view->vm)) {
		return NULL;
	}
	if (jb_array_is_constructor(view, name) || jb_callable_find(view, name)) {
		return selector_for(wrapper, name);
	}
	if (key || script_is_calling()) {
		jb_view_throw_missing(view, name, true);
	}
	return NULL;
}

static void free_selectors(HashTable *table)
{
	selector *each;

	ZEND_HASH_FOREACH_PTR(table, each) {
		free(each->function.function_name);
		if (each->function.fn_flags & ZEND_ACC_NEVER_CACHE) {
			free(each);
		}
	}
	ZEND_HASH_FOREACH_END();
	zend_hash_destroy(table);
	free(table);
}

void jb_selectors_end_thread(void)
{
	for (size_t kind = 0; kind < JB_COUNT(selectors); kind++) {
		if (selectors[kind]) {
			free_selectors(selectors[kind]);
			selectors[kind] = NULL;
		}
	}
}
