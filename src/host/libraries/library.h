/* The libraries that have been loaded. They last for the process. */

#ifndef JB_HOST_LIBRARIES_LIBRARY_H
#define JB_HOST_LIBRARIES_LIBRARY_H

#include "host/classes/method.h"
#include "support/file.h"
#include "support/shared_library.h"
#include "support/stamp.h"

typedef struct jb_export {
	const char *symbol;
	struct jb_export *next;
} jb_export;

struct jb_library {
	/* Each library has a JavaVM of its own, which tells the host whose thread is attaching. */
	const struct JNIInvokeInterface_ *vm;

	const char *name;
	const char *path;
	jb_stamp stamp; /* of the file that was loaded */
	jb_stamp accepted; /* of that, or of a later file at its path that has the same bytes */
	jb_mapped_file bytes; /* outlasts the file, and is read only to compare it with another */
	double named_at; /* the start of the latest request that asked for it */
	void *shared_library;
	jb_export *exports;
	uint32_t exported;
	uint32_t registered;
	jint jni_version;
	bool has_classpath;
	bool is_loading; /* its JNI_OnLoad is running */
	bool is_loaded; /* its JNI_OnLoad has succeeded */
	bool is_refused; /* it has called FatalError */
	jb_method on_load; /* stands for JNI_OnLoad in a frame; it has no owner */
	jb_library *next;
};

/* The JavaVM of code that belongs to no library. The host sets it, and each library's own is a copy. */
extern const struct JNIInvokeInterface_ *jb_common_vm;

/* In the order loaded; NULL past the last. */
jb_library *jb_library_at(uint32_t index);

/* The last one that was opened, whether or not it has loaded; or NULL. */
jb_library *jb_library_newest(void);

/* The name in what a script or Java code asks for: that of `/usr/lib/libzstd-jni.so.1` is `zstd-jni`. */
const char *jb_library_name(const char *request, jb_arena *arena);

/* Whether such a name is the library's. */
bool jb_library_goes_by(const jb_library *library, const char *name);

/* Whether undeclared classes are in use: no class path has been given, or some library came without one. */
bool jb_libraries_use_stand_ins(void);

/* The first library that exports a native method of a class, or NULL. */
const jb_library *jb_library_exporting(const char *class_name);

/*
 * Finds a usable library that is open, or opens it, with the lock released. `request` is what the script called it,
 * and `provided` a symbol that it may use without being linked to it.
 */
jb_library *jb_library_open_once(
	const char *request, const char *path, const jb_shared_symbol *provided, jb_error *error);

/* Once its JNI_OnLoad has succeeded. */
void jb_library_mark_loaded(jb_library *library);

/* Fails if it has been refused, or its file has changed. One that has been deleted since is still loaded. */
bool jb_library_is_still_good(jb_library *library, jb_error *error);

/* Fails for a library that has been refused. */
bool jb_library_is_usable(const jb_library *library, jb_error *error);

#endif
