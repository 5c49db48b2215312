#include "bridge/callbacks/subclasses.h"

#include "bridge/callbacks/parameter_types.h"
#include "bridge/classes/known.h"
#include "bridge/php_classes/php_classes.h"
#include "support/suggestion.h"

bool jb_subclass_add_supertype(jb_subclass *draft, jb_mirror *type)
{
	if (!type) {
		return false;
	}
	if (!jb_mirror_is_accessible(type) || (type->flags & JB_ACC_FINAL) || type->element) {
		return jb_throw(JB_ERROR_LINK, "%s cannot be extended: it is %s", type->display_name,
			jb_mirror_is_accessible(type) ? "final" : "not public, or not exported by its module");
	}
	if (draft->supertypes.count == 0 && jb_mirror_is_interface(type)) {
		jb_mirror *object = jb_known_mirror(type->vm, JB_KNOWN_OBJECT);
		if (!object) {
			return false;
		}
		jb_lineage_add(&draft->supertypes, object);
	}
	jb_lineage_add(&draft->supertypes, type);
	return true;
}

bool jb_subclass_list_methods(jb_subclass *draft)
{
	if (!jb_members_overridable(&draft->supertypes, 0, &draft->methods)) {
		return false;
	}
	draft->overrides = ecalloc(draft->methods.count, sizeof(jb_override));
	return true;
}

void jb_subclass_assign(jb_subclass *draft, uint32_t index, const jb_override *override)
{
	zval_ptr_dtor(&draft->overrides[index].closure);
	draft->overrides[index].function = override->function;
	ZVAL_COPY(&draft->overrides[index].closure, &override->closure);
}

/* How well a function suits a method. More is better. */
typedef enum {
	MATCH_NONE, /* it needs more arguments than the method has */
	MATCH_IGNORES_SOME,
	MATCH_COUNT, /* it takes all the arguments, but not with its types; then one more for each jb_coverage */
} match;

static match match_of(const jb_subclass *draft, const zend_function *function, const jb_mirror_member *method)
{
	uint32_t given = method->parameter_count + draft->takes_self;

	if (given < function->common.required_num_args) {
		return MATCH_NONE;
	}
	if (method->parameter_count > 0 && given > function->common.num_args
		&& !(function->common.fn_flags & ZEND_ACC_VARIADIC)) {
		return MATCH_IGNORES_SOME;
	}
	return MATCH_COUNT + (draft->is_declared ? jb_parameters_cover(function, method) : JB_COVERS_ALL);
}

/*
 * A name means the overloads that the function suits best. An abstract one must have some function, so it is served
 * too, unless the function's types rule that out.
 */
bool jb_subclass_assign_by_name(jb_subclass *draft, const char *name, const jb_override *override)
{
	match *matches = ecalloc(draft->methods.count, sizeof(match));
	match best = MATCH_NONE;

	for (uint32_t i = 0; i < draft->methods.count; i++) {
		if (strcmp(draft->methods.members[i]->name, name) == 0) {
			matches[i] = match_of(draft, override->function, draft->methods.members[i]);
			best = MAX(best, matches[i]);
		}
	}
	for (uint32_t i = 0; i < draft->methods.count; i++) {
		bool is_abstract = draft->methods.members[i]->flags & JB_ACC_ABSTRACT;
		if (matches[i] != MATCH_NONE && (matches[i] == best || (is_abstract && matches[i] != MATCH_COUNT))) {
			jb_subclass_assign(draft, i, override);
		}
	}
	efree(matches);
	return best != MATCH_NONE;
}

bool jb_subclass_refuse(const jb_subclass *draft, const char *written, const char *name)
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

static bool has_method_named(const jb_subclass *draft, const zend_string *name)
{
	for (uint32_t i = 0; i < draft->methods.count; i++) {
		if (strcmp(draft->methods.members[i]->name, ZSTR_VAL(name)) == 0) {
			return true;
		}
	}
	return false;
}

/* What an heir has from JavaInstance or Exception is PHP's side of it, and overrides nothing. */
static bool may_override(const jb_subclass *draft, const zend_class_entry *ce, const zend_function *function)
{
	uint32_t access = draft->is_declared ? ZEND_ACC_PUBLIC | ZEND_ACC_PROTECTED : ZEND_ACC_PUBLIC;

	return function && (function->common.fn_flags & access)
		&& (function->type == ZEND_USER_FUNCTION || !jb_php_class_nearest_mirror(ce));
}

/* PHP ignores the case of a name, which is followed here unless Java has both spellings. */
static zend_function *namesake_in(const jb_subclass *draft, const zend_class_entry *ce, const jb_mirror_member *method)
{
	zend_function *function = zend_hash_str_find_ptr_lc(&ce->function_table, method->name, strlen(method->name));

	if (!may_override(draft, ce, function)) {
		return NULL;
	}
	/* Object's is protected. A public one means something else, and must not run on the finaliser's thread. */
	if (draft->is_declared && strcmp(method->name, "finalize") == 0 && method->parameter_count == 0
		&& (function->common.fn_flags & ZEND_ACC_PUBLIC)) {
		return NULL;
	}
	const zend_string *spelling = function->common.function_name;
	return strcmp(ZSTR_VAL(spelling), method->name) == 0 || !has_method_named(draft, spelling) ? function : NULL;
}

