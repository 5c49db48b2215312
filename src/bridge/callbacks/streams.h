/* PHP streams as Java's InputStream and OutputStream. Closing the Java stream leaves the PHP one open. */

#ifndef JB_BRIDGE_CALLBACKS_STREAMS_H
#define JB_BRIDGE_CALLBACKS_STREAMS_H

#include "bridge/callbacks/callbacks.h"

/* Returns NULL, throwing nothing, if the resource is closed or is no stream. */
php_stream *jb_stream_in(const zval *resource);

/* Whether a resource is a stream that is open in the direction that the type needs. */
bool jb_stream_fits(jb_static_type *type, const zval *resource);

jb_handle *jb_stream_to_java(jb_static_type *type, zval *resource);

/* Answers an upcall on such an object. Returns the throwable that it is to throw instead, or NULL. */
jb_handle *jb_stream_serve(const jb_callback *callback, jb_upcall *upcall);

#endif
