/*
 * What is kept for one connection to a provider. The PHP lock guards it.
 *
 * In this folder, a function that is no operation fails as a provider's do, or with an error in the connection. An
 * operation then ends with jb_jni_fail().
 */

#ifndef JB_RUNTIME_JNI_STATE_H
#define JB_RUNTIME_JNI_STATE_H

#include "runtime/jni/provider.h"
#include "support/arena.h"

/* The methods that operations call for themselves: X(name, class, kind of call, method, descriptor) */
#define JB_JNI_METHODS(X) \
	X(MESSAGE, "java/lang/Throwable", VIRTUAL, "getMessage", "()Ljava/lang/String;") \
	X(OWN_MESSAGE, "java/lang/Throwable", NONVIRTUAL, "getMessage", "()Ljava/lang/String;") \
	X(CAUSE, "java/lang/Throwable", VIRTUAL, "getCause", "()Ljava/lang/Throwable;") \
	X(HAS_NEXT, "java/util/Iterator", VIRTUAL, "hasNext", "()Z") \
	X(NEXT, "java/util/Iterator", VIRTUAL, "next", "()Ljava/lang/Object;") \
	X(KEY, "java/util/Map$Entry", VIRTUAL, "getKey", "()Ljava/lang/Object;") \
	X(VALUE, "java/util/Map$Entry", VIRTUAL, "getValue", "()Ljava/lang/Object;") \
	X(LIKE_LONG, "jnibridge/Elements", STATIC, "like", JB_JNI_LIKE("J")) \
	X(LIKE_DOUBLE, "jnibridge/Elements", STATIC, "like", JB_JNI_LIKE("D")) \
	X(LIKE_OBJECT, "jnibridge/Elements", STATIC, "like", JB_JNI_LIKE("Ljava/lang/Object;"))

/* The collection, a role and the subject come first. */
#define JB_JNI_LIKE(last) "(Ljava/lang/Object;ILjava/lang/Object;" last ")Ljava/lang/Object;"

#define JB_JNI_METHOD_CONSTANT(NAME, ...) JB_JNI_##NAME,

typedef enum {
	JB_JNI_METHODS(JB_JNI_METHOD_CONSTANT) JB_JNI_METHOD_COUNT,
} jb_jni_method;

/* See handles.h. */
typedef struct {
	struct jb_jni_block *blocks;
	struct jb_jni_record *unused;
	struct jb_jni_record **buckets; /* of the interned */
	uint32_t mask; /* the number of buckets, a power of two, less one */
	uint32_t interned_count;
	size_t count;
} jb_jni_handles;

typedef struct {
	jb_jni_handles handles;
	struct jb_jni_class **classes; /* by id */
	uint32_t class_capacity;
	struct jb_jni_member *methods[JB_JNI_METHOD_COUNT];
	struct jb_jni_member *boxers[JB_PRIMITIVE_COUNT];
	jb_arena arena;
} jb_jni_state;

static zend_always_inline JNIEnv *jb_jni_env(const jb_connection *connection)
{
	return (JNIEnv *) connection->thread;
}

static zend_always_inline jb_jni_state *jb_jni_state_of(const jb_connection *connection)
{
	return connection->state;
}

static zend_always_inline const jb_provider *jb_provider_of(const jb_connection *connection)
{
	return (const jb_provider *) connection->runtime;
}

/* These two bracket what may wait. The second returns false if the script has been interrupted meanwhile. */
static zend_always_inline void *jb_jni_unlock(const jb_connection *connection)
{
	return *connection->must_unlock ? jb_client.unlock() : NULL;
}

static zend_always_inline bool jb_jni_lock(void *unlocked)
{
	return !unlocked || jb_client.lock(unlocked);
}

#endif
