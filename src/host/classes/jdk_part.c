#include "host/classes/jdk_part.h"

#include "java/classfile/class_file.h"

#include <libdeflate.h>

typedef struct {
	uint32_t offset; /* in part_words, in bytes */
	uint32_t packed_size;
	uint32_t size; /* 0 if there is no such file */
} packed_file;

typedef struct {
	uint32_t name; /* likewise an offset; its generic signature follows, which may be empty */
	packed_file original;
	packed_file amendment;
	bool is_rewritten;
} part_class;

#include "generated/part_table.h"

static const char *data_at(uint32_t offset)
{
	return (const char *) part_words + offset;
}

static int compare_name(const void *name, const void *entry)
{
	return strcmp(name, data_at(((const part_class *) entry)->name));
}

static const part_class *find(const char *name)
{
	return bsearch(name, part_classes, JB_COUNT(part_classes), sizeof(part_class), compare_name);
}

bool jb_jdk_part_has(const char *name)
{
	return find(name) != NULL;
}

const char *jb_jdk_part_signature(const char *name)
{
	const char *signature = data_at(find(name)->name) + strlen(name) + 1;
	return *signature ? signature : NULL;
}

static const jb_class_definition *unpack(const packed_file *file, jb_arena *arena)
{
	if (file->size == 0) {
		return NULL;
	}
	struct libdeflate_decompressor *inflater = libdeflate_alloc_decompressor();
	char *bytes = JB_ARENA_NEW(arena, char, file->size);

	if (!inflater) {
		zend_error_noreturn(E_CORE_ERROR, "There is no memory to unpack a class");
	}
	libdeflate_deflate_decompress(inflater, data_at(file->offset), file->packed_size, bytes, file->size, NULL);
	libdeflate_free_decompressor(inflater);
	return jb_class_file_define((jb_slice){bytes, file->size}, NULL, arena, NULL);
}

jb_part_class jb_jdk_part_read(const char *name, jb_arena *arena)
{
	const part_class *entry = find(name);
	return (jb_part_class){unpack(&entry->original, arena), unpack(&entry->amendment, arena), entry->is_rewritten};
}
