#include "bridge/generics/typed_members.h"

#include "bridge/classes/known.h"
#include "bridge/generics/inference.h"
#include "bridge/generics/substitutes.h"

/* All that a typed member depends on. */
typedef struct {
	const jb_view *view;
	const jb_view *subject; /* see roles.h */
	jb_mirror_member *member;
	jb_inference inference;
} occasion;

/* A member's types, as one reading of its signature gives them. */
typedef struct {
	jb_generic *result;
	jb_generic *parameters[JB_MAX_PARAMETERS];
} reading;

/* What a constructor makes. Only its being wide or adapted to is remembered, since it may yet hold anything. */
static jb_generic *constructed_type(const jb_scope *class_scope)
{
	const jb_mirror *owner = class_scope->owner;
	jb_generic *arguments[JB_MAX_TYPE_ARGUMENTS];

	for (uint32_t i = 0; i < class_scope->count; i++) {
		jb_generic *type = class_scope->variables[i].type;
		bool is_adapted_to = type && type->type.mirror && jb_mirror_is_adapted_to(type->type.mirror);
		arguments[i] = jb_generic_is_wide(type) || is_adapted_to ? jb_generic_loosen(type) : NULL;
	}
	return jb_generic_new(owner->vm, jb_slice_of(owner->type.descriptor), owner->id, arguments, class_scope->count);
}

static void read_types(const occasion *use, const jb_mirror_member *declaration, jb_generic *declared, reading *types)
{
	jb_scope class_scope;
	jb_scope scope;

	jb_scope_of_class(&class_scope, declaration->owner);
	if (use->view->kind != JB_VIEW_STATIC) {
		jb_scope_learn(&class_scope, declaration->owner, jb_generic_raw(use->view->mirror));
		for (uint32_t i = 0; declared && i < class_scope.count; i++) {
			jb_type_variable *variable = &class_scope.variables[i];
			variable->type = jb_generic_is_vague(variable->type) ? NULL : variable->type;
		}
		jb_scope_learn(&class_scope, declaration->owner, declared);
	}
	jb_scope_use_bounds(&class_scope);
	jb_scope_of_member(&scope, declaration, &class_scope);
	jb_inference_apply(&use->inference, jb_infers_class(declaration) ? &class_scope : &scope);
	types->result = jb_signature_read_member(&scope, declaration->parameter_count, types->parameters);
	if (jb_infers_class(declaration)) {
		types->result = constructed_type(&class_scope);
	}
}

/*
 * A bag or a multimap takes any Object as the entry to look for, so no signature says that it should be wide. Returns
 * the first parameter's type if it is such an entry; else NULL.
 */
static jb_generic *wide_entry(const jb_view *view, const jb_mirror_member *method)
{
	static const char *const keyed[] = {"containsEntry", "containsKey", "remove", "removeAll"};
	const jb_generic *declared = jb_view_declared_type(view);
	jb_generic *entry = jb_generic_argument(declared, 0);

	if (!jb_generic_is_wide(entry) || method->parameter_count == 0 || method->parameters[0].form != JB_FORM_OBJECT) {
		return NULL;
	}
	bool takes_entry = declared->count == 1;
	for (size_t i = 0; i < JB_COUNT(keyed); i++) {
		takes_entry = takes_entry || strcmp(method->name, keyed[i]) == 0;
	}
	return takes_entry ? jb_generic_widen(view->vm, NULL) : NULL;
}

static bool concerns_keys(jb_role role)
{
	return role == JB_ROLE_FIND || role == JB_ROLE_STORE || role == JB_ROLE_STORE_ALL;
}

/* containsAll() and its like take a Collection<?>, where a constant's name would stay a string and not be found. */
static jb_generic *collection_to_find(jb_generic *held)
{
	jb_generic *element = jb_generic_loosen(held);

	return jb_generic_loosen(jb_generic_new(held->type.vm, JB_SLICE("Ljava/util/Collection;"), 0, &element, 1));
}

