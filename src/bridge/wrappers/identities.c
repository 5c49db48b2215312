#include "bridge/wrappers/identities.h"

#define FIRST_BUCKET_COUNT 256

/* NULL while no request is open. */
ZEND_TLS HashTable *kept;

static jb_wrapper_index new_index(size_t bucket_count)
{
	return (jb_wrapper_index){
		.buckets = pecalloc(bucket_count, sizeof(jb_wrapper *), true),
		.mask = (uint32_t) (bucket_count - 1),
	};
}

void jb_identities_reset(jb_wrapper_index *index)
{
	if (index->count == 0 && index->mask != FIRST_BUCKET_COUNT - 1) {
		free(index->buckets);
		*index = new_index(FIRST_BUCKET_COUNT);
	}
}

void jb_identities_grow(jb_wrapper_index *index)
{
	jb_wrapper_index old = *index;

	*index = new_index(2 * ((size_t) old.mask + 1));
	for (size_t i = 0; i <= old.mask; i++) {
		while (old.buckets[i]) {
			jb_wrapper *moved = old.buckets[i];
			old.buckets[i] = moved->next;
			jb_identities_add(index, moved);
		}
	}
	free(old.buckets);
}

/*
 * A wrapper is never a root, so it is in the cycle collector's buffer only as garbage. The collector will free it
 * whatever its count, even if a destructor has meanwhile fetched its object again.
 */
static zend_always_inline bool is_doomed(const jb_wrapper *wrapper)
{
	return GC_INFO(&wrapper->std) != 0;
}

jb_wrapper *jb_identities_search(jb_wrapper *first, jobject object, uint32_t identity)
{
	JNIEnv *env = first->view->vm->env;

	for (jb_wrapper *each = first; each; each = each->next) {
		if (each->identity == identity && !is_doomed(each) && (*env)->IsSameObject(env, each->reference, object)) {
			return each;
		}
	}
	return NULL;
}

void jb_identities_keep(jb_wrapper *wrapper)
{
	zval held;

	if (kept) {
		ZVAL_OBJ_COPY(&held, &wrapper->std);
		zend_hash_next_index_insert_new(kept, &held);
	}
}

void jb_identities_begin_request(void)
{
	kept = zend_new_array(0);
}

void jb_identities_close_request(void)
{
	HashTable *released = kept;

	kept = NULL;
	if (released) {
		zend_array_destroy(released);
	}
}
