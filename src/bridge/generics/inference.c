#include "bridge/generics/inference.h"

#include "bridge/classes/known.h"
#include "bridge/classes/literals.h"
#include "bridge/generics/typed_views.h"
#include "bridge/wrappers/wrappers.h"

#define COMPARABLE "Ljava/lang/Comparable"

/* A method's parameters, with a marker for each of its variables. */
typedef struct {
	uint32_t variable_count;
	uint32_t compared; /* a bit for each variable that is bounded by Comparable */
	uint32_t bounded; /* likewise by any class but Object */
	const jb_generic *map_values; /* if it returns a map, whose values need not share a box */
	jb_generic *parameters[];
} pattern;

static uint32_t compared_variables(const jb_scope *scope)
{
	uint32_t compared = 0;

	for (uint32_t i = 0; i < scope->count; i++) {
		const char *bound = scope->variables[i].bound;
		if (jb_starts_with(bound, COMPARABLE) && strchr("<;", bound[strlen(COMPARABLE)])) {
			compared |= 1U << i;
		}
	}
	return compared;
}

static uint32_t bounded_variables(const jb_scope *scope)
{
	uint32_t bounded = 0;

	for (uint32_t i = 0; i < scope->count; i++) {
		if (!jb_descriptor_names(scope->variables[i].bound, "java/lang/Object")) {
			bounded |= 1U << i;
		}
	}
	return bounded;
}

static const pattern *pattern_of(const jb_mirror_member *declaration)
{
	jb_vm *vm = declaration->owner->vm;
	HashTable *table = jb_known_table(vm, JB_TABLE_PATTERNS);
	pattern *found = zend_hash_str_find_ptr(table, (const char *) &declaration, sizeof(void *));
	jb_scope class_scope;
	jb_scope scope;
	jb_scope *inferred = jb_infers_class(declaration) ? &class_scope : &scope;

	if (found) {
		return found;
	}
	found = jb_arena_allocate(&vm->arena, 1, sizeof(pattern) + declaration->parameter_count * sizeof(jb_generic *));
	jb_scope_of_class(&class_scope, declaration->owner);
	jb_scope_of_member(&scope, declaration, &class_scope);
	jb_scope_mark(inferred);
	const jb_contents *returned =
		jb_generic_contents(jb_signature_read_member(&scope, declaration->parameter_count, found->parameters));
	found->map_values = returned->key ? returned->element : NULL;
	found->variable_count = inferred->count;
	found->compared = compared_variables(inferred);
	found->bounded = bounded_variables(inferred);
	return zend_hash_str_update_ptr(table, (const char *) &declaration, sizeof(void *), found);
}

static uint32_t bit_of(const jb_generic *variable)
{
	return variable && variable->marker ? 1U << (variable->marker - 1) : 0;
}

static uint32_t variables_in(const jb_generic *type)
{
	uint32_t found = bit_of(type);

	for (uint32_t i = 0; type && i < type->count; i++) {
		found |= variables_in(type->arguments[i]);
	}
	return found;
}

static void learn_from_wrapper(jb_scope *scope, jb_generic *parameter, const jb_wrapper *wrapper)
{
	jb_generic *own = jb_generic_raw(wrapper->view->mirror);

	if (jb_wrapper_is_class(wrapper)) {
		own = jb_generic_new(wrapper->view->vm, JB_SLICE("Ljava/lang/Class;"), 0, &own, 1);
	}
	jb_scope_match(scope, parameter, own);
	jb_scope_match(scope, parameter, jb_view_declared_type(wrapper->view));
}

/*
 * The ends of a range are of one class, and so is what it contains. A variable with no bound may stand for Object, as
 * in `List.of($file, 'text')`, so one of its arguments says nothing about the others.
 */
static void learn_from_instance(
	jb_scope *scope, const pattern *marked, jb_generic *parameter, const jb_wrapper *wrapper)
{
	bool tells = (bit_of(parameter) & marked->bounded) && !jb_wrapper_is_class(wrapper);
	jb_mirror *adapted = tells ? jb_mirror_adapted_class(wrapper->view->mirror) : NULL;

	if (adapted) {
		jb_scope_match(scope, parameter, jb_generic_raw(adapted));
	}
}

/* As in `new EnumMap(DayOfWeek.class)`, which settles its keys for good. */
static bool is_enum_class(const jb_wrapper *wrapper)
{
	return jb_wrapper_is_class(wrapper) && jb_mirror_is_enum(wrapper->view->mirror);
}

static bool has_text_key(HashTable *array)
{
	const zend_string *key;

	ZEND_HASH_FOREACH_STR_KEY(array, key) {
		if (key) {
			return true;
		}
	}
	ZEND_HASH_FOREACH_END();
	return false;
}

