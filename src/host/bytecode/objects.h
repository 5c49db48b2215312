/*
 * What the steps that use an object need beyond the interpreter's loop. Each checks the object's class, which no
 * verifier has. What fails throws, and gives NULL or false.
 */

#ifndef JB_HOST_BYTECODE_OBJECTS_H
#define JB_HOST_BYTECODE_OBJECTS_H

#include "host/classes/routine.h"
#include "host/env/env.h"

/* NULL unless the site has met that class before. */
static zend_always_inline jb_hosted_value *jb_known_slot(const jb_site *site, const jb_object *object)
{
	bool is_known = object && object->class == site->seen && site->answer < object->length;

	if (!is_known) {
		return NULL;
	}
	ZEND_ASSUME(&((const jb_instance *) object)->slots[site->answer] != NULL);
	return &((const jb_instance *) object)->slots[site->answer];
}

jb_hosted_value *jb_find_slot(jb_env *env, jb_site *site, jb_object *object);

/* Whether what a site came to last time holds for this object. */
static zend_always_inline bool jb_site_knows(const jb_site *site, const jb_object *object)
{
	return object && object->class == site->seen
		&& site->generation == atomic_load_explicit(&jb_class_generation, memory_order_relaxed);
}

/* Sets the method that a call runs on this receiver. */
bool jb_select_for(jb_env *env, jb_site *site, const jb_object *receiver);

void jb_site_learn_class(jb_site *site, const jb_object *object);

/* Whether an object is an instance of the site's class. */
static zend_always_inline bool jb_site_admits(jb_site *site, const jb_object *object)
{
	if (UNEXPECTED(!jb_site_knows(site, object))) {
		jb_site_learn_class(site, object);
	}
	return site->answer;
}

/* For an object that the site does not admit. It passes if its class has a stand-in among its supertypes. */
bool jb_check_cast(jb_env *env, const jb_site *site, const jb_object *object);

/* Says why an element cannot be had. `is_suitable` is whether the object is an array of the step's kind. */
ZEND_COLD bool jb_refuse_element(jb_env *env, const jb_object *array, bool is_suitable, jint index);

ZEND_COLD bool jb_refuse_store(jb_env *env, const jb_object *value);

/* For `new`, `anewarray` and `multianewarray`. */
jb_object *jb_allocate_for(jb_env *env, const jb_step *step, const jb_hosted_value *registers);

bool jb_construct_object(jb_env *env, jb_site *site, jb_object *object);

/* For `monitorenter`, `monitorexit`, `athrow` and JB_STEP_SEAL_STRING. */
bool jb_act_on_object(jb_env *env, uint32_t action, jb_object *object);

/* Does a `jsr` or a `ret`, and gives the step that it leads to. */
jb_step *jb_follow_subroutine(jb_env *env, jb_activation *activation);

#endif
