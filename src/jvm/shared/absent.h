/* Takes the place of client/shared.h on other systems than Linux, where no JVM can be selected. */

#ifndef JB_JVM_SHARED_ABSENT_H
#define JB_JVM_SHARED_ABSENT_H

#include "runtime/runtime.h"

static const jb_runtime jb_shared_runtime;

#define JB_NEEDS_LINUX(error) jb_fail(error, JB_ERROR_JNI, "A shared JVM needs Linux; set jnibridge.jvm=embedded")

#define jb_shared_select(class_path, options, error) ((void) (class_path), JB_NEEDS_LINUX(error))
#define jb_shared_select_again() false
#define jb_shared_note_change(connection) ((void) (connection))
#define jb_shared_describe(connection, description) JB_NEEDS_LINUX(&(connection)->failure.error)
#define jb_shared_list(rows, error) JB_NEEDS_LINUX(error)
#define jb_shared_stop(pid, count, error) JB_NEEDS_LINUX(error)
#define jb_shared_identity() UINT64_C(0)
#define jb_shared_end_request()

#endif
