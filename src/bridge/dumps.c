#include "bridge/dumps.h"

#include "bridge/arrays.h"
#include "bridge/bulk.h"
#include "bridge/copies.h"
#include "bridge/dump_order.h"
#include "bridge/equality.h"
#include "bridge/names.h"
#include "bridge/outlines.h"
#include "bridge/properties.h"
#include "bridge/to_php.h"
#include "support/memory_limit.h"

/* An object this many fields away shows only its identity: a connection's fields lead to most of its library. */
#define MAX_REACH_SHOWN 2
#define MAX_REACH_COMPARED 4

typedef struct {
	zend_object *wrapper; /* held */
	uint32_t number;
	bool is_open;
} visit;

typedef struct {
	bool for_comparing;
	HashTable visits; /* by identity, or the next free number after it */
	uint32_t opened;
	uint32_t nesting;
	uint32_t reach; /* how many objects with no equality of their own lie around this one */
} dumper;

static void describe(dumper *state, jb_wrapper *wrapper, zval *info);

static zend_ulong identity_of(const jb_wrapper *wrapper)
{
	const jb_vm *vm = wrapper->view->vm;

	return vm->runtime->identity(vm->env, wrapper->reference);
}

static void add_identity(const jb_wrapper *wrapper, zval *info)
{
	add_assoc_long(info, "identity", (zend_long) identity_of(wrapper));
}

static void free_visit(zval *entry)
{
	visit *freed = Z_PTR_P(entry);

	OBJ_RELEASE(freed->wrapper);
	efree(freed);
}

static visit *visit_of(dumper *state, jb_wrapper *wrapper)
{
	JNIEnv *env = wrapper->view->vm->env;
	zend_ulong key = identity_of(wrapper);
	visit *found;

	for (; (found = zend_hash_index_find_ptr(&state->visits, key)); key++) {
		if ((*env)->IsSameObject(env, jb_wrapper_of(found->wrapper)->reference, wrapper->reference)) {
			return found;
		}
	}
	found = ecalloc(1, sizeof(*found));
	found->wrapper = &wrapper->std;
	GC_ADDREF(found->wrapper);
	return zend_hash_index_add_new_ptr(&state->visits, key, found);
}

/*
 * Returns NULL, having said why in `info`, if the contents are not to be shown. They are shown only once, which bounds
 * the dump; but a value is shown each time, so that a list that holds it twice equals one that holds two copies.
 */
static visit *open_contents(dumper *state, jb_wrapper *wrapper, bool is_value, zval *info)
{
	visit *current = visit_of(state, wrapper);
	uint32_t max_reach = state->for_comparing ? MAX_REACH_COMPARED : MAX_REACH_SHOWN;

	if (current->is_open || (current->number && (!is_value || state->reach > 0))) {
		add_assoc_long(info, "repeats", current->number);
		return NULL;
	}
	if (state->nesting >= JB_MAX_NESTING || (!is_value && state->reach >= max_reach)) {
		add_identity(wrapper, info);
		return NULL;
	}
	current->number = ++state->opened;
	current->is_open = true;
	state->nesting++;
	return current;
}

static void close_contents(dumper *state, visit *current)
{
	current->is_open = false;
	state->nesting--;
}

static const char *class_name(const jb_wrapper *wrapper, bool for_comparing)
{
	if (for_comparing && !wrapper->view->vm->hosted) {
		if (jb_wrapper_has(wrapper, JB_TRAIT_MAP)) {
			return "java.util.Map";
		}
		if (jb_wrapper_has(wrapper, JB_TRAIT_LIST)) {
			return "java.util.List";
		}
		if (jb_wrapper_has(wrapper, JB_TRAIT_SET)) {
			return "java.util.Set";
		}
		if (jb_wrapper_has(wrapper, JB_TRAIT_ENTRY)) {
			return "java.util.Map$Entry";
		}
	}
	return wrapper->view->mirror->display_name;
}

/* Replaces a wrapper by its dump. */
static void expand(dumper *state, zval *value)
{
	jb_wrapper *wrapper = jb_wrapper_in(value);

	jb_memory_limit_poll();
	if (wrapper) {
		array_init(value);
		add_assoc_string(value, "class", class_name(wrapper, state->for_comparing));
		describe(state, wrapper, value);
		OBJ_RELEASE(&wrapper->std);
	}
}

static bool read_elements(dumper *state, jb_wrapper *array, zval *elements)
{
	zval *element;

	if (!jb_array_slice(array, 0, jb_array_length(array), elements)) {
		return false;
	}
	if (array->view->mirror->element->type == JB_TYPE_OBJECT) {
		ZEND_HASH_FOREACH_VAL(Z_ARR_P(elements), element) {
			expand(state, element);
		}
		ZEND_HASH_FOREACH_END();
	}
	return true;
}

