/* The server as the client of src/runtime/jni: it passes each upcall and each output to the request that it is for. */

#ifndef JB_JVM_SHARED_SERVER_UPCALLS_H
#define JB_JVM_SHARED_SERVER_UPCALLS_H

#include "jvm/shared/server/server.h"

/* Fills in jb_client. */
void jb_upcalls_startup(void);

/* Serves JB_TELL_PRIMITIVE. */
void jb_serve_primitive(jb_visit *visit);

#endif
