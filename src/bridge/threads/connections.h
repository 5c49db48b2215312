/* This PHP thread's connections to the runtimes. Each strand has its own attachment to each of them. */

#ifndef JB_BRIDGE_THREADS_CONNECTIONS_H
#define JB_BRIDGE_THREADS_CONNECTIONS_H

#include "runtime/runtime.h"

typedef enum {
	JB_VM_HOSTED,
	JB_VM_JVM,
	JB_VM_COUNT,
} jb_vm_kind;

/* Each is NULL until first wanted; the JVM's in each request. */
extern ZEND_EXT_TLS jb_connection *jb_connections[JB_VM_COUNT];

bool jb_connections_exist(void);

/* Makes each connection attach anew. */
void jb_connections_detach(void);

#endif
