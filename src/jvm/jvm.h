/*
 * The JVM, embedded or shared. This is all that the bridge sees of it. Each folder includes only those in front of it:
 *
 *   core/       the running JVM, and the gate through which its code is entered
 *   classes/    finding, numbering and listing classes; the class path
 *   calls/      calls from PHP to Java, and strings
 *   callbacks/  calls from Java to PHP
 *   heap/       how full Java's heap is, and what is dead in it
 *   process/    what Java may do to PHP's process: exit, signals, output, threads
 *   start/      starting the JVM, a request's use of it, and its end
 *   shared/     a JVM in a process of its own: the protocol, that process's program, and PHP's client
 */

#ifndef JB_JVM_JVM_H
#define JB_JVM_JVM_H

#include "jvm/heap/figures.h"
#include "runtime/runtime.h"

/* Requests that name the same JVM can use the same connection. find_class() also sees the helpers in `jnibridge/`. */
typedef struct {
	const jb_runtime *runtime;
	uint64_t identity;
} jb_jvm_name;

void jb_jvm_startup(void);
void jb_jvm_shutdown(void);
void jb_jvm_close_request(void);

/* Whether this request can use a JVM without starting or choosing one. */
bool jb_jvm_is_running(void);

/* Names the request's JVM, by the settings unless it has chosen one. Its attach() starts it if need be. */
bool jb_jvm_find(jb_jvm_name *name, jb_error *error);

/* After a first attach() has failed: returns whether a deploy has come since the choice, and changed the name. */
bool jb_jvm_choose_again(void);

/* jnibridge_jvm_start(), which for a shared JVM only chooses. `used` is the request's connection, or NULL. */
bool jb_jvm_start(
	const jb_string_list *class_path, const jb_string_list *options, jb_connection *used, jb_error *error);

/* For a JVM that runs. It fails as an operation does. */
bool jb_jvm_describe_running(jb_connection *connection, jb_jvm_description *description);

/* jnibridge_jvm_list() and jnibridge_jvm_stop(). A `pid` of 0 means all. */
bool jb_jvm_list(zval *rows, jb_error *error);
bool jb_jvm_stop(zend_long pid, jb_connection *used, zend_long *count, jb_error *error);

#endif
