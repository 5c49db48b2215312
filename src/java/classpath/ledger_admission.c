/*
 * Tells a new deploy from a class path that merely has a class twice.
 *
 * An entry is "shadowed" by an earlier one that has another version of one of its classes. If the script names both,
 * that is what it asked for. It is a deploy if the earlier entry is gone; or if this request has not named it, and the
 * later one has the same name but for its version, or has arrived since. Entries with the same contents count as one.
 */

#include "java/classpath/ledger_entry.h"

#include "SAPI.h"

#include <ctype.h>

typedef struct {
	jb_ledger *ledger;
	jb_gathering *found;
	jb_error *error;
} admission;

/* That of `lib/app-core-2.1.jar` is `app-core`. */
static jb_slice artifact_of(const char *path)
{
	const char *end = path + strlen(path);

	while (end > path && IS_SLASH(end[-1])) {
		end--;
	}
	const char *start = end;
	while (start > path && !IS_SLASH(start[-1])) {
		start--;
	}
	if (end - start > 4 && strncasecmp(end - 4, ".jar", 4) == 0) {
		end -= 4;
	}

	const char *version = start;
	while (version < end && !(strchr("-_.", version[0]) && isdigit((unsigned char) version[1 + (version[1] == 'v')]))) {
		version++;
	}
	while (version > start && isdigit((unsigned char) version[-1])) {
		version--;
	}
	return (jb_slice){start, (size_t) (version - start)};
}

bool jb_names_share_artifact(const char *one, const char *other)
{
	return jb_slice_equals(artifact_of(one), artifact_of(other));
}

double jb_request_start(void)
{
	return sapi_get_request_time();
}

static bool is_shadowed_by(const jb_shadow *shadows, const jb_ledger_entry *earlier)
{
	while (shadows && shadows->earlier != earlier) {
		shadows = shadows->next;
	}
	return shadows != NULL;
}

/* Unrelated jars often share the name of a resource, such as LICENSE, so those count only between namesakes. */
static jb_shadow *find_shadows(const jb_ledger *ledger, const jb_ledger_entry *entry)
{
	size_t count;
	const jb_inventory_item *items = jb_inventory_items(&entry->inventory, &count);
	jb_shadow *shadows = NULL;

	for (size_t i = 0; i < count; i++) {
		const jb_ledger_holder *holder = zend_hash_index_find_ptr(&ledger->holders, items[i].name_hash);
		if (!holder || holder->crc == items[i].crc || is_shadowed_by(shadows, holder->entry)) {
			continue;
		}
		jb_ledger_entry *earlier = holder->entry;
		bool is_namesake = jb_names_share_artifact(earlier->name, entry->name);
		if (items[i].is_class || is_namesake) {
			jb_shadow *shadow = pemalloc(sizeof(*shadow), true);
			*shadow = (jb_shadow){earlier, is_namesake || entry->stamp.changed > earlier->admitted_at, shadows};
			shadows = shadow;
		}
	}
	return shadows;
}

static void free_shadows(jb_shadow *shadows)
{
	while (shadows) {
		jb_shadow *next = shadows->next;
		free(shadows);
		shadows = next;
	}
}

static bool is_gone(jb_ledger *ledger, const jb_ledger_entry *original)
{
	for (const jb_ledger_entry *copy = original; copy; copy = copy->next_copy) {
		const jb_ledger_entry *present = jb_entry_find(ledger, copy->name, true, NULL);
		if (present && present->inventory.digest == original->inventory.digest) {
			return false;
		}
	}
	return true;
}

static bool check_shadows(admission *state, const jb_ledger_entry *entry, const jb_shadow *shadows)
{
	for (const jb_shadow *shadow = shadows; shadow; shadow = shadow->next) {
		const jb_ledger_entry *earlier = shadow->earlier;
		if (earlier->named_in == state->ledger->step) {
			continue;
		}
		if ((shadow->is_predecessor && earlier->named_at < jb_request_start()) || is_gone(state->ledger, earlier)) {
			return jb_fail(state->error, JB_ERROR_LINK, JB_HIDDEN_FORMAT, entry->name, earlier->path);
		}
	}
	return true;
}

static jb_ledger_entry *find_original(const jb_ledger *ledger, const jb_ledger_entry *entry)
{
	jb_ledger_entry *original = ledger->originals;

	while (original && original->inventory.digest != entry->inventory.digest) {
		original = original->next_original;
	}
	return original;
}

static void add_original(jb_ledger *ledger, jb_ledger_entry *entry, jb_shadow *shadows)
{
	size_t count;
	const jb_inventory_item *items = jb_inventory_items(&entry->inventory, &count);
	jb_ledger_holder *holders = safe_pemalloc(count, sizeof(*holders), 1, true);

	for (size_t i = 0; i < count; i++) {
		holders[i] = (jb_ledger_holder){entry, items[i].folded_hash, items[i].crc};
		zend_hash_index_add_ptr(&ledger->holders, items[i].name_hash, &holders[i]);
	}
	entry->holders = holders;
	entry->shadows = shadows;
	entry->admitted_at = jb_wall_nanoseconds();
	entry->next_original = ledger->originals;
	ledger->originals = entry;
}

static bool admit(admission *state, jb_ledger_entry *entry)
{
	jb_ledger_entry *original = entry->original ? entry->original : find_original(state->ledger, entry);
	jb_shadow *shadows = original ? original->shadows : find_shadows(state->ledger, entry);

	if (!check_shadows(state, entry, shadows)) {
		free_shadows(original ? NULL : shadows);
		return false;
	}
	if (!original) {
		add_original(state->ledger, entry, shadows);
		original = entry;
	} else if (!entry->original) {
		entry->next_copy = original->next_copy;
		original->next_copy = entry;
	}
	if (!entry->original) {
		entry->original = original;
		jb_bytes_free(&entry->inventory.items);
	}
	original->named_in = state->ledger->step;
	original->named_at = MAX(original->named_at, jb_request_start());
	return true;
}

static bool admit_all(void *context)
{
	admission *state = context;

	for (size_t i = 0; i < state->found->count; i++) {
		if (!admit(state, state->found->items[i].entry)) {
			state->found->count = i;
			return false;
		}
	}
	return true;
}

bool jb_ledger_admit(jb_ledger *ledger, jb_gathering *found, jb_error *error)
{
	admission state = {ledger, found, error};

	return found->count == 0 || jb_ledger_run(ledger, admit_all, &state);
}
