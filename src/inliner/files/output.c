#include "inliner/files/output.h"

#include "inliner/files/copies.h"
#include "inliner/files/transaction.h"
#include "support/stop_signals.h"

#include <errno.h>

typedef struct {
	jb_arena *arena;
	jb_transaction transaction;
	jb_jar_packer packers[JB_MOST_WORKERS];
	const jb_container *packing;
	jb_progress progress; /* the caller's, but it also stops for a signal */
	jb_error *error;
} output_work;

static bool report_unless_stopped(void *callers, const char *stage, size_t done, size_t total)
{
	return jb_progress_report(callers, stage, done, total) && !jb_stop_signal_came();
}

static bool cannot_write(const output_work *work, const char *path)
{
	return jb_fail(
		work->error, JB_ERROR_IO, "Cannot write %s: %s", path, strerror(jb_stop_signal_came() ? EINTR : errno));
}

static bool pack_entry(void *context, size_t item, size_t worker, jb_error *error)
{
	output_work *work = context;
	jb_container_entry *entry = &work->packing->entries[item];

	if (entry->replacement.bytes) {
		jb_jar_pack(&work->packers[worker], entry->replacement, entry->is_deflated, &entry->packed);
	}
	return true;
}

static bool change_jar(output_work *work, const jb_container *container)
{
	for (size_t i = 0; i < container->entry_count; i++) {
		jb_container_entry *entry = &container->entries[i];
		if (entry->nested && jb_container_is_changed(entry->nested)
			&& !(change_jar(work, entry->nested)
				&& jb_jar_save_bytes(entry->nested->jar, &entry->replacement, work->error))) {
			return false;
		}
	}
	work->packing = container;
	bool changed = jb_stage_run("writing", container->entry_count, pack_entry, work, &work->progress, work->error);

	for (size_t i = 0; changed && i < container->entry_count; i++) {
		jb_container_entry *entry = &container->entries[i];
		if (entry->removed) {
			changed = jb_jar_remove(container->jar, i, work->error);
		} else if (entry->replacement.bytes) {
			changed = jb_jar_replace(container->jar, i, &entry->packed, work->error);
		}
	}
	return changed;
}

static bool write_jar(output_work *work, jb_container *input)
{
	jb_file file;

	if (!change_jar(work, input)) {
		return false;
	}
	const char *draft = jb_transaction_add_file(&work->transaction, input->output, input->path, &file);
	if (!draft) {
		return false;
	}
	bool saved = jb_jar_save(input->jar, &file, draft, input->output, &input->size_after, work->error)
		&& (!jb_container_is_in_place(input) || jb_file_sync(&file));
	jb_transaction_close_file(&work->transaction, &file);
	return saved;
}

/* Where one entry of a class folder comes from and goes to. */
typedef struct {
	const jb_container_entry *entry;
	const char *original;
	char target[MAXPATHLEN];
	bool is_in_draft; /* the folder is new, and is one draft as a whole */
} folder_entry;

static bool write_file(output_work *work, const folder_entry *each, uint64_t *size)
{
	jb_slice bytes = each->entry->replacement;
	const char *path = each->target;
	jb_file file;
	bool written;

	if (!each->is_in_draft) {
		path = jb_transaction_add_file(&work->transaction, path, each->original, &file);
	}
	if (!path || (each->is_in_draft && !jb_copy_create_file(path, each->original, &file))) {
		return false;
	}
	if (bytes.bytes) {
		*size = bytes.length;
		written = jb_file_write_at(&file, 0, bytes.bytes, bytes.length);
	} else {
		written = jb_copy_content(each->original, &file, size) && jb_copy_time(each->original, path);
	}
	if (each->is_in_draft) {
		jb_file_close(&file);
	} else {
		jb_transaction_close_file(&work->transaction, &file);
	}
	return written;
}

static bool write_entry(output_work *work, const folder_entry *each, uint64_t *size)
{
	if (each->entry->is_folder) {
		return each->is_in_draft ? jb_copy_create_folder(each->target, each->original)
								 : jb_transaction_provide_folder(&work->transaction, each->target, each->original);
	}
	if (each->entry->removed) {
		return each->is_in_draft || jb_transaction_add_removal(&work->transaction, each->target);
	}
	return write_file(work, each, size);
}

/* Only what changes is touched. */
static bool write_entry_in_place(output_work *work, const jb_container *input, const folder_entry *each, uint64_t *size)
{
	const jb_container_entry *entry = each->entry;
	zend_stat_t status;

	if (VCWD_LSTAT(each->original, &status) != 0) {
		return false;
	}
	if (jb_status_is_link(&status)) {
		return jb_fail(work->error, JB_ERROR_IO, "Cannot replace %s in place: %s is a link", input->path, entry->name);
	}
	if (entry->removed || entry->replacement.bytes) {
		return write_entry(work, each, size);
	}
	*size = entry->is_folder ? 0 : (uint64_t) status.st_size;
	return true;
}

static bool write_folder_entry(output_work *work, jb_container *input, size_t position, const char *folder)
{
	folder_entry each;
	uint64_t size = 0;

	each.entry = &input->entries[position];
	each.original = jb_container_entry_path(input, position, work->arena);
	each.is_in_draft = folder != input->output;
	if (snprintf(each.target, sizeof(each.target), "%s/%s", folder, each.entry->name) >= (int) sizeof(each.target)) {
		errno = ENAMETOOLONG;
		return false;
	}
	bool written = jb_container_is_in_place(input) ? write_entry_in_place(work, input, &each, &size)
												   : write_entry(work, &each, &size);
	input->size_after += size;
	return written || cannot_write(work, each.is_in_draft ? input->output : each.target);
}

/* A folder that exists is changed file by file, so that it stays the folder that shells and watchers have open. */
static bool write_folder(output_work *work, jb_container *input)
{
	const char *folder = input->output;

	if (jb_file_kind_of(folder) == JB_FILE_MISSING) {
		folder = jb_transaction_add_folder(&work->transaction, folder, input->path);
	}
	bool written = folder != NULL;
	for (size_t i = 0; written && i < input->entry_count; i++) {
		written = write_folder_entry(work, input, i, folder)
			&& jb_progress_report(&work->progress, "writing", i + 1, input->entry_count);
	}
	return written;
}

static bool write_output(output_work *work, jb_container *input)
{
	if (jb_container_is_in_place(input) && !jb_container_is_changed(input)) {
		input->size_after = input->size_before;
		return true;
	}
	bool written = jb_transaction_provide_parent(&work->transaction, input->output)
		&& (input->jar ? write_jar(work, input) : write_folder(work, input));
	return (written && !jb_stop_signal_came()) || cannot_write(work, input->output);
}

bool jb_outputs_write(const jb_containers *containers, const jb_progress *progress, jb_error *error)
{
	jb_progress callers = *progress;
	jb_arena *arena = &containers->program->arena;
	output_work work = {
		.arena = arena,
		.transaction.arena = arena,
		.progress = {report_unless_stopped, &callers},
		.error = error,
	};
	bool written = true;

	jb_stop_signals_hold();
	for (jb_container *input = containers->first; written && input; input = input->next) {
		written = !jb_container_is_input(input) || write_output(&work, input);
	}
	written = written && jb_transaction_commit(&work.transaction, error);
	jb_transaction_end(&work.transaction);
	jb_stop_signals_release();

	for (size_t i = 0; i < JB_MOST_WORKERS; i++) {
		jb_jar_packer_free(&work.packers[i]);
	}
	return written;
}
