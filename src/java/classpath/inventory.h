/* What a jar or class folder holds, as hashes: enough to tell whether two of them differ. It is on the C heap. */

#ifndef JB_JAVA_CLASSPATH_INVENTORY_H
#define JB_JAVA_CLASSPATH_INVENTORY_H

#include "java/bytes.h"
#include "support/error.h"
#include "support/string_list.h"

/* A class, or a resource that would hide another of its name. */
typedef struct {
	zend_ulong name_hash;
	zend_ulong folded_hash; /* of a class's name; else 0 */
	uint32_t crc;
	bool is_class;
} jb_inventory_item;

/* Starts as `{0}`. */
typedef struct {
	uint64_t digest; /* of every file's name and checksum, in any order */
	jb_bytes items;
	jb_string_list references; /* the manifest's Class-Path */
} jb_inventory;

/* A hash of a class's internal name that ignores case, and reads `$` as `_`. */
zend_ulong jb_folded_hash(jb_slice name);

/* The references are relative to `home`, which is where the jar was before any extraction. */
bool jb_inventory_of_jar(jb_inventory *inventory, const char *path, const char *home, jb_error *error);

/* Takes the classes among a folder's first few thousand files: it may be a whole project. */
void jb_inventory_of_folder(jb_inventory *inventory, const char *path);

void jb_inventory_free(jb_inventory *inventory);

static inline const jb_inventory_item *jb_inventory_items(const jb_inventory *inventory, size_t *count)
{
	*count = inventory->items.length / sizeof(jb_inventory_item);
	return (const jb_inventory_item *) inventory->items.data;
}

#endif
