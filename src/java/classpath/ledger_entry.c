#include "java/classpath/ledger_entry.h"

#include "support/phar.h"
#include "support/settings.h"

static bool take_stamp(const char *name, jb_stamp *stamp)
{
	return jb_is_in_phar(name) ? jb_phar_stamp(name, stamp) : jb_stamp_take(name, stamp);
}

static bool find_on_disk(
	const jb_ledger *ledger, const char *name, const jb_stamp *stamp, char path[MAXPATHLEN], jb_error *error)
{
	char copy[MAXPATHLEN];

	if (jb_is_in_phar(name)) {
		if (stamp->is_folder) {
			return jb_fail(error, ledger->unreadable,
				"The class path entry %s is a folder in a phar; put its classes in a jar", name);
		}
		if (!jb_phar_extract(name, copy, error)) {
			return false;
		}
		name = copy;
	}
	if (!jb_real_path(name, path)) {
		return jb_fail(error, ledger->unreadable, "Cannot read the class path entry %s: %s", name, strerror(errno));
	}
	return jb_path_allowed(path, error);
}

/* A JVM passes over a file that it cannot open in silence, so this is where that is found out. */
static bool take_inventory(const jb_ledger *ledger, const char *name, const char *path, const jb_stamp *stamp,
	jb_inventory *inventory, jb_error *error)
{
	if (stamp->is_folder) {
		jb_inventory_of_folder(inventory, path);
		return true;
	}

	jb_error cause = {0};
	if (stamp->is_file && jb_inventory_of_jar(inventory, path, jb_is_in_phar(name) ? name : path, &cause)) {
		return true;
	}
	if (cause.kind == JB_ERROR_IO) {
		jb_fail(error, ledger->unreadable, "%s", cause.message);
	} else {
		jb_fail(error, JB_ERROR_FORMAT, "The class path entry %s is not a jar, or is cut short",
			jb_is_in_phar(name) ? name : path);
	}
	jb_error_clear(&cause);
	jb_inventory_free(inventory);
	return false;
}

/* A folder may gain classes, which is how a script uses a compiler. */
static bool has_rewritten_class(const jb_ledger *ledger, const jb_ledger_entry *folder, const jb_inventory *now)
{
	size_t count;
	const jb_inventory_item *items = jb_inventory_items(now, &count);

	for (size_t i = 0; i < count; i++) {
		const jb_ledger_holder *holder = zend_hash_index_find_ptr(&ledger->holders, items[i].name_hash);
		if (holder && holder->entry == folder->original && holder->crc != items[i].crc) {
			return true;
		}
	}
	return false;
}

static bool has_changed(
	const jb_ledger *ledger, const jb_ledger_entry *entry, const jb_stamp *stamp, const jb_inventory *now)
{
	if (stamp->is_folder && entry->stamp.is_folder) {
		return has_rewritten_class(ledger, entry, now);
	}
	/* The runtime has this very file open, and remembers where in it each entry was. */
	bool has_shifted = jb_stamps_share_file(stamp, &entry->stamp) && stamp->size != entry->stamp.size;
	return has_shifted || now->digest != entry->inventory.digest;
}

static bool is_up_to_date(const jb_ledger_entry *entry, const jb_stamp *stamp)
{
	return entry && entry->is_settled && jb_stamps_equal(&entry->stamp, stamp);
}

static jb_ledger_entry *add_entry(jb_ledger *ledger, const char *path)
{
	jb_ledger_entry *entry = pecalloc(1, sizeof(*entry), true);

	entry->path = pestrdup(path, true);
	return zend_hash_str_add_new_ptr(&ledger->by_path, path, strlen(path), entry);
}

static jb_ledger_entry *examine(
	jb_ledger *ledger, const char *name, const jb_stamp *stamp, bool is_optional, jb_error *error)
{
	jb_error *if_required = is_optional ? NULL : error;
	char path[MAXPATHLEN];
	jb_inventory now = {0};

	if (!find_on_disk(ledger, name, stamp, path, if_required)) {
		return NULL;
	}
	jb_ledger_entry *entry = zend_hash_str_find_ptr(&ledger->by_path, path, strlen(path));
	if (is_up_to_date(entry, stamp)) {
		return entry;
	}

	bool is_settled = jb_stamp_is_settled(stamp) && !(stamp->is_folder && ledger->rereads_folders);
	bool is_admitted = entry && entry->original;
	bool is_readable = take_inventory(ledger, name, path, stamp, &now, is_admitted ? NULL : if_required);
	if (is_admitted && (!is_readable || has_changed(ledger, entry, stamp, &now))) {
		jb_fail(error, JB_ERROR_LINK, "%s has changed since it was loaded; " JB_RELOAD_ADVICE, name);
		jb_inventory_free(&now);
		return NULL;
	}
	if (!is_readable) {
		return NULL;
	}

	entry = entry ? entry : add_entry(ledger, path);
	entry->stamp = *stamp;
	entry->is_settled = is_settled;
	if (is_admitted) {
		/* A copy from a phar has the same path whichever phar it came from, but not the same neighbours. */
		jb_bytes_free(&now.items);
		now = (jb_inventory){.digest = entry->inventory.digest, .references = now.references};
	}
	jb_inventory_free(&entry->inventory);
	entry->inventory = now;
	return entry;
}

jb_ledger_entry *jb_entry_find(jb_ledger *ledger, const char *name, bool is_optional, jb_error *error)
{
	jb_ledger_entry *entry = zend_hash_str_find_ptr(&ledger->by_name, name, strlen(name));
	jb_stamp stamp;

	if (!take_stamp(name, &stamp)) {
		if (entry && entry->original) {
			jb_fail(error, JB_ERROR_LINK, "%s has been moved or deleted since it was loaded; " JB_RELOAD_ADVICE, name);
		} else if (!is_optional) {
			jb_fail(error, ledger->unreadable, "The class path entry \"%s\" does not exist", name);
		}
		return NULL;
	}
	if (!is_up_to_date(entry, &stamp)) {
		entry = examine(ledger, name, &stamp, is_optional, error);
		if (!entry) {
			return NULL;
		}
		zend_hash_str_update_ptr(&ledger->by_name, name, strlen(name), entry);
	}
	if (!entry->name || strcmp(entry->name, name) != 0) {
		free(entry->name);
		entry->name = pestrdup(name, true);
	}
	return entry;
}

bool jb_ledger_run(jb_ledger *ledger, bool (*step)(void *context), void *context)
{
	volatile bool succeeded = false;

	jb_mutex_lock(&ledger->lock);
	if (ledger->step++ == 0) {
		zend_hash_init(&ledger->by_name, 0, NULL, NULL, true);
		zend_hash_init(&ledger->by_path, 0, NULL, NULL, true);
		zend_hash_init(&ledger->listings, 0, NULL, NULL, true);
		zend_hash_init(&ledger->holders, 0, NULL, NULL, true);
	}
	zend_try
	{
		succeeded = step(context);
	}
	zend_catch
	{
		jb_mutex_unlock(&ledger->lock);
		zend_bailout();
	}
	zend_end_try();
	jb_mutex_unlock(&ledger->lock);
	return succeeded;
}
