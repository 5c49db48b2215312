/* Classes made at run time, whose methods are PHP functions. */

#ifndef JB_JVM_CALLBACKS_SUBCLASS_H
#define JB_JVM_CALLBACKS_SUBCLASS_H

#include "jvm/core/vm.h"

/* A field that refers to the object itself. A clone copies it, and so keeps alive the object that owns their
 * jb_callback_id. */
#define JB_ORIGINAL_FIELD "php$original"
#define JB_ORIGINAL_TYPE "Ljava/lang/Object;"

/* The runtime's subclass(). */
jb_class_id jb_jvm_subclass(JNIEnv *env, const char *title, const jb_class_id *supertypes, uint32_t supertype_count,
	const jb_method_name *methods, uint32_t method_count);

#endif
