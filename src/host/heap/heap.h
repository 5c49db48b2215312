/*
 * Hosted objects. They live on the C heap, hold no zvals, and are freed by reference counting: each reference, field
 * and array element owns one count, and a function that makes an object returns one. Counting frees a large array the
 * moment it is dropped, and shows at once whether native code has kept an argument. collector.c frees cycles.
 */

#ifndef JB_HOST_HEAP_HEAP_H
#define JB_HOST_HEAP_HEAP_H

#include "host/heap/value.h"
#include "runtime/jni/provider.h"
#include "support/arena.h"

typedef struct jb_class jb_class;
typedef struct jb_watcher jb_watcher;

/* Weak references, a monitor and a hash, which few objects have. It lasts until the object and those references go. */
typedef struct {
	jb_object *object; /* NULL once freed */
	size_t weak_references;
	jb_watcher *watchers; /* see afterlife.h */
	jb_watcher *watcher; /* if this is a Reference */
	const void *monitor_owner; /* an env, or NULL */
	uint32_t monitor_entries;
	uint32_t notifications;
	jint identity_hash; /* 0 until it is asked for */
} jb_annex;

/* Blocks up to JB_SMALL_SIZE are rounded up to a multiple of JB_GRAIN, and a few of each size are kept for reuse. */
#define JB_GRAIN 32
#define JB_SMALL_SIZE 384

#ifdef __SANITIZE_ADDRESS__
#define JB_SPARE_BLOCKS 0
#else
#define JB_SPARE_BLOCKS 15
#endif

typedef struct {
	ptrdiff_t count;
	jb_object *blocks[MAX(JB_SPARE_BLOCKS, 1)];
} jb_spare_list;

struct jb_object {
	jb_class *class;
	jb_annex *annex;
	size_t references;
	size_t size; /* of this block */
	uint32_t length; /* an array's elements, a string's UTF-16 units, an instance's slots */
	uint32_t pins; /* pointers that native code has not released; each owns a count */
};

/* Which struct a class's objects are. */
typedef enum {
	JB_LAYOUT_INSTANCE,
	JB_LAYOUT_OBJECT_ARRAY,
	JB_LAYOUT_PRIMITIVE_ARRAY,
	JB_LAYOUT_STRING,
	JB_LAYOUT_CLASS,
} jb_layout;

typedef struct {
	const void *field; /* a jb_field */
	bool holds_object;
} jb_slot_use;

/* All that the heap needs to know of a class. In a jb_class it comes right after the jb_object. */
typedef struct {
	jb_layout layout;
	uint32_t slot_count;
	jb_slot_use *slots; /* the field that each slot of an instance holds */
} jb_shape;

static zend_always_inline const jb_shape *jb_shape_of(const jb_object *object)
{
	return (const jb_shape *) ((const jb_object *) object->class + 1);
}

/* An object that can refer to others. All are in one ring, for the collector. */
typedef struct jb_composite {
	jb_object object;
	struct jb_composite *previous;
	struct jb_composite *next;
	uint32_t outside_references; /* the collector's scratch */
	bool is_garbage; /* likewise */
	bool awaits_finalization;
} jb_composite;

typedef struct {
	jb_composite composite;
	jb_hosted_value *slots; /* as its shape numbers them; `storage`, until it needs more */
	jb_hosted_value storage[];
} jb_instance;

typedef struct {
	jb_composite composite;
	jb_object *elements[];
} jb_object_array;

typedef struct {
	jb_object object;
	char *elements; /* `storage`; or `lent`, until a copy replaces it */
	const char *lent; /* the PHP string that it was made from, until that is reclaimed */
	_Alignas(16) char storage[];
} jb_array;

typedef struct {
	jb_object object;
	char *utf; /* modified UTF-8, terminated; `storage` unless a constructor filled it */
	size_t utf_length;
	bool is_standard; /* whether `utf` is standard UTF-8 too */
	uint32_t hash; /* 0 until it is known */
	jchar *units; /* made when first needed */
	jb_hosted_value *fields; /* likewise: those of the JDK's String, starting with its byte[] */
	char storage[];
} jb_string;

typedef struct {
	jb_composite ring;
	size_t bytes;
	size_t next_collection;

	/* See afterlife.h. */
	size_t due_count;
	size_t finalizable_count; /* of all that have been made */
	size_t owner_count; /* of those alive */
	uint32_t new_owners;
	uint64_t rested_at; /* when the collector will have rested for long enough, in monotonic nanoseconds */

	jb_spare_list spares[JB_SMALL_SIZE / JB_GRAIN + 1];
} jb_heap_state;

