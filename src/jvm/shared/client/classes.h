/* The ids that the bridge knows classes by, and the numbers that the present JVM has for them. */

#ifndef JB_JVM_SHARED_CLIENT_CLASSES_H
#define JB_JVM_SHARED_CLIENT_CLASSES_H

#include "jvm/shared/client/exchange.h"

/* What subclass() was given. */
typedef struct {
	const char *title;
	const jb_class_id *supertypes;
	uint32_t supertype_count;
	const jb_method_name *methods;
	uint32_t method_count;
} jb_design;

typedef struct jb_shared_class {
	jb_class_id id;
	uint32_t number; /* 0 until the present JVM is asked for it */
	jb_class_info info;
	uint64_t scope;
	const jb_design *design; /* or NULL */
} jb_shared_class;

static zend_always_inline jb_shared_class *jb_shared_class_at(const jb_connection *connection, jb_class_id id)
{
	return jb_shared_state_of(connection)->classes[id];
}

/* These two return 0 on failure, and take 0 for no class. */
uint32_t jb_class_number(jb_connection *connection, jb_class_id id);
jb_class_id jb_class_learn(jb_connection *connection, uint64_t number);

static zend_always_inline jb_class_id jb_class_with_number(jb_connection *connection, uint64_t number)
{
	const jb_shared_state *state = jb_shared_state_of(connection);

	return EXPECTED(number < state->number_capacity && state->classes_by_number[number])
		? state->classes_by_number[number]->id
		: jb_class_learn(connection, number);
}

/* These two need a link, and do the work of the operations find_class() and subclass(). */
bool jb_class_find(jb_connection *connection, const char *name, jb_class_id context, jb_class_id *id);
bool jb_class_generate(jb_connection *connection, const jb_design *design, jb_class_id *id);

/* Takes a NULL channel too. */
void jb_put_methods(jb_channel *channel, const jb_method_name *methods, uint32_t count);

void jb_classes_forget_numbers(jb_connection *connection);

#endif
