#include "bridge/engine/property_guards.h"

/* For __get(), __set(), __unset() and __isset(). */
#define MARKS 0xF

/* The engine gives a guard that is 0 to another property. Those put aside are counted in bits that it ignores. */
#define ASIDE (1U << 16)

static void put_aside(jb_property_guards *aside, uint32_t *place)
{
	if (*place & MARKS) {
		aside->guards = safe_perealloc(aside->guards, aside->count + 1, sizeof(*aside->guards), 0, true);
		aside->guards[aside->count].place = place;
		aside->guards[aside->count++].marks = *place & MARKS;
		*place = (*place & ~MARKS) + ASIDE;
	}
}

/* The slot after the properties holds one guard, or a table of pointers whose lowest bit is a flag. */
static void put_aside_those_of(jb_property_guards *aside, zend_object *object)
{
	zval *slot = &object->properties_table[object->ce->default_properties_count];
	const void *place;

	if (Z_TYPE_P(slot) == IS_STRING) {
		put_aside(aside, &Z_EXTRA_P(slot));
	} else if (Z_TYPE_P(slot) == IS_ARRAY) {
		ZEND_HASH_FOREACH_PTR(Z_ARR_P(slot), place) {
			put_aside(aside, (uint32_t *) ((uintptr_t) place & ~(uintptr_t) 1));
		}
		ZEND_HASH_FOREACH_END();
	}
}

static bool is_magic_accessor(const zend_execute_data *frame)
{
	if (!frame->func || Z_TYPE(frame->This) != IS_OBJECT || !(Z_OBJCE(frame->This)->ce_flags & ZEND_ACC_USE_GUARDS)) {
		return false;
	}
	const zend_class_entry *ce = Z_OBJCE(frame->This);
	return frame->func == ce->__get || frame->func == ce->__set || frame->func == ce->__isset
		|| frame->func == ce->__unset;
}

void jb_property_guards_put_aside(jb_property_guards *aside)
{
	for (const zend_execute_data *frame = EG(current_execute_data); frame; frame = frame->prev_execute_data) {
		if (is_magic_accessor(frame)) {
			put_aside_those_of(aside, Z_OBJ(frame->This));
		}
	}
}

void jb_property_guards_bring_back(jb_property_guards *aside)
{
	for (uint32_t i = 0; i < aside->count; i++) {
		*aside->guards[i].place = (*aside->guards[i].place - ASIDE) | aside->guards[i].marks;
	}
	free(aside->guards);
	*aside = (jb_property_guards){0};
}