/* Java would never see what the function assigns. */
static bool check_by_value(const zend_function *function)
{
	uint32_t count = function->common.num_args + ((function->common.fn_flags & ZEND_ACC_VARIADIC) != 0);

	for (uint32_t i = 0; i < count; i++) {
		if (ZEND_ARG_SEND_MODE(&function->common.arg_info[i]) == ZEND_SEND_BY_REF) {
			return jb_throw(JB_ERROR_LINK,
				"%s::%s() cannot take argument #%u by reference from Java; to fill an array, take a JavaArray",
				ZSTR_VAL(function->common.scope->name), ZSTR_VAL(function->common.function_name), i + 1);
		}
	}
	return true;
}

static void assign_method(jb_subclass *draft, zend_class_entry *ce, uint32_t index)
{
	const jb_mirror_member *method = draft->methods.members[index];
	bool is_abstract = method->flags & JB_ACC_ABSTRACT;
	jb_override override = {.function = namesake_in(draft, ce, method)};

	if (override.function) {
		/* PHP would call the one method and Java the other. The names of Object's are free for other uses. */
		bool must_override = is_abstract || (draft->is_declared && method->owner->type.form != JB_FORM_OBJECT);
		bool overrides = jb_subclass_assign_by_name(draft, method->name, &override);
		if (overrides && draft->is_declared) {
			check_by_value(override.function);
		} else if (!overrides && must_override) {
			jb_subclass_refuse(draft, method->name, method->name);
		}
	} else if (method->parameter_count == 0 && strcmp(method->name, "toString") == 0
		&& may_override(draft, ce, ce->__tostring)) {
		jb_subclass_assign(draft, index, &(jb_override){.function = ce->__tostring});
	} else if (is_abstract) {
		/* __call() serves only these, or it would swallow hashCode() and every default. */
		jb_subclass_assign(draft, index, &(jb_override){.function = ce->__call});
	}
}

bool jb_subclass_assign_methods(jb_subclass *draft, zend_class_entry *ce)
{
	draft->php_class = draft->is_declared ? ce : NULL;
	for (uint32_t i = 0; i < draft->methods.count && !EG(exception); i++) {
		if (!draft->overrides[i].function) {
			assign_method(draft, ce, i);
		}
	}
	return !EG(exception);
}

bool jb_subclass_define(jb_subclass *draft)
{
	uint32_t kept = 0;

	/* The class has the methods that are overridden, and the abstract ones. */
	for (uint32_t i = 0; i < draft->methods.count; i++) {
		if (draft->overrides[i].function || (draft->methods.members[i]->flags & JB_ACC_ABSTRACT)) {
			draft->methods.members[kept] = draft->methods.members[i];
			draft->overrides[kept++] = draft->overrides[i];
		}
	}
	draft->methods.count = kept;
	draft->defined = jb_proxy_class_for(draft->php_class, &draft->supertypes, &draft->methods);
	return draft->defined != NULL;
}

static jb_callback_kind kind_of(const jb_subclass *draft, const jb_override *override, const zend_object *object)
{
	if (!override->function && !draft->is_declared) {
		return JB_CALLBACK_OMITTED;
	}
	if (object) {
		return draft->is_declared && jb_php_class_nearest_mirror(object->ce) ? JB_CALLBACK_HEIR : JB_CALLBACK_METHOD;
	}
	return draft->takes_self ? JB_CALLBACK_WITH_RECEIVER : JB_CALLBACK_PLAIN;
}

jb_callbacks *jb_subclass_callbacks(const jb_subclass *draft, zend_object *object)
{
	jb_callbacks *callbacks = jb_proxy_callbacks(draft->defined);

	for (uint32_t i = 0; i < callbacks->count; i++) {
		jb_callback *callback = &callbacks->items[i];
		callback->kind = kind_of(draft, &draft->overrides[i], object);
		callback->function = draft->overrides[i].function;
		callback->spreads =
			draft->is_declared && callback->function && jb_spreads(callback->function, callback->method);
		if (object) {
			ZVAL_OBJ_COPY(&callback->target, object);
		} else {
			ZVAL_COPY(&callback->target, &draft->overrides[i].closure);
		}
	}
	return callbacks;
}

void jb_subclass_free(jb_subclass *draft)
{
	if (draft->overrides) {
		for (uint32_t i = 0; i < draft->methods.count; i++) {
			zval_ptr_dtor(&draft->overrides[i].closure);
		}
		efree(draft->overrides);
	}
	jb_member_list_free(&draft->methods);
	free(draft->supertypes.mirrors);
}