/* `strict` is the parameter's type if what is declared of the receiver is taken at its word. */
static void apply_role(jb_typed_parameter *parameter, jb_role role, const jb_view *subject, jb_generic *strict)
{
	const jb_contents *contents = jb_view_contents(subject);
	bool is_map = jb_mirror_has(subject->mirror, JB_TRAIT_MAP);
	jb_generic *held = is_map && concerns_keys(role) ? contents->key : contents->element;

	if (role == JB_ROLE_FALLBACK) {
		parameter->type = NULL;
		return;
	}
	if (role == JB_ROLE_FIND || role == JB_ROLE_FIND_VALUE) {
		parameter->type = jb_generic_loosen(held);
	} else if (role == JB_ROLE_FIND_ALL && !is_map && jb_generic_adapts(held)) {
		parameter->type = collection_to_find(held);
	} else {
		bool stores_one = role == JB_ROLE_STORE || role == JB_ROLE_VALUE || role == JB_ROLE_REPLACEMENT;
		parameter->type = jb_generic_for_storing(strict || !stores_one ? strict : jb_generic_loosen(held));
	}
	parameter->is_key = is_map && (role == JB_ROLE_FIND || role == JB_ROLE_STORE);
	if (jb_role_needs_asking(role, subject, held)) {
		parameter->role = role;
		parameter->adapts_scalars = jb_role_adapts_scalars(role, subject);
	}
}

/* Its argument only comes back to PHP, which expects its own 'none' and not a Path of that name. */
static bool is_or_else(const jb_mirror_member *method)
{
	return jb_mirror_has(method->owner, JB_TRAIT_OPTIONAL) && strcmp(method->name, "orElse") == 0;
}

/* Whether an argument may be no more than what the caller wants back if the object has nothing. */
static bool takes_fallback(const jb_mirror_member *method)
{
	const char *name = method->name;

	return strcmp(name, "or") == 0 || strcmp(name, "getNow") == 0 || strstr(name, "orElse") || strstr(name, "OrElse")
		|| strstr(name, "OrDefault");
}

/*
 * What an object was declared to be is only a preference, so that `$optional->orElse(false)` is no error. It is strict
 * for what is put into a collection, and for a string that would otherwise be kept as a misspelt name or number.
 */
static bool type_parameters(
	const occasion *use, const jb_mirror_member *declaration, const reading *strict, jb_typed_parameter *parameters)
{
	jb_mirror_member *method = use->member;
	jb_role roles[JB_MAX_PARAMETERS] = {JB_ROLE_NONE};
	reading loose;
	bool adds_anything = false;

	read_types(use, declaration, jb_generic_loosen(jb_view_declared_type(use->view)), &loose);
	if (use->subject) {
		jb_roles_read(use->subject, declaration, roles);
	}
	if (!jb_member_is_method(method)) {
		parameters[0] =
			(jb_typed_parameter){.type = jb_generic_refining(jb_generic_check_text(loose.result), &method->type)};
		return parameters[0].type != NULL;
	}
	if (wide_entry(use->view, method) && jb_generic_is_open(loose.parameters[0])) {
		loose.parameters[0] = wide_entry(use->view, method);
	}
	if (is_or_else(method) && jb_generic_adapts(loose.parameters[0])) {
		loose.parameters[0] = NULL;
	}
	for (uint32_t i = 0; i < method->parameter_count; i++) {
		jb_typed_parameter *parameter = &parameters[i];
		*parameter = (jb_typed_parameter){.type = loose.parameters[i]};
		if (roles[i] != JB_ROLE_NONE) {
			apply_role(parameter, roles[i], use->subject, strict->parameters[i]);
		}
		if (!jb_role_finds(roles[i]) && !takes_fallback(method)) {
			parameter->type = jb_generic_check_text(parameter->type);
		}
		parameter->type = jb_generic_refining(parameter->type, &method->parameters[i]);
		adds_anything = adds_anything || parameter->type || parameter->role != JB_ROLE_NONE;
	}
	return adds_anything;
}

