#include "jvm/hook_names.h"

#include "support/shared_library.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* HotSpot exports a table of its own fields for debuggers, and the layout of that table's rows. */
static void *find_static_field(void *library, const char *type, const char *field)
{
	char *const *rows = (char *const *) jb_shared_library_symbol(library, "gHotSpotVMStructs");
	const uint64_t *stride = jb_shared_library_symbol(library, "gHotSpotVMStructEntryArrayStride");
	const uint64_t *type_at = jb_shared_library_symbol(library, "gHotSpotVMStructEntryTypeNameOffset");
	const uint64_t *field_at = jb_shared_library_symbol(library, "gHotSpotVMStructEntryFieldNameOffset");
	const uint64_t *address_at = jb_shared_library_symbol(library, "gHotSpotVMStructEntryAddressOffset");

	if (!rows || !stride || !type_at || !field_at || !address_at) {
		return NULL;
	}
	for (char *row = *rows; *(char **) (row + *type_at); row += *stride) {
		if (strcmp(*(char **) (row + *type_at), type) == 0 && strcmp(*(char **) (row + *field_at), field) == 0) {
			return *(void **) (row + *address_at);
		}
	}
	return NULL;
}

static bool is_hook(const char *argument, const JavaVMOption *hooks, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		if (strcmp(argument, hooks[i].optionString) == 0) {
			return true;
		}
	}
	return false;
}

void jb_jvm_hide_hook_names(void *jvm_library, const JavaVMOption *hooks, size_t count)
{
	char ***list = (char ***) find_static_field(jvm_library, "Arguments", "_jvm_args_array");
	int *length = find_static_field(jvm_library, "Arguments", "_num_jvm_args");
	if (!list || !length) {
		return;
	}

	char **arguments = *list;
	int kept = 0;
	for (int i = 0; i < *length; i++) {
		if (!is_hook(arguments[i], hooks, count)) {
			arguments[kept++] = arguments[i];
		}
	}
	*length = kept;
}
