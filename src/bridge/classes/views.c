#include "bridge/classes/views.h"

#include "bridge/classes/names.h"
#include "java/jdk/jdk.h"
#include "support/suggestion.h"

/* Returns false to stop. */
typedef bool (*member_visitor)(void *context, jb_mirror_member *member, bool is_reachable);

/*
 * A public class passes on the public members of its non-public ancestors. A stream's Sink has heirs that are public
 * only by being nested in an interface, and its accept(int) would take the ints that are meant for a Consumer.
 */
static bool is_exposed(const jb_lineage *ancestors, jb_mirror *owner)
{
	if (strcmp(owner->name, "java/util/stream/Sink") == 0) {
		return false;
	}
	for (uint32_t i = 0; i < ancestors->count; i++) {
		if (jb_mirror_is_accessible(ancestors->mirrors[i]) && jb_mirror_extends(ancestors->mirrors[i], owner)) {
			return true;
		}
	}
	return false;
}

static bool is_static_enough(const jb_view *view, const jb_mirror_member *member)
{
	return view->kind != JB_VIEW_STATIC || jb_member_is_constructor(member)
		|| (member->flags & (JB_ACC_STATIC | JB_MEMBER_EITHER));
}

static bool is_visible(const jb_view *view, const jb_mirror_member *member, bool owner_is_exposed)
{
	uint32_t access = view->kind >= JB_VIEW_SELF ? JB_ACC_PUBLIC | JB_ACC_PROTECTED : JB_ACC_PUBLIC;

	if ((member->owner->flags & JB_CLASS_FROM_PHP) && !jb_member_is_method(member)) {
		return false;
	}
	/* An array's clone() is public, though only Object declares it. */
	if (view->mirror->element && strcmp(member->name, "clone") == 0) {
		return true;
	}
	return !view->vm->can.guards_access || (owner_is_exposed && (member->flags & access));
}

/* Constructors, and an interface's static methods, belong to their own class alone. */
static bool is_member_of(const jb_view *view, const jb_mirror_member *member)
{
	if (jb_member_is_constructor(member)) {
		return view->kind == JB_VIEW_STATIC && member->owner == view->mirror
			&& strcmp(member->name, JB_CONSTRUCTOR_NAME) == 0;
	}
	if (member->owner == view->mirror) {
		return view->kind != JB_VIEW_SUPER;
	}
	return !(jb_member_is_method(member) && jb_mirror_is_interface(member->owner) && (member->flags & JB_ACC_STATIC));
}

/* Visits the members called `name`, or all if it is NULL, from the nearest declaration outwards. */
static bool visit_members(jb_view *view, const char *name, member_visitor visit, void *context)
{
	if (!jb_mirror_get(view->vm, view->mirror->id)) {
		return false;
	}
	jb_lineage ancestors = view->mirror->ancestors;
	jb_mirror_member *member;

	for (uint32_t i = 0; i < ancestors.count; i++) {
		bool exposed = is_exposed(&ancestors, ancestors.mirrors[i]);
		HashTable *declared = jb_members_declared(ancestors.mirrors[i]);
		if (!declared) {
			return false;
		}
		ZEND_HASH_FOREACH_PTR(declared, member) {
			if ((name && strcmp(member->name, name) != 0) || !is_member_of(view, member)) {
				continue;
			}
			if (!visit(context, member, is_visible(view, member, exposed) && is_static_enough(view, member))) {
				return true;
			}
		}
		ZEND_HASH_FOREACH_END();
	}
	return true;
}

static const char *member_name(const jb_view *view, const jb_method_spelling *spelling)
{
	bool constructs = view->kind == JB_VIEW_STATIC && zend_string_equals_literal(spelling->name, "new");

	return constructs ? JB_CONSTRUCTOR_NAME : ZSTR_VAL(spelling->name);
}

typedef struct {
	const zend_string *descriptor; /* which may leave out the result; or NULL */
	jb_member_list *methods;
} method_search;

static bool have_same_parameters(const jb_mirror_member *left, const jb_mirror_member *right)
{
	return strncmp(left->descriptor, right->descriptor, left->type.descriptor - left->descriptor) == 0;
}

static bool is_described_by(const jb_mirror_member *method, const zend_string *descriptor)
{
	return zend_string_equals_cstr(descriptor, method->descriptor, strlen(method->descriptor))
		|| zend_string_equals_cstr(descriptor, method->descriptor, method->type.descriptor - method->descriptor);
}

static bool collect_method(void *context, jb_mirror_member *member, bool is_reachable)
{
	const method_search *search = context;
	jb_member_list *methods = search->methods;

	if (!is_reachable || !jb_member_is_method(member)
		|| (search->descriptor && !is_described_by(member, search->descriptor))) {
		return true;
	}
	for (uint32_t i = 0; i < methods->count; i++) {
		jb_mirror_member *nearer = methods->members[i];
		if (have_same_parameters(nearer, member)) {
			/* javac does not mark the bridge that makes an inherited method public as taking varargs. */
			if ((nearer->flags & JB_ACC_BRIDGE) && strcmp(nearer->descriptor, member->descriptor) == 0) {
				nearer->flags |= member->flags & JB_ACC_VARARGS;
			}
			bool is_bridge_to_it = nearer->owner == member->owner && (nearer->flags & JB_ACC_BRIDGE);
			methods->members[i] = is_bridge_to_it ? member : nearer;
			return true;
		}
	}
	jb_member_list_add(methods, member);
	return true;
}

