#include "bridge/generics/substitutes.h"

#include "bridge/classes/known.h"

static bool has_substitutes(const jb_mirror *owner)
{
	static const char *const names[] = {
		"java/util/Comparator", "java/util/Map$Entry", "java/util/stream/Collectors", "java/util/stream/Stream"};

	for (size_t i = 0; i < JB_COUNT(names); i++) {
		if (strcmp(owner->name, names[i]) == 0) {
			return true;
		}
	}
	return false;
}

jb_mirror_member *jb_substitute_for(const jb_view *view, const jb_mirror_member *method)
{
	if (view->kind == JB_VIEW_SUPER || !has_substitutes(method->owner)) {
		return NULL;
	}
	jb_mirror *substitutes = jb_known_mirror(view->vm, JB_KNOWN_SUBSTITUTES);
	if (!substitutes) {
		return NULL;
	}
	const char *receiver = method->flags & JB_ACC_STATIC ? "" : method->owner->type.descriptor;
	zend_string *descriptor = zend_strpprintf(0, "(%s%s", receiver, method->descriptor + 1);
	jb_mirror_member *found = jb_members_find(substitutes, method->name, ZSTR_VAL(descriptor));

	zend_string_release(descriptor);
	return found;
}
