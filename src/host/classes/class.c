#include "host/classes/class.h"

#include "host/heap/tickets.h"

jb_core_classes jb_core;
_Atomic uint32_t jb_class_generation;

static HashTable classes_by_name;
static jb_class **classes_by_id;
static uint32_t class_count;

static jb_class *new_class(const char *name)
{
	jb_class *class = JB_ARENA_NEW(&jb_permanent, jb_class, 1);
	smart_string java_name = {0};

	jb_append_class_name(&java_name, name);
	class->java_name = jb_arena_copy(&jb_permanent, java_name.c, java_name.len);
	smart_string_free_ex(&java_name, true);

	class->object = (jb_object){.class = jb_core.class, .references = 1};
	class->name = jb_arena_text(&jb_permanent, name);
	class->primitive = JB_TYPE_OBJECT;
	class->flags = JB_ACC_PUBLIC;
	class->ticket = (jclass) jb_ticket_add(JB_TICKET_GLOBAL, class);
	zend_hash_init(&class->members_by_name, 0, NULL, NULL, true);

	if ((class_count & (class_count + 1)) == 0) {
		classes_by_id = safe_perealloc(classes_by_id, class_count + 1, 2 * sizeof(jb_class *), 0, true);
	}
	class->id = ++class_count;
	classes_by_id[class->id] = class;
	return class;
}

jb_class *jb_class_add_primitive(jb_type type)
{
	jb_class *class = new_class(jb_types[type].keyword);

	class->primitive = type;
	class->origin = JB_ORIGIN_BUILT_IN;
	class->flags = JB_ACC_PUBLIC | JB_ACC_FINAL | JB_ACC_ABSTRACT;
	return class;
}

jb_class *jb_class_add(const char *name)
{
	return zend_hash_str_add_new_ptr(jb_lazy_table(&classes_by_name), name, strlen(name), new_class(name));
}

jb_class *jb_class_named(const char *name)
{
	return zend_hash_str_find_ptr(jb_lazy_table(&classes_by_name), name, strlen(name));
}

jb_class *jb_class_at(jb_class_id id)
{
	return id >= 1 && id <= class_count ? classes_by_id[id] : NULL;
}

jb_class *jb_class_array_of(jb_class *component)
{
	if (component->array_class) {
		return component->array_class;
	}
	smart_string name = {0};
	smart_string_appendc_ex(&name, '[', true);
	jb_append_descriptor(&name, component);
	jb_class *array = jb_class_add(name.c);
	smart_string_free_ex(&name, true);

	array->interfaces = jb_core.array_interfaces;
	array->interface_count = JB_COUNT(jb_core.array_interfaces);
	array->superclass = jb_core.object;
	array->origin = JB_ORIGIN_BUILT_IN;
	array->flags = JB_ACC_PUBLIC | JB_ACC_FINAL | JB_ACC_ABSTRACT;
	array->shape.layout = jb_class_is_primitive(component) ? JB_LAYOUT_PRIMITIVE_ARRAY : JB_LAYOUT_OBJECT_ARRAY;
	array->primitive = jb_class_is_primitive(component) ? component->primitive : JB_TYPE_OBJECT;
	array->component = component;
	component->array_class = array;
	return array;
}

void jb_append_descriptor(smart_string *text, const jb_class *class)
{
	if (jb_class_is_primitive(class)) {
		jb_append_format(text, "%c", jb_types[class->primitive].descriptor);
	} else {
		jb_append_format(text, class->component ? "%s" : "L%s;", class->name);
	}
}

void jb_append_binary_name(smart_string *text, const jb_class *class)
{
	for (const char *next = class->name; *next; next++) {
		smart_string_appendc_ex(text, *next == '/' ? '.' : *next, true);
	}
}

static jb_class *search_interfaces(const jb_class *class, jb_class_test test, const void *context, uint32_t mark)
{
	for (uint32_t i = 0; i < class->interface_count; i++) {
		jb_class *interface = class->interfaces[i];
		if (interface->search_mark == mark) {
			continue;
		}
		interface->search_mark = mark;
		jb_class *found = test(interface, context) ? interface : search_interfaces(interface, test, context, mark);
		if (found) {
			return found;
		}
	}
	return NULL;
}

jb_class *jb_class_search(jb_class *class, jb_class_test test, const void *context)
{
	static uint32_t last_mark;

	for (jb_class *candidate = class; candidate; candidate = candidate->superclass) {
		if (test(candidate, context)) {
			return candidate;
		}
	}
	if (++last_mark == 0) {
		for (jb_class_id id = 1; id <= class_count; id++) {
			classes_by_id[id]->search_mark = 0;
		}
		last_mark = 1;
	}
	for (jb_class *candidate = class; candidate; candidate = candidate->superclass) {
		jb_class *found = search_interfaces(candidate, test, context, last_mark);
		if (found) {
			return found;
		}
	}
	return NULL;
}

static bool is_same(jb_class *class, const void *other)
{
	return class == other;
}

static bool is_stand_in(jb_class *class, const void *unused)
{
	return class->origin == JB_ORIGIN_STAND_IN;
}

/* Arrays of objects are related as their components are. */
static void strip_dimensions(jb_class **class, jb_class **supertype)
{
	while ((*class)->shape.layout == JB_LAYOUT_OBJECT_ARRAY && (*supertype)->shape.layout == JB_LAYOUT_OBJECT_ARRAY) {
		*class = (*class)->component;
		*supertype = (*supertype)->component;
	}
}

bool jb_class_is_subtype(jb_class *class, jb_class *supertype)
{
	strip_dimensions(&class, &supertype);
	for (const jb_class *each = class; each; each = each->superclass) {
		if (each == supertype) {
			return true;
		}
	}
	bool may_be_interface = (supertype->flags & JB_ACC_INTERFACE) || supertype->origin <= JB_ORIGIN_JDK;
	return may_be_interface && jb_class_search(class, is_same, supertype) != NULL;
}

bool jb_class_may_be_subtype(jb_class *class, jb_class *supertype)
{
	strip_dimensions(&class, &supertype);
	return jb_class_is_subtype(class, supertype)
		|| (!(supertype->flags & JB_ACC_FINAL) && jb_class_search(class, is_stand_in, NULL));
}