extern jb_heap_state jb_heap;

/* Holds what lasts for the process: classes, members, libraries and their names. */
extern jb_arena jb_permanent;

/* Memory that counts toward the heap's size. Returns NULL if a large block cannot be had. */
void *jb_block_allocate(size_t size, bool zeroed);
void jb_block_free(void *block, size_t size);

/* Gives back the large blocks that are being kept for reuse. */
void jb_blocks_trim(void);

/* NULL unless the size is small. */
static zend_always_inline jb_spare_list *jb_spares_for(size_t size)
{
	return size <= JB_SMALL_SIZE ? &jb_heap.spares[(size + JB_GRAIN - 1) / JB_GRAIN] : NULL;
}

jb_object *jb_heap_allocate_block(jb_class *class, size_t size, uint32_t length, bool zeroed);

/* Only the header is set. Returns NULL if a large block cannot be had. */
static zend_always_inline jb_object *jb_heap_allocate(jb_class *class, size_t size, uint32_t length)
{
	jb_spare_list *spares = jb_spares_for(size);

	if (UNEXPECTED(!spares || spares->count == 0)) {
		return jb_heap_allocate_block(class, size, length, false);
	}
	/* A spare block keeps its size, and has no annex and no pins. */
	jb_object *object = spares->blocks[--spares->count];
	object->class = class;
	object->references = 1;
	object->length = length;
	return object;
}

/* Likewise, with the rest zeroed. An array of objects joins the ring. */
jb_object *jb_heap_allocate_zeroed(jb_class *class, size_t size, uint32_t length);

void jb_heap_free(jb_object *object);

/* The collector runs when the heap has doubled since it was last at its smallest. */
static zend_always_inline size_t jb_collection_threshold(void)
{
	return 2 * jb_heap.bytes + ((size_t) 4 << 20);
}

/* Frees unreachable cycles. Every object that the caller still needs must be counted. */
void jb_heap_collect(void);

/* Does the runtime's trace() from one object, which may be NULL. */
void jb_heap_trace(const void *holder, jb_object *object, jb_trace_visitor visit, void *context);

/* The place of a composite's reference number `index`, below its `length`; NULL for a primitive field. */
jb_object **jb_composite_reference(jb_composite *composite, uint32_t index);

bool jb_is_composite(const jb_object *object);

static zend_always_inline void jb_composite_link(jb_composite *ring, jb_composite *composite)
{
	composite->previous = ring->previous;
	composite->next = ring;
	ring->previous->next = composite;
	ring->previous = composite;
}

static zend_always_inline void jb_composite_unlink(jb_composite *composite)
{
	composite->previous->next = composite->next;
	composite->next->previous = composite->previous;
}

/* For one whose header is set. */
static zend_always_inline void jb_composite_start(jb_composite *composite)
{
	composite->is_garbage = false;
	composite->awaits_finalization = false;
	jb_composite_link(&jb_heap.ring, composite);
}

/* With stores that the compiler may not merge: a call of memset() costs more than a few of them do. */
static zend_always_inline void jb_values_clear(volatile jb_hosted_value *values, uint32_t count)
{
	for (uint32_t i = 0; i < count; i++) {
		values[i].j = 0;
	}
}

jb_annex *jb_annex_of(jb_object *object);
void jb_annex_drop_weak_reference(jb_annex *annex);

static zend_always_inline jb_object *jb_retain(jb_object *object)
{
	if (object) {
		object->references++;
	}
	return object;
}

static zend_always_inline void jb_release(jb_object *object)
{
	if (object && --object->references == 0) {
		jb_heap_free(object);
	}
}

/* Stores a count that the caller owns, and releases what was there. */
static zend_always_inline void jb_store(jb_object **place, jb_object *object)
{
	jb_object *old = *place;
	*place = object;
	jb_release(old);
}

/* Keeps an object alive while native code holds a pointer into it. */
static zend_always_inline void jb_pin(jb_object *object)
{
	object->pins++;
	object->references++;
}

static zend_always_inline void jb_unpin(jb_object *object)
{
	if (object->pins > 0) {
		object->pins--;
		jb_release(object);
	}
}

#endif
