#include "java/classfile/writer.h"

#include <libdeflate.h>

#define HIGHEST_INDEX 0xFFFE
#define POOL_OFFSET 10

/* An open-addressed table over the pool's own bytes. A free slot has index 0. */
struct jb_pool_slot {
	uint32_t offset;
	uint32_t hash;
	uint16_t index;
};

static void place(jb_pool *pool, struct jb_pool_slot slot)
{
	uint32_t at = slot.hash & (pool->slot_count - 1);
	while (pool->slots[at].index) {
		at = (at + 1) & (pool->slot_count - 1);
	}
	pool->slots[at] = slot;
}

static void make_room(jb_pool *pool, uint32_t constants)
{
	if (constants * 2 < pool->slot_count) {
		return;
	}
	struct jb_pool_slot *old = pool->slots;
	uint32_t old_count = pool->slot_count;

	pool->slot_count = 64;
	while (pool->slot_count <= constants * 2) {
		pool->slot_count *= 2;
	}
	pool->slots = pecalloc(pool->slot_count, sizeof(*pool->slots), true);
	for (uint32_t i = 0; i < old_count; i++) {
		if (old[i].index) {
			place(pool, old[i]);
		}
	}
	pefree(old, true);
}

/* Gives an index to the constant just written at `offset`, or takes it back if the pool has its like. */
static uint16_t intern(jb_pool *pool, size_t offset)
{
	const uint8_t *constant = pool->bytes.data + offset;
	size_t size = pool->bytes.length - offset;
	uint32_t hash = libdeflate_crc32(0, constant, size);

	make_room(pool, pool->used + 1);
	uint32_t mask = pool->slot_count - 1;
	for (uint32_t at = hash & mask; pool->slots[at].index; at = (at + 1) & mask) {
		const struct jb_pool_slot *slot = &pool->slots[at];
		if (slot->hash == hash && memcmp(pool->bytes.data + slot->offset, constant, size) == 0) {
			pool->bytes.length = offset;
			return slot->index;
		}
	}

	uint32_t width = *constant == JB_CONSTANT_LONG || *constant == JB_CONSTANT_DOUBLE ? 2 : 1;
	if (pool->used + width > HIGHEST_INDEX) {
		pool->bytes.length = offset;
		pool->overflowed = true;
		return 0;
	}
	uint16_t index = (uint16_t) (pool->used + 1);
	pool->used += width;
	place(pool, (struct jb_pool_slot){(uint32_t) offset, hash, index});
	return index;
}

static size_t begin(jb_pool *pool, jb_constant_tag tag)
{
	jb_write_u1(&pool->bytes, tag);
	return pool->bytes.length - 1;
}

void jb_pool_copy(jb_pool *pool, const jb_class_file *file)
{
	*pool = (jb_pool){.used = file->constant_count - 1u};
	size_t size = (size_t) (file->pool_end - file->bytes) - POOL_OFFSET;
	jb_bytes_reserve(&pool->bytes, size + size / 4);
	jb_write(&pool->bytes, file->bytes + POOL_OFFSET, size);
	make_room(pool, file->constant_count);

	for (uint16_t index = 1; index < file->constant_count; index++) {
		uint32_t offset = file->constants[index];
		if (offset) {
			uint32_t hash = libdeflate_crc32(0, file->bytes + offset, jb_constant_size(file, index));
			place(pool, (struct jb_pool_slot){offset - POOL_OFFSET, hash, index});
		}
	}
}

void jb_pool_free(jb_pool *pool)
{
	jb_bytes_free(&pool->bytes);
	pefree(pool->slots, true);
	*pool = (jb_pool){0};
}

uint16_t jb_pool_utf8(jb_pool *pool, jb_slice text)
{
	if (text.length > UINT16_MAX) {
		pool->overflowed = true;
		return 0;
	}
	size_t offset = begin(pool, JB_CONSTANT_UTF8);
	jb_write_u2(&pool->bytes, (uint32_t) text.length);
	jb_write(&pool->bytes, text.bytes, text.length);
	return intern(pool, offset);
}

uint16_t jb_pool_text(jb_pool *pool, jb_constant_tag tag, jb_slice text)
{
	uint16_t utf8 = jb_pool_utf8(pool, text);
	size_t offset = begin(pool, tag);
	jb_write_u2(&pool->bytes, utf8);
	return intern(pool, offset);
}

uint16_t jb_pool_pair(jb_pool *pool, jb_constant_tag tag, uint16_t first, uint16_t second)
{
	size_t offset = begin(pool, tag);
	jb_write_u2(&pool->bytes, first);
	jb_write_u2(&pool->bytes, second);
	return intern(pool, offset);
}

uint16_t jb_pool_name_and_type(jb_pool *pool, jb_slice name, jb_slice descriptor)
{
	uint16_t name_index = jb_pool_utf8(pool, name);
	return jb_pool_pair(pool, JB_CONSTANT_NAME_AND_TYPE, name_index, jb_pool_utf8(pool, descriptor));
}

uint16_t jb_pool_member(jb_pool *pool, jb_constant_tag tag, jb_member_reference member)
{
	uint16_t owner = jb_pool_text(pool, JB_CONSTANT_CLASS, member.owner);
	return jb_pool_pair(pool, tag, owner, jb_pool_name_and_type(pool, member.name, member.descriptor));
}

uint16_t jb_pool_import(jb_pool *pool, const jb_class_file *file, uint16_t index)
{
	jb_constant_tag tag = jb_constant_tag_at(file, index);
	const uint8_t *body = jb_constant_body(file, index);

	if (jb_constant_is_member(tag)) {
		return jb_pool_member(pool, tag, jb_constant_member(file, index));
	}
	if (tag == JB_CONSTANT_CLASS || tag == JB_CONSTANT_STRING || tag == JB_CONSTANT_METHOD_TYPE) {
		return jb_pool_text(pool, tag, jb_constant_text(file, index));
	}
	if (tag == JB_CONSTANT_METHOD_HANDLE) {
		uint16_t member = jb_pool_import(pool, file, jb_load_u2(body + 1));
		size_t offset = begin(pool, tag);
		jb_write_u1(&pool->bytes, body[0]);
		jb_write_u2(&pool->bytes, member);
		return intern(pool, offset);
	}
	ZEND_ASSERT(tag >= JB_CONSTANT_UTF8 && tag <= JB_CONSTANT_DOUBLE);
	size_t offset = begin(pool, tag);
	jb_write(&pool->bytes, body, jb_constant_size(file, index) - 1);
	return intern(pool, offset);
}

size_t jb_attribute_begin(jb_bytes *bytes, uint16_t name)
{
	jb_write_u2(bytes, name);
	jb_write_u4(bytes, 0);
	return bytes->length;
}

void jb_attribute_end(jb_bytes *bytes, size_t begun)
{
	jb_store_u4(bytes->data + begun - 4, (uint32_t) (bytes->length - begun));
}

bool jb_class_write(jb_bytes *file, uint16_t major, uint16_t minor, const jb_pool *pool, const jb_bytes *body)
{
	if (pool->overflowed) {
		return false;
	}
	jb_bytes_reserve(file, POOL_OFFSET + pool->bytes.length + body->length);
	jb_write_u4(file, JB_CLASS_MAGIC);
	jb_write_u2(file, minor);
	jb_write_u2(file, major);
	jb_write_u2(file, pool->used + 1);
	jb_write(file, pool->bytes.data, pool->bytes.length);
	jb_write(file, body->data, body->length);
	return true;
}
