#include "bridge/calls/selectors.h"

#include "bridge/callbacks/object_proxies.h"
#include "bridge/calls/super_calls.h"
#include "bridge/convert/exceptions.h"
#include "bridge/wrappers/java_exception.h"

#define POOL_SIZE 4096

typedef struct selector {
	zend_internal_function function;
	zend_internal_arg_info signature[2]; /* the result's, then that of `...$arguments` */
	jb_method_cache cache;
	jb_view *view; /* of a static one */
	struct selector *next_spare;
} selector;

typedef struct {
	atomic_uint used;
	selector items[POOL_SIZE];
} pool;

/* One for each handler that a call site may cache. */
static pool instance_pool;
static pool static_pool;

/* By name; the static ones by class and name. */
ZEND_TLS HashTable selectors[JB_SELECTOR_KIND_COUNT];

/* Those from a pool that this thread has forgotten. */
ZEND_TLS selector *spares[JB_SELECTOR_KIND_COUNT];

bool jb_refuse_named_arguments(const zend_execute_data *call)
{
	return !(ZEND_CALL_INFO(call) & ZEND_CALL_HAS_EXTRA_NAMED_PARAMS)
		|| jb_throw(JB_ERROR_ARGUMENT_COUNT, "A Java method takes no named arguments");
}

zend_never_inline void jb_call_frame_slowly(
	jb_method_cache *cache, jb_view *view, jb_handle *receiver, zend_execute_data *call, zval *result)
{
	if (jb_refuse_named_arguments(call)) {
		jb_call(cache, view, receiver, ZEND_CALL_ARG(call, 1), ZEND_CALL_NUM_ARGS(call), result);
	}
}

/* `$object->name(...)` copies the function into a Closure, where only `arg_info` leads back to the selector. */
static zend_always_inline selector *selector_of(const zend_execute_data *call)
{
	if (EXPECTED(!(call->func->common.fn_flags & ZEND_ACC_CLOSURE))) {
		return (selector *) call->func;
	}
	return (selector *) ((char *) call->func->internal_function.arg_info - offsetof(selector, signature[1]));
}

static ZEND_NAMED_FUNCTION(call_on_wrapper)
{
	const jb_wrapper *wrapper = jb_wrapper_of(Z_OBJ_P(ZEND_THIS));

	/* The call site may have cached it for an earlier instance, which was constructed. */
	if (UNEXPECTED(!wrapper->view)) {
		jb_wrapper_require(Z_OBJ_P(ZEND_THIS));
		return;
	}
	jb_call_frame(&selector_of(execute_data)->cache, wrapper->view, wrapper->handle, execute_data, return_value);
}

static ZEND_NAMED_FUNCTION(call_static)
{
	selector *self = selector_of(execute_data);

	jb_call_frame(&self->cache, self->view, NULL, execute_data, return_value);
}

/* The Java object that stands for a PHP one, and its view. The caller releases the handle. */
static jb_handle *find_receiver(zval *object, jb_view **view)
{
	const jb_wrapper *wrapper = jb_wrapper_in(object);
	bool has_interfaces_alone = !wrapper && !jb_php_class_nearest_mirror(Z_OBJCE_P(object));
	jb_vm *vm = has_interfaces_alone ? jb_runtime_implemented_by(Z_OBJCE_P(object)) : NULL;

	if (!vm) {
		wrapper = jb_wrapper_require(Z_OBJ_P(object));
		*view = wrapper ? wrapper->view : NULL;
		return wrapper ? jb_handle_retain(wrapper->handle) : NULL;
	}
	const jb_subclass *subclass = jb_vm_attach(vm) ? jb_subclass_for(vm, Z_OBJCE_P(object)) : NULL;
	*view = subclass ? &subclass->defined->mirror->views[JB_VIEW_INSTANCE] : NULL;
	return subclass ? jb_proxy_for_object(vm, object, NULL) : NULL;
}

static void call_on_receiver(zend_execute_data *execute_data, bool is_super, zval *result)
{
	jb_method_cache *cache = &selector_of(execute_data)->cache;
	jb_view *view;
	jb_handle *receiver = jb_refuse_named_arguments(execute_data) ? find_receiver(ZEND_THIS, &view) : NULL;

	if (!receiver) {
		return;
	}
	bool sets_cause = zend_string_equals_literal(cache->name, "initCause") && jb_throwable_of(Z_OBJ_P(ZEND_THIS));
	if (sets_cause) {
		jb_java_exception_note_among(ZEND_CALL_ARG(execute_data, 1), ZEND_NUM_ARGS());
	}
	if (is_super) {
		jb_call_super(cache, &view->mirror->views[JB_VIEW_SUPER], receiver, execute_data, result);
	} else {
		jb_call(cache, view, receiver, ZEND_CALL_ARG(execute_data, 1), ZEND_NUM_ARGS(), result);
	}
	jb_handle_release(view->vm, receiver);

	/* getPrevious() must go on being the cause. */
	if (sets_cause && !EG(exception)) {
		jb_exception_read(Z_OBJ_P(ZEND_THIS));
	}
}

