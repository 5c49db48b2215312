/*
 * Checks that an object is of the class that JNI will take it for. The bridge has checked already, but JNI trusts its
 * caller, so one damaged message would otherwise corrupt the JVM of every worker. These need the session's lock, and
 * fail as an operation does.
 */

#ifndef JB_JVM_SHARED_SERVER_TYPES_H
#define JB_JVM_SHARED_SERVER_TYPES_H

#include "jvm/shared/server/values.h"

/* A parameter, a field, a result or a receiver. */
typedef struct {
	jb_type type;
	bool takes_any; /* object */
	const char *descriptor; /* more may follow the type */
	jb_class_id context; /* whose loader gives it its meaning */
	jb_class_id class; /* 0 until it is needed */
	jb_class_id accepted; /* the last class that was found to fit */
} jb_place;

jb_place jb_place_of(const char *descriptor, jb_class_id context);

jb_class_id jb_class_of_held(jb_visit *visit, jb_held *held);

bool jb_check_object(jb_visit *visit, jb_place *place, const jb_value *value);

static zend_always_inline bool jb_check_value(jb_visit *visit, jb_place *place, const jb_value *value)
{
	if (place->type != JB_TYPE_OBJECT) {
		return jb_channel_expect(
			&visit->channel, value->kind < JB_PRIMITIVE_COUNT && !value->role && !value->is_subject);
	}
	return place->takes_any || value->kind == JB_VALUE_NULL || jb_check_object(visit, place, value);
}

/* For one of the JDK's classes. */
bool jb_check_instance(jb_visit *visit, jb_held *held, const char *descriptor);

/* Checks that it is an array with such elements, and the range too. */
bool jb_check_range(jb_visit *visit, jb_held *array, jb_type element, uint64_t start, uint64_t count);

#endif
