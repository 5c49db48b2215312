#include "bridge/upcalls/overrides.h"

#include "bridge/callbacks/proxies.h"
#include "bridge/calls/overloads.h"
#include "bridge/classes/known.h"
#include "bridge/classes/names.h"
#include "bridge/convert/arguments.h"
#include "bridge/generics/typed_members.h"
#include "bridge/upcalls/closures.h"
#include "bridge/wrappers/to_php.h"
#include "bridge/wrappers/wrappers.h"
#include "support/suggestion.h"

#include "zend_closures.h"

typedef struct {
	jb_lineage supertypes; /* the superclass first */
	bool takes_self;
	jb_member_list methods; /* all that could be overridden */
	zval *closures; /* one for each of them, or undefined */
} subclass;

/* How many of Java's arguments a closure can take. */
typedef struct {
	uint32_t least;
	uint32_t most;
} arity;

static arity arity_of(const subclass *draft, const zval *closure)
{
	const zend_function *function = zend_get_closure_method_def(Z_OBJ_P(closure));
	uint32_t self = draft->takes_self;
	uint32_t declared = MAX(function->common.num_args, self) - self;

	return (arity){
		.least = MAX(function->common.required_num_args, self) - self,
		.most = function->common.fn_flags & ZEND_ACC_VARIADIC ? UINT32_MAX : declared,
	};
}

static void assign(subclass *draft, uint32_t index, zval *closure)
{
	zval_ptr_dtor(&draft->closures[index]);
	ZVAL_COPY(&draft->closures[index], closure);
}

static bool takes_all(arity taken, const jb_mirror_member *method)
{
	return method->parameter_count >= taken.least && method->parameter_count <= taken.most;
}

/*
 * A bare name means the overloads whose arguments the closure takes in full, and the abstract ones that it can serve.
 * Where it takes none in full, it means each that supplies the arguments it needs.
 */
static bool assign_by_name(subclass *draft, const char *name, zval *closure)
{
	arity taken = arity_of(draft, closure);
	bool has_exact = false;
	bool assigned = false;

	for (uint32_t i = 0; i < draft->methods.count; i++) {
		const jb_mirror_member *method = draft->methods.members[i];
		has_exact = has_exact || (strcmp(method->name, name) == 0 && takes_all(taken, method));
	}
	for (uint32_t i = 0; i < draft->methods.count; i++) {
		const jb_mirror_member *method = draft->methods.members[i];
		if (strcmp(method->name, name) != 0 || method->parameter_count < taken.least) {
			continue;
		}
		if (!has_exact || takes_all(taken, method) || (method->flags & JB_ACC_ABSTRACT)) {
			assign(draft, i, closure);
			assigned = true;
		}
	}
	return assigned;
}

static bool assign_by_descriptor(subclass *draft, const jb_method_spelling *spelling, zval *closure)
{
	for (uint32_t i = 0; i < draft->methods.count; i++) {
		const jb_mirror_member *method = draft->methods.members[i];
		if (strcmp(method->name, ZSTR_VAL(spelling->name)) == 0
			&& strcmp(method->descriptor, ZSTR_VAL(spelling->descriptor)) == 0) {
			assign(draft, i, closure);
			return true;
		}
	}
	return false;
}

static bool refuse_method(const subclass *draft, const char *written, const char *name)
{
	const jb_mirror *named = draft->supertypes.mirrors[draft->supertypes.count > 1];
	jb_suggestion suggestion = {.wanted = name};
	jb_error error = {0};
	jb_member_list overloads = {0};

	jb_fail(&error, JB_ERROR_LINK, "%s has no method %s that this function can override", named->display_name, written);
	for (uint32_t i = 0; i < draft->methods.count; i++) {
		jb_mirror_member *method = draft->methods.members[i];
		jb_suggestion_offer(&suggestion, method->name, strlen(method->name));
		if (strcmp(method->name, name) == 0) {
			jb_member_list_add(&overloads, method);
		}
	}
	if (overloads.count > 0) {
		jb_member_list_sort(&overloads);
		jb_error_append(&error, "; it has:");
		jb_member_list_append_to(&overloads, &error);
	} else {
		jb_suggestion_append(&suggestion, &error);
	}
	jb_member_list_free(&overloads);
	jb_error_throw(&error);
	return false;
}

static bool assign_entry(subclass *draft, const zend_string *written, zval *callable)
{
	jb_method_spelling spelling = jb_method_spelling_read(written);
	zval closure;
	bool assigned = jb_method_spelling_check(&spelling) && jb_closure_from(callable, ZSTR_VAL(written), &closure);

	if (assigned) {
		const char *name = ZSTR_VAL(spelling.name);
		assigned = spelling.descriptor ? assign_by_descriptor(draft, &spelling, &closure)
									   : assign_by_name(draft, name, &closure);
		assigned = assigned || refuse_method(draft, ZSTR_VAL(written), name);
		zval_ptr_dtor(&closure);
	}
	jb_method_spelling_free(&spelling);
	return assigned;
}