static ZEND_NAMED_FUNCTION(call_indirectly)
{
	call_on_receiver(execute_data, false, return_value);
}

static ZEND_NAMED_FUNCTION(call_super)
{
	call_on_receiver(execute_data, true, return_value);
}

static const struct {
	zif_handler handler;
	pool *pool;
	zend_class_entry **scope;
} kinds[] = {
	[JB_SELECTOR_OBJECT] = {call_on_wrapper, &instance_pool, &jb_java_instance_class},
	[JB_SELECTOR_CLASS] = {call_on_wrapper, &instance_pool, &jb_java_class_class},
	[JB_SELECTOR_INDIRECT] = {call_indirectly, NULL, &jb_java_object_interface},
	[JB_SELECTOR_SUPER] = {call_super, NULL, &jb_java_object_interface},
	[JB_SELECTOR_STATIC] = {call_static, &static_pool, &jb_java_instance_class},
};

/* Returns NULL if the pool is spent, or there is none. */
static selector *take_from_pool(jb_selector_kind kind)
{
	pool *source = kinds[kind].pool;
	selector *spare = spares[kind];

	if (spare) {
		spares[kind] = spare->next_spare;
		return spare;
	}
	unsigned index = source && source->used < POOL_SIZE ? source->used++ : POOL_SIZE;
	return index < POOL_SIZE ? &source->items[index] : NULL;
}

static selector *create(jb_selector_kind kind, const zend_string *name, bool may_be_cached)
{
	selector *pooled = may_be_cached ? take_from_pool(kind) : NULL;
	selector *created = pooled ? pooled : pecalloc(1, sizeof(selector), true);
	zend_string *lasting_name = zend_string_init(ZSTR_VAL(name), ZSTR_LEN(name), true);

	zend_string_hash_val(lasting_name);
	GC_ADD_FLAGS(lasting_name, IS_STR_INTERNED | IS_STR_PERMANENT);
	created->cache = (jb_method_cache){.name = lasting_name};
	created->signature[1] =
		(zend_internal_arg_info){"arguments", ZEND_TYPE_INIT_NONE(_ZEND_ARG_INFO_FLAGS(0, 1, 0)), NULL};
	created->function = (zend_internal_function){
		.type = ZEND_INTERNAL_FUNCTION,
		.fn_flags = ZEND_ACC_PUBLIC | ZEND_ACC_VARIADIC | (pooled ? 0 : ZEND_ACC_NEVER_CACHE)
			| (kind == JB_SELECTOR_STATIC ? ZEND_ACC_STATIC : 0),
		.function_name = lasting_name,
		.scope = *kinds[kind].scope,
		.arg_info = &created->signature[1],
		.handler = kinds[kind].handler,
		.module = jb_java_instance_class->info.internal.module,
	};
	return created;
}

zend_function *jb_selector(jb_selector_kind kind, zend_string *name)
{
	selector *found = zend_hash_find_ptr(jb_lazy_table(&selectors[kind]), name);

	if (UNEXPECTED(!found)) {
		found = create(kind, name, true);
		zend_hash_str_add_new_ptr(&selectors[kind], ZSTR_VAL(name), ZSTR_LEN(name), found);
	}
	return (zend_function *) &found->function;
}

zend_function *jb_static_selector(jb_view *view, zend_string *name)
{
	HashTable *table = jb_lazy_table(&selectors[JB_SELECTOR_STATIC]);
	zend_string *key = zend_string_concat2((const char *) &view, sizeof(void *), ZSTR_VAL(name), ZSTR_LEN(name));
	selector *found = zend_hash_find_ptr(table, key);

	if (UNEXPECTED(!found)) {
		/* Classes that come and go would spend the pool. */
		found = create(JB_SELECTOR_STATIC, name, !(view->mirror->flags & JB_CLASS_UNLOADABLE));
		found->view = view;
		zend_hash_str_add_new_ptr(table, ZSTR_VAL(key), ZSTR_LEN(key), found);
	}
	zend_string_release(key);
	/* For backtraces. No call site keeps a function from an earlier request, so each comes here first. */
	found->function.scope = view->mirror->php_class;
	return (zend_function *) &found->function;
}

void jb_selectors_forget(void)
{
	selector *each;

	for (jb_selector_kind kind = 0; kind < JB_SELECTOR_KIND_COUNT; kind++) {
		ZEND_HASH_FOREACH_PTR(jb_lazy_table(&selectors[kind]), each) {
			free(each->function.function_name);
			if (each->function.fn_flags & ZEND_ACC_NEVER_CACHE) {
				free(each);
			} else {
				each->next_spare = spares[kind];
				spares[kind] = each;
			}
		}
		ZEND_HASH_FOREACH_END();
		zend_hash_destroy(&selectors[kind]);
		selectors[kind] = (HashTable){0};
	}
}