static void add_array(dumper *state, jb_wrapper *array, zval *info)
{
	zval elements;

	add_assoc_long(info, "length", jb_array_length(array));
	if (read_elements(state, array, &elements)) {
		add_assoc_zval(info, "elements", &elements);
	}
}

/* Makes a list of pairs from one of keys and values in turn. */
static void pair_up(zval *list)
{
	HashTable *flat = Z_ARR_P(list);
	zval pair;

	array_init_size(list, zend_hash_num_elements(flat) / 2);
	for (uint32_t i = 0; i + 1 < zend_hash_num_elements(flat); i += 2) {
		zval *key = zend_hash_index_find(flat, i);
		zval *value = zend_hash_index_find(flat, i + 1);
		Z_TRY_ADDREF_P(key);
		Z_TRY_ADDREF_P(value);
		ZVAL_ARR(&pair, zend_new_pair(key, value));
		zend_hash_next_index_insert_new(Z_ARR_P(list), &pair);
	}
	zend_array_release(flat);
}

/* Returns NULL if PHP's keys cannot keep the pairs apart. */
static HashTable *key_pairs(HashTable *pairs)
{
	HashTable *keyed = zend_new_array(zend_hash_num_elements(pairs));
	zval *pair;

	ZEND_HASH_FOREACH_VAL(pairs, pair) {
		zval *key = zend_hash_index_find(Z_ARR_P(pair), 0);
		if (Z_TYPE_P(key) == IS_LONG || Z_TYPE_P(key) == IS_STRING) {
			array_set_zval_key(keyed, key, zend_hash_index_find(Z_ARR_P(pair), 1));
		}
	}
	ZEND_HASH_FOREACH_END();
	if (zend_hash_num_elements(keyed) == zend_hash_num_elements(pairs)) {
		return keyed;
	}
	zend_array_destroy(keyed);
	return NULL;
}

static void add_entries(const dumper *state, zval *list, zval *info)
{
	pair_up(list);
	if (state->for_comparing) {
		jb_dump_order_sort(Z_ARR_P(list));
	}
	HashTable *keyed = key_pairs(Z_ARR_P(list));
	if (keyed) {
		zval_ptr_dtor(list);
		ZVAL_ARR(list, keyed);
	}
	add_assoc_zval(info, keyed ? "entries" : "pairs", list);
}

static void add_container(dumper *state, jb_wrapper *container, zval *info)
{
	jvalue arguments[] = {{.l = container->reference}, {.j = state->for_comparing}};
	zval array;
	zval list;

	if (!jb_known_to_php(container->view->vm, JB_METHOD_CONTENTS, NULL, arguments, &array)) {
		return;
	}
	bool read = read_elements(state, jb_wrapper_in(&array), &list);
	zval_ptr_dtor(&array);
	if (read && jb_wrapper_has(container, JB_TRAIT_MAP)) {
		add_entries(state, &list, info);
	} else if (read) {
		if (state->for_comparing && jb_wrapper_has(container, JB_TRAIT_SET) && !EG(exception)) {
			jb_dump_order_sort(Z_ARR(list));
		}
		add_assoc_zval(info, "elements", &list);
	}
}

static void add_field(const jb_mirror_member *field, zval *value, HashTable *values)
{
	zend_string *name = jb_utf8_string(field->name, strlen(field->name), false);

	if (zend_hash_exists(values, name)) {
		/* A subclass's field hides it. */
		zend_string *qualified = zend_strpprintf(0, "%s.%s", field->owner->display_name, ZSTR_VAL(name));
		zend_string_release(name);
		name = qualified;
	}
	zend_symtable_update(values, name, value);
	zend_string_release(name);
}

static void add_fields(dumper *state, jb_wrapper *wrapper, const jb_outline *outline, zval *info)
{
	const jb_member_list *fields = &outline->fields;
	bool is_within_value = outline->is_value && (state->for_comparing || outline->distinction == JB_DISTINCTION_NONE);
	zval values;
	zval value;

	array_init_size(&values, fields->count);
	state->reach += !is_within_value;
	for (uint32_t i = 0; i < fields->count && !EG(exception); i++) {
		if (jb_property_read(wrapper, fields->members[i], &value)) {
			expand(state, &value);
			add_field(fields->members[i], &value, Z_ARR(values));
		}
	}
	state->reach -= !is_within_value;
	add_assoc_zval(info, "fields", &values);
}

static void add_answer(const jb_wrapper *wrapper, jb_known_method method, const char *key, zval *info)
{
	zval answer;

	if (jb_known_to_php(wrapper->view->vm, method, wrapper->reference, &(jvalue){.l = wrapper->reference}, &answer)) {
		add_assoc_zval(info, key, &answer);
	}
}

