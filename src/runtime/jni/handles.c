#include "runtime/jni/handles.h"

#define BLOCK_SIZE 64
#define FIRST_BUCKET_COUNT 64

typedef struct jb_jni_record {
	jb_jni_handle handle; /* its reference is NULL while it is unused */
	struct jb_jni_record *next; /* in its bucket, or among the unused */
	uint32_t identity;
	uint32_t how;
} record;

typedef struct jb_jni_block {
	struct jb_jni_block *next;
	record records[BLOCK_SIZE];
} block;

static zend_never_inline void add_block(jb_jni_handles *handles)
{
	block *added = pecalloc(1, sizeof(*added), true);

	added->next = handles->blocks;
	handles->blocks = added;
	for (size_t i = 1; i < BLOCK_SIZE; i++) {
		added->records[i - 1].next = &added->records[i];
	}
	handles->unused = added->records;
}

static zend_always_inline void put_in_bucket(const jb_jni_handles *handles, record *interned)
{
	record **bucket = &handles->buckets[interned->identity & handles->mask];

	interned->next = *bucket;
	*bucket = interned;
}

static zend_never_inline void grow_index(jb_jni_handles *handles)
{
	record **old = handles->buckets;
	size_t old_count = old ? (size_t) handles->mask + 1 : 0;
	size_t count = MAX(2 * old_count, FIRST_BUCKET_COUNT);

	handles->buckets = pecalloc(count, sizeof(record *), true);
	handles->mask = (uint32_t) (count - 1);
	for (size_t i = 0; i < old_count; i++) {
		while (old[i]) {
			record *moved = old[i];
			old[i] = moved->next;
			put_in_bucket(handles, moved);
		}
	}
	free(old);
}

static zend_always_inline record *find(jb_jni_handles *handles, JNIEnv *env, jobject object, uint32_t identity)
{
	if (UNEXPECTED(handles->interned_count >= handles->mask)) {
		grow_index(handles);
	}
	record *each = handles->buckets[identity & handles->mask];
	while (each && (each->identity != identity || !(*env)->IsSameObject(env, each->handle.reference, object))) {
		each = each->next;
	}
	return each;
}

static zend_always_inline record *add(jb_jni_handles *handles, jobject reference, uint32_t identity, unsigned how)
{
	if (UNEXPECTED(!handles->unused)) {
		add_block(handles);
	}
	record *added = handles->unused;
	handles->unused = added->next;
	handles->count++;
	*added = (record){.handle = {{.count = 1}, reference}, .identity = identity, .how = how};
	if (how & JB_JNI_INTERNED) {
		put_in_bucket(handles, added);
		handles->interned_count++;
	}
	return added;
}

jb_handle *jb_jni_handle_for(jb_connection *connection, jobject object, unsigned how)
{
	const jb_provider *provider = jb_provider_of(connection);
	jb_jni_handles *handles = &jb_jni_state_of(connection)->handles;
	JNIEnv *env = jb_jni_env(connection);
	uint32_t identity = 0;

	if (UNEXPECTED(!object)) {
		return NULL;
	}
	if (how & JB_JNI_INTERNED) {
		/* An identity may be an address, whose low bits repeat. */
		identity = provider->identity(env, object) * UINT64_C(0x9E3779B97F4A7C15) >> 32;
		record *found = find(handles, env, object, identity);
		if (found) {
			if (how & JB_JNI_TAKING) {
				(*env)->DeleteLocalRef(env, object);
			}
			found->handle.head.count++;
			return &found->handle.head;
		}
	}
	jobject reference = how & JB_JNI_TAKING
		? provider->make_global(env, object)
		: (how & JB_JNI_WEAK ? (*env)->NewWeakGlobalRef : (*env)->NewGlobalRef)(env, object);
	return EXPECTED(reference != NULL) ? &add(handles, reference, identity, how)->handle.head : NULL;
}

void jb_jni_handle_free(jb_connection *connection, jb_handle *handle)
{
	jb_jni_handles *handles = &jb_jni_state_of(connection)->handles;
	JNIEnv *env = jb_jni_env(connection);
	record *freed = (record *) handle;
	jobject reference = freed->handle.reference;

	if (freed->how & JB_JNI_INTERNED) {
		record **link = &handles->buckets[freed->identity & handles->mask];
		while (UNEXPECTED(*link != freed)) {
			link = &(*link)->next;
		}
		*link = freed->next;
		handles->interned_count--;
	}
	freed->handle.reference = NULL;
	freed->next = handles->unused;
	handles->unused = freed;
	handles->count--;
	(freed->how & JB_JNI_WEAK ? (*env)->DeleteWeakGlobalRef : (*env)->DeleteGlobalRef)(env, reference);
}

void jb_jni_handles_clear(jb_connection *connection)
{
	jb_jni_handles *handles = &jb_jni_state_of(connection)->handles;

	for (block *each = handles->blocks; each && handles->count > 0 && connection->thread; each = each->next) {
		for (record *stranded = each->records; stranded < each->records + BLOCK_SIZE; stranded++) {
			if (stranded->handle.reference) {
				jb_jni_handle_free(connection, &stranded->handle.head);
			}
		}
	}
	while (handles->blocks) {
		block *freed = handles->blocks;
		handles->blocks = freed->next;
		free(freed);
	}
	free(handles->buckets);
	*handles = (jb_jni_handles){0};
}