/* PHP has made an int of the key '10', and a sorted map cannot compare that with the key 'a'. */
static void learn_text_keys(jb_scope *scope, jb_mirror *constructed, jb_generic *parameter, HashTable *array)
{
	jb_vm *vm = constructed->vm;
	jb_generic *key = jb_generic_contents(parameter)->key;
	jb_mirror *sorted = key ? jb_known_mirror(vm, JB_KNOWN_SORTED_MAP) : NULL;

	if (sorted && jb_mirror_extends(constructed, sorted) && has_text_key(array)) {
		jb_scope_match(scope, key, jb_generic_new(vm, JB_SLICE("Ljava/lang/String;"), 0, NULL, 0));
	}
}

/* The variable that a value gives an int too large for an Integer. */
static uint32_t widened_by(const pattern *marked, jb_generic *parameter, const zval *value)
{
	if (Z_TYPE_P(value) == IS_LONG) {
		return jb_is_int_sized(Z_LVAL_P(value)) || parameter == marked->map_values ? 0 : bit_of(parameter);
	}
	if (Z_TYPE_P(value) != IS_ARRAY) {
		return 0;
	}
	const jb_contents *contents = jb_generic_contents(parameter);
	if (contents->key) {
		return bit_of(contents->key) && jb_keys_are_wide(Z_ARR_P(value)) ? bit_of(contents->key) : 0;
	}
	return bit_of(contents->element) && jb_list_is_wide(NULL, Z_ARR_P(value)) ? bit_of(contents->element) : 0;
}

/* Copies a value, or for a stdClass its array. */
static void read_as_array(const zval *value, zval *copy)
{
	if (jb_is_std_class(value)) {
		ZVAL_ARR(copy, jb_std_class_entries(value));
	} else {
		ZVAL_COPY(copy, value);
	}
}

void jb_infer(
	const jb_mirror_member *declaration, bool spread, const zval *values, uint32_t count, jb_inference *inference)
{
	bool infers_class = jb_infers_class(declaration);
	uint32_t produced = 0;
	uint32_t boxed_already = 0;
	jb_scope scope;

	inference->wide = 0;
	inference->count = 0;
	if (!infers_class && (!declaration->signature || declaration->signature[0] != '<')) {
		return;
	}
	const pattern *marked = pattern_of(declaration);
	uint32_t last = declaration->parameter_count - 1;

	scope.count = marked->variable_count;
	memset(scope.variables, 0, scope.count * sizeof(jb_type_variable));
	for (uint32_t i = 0; i < count; i++) {
		jb_generic *parameter =
			spread && i >= last ? jb_generic_argument(marked->parameters[last], 0) : marked->parameters[i];
		const jb_wrapper *wrapper = jb_wrapper_in(&values[i]);
		zval value;
		if (wrapper && (!infers_class || is_enum_class(wrapper)) && parameter && parameter->count > 0) {
			learn_from_wrapper(&scope, parameter, wrapper);
		}
		if (wrapper) {
			learn_from_instance(&scope, marked, parameter, wrapper);
		}
		read_as_array(&values[i], &value);
		if (infers_class && Z_TYPE(value) == IS_ARRAY) {
			learn_text_keys(&scope, declaration->owner, parameter, Z_ARR(value));
		}
		if (jb_is_closure(&value)) {
			produced |= bit_of(jb_generic_closure_result(parameter));
		} else if (Z_TYPE(value) == IS_OBJECT) {
			boxed_already |= variables_in(parameter);
		}
		inference->wide |= widened_by(marked, parameter, &value);
		zval_ptr_dtor_nogc(&value);
	}
	/* Nothing says how large a closure's later results will be, and Java cannot compare an Integer with a Long. */
	inference->wide |= produced & marked->compared & ~boxed_already;
	for (; inference->count < scope.count; inference->count++) {
		jb_generic *type = scope.variables[inference->count].type;
		inference->wide |= (uint32_t) jb_generic_is_wide(type) << inference->count;
		inference->types[inference->count] = jb_generic_is_open(type) ? NULL : jb_generic_loosen(type);
	}
}

void jb_inference_apply(const jb_inference *inference, jb_scope *scope)
{
	for (uint32_t i = 0; i < inference->count; i++) {
		scope->variables[i].type = inference->types[i];
	}
	jb_scope_use_bounds(scope);
	for (uint32_t i = 0; i < inference->count; i++) {
		if (inference->wide & 1U << i) {
			scope->variables[i].type = jb_generic_widen(scope->owner->vm, scope->variables[i].type);
		}
	}
}
