/*
 * What is kept for one connection to a shared JVM. The PHP lock guards it.
 *
 * In this folder, a function that takes the connection and fails leaves the cause there, as an operation does.
 */

#ifndef JB_JVM_SHARED_CLIENT_STATE_H
#define JB_JVM_SHARED_CLIENT_STATE_H

#include "jvm/shared/client/links.h"
#include "support/arena.h"

typedef struct {
	jb_link *link; /* or NULL */
	jb_link *lost; /* during this request; frames may still be using them */
	uint32_t link_number; /* counts from 1, so that what was learnt through an earlier one can be told */
	bool has_begun; /* this request has, on the link */
	bool has_attached;
	size_t additions; /* of the selection, that the JVM has */
	int64_t checked_at; /* when the link was last seen to be alive, by a coarse clock */
	int64_t alarmed_at;
	uint32_t collections; /* these two as on the board */
	uint32_t growths;

	/* handles.c */
	struct jb_shared_handle *newest_handle;
	struct jb_shared_handle **handles; /* by number */
	uint32_t handle_capacity;

	/* classes.c */
	struct jb_shared_class **classes; /* by id */
	uint32_t class_capacity;
	uint32_t class_count;
	struct jb_shared_class **classes_by_number;
	uint32_t number_capacity;
	HashTable classes_by_name; /* with their scope */

	/* Callback ids that are reserved for this request */
	jb_callback_id next_id;
	uint64_t ids_left;
	uint64_t ids_reserved;

	jb_arena arena;
} jb_shared_state;

static zend_always_inline jb_shared_state *jb_shared_state_of(const jb_connection *connection)
{
	return connection->state;
}

static zend_always_inline bool jb_has_failed(const jb_connection *connection)
{
	return UNEXPECTED(connection->failure.error.kind || connection->failure.thrown);
}

#endif
