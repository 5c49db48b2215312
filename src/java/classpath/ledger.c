/* From the names that a script gives to the entries that they stand for. */

#include "java/classpath/ledger_entry.h"

#include "support/file.h"
#include "support/phar.h"
#include "support/settings.h"

#define MAX_REFERENCE_DEPTH 256

typedef struct {
	jb_ledger *ledger;
	const char *const *names;
	size_t count;
	jb_gathering *found;
	unsigned depth;
	jb_error *error;
} gatherer;

static bool gather_reference(gatherer *state, const char *name);

static void append(jb_gathering *list, jb_gathered_entry item)
{
	list->items = safe_perealloc(list->items, list->count + 1, sizeof(item), 0, true);
	list->items[list->count++] = item;
}

static uint64_t version_of(const jb_ledger_entry *entry)
{
	const jb_stamp *stamp = &entry->stamp;

	return entry->inventory.digest + (stamp->is_folder ? 0 : (uint64_t) stamp->modified * 31 + stamp->size);
}

static bool gather_entry(gatherer *state, jb_ledger_entry *entry, bool is_implied)
{
	bool is_repeated = entry->gathered_in == state->ledger->step;

	if (!is_repeated || !is_implied) {
		append(state->found,
			(jb_gathered_entry){entry, entry->path, is_implied, entry->stamp.is_folder, version_of(entry)});
	}
	if (is_repeated || state->depth == MAX_REFERENCE_DEPTH) {
		return true;
	}
	entry->gathered_in = state->ledger->step;

	/* A reference may lead back to this entry, and have its inventory taken again. */
	jb_string_list references = {0};
	jb_string_list_add_all(&references, &entry->inventory.references);
	bool gathered = true;
	state->depth++;
	for (size_t i = 0; gathered && i < references.count; i++) {
		gathered = gather_reference(state, references.items[i]);
	}
	state->depth--;
	jb_string_list_free(&references);
	return gathered;
}

/* As under `java`, one that is missing is passed over, and only a name that ends with a slash is a folder's. */
static bool gather_reference(gatherer *state, const char *name)
{
	bool is_in_phar = jb_is_in_phar(name);

	if (!is_in_phar && !jb_path_allowed(name, NULL)) {
		return true;
	}
	jb_ledger_entry *entry = jb_entry_find(state->ledger, name, true, state->error);
	if (!entry || entry->stamp.is_folder != jb_slice_ends_with(jb_slice_of(name), JB_SLICE("/"))) {
		return state->error->kind == JB_ERROR_NONE;
	}
	return gather_entry(state, entry, !is_in_phar);
}

static bool make_absolute(gatherer *state, const char *given, char name[MAXPATHLEN])
{
	bool is_in_phar = jb_is_in_phar(given);

	if (!is_in_phar && !jb_path_allowed(given, state->error)) {
		return false;
	}
	bool has_room = is_in_phar ? strlcpy(name, given, MAXPATHLEN) < MAXPATHLEN : jb_absolute_path(given, name);
	return (*given && has_room)
		|| jb_fail(state->error, state->ledger->unreadable, "The class path entry \"%s\" does not exist", given);
}

static bool gather_path(gatherer *state, const char *given)
{
	char name[MAXPATHLEN];
	jb_ledger_entry *entry =
		make_absolute(state, given, name) ? jb_entry_find(state->ledger, name, false, state->error) : NULL;

	return entry && gather_entry(state, entry, false);
}

static bool names_jar(const char *file)
{
	const char *extension = strrchr(file, '.');

	return file[0] != '.' && extension && strcasecmp(extension, ".jar") == 0;
}

static bool has_same_contents(const jb_gathering *found, const jb_ledger_entry *entry)
{
	for (size_t i = 0; i < found->count; i++) {
		if (found->items[i].entry->inventory.digest == entry->inventory.digest) {
			return true;
		}
	}
	return false;
}

/* A jar that has left the folder is named no more, but its classes would still answer. */
static bool renew_listing(gatherer *state, const char *folder, size_t start)
{
	jb_ledger *ledger = state->ledger;
	jb_gathering *listing = zend_hash_str_find_ptr(&ledger->listings, folder, strlen(folder));

	if (!listing) {
		listing =
			zend_hash_str_add_new_ptr(&ledger->listings, folder, strlen(folder), pecalloc(1, sizeof(*listing), true));
	}
	for (size_t i = 0; i < listing->count; i++) {
		const jb_ledger_entry *entry = listing->items[i].entry;
		if (entry->original && entry->gathered_in != ledger->step && !has_same_contents(state->found, entry)) {
			return jb_fail(state->error, JB_ERROR_LINK,
				"%s has been dropped from %s* since it was loaded; " JB_RELOAD_ADVICE, entry->path, folder);
		}
	}
	listing->count = 0;
	for (size_t i = start; i < state->found->count; i++) {
		append(listing, state->found->items[i]);
	}
	return true;
}

static bool gather_jars(gatherer *state, const char *given)
{
	char folder[MAXPATHLEN];
	jb_string_list files = {0};

	if (!make_absolute(state, given, folder)) {
		return false;
	}
	if (!(jb_is_in_phar(folder) ? jb_phar_list(folder, &files) : jb_folder_list(folder, &files))) {
		return jb_fail(state->error, state->ledger->unreadable, "Cannot list the class path folder %s: %s", given,
			strerror(errno));
	}

	size_t start = state->found->count;
	bool gathered = true;
	for (size_t i = 0; gathered && i < files.count; i++) {
		char path[MAXPATHLEN];
		snprintf(path, sizeof(path), "%s%s", folder, files.items[i]);
		gathered = !names_jar(files.items[i]) || gather_path(state, path);
	}
	jb_string_list_free(&files);
	return gathered && renew_listing(state, folder, start);
}

static bool gather_name(gatherer *state, const char *given)
{
	size_t length = strlen(given);

	if (strcmp(given, "*") == 0) {
		return gather_jars(state, "./");
	}
	if (length < 2 || given[length - 1] != '*' || !IS_SLASH(given[length - 2])) {
		return gather_path(state, given);
	}
	char *folder = estrndup(given, length - 1);
	bool gathered = gather_jars(state, folder);
	efree(folder);
	return gathered;
}

static bool gather_all(void *context)
{
	gatherer *state = context;

	for (size_t i = 0; i < state->count; i++) {
		if (!gather_name(state, state->names[i])) {
			return false;
		}
	}
	return true;
}

bool jb_ledger_gather(jb_ledger *ledger, const char *const *names, size_t count, jb_gathering *found, jb_error *error)
{
	gatherer state = {.ledger = ledger, .names = names, .count = count, .found = found, .error = error};

	return count == 0 || jb_ledger_run(ledger, gather_all, &state);
}