static bool list_methods(jb_view *view, const jb_method_spelling *spelling, jb_member_list *methods)
{
	const char *name = member_name(view, spelling);
	const zend_string *descriptor = spelling->descriptor;
	bool constructs = name[0] == '<';

	if (descriptor && jb_method_descriptor_is_valid(ZSTR_VAL(descriptor), ZSTR_LEN(descriptor))) {
		jb_members_ask(view->mirror, name, ZSTR_VAL(descriptor), view->kind == JB_VIEW_STATIC && !constructs);
	}
	return !EG(exception) && visit_members(view, name, collect_method, &(method_search){descriptor, methods});
}

bool jb_view_methods(jb_view *view, const zend_string *written, jb_member_list *methods)
{
	jb_method_spelling spelling = jb_method_spelling_read(written);
	bool listed = list_methods(view, &spelling, methods);

	jb_member_list_sort(methods);
	jb_method_spelling_free(&spelling);
	return listed;
}

static bool find_field(void *context, jb_mirror_member *member, bool is_reachable)
{
	bool found = is_reachable && !jb_member_is_method(member);

	*(jb_mirror_member **) context = found ? member : NULL;
	return !found;
}

jb_mirror_member *jb_view_field(jb_view *view, const zend_string *name)
{
	zend_string *internal_name = jb_modified_utf8_string(ZSTR_VAL(name), ZSTR_LEN(name));
	jb_mirror_member *field = NULL;

	visit_members(view, ZSTR_VAL(internal_name), find_field, (void *) &field);
	zend_string_release(internal_name);
	return field;
}

static bool collect_field(void *context, jb_mirror_member *member, bool is_reachable)
{
	if (is_reachable && !jb_member_is_method(member) && !(member->flags & JB_ACC_STATIC)) {
		jb_member_list_add(context, member);
	}
	return true;
}

bool jb_view_fields(jb_view *view, jb_member_list *fields)
{
	return visit_members(view, NULL, collect_field, fields);
}

typedef struct {
	const jb_view *view;
	bool is_method;
	const char *reason;
	jb_suggestion suggestion;
	bool is_bare_symbol;
} diagnosis;

static const char *reason_for(const diagnosis *found, const jb_mirror_member *member)
{
	if (jb_member_is_method(member) != found->is_method) {
		return found->is_method ? "that is a field" : "that is a method";
	}
	if (!is_static_enough(found->view, member)) {
		return "it is not static, so it needs an instance";
	}
	return member->flags & JB_ACC_PUBLIC ? "its class is not public, or not exported by its module"
										 : "it is not public";
}

static bool diagnose(void *context, jb_mirror_member *member, bool is_reachable)
{
	diagnosis *found = context;
	bool is_candidate = is_reachable && jb_member_is_method(member) == found->is_method;

	if (strcmp(member->name, found->suggestion.wanted) != 0) {
		if (is_candidate && !jb_member_is_constructor(member)) {
			jb_suggestion_offer(&found->suggestion, member->name, strlen(member->name));
		}
	} else if (!is_candidate && (!found->reason || jb_member_is_method(member) == found->is_method)) {
		found->reason = reason_for(found, member);
	}
	return true;
}

static void note_bare_symbol(void *context, const jb_native *native)
{
	diagnosis *found = context;

	found->is_bare_symbol |= !native->descriptor && strcmp(native->name, found->suggestion.wanted) == 0;
}

/* Whether a library exports the method, while nothing declares it. */
static bool is_bare_symbol(diagnosis *found)
{
	jb_vm *vm = found->view->vm;

	if (vm->can.has_stand_ins && found->is_method
		&& !JB_TRY(vm, natives, found->view->mirror->id, note_bare_symbol, found)) {
		jb_discard_failure(vm);
	}
	return found->is_bare_symbol;
}

void jb_view_throw_missing(jb_view *view, const zend_string *written, bool is_method)
{
	jb_method_spelling spelling = jb_method_spelling_read(written);
	diagnosis found = {.view = view, .is_method = is_method, .suggestion.wanted = member_name(view, &spelling)};
	bool constructs = strcmp(found.suggestion.wanted, JB_CONSTRUCTOR_NAME) == 0;
	const char *owner = view->mirror->display_name;
	jb_member_list overloads = {0};
	jb_error error = {0};

	if (!EG(exception) && visit_members(view, NULL, diagnose, &found)) {
		if (constructs) {
			jb_fail(&error, JB_ERROR_LINK, "%s has no %sconstructor", owner, spelling.descriptor ? "such " : "");
		} else {
			jb_fail(&error, JB_ERROR_LINK, "%s has no %s%s %s", owner, view->kind == JB_VIEW_STATIC ? "static " : "",
				is_method ? "method" : "field", ZSTR_VAL(written));
		}
		if (is_method && jb_view_methods(view, spelling.name, &overloads) && overloads.count > 0) {
			jb_error_append(&error, "; it has:");
			jb_member_list_append_to(&overloads, &error);
		} else if (found.reason) {
			jb_error_append(&error, " within reach: %s", found.reason);
		} else if (!jb_mirror_has_code(view->mirror) && jb_jdk_has_class(view->mirror->name)) {
			jb_error_append(
				&error, ": the host lacks the code of this class of the JDK. Use a JVM, with jnibridge_jvm_start()");
		} else if (constructs && !jb_mirror_has_code(view->mirror)) {
			jb_error_append(&error, "; jnibridge_alloc() makes an instance without one");
		} else if (is_bare_symbol(&found)) {
			jb_error_append(&error,
				"; a library exports it, but a symbol does not give its types: "
				"pass the library's jar to jnibridge_load_library(), or declare the method with jnibridge_declare()");
		} else {
			jb_suggestion_append(&found.suggestion, &error);
		}
		jb_error_throw(&error);
	}
	jb_member_list_free(&overloads);
	jb_method_spelling_free(&spelling);
}