static jb_mirror_member *copy(const jb_mirror_member *member, const jb_typed_parameter *parameters, jb_generic *result)
{
	jb_arena *arena = &member->owner->vm->arena;
	jb_mirror_member *typed = JB_ARENA_NEW(arena, jb_mirror_member, 1);
	size_t size = MAX(member->parameter_count, 1) * sizeof(jb_typed_parameter);

	*typed = *member;
	typed->typed_result = result;
	typed->typed_parameters = parameters ? memcpy(jb_arena_allocate(arena, size, 1), parameters, size) : NULL;
	return typed;
}

static jb_mirror_member *create(const occasion *use, const jb_mirror_member *declaration)
{
	jb_typed_parameter parameters[JB_MAX_PARAMETERS];
	reading strict;

	read_types(use, declaration, jb_view_declared_type(use->view), &strict);
	bool has_parameters = type_parameters(use, declaration, &strict, parameters);
	bool has_result = strict.result && strict.result->guides_scalars && !jb_generic_is_array(strict.result);
	jb_mirror_member *substitute = jb_substitute_for(use->view, use->member);
	if (EG(exception)) {
		return NULL;
	}
	if (!has_parameters && !has_result && !substitute) {
		return use->member;
	}
	jb_mirror_member *typed = copy(use->member, has_parameters ? parameters : NULL, has_result ? strict.result : NULL);
	typed->substitute = substitute;
	return typed;
}

static jb_mirror_member *find_or_create(const occasion *use, const jb_mirror_member *declaration)
{
	HashTable *table = jb_known_table(use->view->vm, JB_TABLE_TYPED_MEMBERS);
	size_t size = offsetof(occasion, inference.types) + use->inference.count * sizeof(jb_generic *);
	jb_mirror_member *typed = zend_hash_str_find_ptr(table, (const char *) use, size);

	/* A member may have been declared anew since it was copied. */
	if (!typed || typed->id != use->member->id || typed->flags != use->member->flags) {
		typed = create(use, declaration);
		if (typed) {
			zend_hash_str_update_ptr(table, (const char *) use, size, typed);
		}
	}
	return typed;
}

jb_mirror_member *jb_typed_method(
	const jb_view *view, jb_mirror_member *method, bool spread, const zval *values, uint32_t count)
{
	const jb_mirror_member *declaration = jb_member_declaration(method);
	occasion use;

	if (!declaration) {
		return NULL;
	}
	use.subject = jb_roles_subject(view, method, values);
	if (!declaration->signature && !use.subject && !wide_entry(view, method)) {
		return method;
	}
	use.view = view;
	use.member = method;
	jb_infer(declaration, spread, values, count, &use.inference);
	return EG(exception) ? NULL : find_or_create(&use, declaration);
}

jb_mirror_member *jb_typed_field(const jb_view *view, jb_mirror_member *field)
{
	return field->signature ? find_or_create(&(occasion){.view = view, .member = field}, field) : field;
}

/* The types are only preferences, since one closure may serve in several places. */
static jb_mirror_member *create_callback(jb_generic *instance, jb_mirror_member *method)
{
	jb_generic *types[JB_MAX_PARAMETERS];
	jb_typed_parameter parameters[JB_MAX_PARAMETERS];
	bool adds_anything = false;

	jb_generic_read_method(instance, method, types);
	for (uint32_t i = 0; i < method->parameter_count; i++) {
		bool guides = types[i] && types[i]->guides_scalars;
		parameters[i] = (jb_typed_parameter){.type = guides ? jb_generic_loosen(types[i]) : NULL};
		adds_anything = adds_anything || guides;
	}
	return adds_anything ? copy(method, parameters, NULL) : method;
}

jb_mirror_member *jb_typed_callback(jb_generic *instance, jb_mirror_member *method)
{
	const void *key[] = {instance, method};
	HashTable *table = jb_known_table(method->owner->vm, JB_TABLE_TYPED_CALLBACKS);
	jb_mirror_member *typed = zend_hash_str_find_ptr(table, (const char *) key, sizeof(key));

	if (!typed || typed->flags != method->flags) {
		typed = create_callback(instance, method);
		if (!EG(exception)) {
			zend_hash_str_update_ptr(table, (const char *) key, sizeof(key), typed);
		}
	}
	return typed;
}
