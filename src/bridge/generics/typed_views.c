#include "bridge/generics/typed_views.h"

#include "bridge/classes/known.h"
#include "bridge/wrappers/wrappers.h"

typedef struct jb_typed_view {
	jb_view view;
	jb_generic *type; /* may be NULL in a settled view */
	bool is_settled;
	bool knows_contents;
	jb_contents contents;
} typed_view;

static typed_view *typed_view_of(const jb_view *view)
{
	return view == &view->mirror->views[view->kind] ? NULL : (typed_view *) view;
}

jb_generic *jb_view_declared_type(const jb_view *view)
{
	const typed_view *typed = typed_view_of(view);

	return typed ? typed->type : NULL;
}

static jb_generic *first_known(jb_generic *preferred, jb_generic *other)
{
	return jb_generic_is_vague(preferred) && other ? other : preferred;
}

const jb_contents *jb_view_contents(const jb_view *view)
{
	typed_view *typed = typed_view_of(view);

	if (!typed) {
		return jb_generic_contents(jb_generic_raw(view->mirror));
	}
	if (!typed->knows_contents) {
		const jb_contents *own = jb_generic_contents(jb_generic_raw(view->mirror));
		const jb_contents *declared = jb_generic_contents(typed->type);
		typed->contents.key = first_known(own->key, declared->key);
		typed->contents.element = first_known(own->element, declared->element);
		typed->knows_contents = !EG(exception);
	}
	return &typed->contents;
}

static typed_view *find_view(jb_generic *type, jb_mirror *mirror, bool is_settled)
{
	const uintptr_t key[] = {(uintptr_t) type, (uintptr_t) mirror, is_settled};
	HashTable *table = jb_known_table(mirror->vm, JB_TABLE_TYPED_VIEWS);
	typed_view *typed = zend_hash_str_find_ptr(table, (const char *) key, sizeof(key));

	if (!typed) {
		typed = JB_ARENA_NEW(&mirror->vm->arena, typed_view, 1);
		typed->view = (jb_view){.vm = mirror->vm, .mirror = mirror, .kind = JB_VIEW_INSTANCE};
		typed->type = type;
		typed->is_settled = is_settled;
		zend_hash_str_add_new_ptr(table, (const char *) key, sizeof(key), typed);
	}
	return typed;
}

void jb_view_refine(jb_generic *type, jb_wrapper *wrapper)
{
	if (!type->last_view || type->last_view->view.mirror != wrapper->view->mirror) {
		type->last_view = find_view(type, wrapper->view->mirror, false);
	}
	wrapper->view = &type->last_view->view;
}

bool jb_view_is_unsettled(const jb_view *view)
{
	const typed_view *typed = typed_view_of(view);

	return typed ? !typed->is_settled : view->kind == JB_VIEW_INSTANCE;
}

void jb_view_settle(jb_wrapper *wrapper)
{
	if (jb_view_is_unsettled(wrapper->view)) {
		wrapper->view = &find_view(jb_view_declared_type(wrapper->view), wrapper->view->mirror, true)->view;
	}
}

void jb_view_declare_slowly(jb_generic *type, const zval *value)
{
	jb_wrapper *wrapper = jb_wrapper_in(value);

	/* A wrapper that the script holds already stays as it is. */
	if (wrapper && GC_REFCOUNT(&wrapper->std) == 1 && wrapper->view->kind == JB_VIEW_INSTANCE
		&& !wrapper->view->mirror->element) {
		jb_view_refine(type, wrapper);
	}
}
