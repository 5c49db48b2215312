#include "java/classpath/inventory.h"

#include "java/classpath/classpath.h"
#include "java/jar/jar.h"
#include "java/jar/manifest.h"
#include "support/file.h"

#include <libdeflate.h>

#define MAX_FILES_OF_FOLDER 5000

typedef struct {
	jb_inventory *inventory;
	const char *root;
	jb_bytes bytes;
	unsigned visited;
} folder_survey;

static uint64_t mix(uint64_t value)
{
	value *= UINT64_C(0x9e3779b97f4a7c15);
	return value ^ value >> 32;
}

/* PHP's own hash gives `a/Ab` and `a/BA` one value. */
static uint64_t hash_name(jb_slice name)
{
	uint64_t hash = name.length;

	for (size_t at = 0; at < name.length; at += sizeof(hash)) {
		uint64_t word = 0;
		memcpy(&word, name.bytes + at, MIN(sizeof(word), name.length - at));
		hash = mix(mix(hash ^ word));
	}
	return hash;
}

zend_ulong jb_folded_hash(jb_slice name)
{
	char folded[64];
	uint64_t hash = 0;

	for (size_t at = 0; at < name.length; at += sizeof(folded)) {
		size_t length = MIN(sizeof(folded), name.length - at);
		for (size_t i = 0; i < length; i++) {
			folded[i] = (char) (name.bytes[at + i] == '$' ? '_' : zend_tolower_ascii(name.bytes[at + i]));
		}
		hash = mix(hash) ^ hash_name((jb_slice){folded, length});
	}
	return hash;
}

/* Every jar has its own of these, and a loader reads them from each. */
static bool describes_jar(jb_slice name)
{
	const jb_slice folder = JB_SLICE("META-INF/");

	if (!jb_slice_starts_with(name, folder)) {
		return JB_SLICE_IS(name, "module-info.class");
	}
	return !memchr(name.bytes + folder.length, '/', name.length - folder.length)
		|| jb_slice_starts_with(name, JB_SLICE("META-INF/services/"))
		|| jb_slice_ends_with(name, JB_SLICE("/module-info.class"));
}

static bool names_class(jb_slice name)
{
	return jb_slice_ends_with(name, JB_SLICE(".class"));
}

static void add_file(void *context, jb_slice name, uint32_t crc)
{
	jb_inventory *inventory = context;

	if (jb_slice_ends_with(name, JB_SLICE("/"))) {
		return;
	}
	uint64_t hash = hash_name(name);
	inventory->digest += mix(mix(hash ^ crc));
	if (!describes_jar(name)) {
		jb_inventory_item item = {.name_hash = (zend_ulong) hash, .crc = crc, .is_class = names_class(name)};
		if (item.is_class) {
			item.folded_hash = jb_folded_hash((jb_slice){name.bytes, name.length - strlen(".class")});
		}
		jb_write(&inventory->items, &item, sizeof(item));
	}
}

bool jb_inventory_of_jar(jb_inventory *inventory, const char *path, const char *home, jb_error *error)
{
	jb_bytes manifest = {0};
	bool read = jb_jar_scan(path, add_file, inventory, &manifest, error);

	jb_manifest_class_path(jb_bytes_slice(&manifest), home, &inventory->references);
	jb_bytes_free(&manifest);
	return read;
}

static bool add_class_of_folder(void *context, const char *relative_path, jb_file_kind kind)
{
	folder_survey *survey = context;
	jb_slice name = jb_slice_of(relative_path);

	if (kind == JB_FILE_REGULAR && names_class(name)) {
		char path[MAXPATHLEN];
		snprintf(path, sizeof(path), "%s/%s", survey->root, relative_path);
		survey->bytes.length = 0;
		if (jb_class_read_from_file(path, &survey->bytes, NULL)) {
			add_file(survey->inventory, name, libdeflate_crc32(0, survey->bytes.data, survey->bytes.length));
		}
	}
	return ++survey->visited < MAX_FILES_OF_FOLDER;
}

void jb_inventory_of_folder(jb_inventory *inventory, const char *path)
{
	folder_survey survey = {.inventory = inventory, .root = path};

	jb_folder_walk(path, add_class_of_folder, &survey, NULL);
	jb_bytes_free(&survey.bytes);
}

void jb_inventory_free(jb_inventory *inventory)
{
	jb_bytes_free(&inventory->items);
	jb_string_list_free(&inventory->references);
	*inventory = (jb_inventory){0};
}
