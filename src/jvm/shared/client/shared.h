/*
 * A JVM in another process, as a runtime. This is all that the rest of the module sees of it.
 *
 *   selection   which JVM a request wants
 *   folder      where the JVMs' sockets are; launch starts one
 *   links       a connection to one running JVM; guests and waiting serve it
 *   exchange    a question and its reply, with any upcalls in between
 *   handles, classes, members   the client's side of what the server has numbered
 *   *operations the contract
 *
 * The bridge keeps what it has learnt about classes for as long as the connection, which outlasts any one JVM. So a
 * class's id and a target are the client's own, and are looked up anew by name in the next JVM. Objects are lost.
 */

#ifndef JB_JVM_SHARED_CLIENT_SHARED_H
#define JB_JVM_SHARED_CLIENT_SHARED_H

#include "jvm/heap/figures.h"
#include "runtime/runtime.h"

/* A connection is to the JVM that was selected when it was made. */
extern const jb_runtime jb_shared_runtime;

/*
 * Adds to the request's selection, and starts nothing. Until the first use that selects another JVM; afterwards the
 * entries go in an annex of the same one.
 */
bool jb_shared_select(const jb_string_list *class_path, const jb_string_list *options, jb_error *error);

/* For a JVM that has not been reached: returns whether a deploy has made the same names select another. */
bool jb_shared_select_again(void);

/* That of the selected JVM, or 0. */
uint64_t jb_shared_identity(void);

/* Has the next operation see whether the JVM is still there, and give it the latest entries. */
void jb_shared_note_change(jb_connection *connection);

bool jb_shared_describe(jb_connection *connection, jb_jvm_description *description);

void jb_shared_end_request(void);

/* These two are for every JVM of this user. */
bool jb_shared_list(zval *rows, jb_error *error);
bool jb_shared_stop(zend_long pid, zend_long *count, jb_error *error);

#endif
