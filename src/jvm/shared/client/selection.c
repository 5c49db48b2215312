#include "jvm/shared/client/selection.h"

#include "jvm/classes/class_path.h"
#include "jvm/shared/client/launch.h"
#include "jvm/shared/client/shared.h"
#include "jvm/start/home.h"
#include "jvm/start/options.h"
#include "support/phar.h"
#include "support/settings.h"
#include "support/stamp.h"

#define NEXT_GETS_IT "the next request, or run of the script, gets the new code"

ZEND_EXT_TLS jb_selection jb_selected;

/* Nothing is ever admitted to it, since a JVM's class path never changes. It only saves reading each jar again. */
static jb_ledger ledger = {.lock = JB_MUTEX_INITIALIZER, .unreadable = JB_ERROR_LINK, .rereads_folders = true};

/* A JVM gets no other variable, or it would depend on who happened to start it. */
static const char *const passed_variables[] = {
	"JAVA_TOOL_OPTIONS",
	"_JAVA_OPTIONS",
	"LD_LIBRARY_PATH",
	"TZ",
#ifdef __SANITIZE_ADDRESS__
	"ASAN_OPTIONS",
#endif
};

/* FNV-1a */
static uint64_t digest_bytes(uint64_t digest, const void *bytes, size_t size)
{
	for (size_t i = 0; i < size; i++) {
		digest = (digest ^ ((const uint8_t *) bytes)[i]) * UINT64_C(0x100000001B3);
	}
	return digest;
}

static uint64_t digest_text(uint64_t digest, const char *text)
{
	return text ? digest_bytes(digest, text, strlen(text) + 1) : digest * 31;
}

static uint64_t digest_list(uint64_t digest, const jb_string_list *list, size_t start)
{
	for (size_t i = start; i < list->count; i++) {
		digest = digest_text(digest, list->items[i]);
	}
	return digest;
}

static bool take_stamp_of_jvm(const char *home, jb_stamp *stamp)
{
	char path[MAXPATHLEN];

	snprintf(path, sizeof(path), "%s/" JB_JVM_LIBRARY, home);
	return jb_stamp_take(path, stamp);
}

/* Finding it may take a run of `java`, so it is sought again only when its settings change or it has gone. */
static const char *find_home(jb_stamp *stamp, jb_error *error)
{
	ZEND_TLS char home[MAXPATHLEN];
	ZEND_TLS uint64_t found_for;
	const char *const settings[] = {JB_SETTING(java_home), getenv("JAVA_HOME"), getenv("PATH"), PG(open_basedir)};
	uint64_t digest = 1;

	for (size_t i = 0; i < JB_COUNT(settings); i++) {
		digest = digest_text(digest, settings[i]);
	}
	if (found_for != digest || !take_stamp_of_jvm(home, stamp)) {
		char *found = jb_jvm_find_home(error);
		if (!found) {
			return NULL;
		}
		strlcpy(home, found, sizeof(home));
		free(found);
		found_for = digest;
		take_stamp_of_jvm(home, stamp);
	}
	return home;
}

/* It can be read only by setting it. Another thread's file errs on the private side meanwhile. */
static mode_t read_mask(void)
{
	mode_t mask = umask(S_IRWXG | S_IRWXO);

	umask(mask);
	return mask;
}

static bool select_runtime(const jb_string_list *options, jb_error *error)
{
	jb_addition *runtime = &jb_selected.runtime;
	jb_stamp stamp = {0};
	const char *home = find_home(&stamp, error);

	if (!home) {
		return false;
	}
	jb_selected.home = pestrdup(home, true);
	jb_selected.mask = read_mask();
	jb_string_list_add_all(&jb_selected.options, options);
	for (size_t i = 0; i < JB_COUNT(passed_variables); i++) {
		const char *value = getenv(passed_variables[i]);
		if (value && *value) {
			jb_string_list_add_format(&jb_selected.environment, "%s=%s", passed_variables[i], value);
		}
	}
	uint64_t digest = digest_text(digest_text(UINT64_C(0xCBF29CE484222325), jb_server_version), home);
	digest = digest_bytes(digest, &jb_selected.mask, sizeof(jb_selected.mask));
	runtime->lineage = digest_list(digest_list(digest, options, 0), &jb_selected.environment, 0);
	runtime->key = digest_bytes(runtime->lineage, &stamp.modified, sizeof(stamp.modified));
	return true;
}

