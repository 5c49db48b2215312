#include "bridge/inference.h"

#include "bridge/casts.h"
#include "bridge/fit.h"
#include "bridge/known.h"
#include "bridge/proxies.h"
#include "bridge/typed_views.h"
#include "bridge/wrappers.h"

/* A method's parameters, with a marker for each of its variables. */
typedef struct {
	uint32_t variable_count;
	const jb_generic *map_values; /* if it returns a map, whose values need not share a box */
	jb_generic *parameters[];
} pattern;

static const pattern *pattern_of(const jb_mirror_member *declaration)
{
	jb_vm *vm = declaration->owner->vm;
	HashTable *table = jb_known_table(vm, JB_TABLE_PATTERNS);
	pattern *found = zend_hash_str_find_ptr(table, (const char *) &declaration, sizeof(void *));
	jb_scope scope;

	if (found) {
		return found;
	}
	found = jb_arena_allocate(&vm->arena, 1, sizeof(pattern) + declaration->parameter_count * sizeof(jb_generic *));
	jb_scope_of_member(&scope, declaration, NULL);
	jb_scope_mark(&scope);
	const jb_contents *returned =
		jb_generic_contents(jb_signature_read_member(&scope, declaration->parameter_count, found->parameters));
	found->map_values = returned->key ? returned->element : NULL;
	found->variable_count = scope.count;
	return zend_hash_str_update_ptr(table, (const char *) &declaration, sizeof(void *), found);
}

static uint32_t bit_of(const jb_generic *variable)
{
	return variable && variable->marker ? 1U << (variable->marker - 1) : 0;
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
 * Nothing says how large a function's later results will be, and Java cannot compare an Integer with a Long. So a
 * variable that a PHP function produces is wide from the start.
 */
static uint32_t wide_variables(const pattern *marked, jb_generic *parameter, const zval *value)
{
	if (Z_TYPE_P(value) == IS_LONG) {
		return jb_fits_int(Z_LVAL_P(value)) || parameter == marked->map_values ? 0 : bit_of(parameter);
	}
	const jb_wrapper *wrapper = jb_wrapper_in(value);
	bool may_be_php = wrapper ? jb_proxy_class_of(wrapper->view->mirror) != NULL : Z_TYPE_P(value) == IS_OBJECT;
	return may_be_php ? bit_of(jb_generic_closure_result(parameter)) : 0;
}

void jb_infer(
	const jb_mirror_member *declaration, bool spread, const zval *values, uint32_t count, jb_inference *inference)
{
	jb_scope scope;

	inference->wide = 0;
	inference->count = 0;
	if (!declaration->signature || declaration->signature[0] != '<') {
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
		if (wrapper && parameter && parameter->count > 0) {
			learn_from_wrapper(&scope, parameter, wrapper);
		}
		inference->wide |= wide_variables(marked, parameter, &values[i]);
	}
	for (; inference->count < scope.count; inference->count++) {
		jb_generic *type = scope.variables[inference->count].type;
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