/* A key with a descriptor wins over a bare name, so those come second. */
static bool assign_array(subclass *draft, HashTable *methods, bool with_descriptors)
{
	const zend_string *key;
	zval *callable;

	ZEND_HASH_FOREACH_STR_KEY_VAL(methods, key, callable) {
		if (!key) {
			return jb_throw(JB_ERROR_VALUE, "The methods must be keyed by name, as in ['run' => fn () => ...]");
		}
		if ((strchr(ZSTR_VAL(key), '(') != NULL) == with_descriptors && !assign_entry(draft, key, callable)) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

/* __call() serves only abstract methods, or it would swallow hashCode() and every default. */
static const char *php_method_for(const zend_class_entry *ce, const jb_mirror_member *method)
{
	const zend_function *function = zend_hash_str_find_ptr_lc(&ce->function_table, method->name, strlen(method->name));

	if (function && (function->common.fn_flags & ZEND_ACC_PUBLIC)) {
		return method->name;
	}
	if (ce->__tostring && method->parameter_count == 0 && strcmp(method->name, "toString") == 0) {
		return "__toString";
	}
	return ce->__call && (method->flags & JB_ACC_ABSTRACT) ? method->name : NULL;
}

static bool assign_object(subclass *draft, zend_object *object)
{
	for (uint32_t i = 0; i < draft->methods.count && !EG(exception); i++) {
		const jb_mirror_member *method = draft->methods.members[i];
		const char *name = Z_ISUNDEF(draft->closures[i]) ? php_method_for(object->ce, method) : NULL;
		zval callable;
		zval closure;

		if (!name) {
			continue;
		}
		array_init_size(&callable, 2);
		GC_ADDREF(object);
		add_next_index_object(&callable, object);
		add_next_index_string(&callable, name);
		if (jb_closure_from(&callable, name, &closure)) {
			if (!assign_by_name(draft, method->name, &closure) && (method->flags & JB_ACC_ABSTRACT)) {
				refuse_method(draft, name, method->name);
			}
			zval_ptr_dtor(&closure);
		}
		zval_ptr_dtor(&callable);
	}
	return !EG(exception);
}

static bool assign_closure(subclass *draft, zval *closure)
{
	for (uint32_t i = 1; i < draft->supertypes.count; i++) {
		jb_mirror *type = draft->supertypes.mirrors[i];
		if (!jb_members_functional(type)) {
			return !EG(exception)
				&& jb_throw(
					JB_ERROR_TYPE, "%s is not a one-method interface, so give its methods by name", type->display_name);
		}
	}
	for (uint32_t i = 0; i < draft->methods.count; i++) {
		if (draft->methods.members[i]->flags & JB_ACC_ABSTRACT) {
			assign(draft, i, closure);
		}
	}
	return true;
}

static bool assign_all(subclass *draft, zval *methods)
{
	if (!jb_members_overridable(&draft->supertypes, 0, &draft->methods)) {
		return false;
	}
	draft->closures = ecalloc(draft->methods.count, sizeof(zval));
	if (Z_TYPE_P(methods) == IS_ARRAY) {
		return assign_array(draft, Z_ARR_P(methods), false) && assign_array(draft, Z_ARR_P(methods), true);
	}
	return Z_OBJCE_P(methods) == zend_ce_closure ? assign_closure(draft, methods)
												 : assign_object(draft, Z_OBJ_P(methods));
}

/* Leaves only the methods that the proxy must have: those with a closure, and the abstract ones. */
static void drop_inherited(subclass *draft)
{
	uint32_t kept = 0;

	for (uint32_t i = 0; i < draft->methods.count; i++) {
		if (!Z_ISUNDEF(draft->closures[i]) || (draft->methods.members[i]->flags & JB_ACC_ABSTRACT)) {
			draft->methods.members[kept] = draft->methods.members[i];
			ZVAL_COPY_VALUE(&draft->closures[kept], &draft->closures[i]);
			kept++;
		}
	}
	draft->methods.count = kept;
}

static void instantiate(subclass *draft, const jb_mirror_member *constructor, const jb_value *arguments, zval *result)
{
	drop_inherited(draft);
	jb_proxy_class *type = jb_proxy_class_get(&draft->supertypes, &draft->methods);
	jb_callbacks *callbacks = type ? jb_proxy_callbacks(type) : NULL;
	jb_callback_kind kind = draft->takes_self ? JB_CALLBACK_WITH_RECEIVER : JB_CALLBACK_PLAIN;
	jb_value instance;

	if (!callbacks) {
		return;
	}
	for (uint32_t i = 0; i < callbacks->count; i++) {
		callbacks->items[i].kind = Z_ISUNDEF(draft->closures[i]) ? JB_CALLBACK_OMITTED : kind;
		ZVAL_COPY(&callbacks->items[i].target, &draft->closures[i]);
	}
	jb_vm *vm = type->mirror->vm;
	const jb_value proxy = jb_object_value(jb_proxy_new(type, callbacks, constructor, arguments, 0));
	if (proxy.object && JB_ASK(vm, convert, &proxy, JB_WANT_OBJECT, &instance)) {
		jb_value_to_php(vm, &instance, result);
	}
	jb_handle_release(vm, proxy.object);
}

static void free_draft(subclass *draft)
{
	if (draft->closures) {
		for (uint32_t i = 0; i < draft->methods.count; i++) {
			zval_ptr_dtor(&draft->closures[i]);
		}
		efree(draft->closures);
	}
	jb_member_list_free(&draft->methods);
	free(draft->supertypes.mirrors);
}

static bool add_supertype(subclass *draft, jb_mirror *type)
{
	if (!type) {
		return false;
	}
	if (!jb_mirror_is_accessible(type) || (type->flags & JB_ACC_FINAL) || type->element) {
		return jb_throw(JB_ERROR_LINK, "%s cannot be extended: it is %s", type->display_name,
			jb_mirror_is_accessible(type) ? "final" : "not public, or not exported by its module");
	}
	jb_lineage_add(&draft->supertypes, type);
	return true;
}

static jb_mirror *mirror_for(zval *type)
{
	ZVAL_DEREF(type);
	if (Z_TYPE_P(type) == IS_OBJECT && Z_OBJCE_P(type) == jb_wrapper_classes[JB_WRAPPER_CLASS]) {
		return jb_mirror_of_argument(Z_OBJ_P(type), NULL, false);
	}
	if (Z_TYPE_P(type) != IS_STRING) {
		jb_throw(JB_ERROR_TYPE, "A type is named by a string or a JavaClass, %s given", zend_zval_type_name(type));
		return NULL;
	}
	jb_vm *vm = jb_vm_open(JB_VM_EMBEDDED);
	return vm ? jb_mirror_named(vm, Z_STR_P(type), false) : NULL;
}

/* The first supertype must be a class. */
static bool add_first(subclass *draft, jb_mirror *type)
{
	if (type && jb_mirror_is_interface(type) && !add_supertype(draft, jb_known_mirror(type->vm, JB_KNOWN_OBJECT))) {
		return false;
	}
	return add_supertype(draft, type);
}

static bool add_interface(subclass *draft, zval *given)
{
	jb_mirror *type = mirror_for(given);

	if (type && !jb_mirror_is_interface(type)) {
		return jb_throw(
			JB_ERROR_LINK, "%s is not an interface; jnibridge_jvm_extend() subclasses a class", type->display_name);
	}
	if (draft->supertypes.count == 0) {
		return add_first(draft, type);
	}
	if (type && type->vm != draft->supertypes.mirrors[0]->vm) {
		return jb_throw(JB_ERROR_VALUE, "The interfaces must all be hosted, or all be the JVM's");
	}
	return add_supertype(draft, type);
}

static bool add_interfaces(subclass *draft, zval *types)
{
	zval *type;

	if (Z_TYPE_P(types) != IS_ARRAY) {
		return add_interface(draft, types);
	}
	ZEND_HASH_FOREACH_VAL(Z_ARR_P(types), type) {
		if (!add_interface(draft, type)) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	return draft->supertypes.count > 1 || jb_throw(JB_ERROR_VALUE, "Name at least one interface to implement");
}

void jb_implement(zval *types, zval *methods, zval *result)
{
	subclass draft = {.takes_self = false};

	if (add_interfaces(&draft, types) && assign_all(&draft, methods)) {
		instantiate(&draft, NULL, NULL, result);
	}
	free_draft(&draft);
}

static bool choose_constructor(jb_mirror *superclass, zval *values, uint32_t count, jb_choice *choice)
{
	jb_member_list constructors = {0};

	if (!jb_members_named(superclass, JB_CONSTRUCTOR_NAME, JB_ACC_PUBLIC | JB_ACC_PROTECTED, &constructors)) {
		return false;
	}
	if (constructors.count == 0) {
		return jb_throw(JB_ERROR_LINK, "%s has no public or protected constructor", superclass->display_name);
	}
	bool chosen = jb_overloads_choose(superclass, &constructors, values, count, choice);
	jb_member_list_free(&constructors);
	if (chosen) {
		choice->method =
			jb_typed_method(&superclass->views[JB_VIEW_STATIC], choice->method, choice->spread, values, count);
	}
	return chosen && choice->method;
}

void jb_extend(zval *type, zval *methods, zval *values, uint32_t count, zval *result)
{
	subclass draft = {.takes_self = true};
	jb_choice choice = {0};
	jb_value arguments[JB_MAX_PARAMETERS];

	if (add_first(&draft, mirror_for(type)) && assign_all(&draft, methods)
		&& choose_constructor(draft.supertypes.mirrors[0], values, count, &choice)
		&& jb_arguments_convert(choice.method, choice.spread, NULL, values, count, arguments)) {
		instantiate(&draft, choice.method, arguments, result);
		jb_values_release(draft.supertypes.mirrors[0]->vm, arguments, choice.method->parameter_count);
	}
	free_draft(&draft);
}