static const jb_gathered_entry *find_entry(const jb_gathering *entries, const char *path)
{
	for (size_t i = 0; i < entries->count; i++) {
		/* The ledger has one string for each path. */
		if (entries->items[i].path == path) {
			return &entries->items[i];
		}
	}
	return NULL;
}

static bool has_version(const jb_gathering *found, const jb_gathered_entry *entry)
{
	const jb_gathered_entry *same = find_entry(found, entry->path);

	return same && same->version == entry->version;
}

/* A folder may gain classes, which is how a script uses a compiler. */
static bool check_unchanged(const jb_gathering *found, jb_error *error)
{
	for (size_t i = 0; i < found->count; i++) {
		const jb_gathered_entry *known = find_entry(&jb_selected.entries, found->items[i].path);
		if (known && !known->is_folder && known->version != found->items[i].version) {
			return jb_fail(error, JB_ERROR_LINK, "%s has changed since it was loaded; " NEXT_GETS_IT, known->path);
		}
	}
	return true;
}

static void add_entries(const jb_gathering *found, jb_addition *addition)
{
	jb_gathering *entries = &jb_selected.entries;

	entries->items = safe_perealloc(entries->items, entries->count + found->count, sizeof(*found->items), 1, true);
	for (const jb_gathered_entry *entry = found->items; entry < found->items + found->count; entry++) {
		if (find_entry(entries, entry->path)) {
			continue;
		}
		entries->items[entries->count++] = *entry;
		addition->key = digest_bytes(digest_text(addition->key, entry->path), &entry->version, sizeof(entry->version));
		if (!entry->is_implied) {
			jb_string_list_add(&jb_selected.paths, entry->path);
		}
	}
}

static const char *full_name(const char *name, char absolute[MAXPATHLEN])
{
	return !jb_is_in_phar(name) && jb_absolute_path(name, absolute) ? absolute : name;
}

/* What the setting names is looked at once in a request, which would otherwise fail if a deploy came meanwhile. */
static void list_names(jb_string_list *names, const jb_string_list *given)
{
	jb_string_list setting = {0};

	jb_jvm_class_path_names(&setting, &(jb_string_list){0});
	for (size_t i = 0; i < setting.count; i++) {
		char absolute[MAXPATHLEN];
		if (!jb_string_list_contains(&jb_selected.names, full_name(setting.items[i], absolute))) {
			jb_string_list_add(names, setting.items[i]);
		}
	}
	jb_string_list_add_all(names, given);
	jb_string_list_free(&setting);
}

static void add_names(const jb_string_list *names)
{
	for (size_t i = 0; i < names->count; i++) {
		char absolute[MAXPATHLEN];
		const char *name = full_name(names->items[i], absolute);
		if (!jb_string_list_contains(&jb_selected.names, name)) {
			jb_string_list_add(&jb_selected.names, name);
		}
	}
}

static void add(const jb_string_list *names, const jb_gathering *found)
{
	jb_selection *selection = &jb_selected;
	size_t count = selection->addition_count;
	bool is_annex = count > 0 && count == selection->settled_count;
	jb_addition addition = count ? selection->additions[count - 1] : selection->runtime;

	addition.lineage = is_annex ? addition.key : addition.lineage;
	add_entries(found, &addition);
	if (count > 0 && selection->paths.count == addition.path_count) {
		return;
	}
	add_names(names);
	addition.lineage = digest_list(addition.lineage, &selection->names, addition.name_count);
	addition.name_count = selection->names.count;
	addition.entry_count = selection->entries.count;
	addition.path_count = selection->paths.count;

	count += is_annex || count == 0;
	selection->additions = safe_perealloc(selection->additions, count, sizeof(addition), 0, true);
	selection->additions[count - 1] = addition;
	selection->addition_count = count;
}