static void add_distinction(const jb_wrapper *wrapper, jb_distinction distinction, zval *info)
{
	jb_mark mark;

	if (distinction == JB_DISTINCTION_IDENTITY) {
		add_identity(wrapper, info);
	} else if (distinction == JB_DISTINCTION_MARK && jb_mark_of(wrapper, &mark)) {
		add_assoc_long(info, "hashCode", mark.hash);
		if (mark.variant > 0) {
			add_assoc_long(info, "variant", mark.variant);
		}
	}
}

static void add_outlined(dumper *state, jb_wrapper *wrapper, const jb_outline *outline, zval *info)
{
	bool is_outermost = state->nesting == 0;

	if (outline->fields.count > 0) {
		visit *current = open_contents(state, wrapper, outline->is_value, info);
		if (!current) {
			return;
		}
		add_fields(state, wrapper, outline, info);
		close_contents(state, current);
	}
	if ((outline->needs_string || (outline->has_string && is_outermost)) && !EG(exception)) {
		bool drops_identity = state->for_comparing && !wrapper->view->vm->hosted;
		add_answer(wrapper, drops_identity ? JB_METHOD_WITHOUT_IDENTITY : JB_METHOD_TO_STRING, "string", info);
	}
	if (!EG(exception)) {
		add_distinction(wrapper, outline->distinction, info);
	}
}

/* A direct buffer that an object keeps to itself may point to memory that has been freed. */
static void add_buffer(const dumper *state, jb_wrapper *buffer, zval *info)
{
	JNIEnv *env = buffer->view->vm->env;
	zval source;
	zval bytes;

	ZVAL_OBJ(&source, &buffer->std);
	if (state->reach > 0 && (*env)->GetDirectBufferAddress(env, buffer->reference)) {
		add_identity(buffer, info);
	} else if (jb_copy_value(&source, (jb_copying){.style = JB_COPY_DATA}, &bytes)) {
		add_assoc_zval(info, "remaining", &bytes);
	}
}

static bool is_container(const jb_wrapper *wrapper)
{
	return !wrapper->view->vm->hosted
		&& (jb_wrapper_has(wrapper, JB_TRAIT_COLLECTION) || jb_wrapper_has(wrapper, JB_TRAIT_MAP)
			|| jb_wrapper_has(wrapper, JB_TRAIT_ENTRY) || jb_wrapper_has(wrapper, JB_TRAIT_OPTIONAL));
}

static void add_contents(dumper *state, jb_wrapper *wrapper, zval *info)
{
	jb_mirror *type = wrapper->view->mirror;
	jb_outline outline;

	if (type->element || is_container(wrapper)) {
		visit *current = open_contents(state, wrapper, true, info);
		if (current) {
			(type->element ? add_array : add_container)(state, wrapper, info);
			close_contents(state, current);
		}
	} else if (jb_mirror_has(type, JB_TRAIT_ENUM)) {
		add_answer(wrapper, JB_METHOD_ENUM_NAME, "name", info);
	} else if (jb_mirror_has(type, JB_TRAIT_BYTE_BUFFER)) {
		add_buffer(state, wrapper, info);
	} else {
		if (jb_outline_of(type, state->for_comparing, &outline)) {
			add_outlined(state, wrapper, &outline, info);
		}
		jb_member_list_free(&outline.fields);
	}
}

static void describe(dumper *state, jb_wrapper *wrapper, zval *info)
{
	if (EG(exception)) {
		return;
	}
	add_contents(state, wrapper, info);
	if (EG(exception) && instanceof_function(EG(exception)->ce, zend_ce_throwable)) {
		add_assoc_string(info, "failure", ZSTR_VAL(EG(exception)->ce->name));
		zend_clear_exception();
		add_identity(wrapper, info);
	}
}

HashTable *jb_dump(jb_wrapper *wrapper, bool for_comparing)
{
	jb_vm *vm = wrapper->view->vm;
	dumper state = {.for_comparing = for_comparing};
	zval info;

	array_init(&info);
	add_assoc_string(&info, "class", class_name(wrapper, for_comparing));
	add_assoc_string(&info, "runtime", vm->hosted ? "hosted" : "jvm");
	if (!jb_wrapper_is_class(wrapper) && jb_vm_try_attach(vm, NULL)) {
		GC_ADDREF(&wrapper->std);
		zend_hash_init(&state.visits, 0, NULL, free_visit, false);
		describe(&state, wrapper, &info);
		zend_hash_destroy(&state.visits);
		OBJ_RELEASE(&wrapper->std);
	}
	return Z_ARR(info);
}
