/* The loaders of entries that requests have added to the class path. Annex.java explains. They last for the process. */

#ifndef JB_JVM_SHARED_SERVER_ANNEXES_H
#define JB_JVM_SHARED_SERVER_ANNEXES_H

#include "jvm/shared/server/server.h"

typedef struct jb_annex {
	uint64_t key; /* of its entries' contents, and of those before them */
	uint64_t lineage; /* likewise, but of its own entries only the names */
	jobject loader;
	jclass caller; /* its copy of Caller */
	jb_class_id caller_id;
	const struct jb_annex *next;
} jb_annex;

/* Adds entries to the class path of the visit's request. Fails as a provider's function does. */
bool jb_annex_enter(jb_visit *visit, uint64_t key, uint64_t lineage, const jb_string_list *paths);

/* Where a later JVM would find a class under its name: JB_SCOPE_NONE, JB_SCOPE_CLASS_PATH or an annex's key. */
uint64_t jb_scope_of(JNIEnv *env, jb_class_id id);

/*
 * A pool's thread has the context loader of whichever request started it. The first gives it that of the request that
 * it visits, and returns what the second needs.
 */
jobject jb_annex_lend(const jb_visit *guest);
void jb_annex_take_back(JNIEnv *env, jobject own_loader);

#endif
