#include "bridge/identities.h"

#define FIRST_BUCKET_COUNT 64

/* NULL while no request is open. */
ZEND_TLS HashTable *kept;

static zend_always_inline uint32_t identity_of(const jb_vm *vm, jobject object)
{
	/* The host's numbers are addresses, whose low bits repeat. */
	return (uint32_t) (vm->runtime->identity(vm->env, object) * UINT64_C(0x9E3779B97F4A7C15) >> 32);
}

static zend_always_inline jb_wrapper **bucket_of(const jb_wrapper_index *index, uint32_t identity)
{
	return &index->buckets[identity & (index->bucket_count - 1)];
}

static zend_always_inline void insert(const jb_wrapper_index *index, jb_wrapper *wrapper)
{
	jb_wrapper **bucket = bucket_of(index, wrapper->identity);

	wrapper->next = *bucket;
	*bucket = wrapper;
}

static zend_never_inline void grow(jb_wrapper_index *index)
{
	jb_wrapper_index old = *index;

	index->bucket_count = MAX(2 * old.bucket_count, FIRST_BUCKET_COUNT);
	index->buckets = pecalloc(index->bucket_count, sizeof(jb_wrapper *), true);
	for (uint32_t i = 0; i < old.bucket_count; i++) {
		while (old.buckets[i]) {
			jb_wrapper *moved = old.buckets[i];
			old.buckets[i] = moved->next;
			insert(index, moved);
		}
	}
	free(old.buckets);
}

void jb_identities_link(jb_wrapper *wrapper)
{
	jb_wrapper_index *index = &wrapper->view->vm->wrappers;

	if (UNEXPECTED(index->count++ == index->bucket_count)) {
		grow(index);
	}
	insert(index, wrapper);
}

void jb_identities_unlink(const jb_wrapper *wrapper)
{
	jb_wrapper_index *index = &wrapper->view->vm->wrappers;
	jb_wrapper **link = bucket_of(index, wrapper->identity);

	while (*link != wrapper) {
		link = &(*link)->next;
	}
	*link = wrapper->next;
	index->count--;
}

/*
 * A wrapper is never a root, so it is in the cycle collector's buffer only as garbage. The collector will free it
 * whatever its count, even if a destructor has meanwhile fetched its object again.
 */
static zend_always_inline bool is_doomed(const jb_wrapper *wrapper)
{
	return GC_INFO(&wrapper->std) != 0;
}

jb_wrapper *jb_identities_search(jb_mirror *mirror, jobject object, uint32_t *identity)
{
	jb_vm *vm = mirror->vm;
	jb_wrapper *lone = mirror->lone_wrapper;

	if (UNEXPECTED(lone)) {
		mirror->lone_wrapper = NULL;
		lone->identity = identity_of(vm, lone->reference);
		jb_identities_link(lone);
	}
	*identity = identity_of(vm, object);
	for (jb_wrapper *each = *bucket_of(&vm->wrappers, *identity); each; each = each->next) {
		if (each->identity == *identity && !is_doomed(each)
			&& (*vm->env)->IsSameObject(vm->env, each->reference, object)) {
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