static bool gather(const jb_string_list *names, jb_gathering *found, jb_error *error)
{
	return jb_ledger_gather(&ledger, (const char *const *) names->items, names->count, found, error);
}

bool jb_shared_select(const jb_string_list *class_path, const jb_string_list *given, jb_error *error)
{
	bool is_first = jb_selected.addition_count == 0;
	jb_string_list options = {0};
	jb_string_list names = {0};
	jb_gathering found = {0};

	list_names(&names, class_path);
	bool is_selected = jb_jvm_options_gather(&options, given, error) && gather(&names, &found, error)
		&& (is_first ? select_runtime(&options, error)
					 : jb_jvm_options_match(&options, &jb_selected.options, error) && check_unchanged(&found, error));
	if (is_selected) {
		add(&names, &found);
		jb_selected.has_arguments |= class_path->count + given->count > 0;
	}
	/* The script may then try others. */
	if (is_selected && is_first && given->count > 0 && !jb_check_selected_options(error)) {
		jb_shared_end_request();
		is_selected = false;
	}
	free(found.items);
	jb_string_list_free(&names);
	jb_string_list_free(&options);
	return is_selected;
}

bool jb_selection_is_current(jb_error *error)
{
	const jb_gathering *entries = &jb_selected.entries;
	jb_gathering found = {0};
	jb_error unread = {0};
	size_t same = 0;

	gather(&jb_selected.paths, &found, &unread);
	while (same < entries->count && has_version(&found, &entries->items[same])) {
		same++;
	}
	free(found.items);
	jb_error_clear(&unread);
	return same == entries->count
		|| jb_fail(error, JB_ERROR_LINK,
			"%s has changed since it was loaded, and the shared JVM that had it has gone; " NEXT_GETS_IT,
			entries->items[same].path);
}

bool jb_shared_select_again(void)
{
	jb_selection *selection = &jb_selected;
	uint64_t identity = jb_shared_identity();
	jb_string_list names = selection->names;
	jb_gathering found = {0};
	jb_error error = {0};

	if (selection->addition_count == 1 && selection->settled_count == 0 && gather(&names, &found, &error)) {
		selection->names = (jb_string_list){0};
		selection->entries.count = selection->addition_count = 0;
		jb_string_list_free(&selection->paths);
		add(&names, &found);
		jb_string_list_free(&names);
	}
	free(found.items);
	jb_error_clear(&error);
	if (jb_shared_identity() != identity) {
		return true;
	}
	/* The script may then mend the settings. */
	if (!selection->has_arguments && selection->settled_count == 0) {
		jb_shared_end_request();
	}
	return false;
}

uint64_t jb_shared_identity(void)
{
	return jb_selected.addition_count ? jb_selected_jvm()->key | 1 : 0;
}

static void shorten(jb_string_list *list, size_t count)
{
	while (list->count > count) {
		free(list->items[--list->count]);
		list->items[list->count] = NULL;
	}
}

void jb_selection_undo(void)
{
	jb_selection *selection = &jb_selected;

	selection->addition_count--;
	const jb_addition *last = &selection->additions[selection->addition_count - 1];
	selection->entries.count = last->entry_count;
	shorten(&selection->names, last->name_count);
	shorten(&selection->paths, last->path_count);
}

uint32_t jb_selection_count_namesakes(const char *name)
{
	return jb_ledger_count_gathered_namesakes(&ledger, &jb_selected.entries, name);
}

void jb_shared_end_request(void)
{
	jb_selection *selection = &jb_selected;

	free(selection->home);
	free(selection->entries.items);
	free(selection->additions);
	jb_string_list_free(&selection->options);
	jb_string_list_free(&selection->environment);
	jb_string_list_free(&selection->names);
	jb_string_list_free(&selection->paths);
	*selection = (jb_selection){0};
}
