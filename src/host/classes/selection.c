/* The choice of an override (JVMS 5.4.6). Each class remembers its choices until some class changes. */

#include "host/classes/method.h"

static jb_method *counterpart_in(jb_class *class, const jb_method *method)
{
	jb_method *found = jb_as_method(jb_member_declared(class, method->member.name, method->member.descriptor, 0));
	return found && !(found->member.flags & JB_ACC_PRIVATE) ? found : NULL;
}

static size_t package_length(const jb_class *class)
{
	const char *slash = strrchr(class->name, '/');
	return slash ? (size_t) (slash - class->name) : 0;
}

static bool can_override(const jb_method *method, const jb_method *overridden)
{
	const jb_class *one = method->member.owner;
	const jb_class *other = overridden->member.owner;

	return (overridden->member.flags & (JB_ACC_PUBLIC | JB_ACC_PROTECTED)) || one->is_from_php
		|| (package_length(one) == package_length(other) && strncmp(one->name, other->name, package_length(one)) == 0);
}

/* From the method's own class downward, since an override may open a package's method to the classes below it. */
static jb_method *in_superclasses(jb_method *method, jb_class *class)
{
	if (!class || class == method->member.owner) {
		return class ? method : NULL;
	}
	jb_method *own = counterpart_in(class, method);
	if (own && can_override(own, method)) {
		return own;
	}
	jb_method *inherited = in_superclasses(method, class->superclass);
	return own && inherited && can_override(own, inherited) ? own : inherited;
}

static bool collect_interface(jb_class *class, const void *list)
{
	if (class->flags & JB_ACC_INTERFACE) {
		jb_write((jb_bytes *) list, (const void *) &class, sizeof(jb_class *));
	}
	return false;
}

static bool is_most_specific(const jb_method *method, jb_class *const *interfaces, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		if (interfaces[i] != method->member.owner && counterpart_in(interfaces[i], method)
			&& jb_class_is_subtype(interfaces[i], method->member.owner)) {
			return false;
		}
	}
	return true;
}

/* Calling it is an AbstractMethodError. */
static jb_method *abstract_twin(const jb_method *method, jb_class *class)
{
	return jb_method_new(class, method->member.name, method->member.descriptor, JB_ACC_PUBLIC | JB_ACC_ABSTRACT);
}

static jb_method *in_interfaces(jb_method *method, jb_class *class)
{
	jb_bytes list = {0};
	jb_method *chosen = NULL;
	jb_method *without_code = method;

	jb_class_search(class, collect_interface, &list);
	jb_class *const *interfaces = (jb_class *const *) list.data;
	size_t count = list.length / sizeof(jb_class *);

	for (size_t i = 0; i < count; i++) {
		jb_method *candidate = counterpart_in(interfaces[i], method);
		if (!candidate || !is_most_specific(candidate, interfaces, count)) {
			continue;
		}
		if (candidate->member.flags & JB_ACC_ABSTRACT) {
			without_code = method->member.flags & JB_ACC_ABSTRACT ? method : candidate;
		} else if (interfaces[i]->origin == JB_ORIGIN_JDK || interfaces[i]->origin == JB_ORIGIN_STAND_IN) {
			without_code = candidate;
		} else {
			chosen = chosen ? abstract_twin(method, class) : candidate;
		}
	}
	jb_bytes_free(&list);
	return chosen ? chosen : without_code;
}

static jb_method *choose(jb_method *method, jb_class *class)
{
	if ((method->member.flags & (JB_ACC_PRIVATE | JB_ACC_STATIC)) || method->is_constructor) {
		return method;
	}
	jb_method *found = in_superclasses(method, class);
	return found ? found : in_interfaces(method, class);
}

jb_method *jb_method_select_slowly(jb_method *method, jb_class *class)
{
	HashTable *selections = jb_lazy_table(&class->selections);

	if (class->selections_generation != jb_class_generation) {
		class->selections_generation = jb_class_generation;
		zend_hash_clean(selections);
	}
	jb_method *selected = zend_hash_index_find_ptr(selections, jb_address_key(method));
	if (!selected && jb_class_may_be_subtype(class, method->member.owner)) {
		selected = zend_hash_index_add_ptr(selections, jb_address_key(method), choose(method, class));
	}
	method->last_override = (jb_override_cache){class, jb_class_generation, selected};
	return selected;
}
