/* The libraries that have been loaded. They last for the process. */

#ifndef JB_HOST_LIBRARY_H
#define JB_HOST_LIBRARY_H

#include "host/env.h"
#include "host/library_file.h"

typedef struct jb_export {
	const char *symbol;
	struct jb_export *next;
} jb_export;

struct jb_library {
	/* Each library has a JavaVM of its own, which tells the host whose thread is attaching. */
	const struct JNIInvokeInterface_ *vm;

	const char *name;
	const char *path;
	jb_library_identity identity;
	void *handle;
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

/* In the order loaded; NULL past the last. */
jb_library *jb_library_at(uint32_t index);

/* Whether undeclared classes are in use: no class path has been given, or some library came without one. */
bool jb_libraries_use_stand_ins(void);

/* The first library that exports a native method of a class, or NULL. */
const jb_library *jb_library_exporting(const char *class_name);

void jb_library_refuse(jb_library *library);

/* Fails for a library that has been refused. */
bool jb_library_is_usable(const jb_library *library, jb_error *error);

#endif
