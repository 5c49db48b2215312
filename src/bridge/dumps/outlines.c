#include "bridge/dumps/outlines.h"

/* Their private fields are caches, locks and handles, and change from one JDK to the next. */
static bool is_platform_class(const jb_mirror *type)
{
	static const char *const packages[] = {"java/", "javax/", "jdk/", "sun/", "com/sun/", "jnibridge/"};

	for (size_t i = 0; i < JB_COUNT(packages); i++) {
		if (jb_starts_with(type->name, packages[i])) {
			return true;
		}
	}
	return false;
}

static bool overrides(jb_mirror *type, const char *name, const char *descriptor)
{
	const jb_mirror_member *method = EG(exception) ? NULL : jb_members_find(type, name, descriptor);

	return method && strcmp(method->owner->name, "java/lang/Object") != 0;
}

static bool has_string(jb_mirror *type)
{
	return jb_mirror_has_code(type) && overrides(type, "toString", "()Ljava/lang/String;");
}

/* Its equals() and hashCode() look the host up, which no dump should do. */
static bool is_url(const jb_mirror *type)
{
	return strcmp(type->name, "java/net/URL") == 0;
}

static bool has_own_equality(jb_mirror *type)
{
	return jb_mirror_has_code(type) && !is_url(type) && overrides(type, "equals", "(Ljava/lang/Object;)Z")
		&& overrides(type, "hashCode", "()I");
}

/* Whether the string says all that the platform's hidden fields do. */
static bool string_tells_all(const jb_mirror *type)
{
	return jb_mirror_has(type, JB_TRAIT_NUMBER) || jb_mirror_has(type, JB_TRAIT_TEXT) || is_url(type)
		|| type->boxed != JB_TYPE_OBJECT;
}

/* Sets `hides_some` if it leaves out a field. */
static bool list_fields(const jb_mirror *type, bool only_public, jb_member_list *fields, bool *hides_some)
{
	jb_lineage ancestors = type->ancestors;
	jb_mirror_member *member;

	for (uint32_t i = 0; i < ancestors.count && !jb_mirror_is_interface(ancestors.mirrors[i]); i++) {
		bool shows_all = !jb_mirror_has_code(type) || (!only_public && !is_platform_class(ancestors.mirrors[i]));
		HashTable *declared = jb_members_declared(ancestors.mirrors[i]);
		if (!declared) {
			return false;
		}
		ZEND_HASH_FOREACH_PTR(declared, member) {
			if (jb_member_is_method(member) || (member->flags & JB_ACC_STATIC)) {
				continue;
			}
			if (shows_all || (member->flags & JB_ACC_PUBLIC)) {
				jb_member_list_add(fields, member);
			} else {
				*hides_some = true;
			}
		}
		ZEND_HASH_FOREACH_END();
	}
	return true;
}

bool jb_outline_of(jb_mirror *type, bool for_comparing, jb_outline *outline)
{
	bool is_record = jb_mirror_has(type, JB_TRAIT_RECORD) && !is_platform_class(type);
	bool has_equality = !is_record && has_own_equality(type);
	bool hides_some = false;

	*outline = (jb_outline){.is_value = is_record || has_equality, .has_string = !is_record && has_string(type)};
	if (EG(exception) || !list_fields(type, has_equality && for_comparing, &outline->fields, &hides_some)) {
		return false;
	}
	outline->needs_string = outline->has_string && (hides_some || outline->fields.count == 0);
	if (has_equality) {
		bool is_told = outline->has_string && string_tells_all(type) && is_platform_class(type);
		outline->distinction = is_told ? JB_DISTINCTION_NONE : JB_DISTINCTION_MARK;
	} else if (!is_record && (hides_some || outline->fields.count == 0)) {
		bool is_told = outline->has_string && string_tells_all(type);
		outline->distinction = is_told ? JB_DISTINCTION_NONE : JB_DISTINCTION_IDENTITY;
	}
	return true;
}
