#include "inliner/files/output.h"

#include "inliner/files/copies.h"
#include "inliner/files/transaction.h"
#include "support/stop_signals.h"

#include <errno.h>

typedef struct {
	jb_arena *arena;
	jb_staging staging;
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

static bool stage_jar(output_work *work, jb_container *input)
{
	jb_file file;

	if (!change_jar(work, input)) {
		return false;
	}
	const char *staged = jb_staging_add_file(&work->staging, input->output, input->path, &file);
	if (!staged) {
		return false;
	}
	bool saved = jb_jar_save(input->jar, &file, staged, input->output, &input->size_after, work->error)
		&& (!jb_container_is_in_place(input) || jb_file_sync(&file));
	jb_staging_close_file(&work->staging, &file);
	return saved;
}

/* Where one entry of a class folder comes from and goes to. */
typedef struct {
	const jb_container_entry *entry;
	const char *original;
	char target[MAXPATHLEN];
	bool is_hidden; /* the target is in a folder that is itself staged */
} folder_entry;

static bool fill_file(const folder_entry *each, const char *path, const jb_file *file, uint64_t *size)
{
	jb_slice bytes = each->entry->replacement;

	if (!bytes.bytes) {
		return jb_copy_content(each->original, file, size) && jb_copy_time(each->original, path);
	}
	*size = bytes.length;
	return jb_file_write_at(file, 0, bytes.bytes, bytes.length);
}

static bool write_hidden_file(const folder_entry *each, uint64_t *size)
{
	jb_file file;

	if (!jb_copy_create_file(each->target, each->original, &file)) {
		return false;
	}
	bool filled = fill_file(each, each->target, &file, size);
	jb_file_close(&file);
	return filled;
}

static bool stage_file(output_work *work, const folder_entry *each, uint64_t *size)
{
	jb_file file;
	const char *staged = jb_staging_add_file(&work->staging, each->target, each->original, &file);

	if (!staged) {
		return false;
	}
	bool filled = fill_file(each, staged, &file, size);
	jb_staging_close_file(&work->staging, &file);
	return filled;
}

static bool stage_entry(output_work *work, const folder_entry *each, uint64_t *size)
{
	if (each->entry->is_folder) {
		return each->is_hidden ? jb_copy_create_folder(each->target, each->original)
							   : jb_staging_provide_folder(&work->staging, each->target, each->original);
	}
	if (each->entry->removed) {
		return each->is_hidden || jb_staging_add_removal(&work->staging, each->target);
	}
	return each->is_hidden ? write_hidden_file(each, size) : stage_file(work, each, size);
}

/* Only what changes is touched. */
static bool stage_entry_in_place(output_work *work, const jb_container *input, const folder_entry *each, uint64_t *size)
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
		return stage_entry(work, each, size);
	}
	*size = entry->is_folder ? 0 : (uint64_t) status.st_size;
	return true;
}

static bool stage_folder_entry(output_work *work, jb_container *input, size_t position, const char *folder)
{
	folder_entry each;
	uint64_t size = 0;

	each.entry = &input->entries[position];
	each.original = jb_container_entry_path(input, position, work->arena);
	each.is_hidden = folder != input->output;
	if (snprintf(each.target, sizeof(each.target), "%s/%s", folder, each.entry->name) >= (int) sizeof(each.target)) {
		errno = ENAMETOOLONG;
		return false;
	}
	bool staged = jb_container_is_in_place(input) ? stage_entry_in_place(work, input, &each, &size)
												  : stage_entry(work, &each, &size);
	input->size_after += size;
	return staged || cannot_write(work, each.is_hidden ? input->output : each.target);
}

/* A folder that exists is changed file by file, so that it stays the folder that shells and watchers have open. */
static bool stage_folder(output_work *work, jb_container *input)
{
	const char *folder = input->output;

	if (jb_file_kind_of(folder) == JB_FILE_MISSING) {
		folder = jb_staging_add_folder(&work->staging, folder, input->path);
	}
	bool staged = folder != NULL;
	for (size_t i = 0; staged && i < input->entry_count; i++) {
		staged = stage_folder_entry(work, input, i, folder)
			&& jb_progress_report(&work->progress, "writing", i + 1, input->entry_count);
	}
	return staged;
}

static bool stage(output_work *work, jb_container *input)
{
	if (jb_container_is_in_place(input) && !jb_container_is_changed(input)) {
		input->size_after = input->size_before;
		return true;
	}
	bool staged = jb_staging_provide_parent(&work->staging, input->output)
		&& (input->jar ? stage_jar(work, input) : stage_folder(work, input));
	return (staged && !jb_stop_signal_came()) || cannot_write(work, input->output);
}

bool jb_outputs_write(const jb_containers *containers, const jb_progress *progress, jb_error *error)
{
	jb_progress callers = *progress;
	jb_arena *arena = &containers->program->arena;
	output_work work = {
		.arena = arena,
		.staging.arena = arena,
		.progress = {report_unless_stopped, &callers},
		.error = error,
	};
	bool written = true;

	jb_stop_signals_hold();
	for (jb_container *input = containers->first; written && input; input = input->next) {
		written = !jb_container_is_input(input) || stage(&work, input);
	}
	written = written && jb_staging_commit(&work.staging, error);
	jb_staging_end(&work.staging);
	jb_stop_signals_release();

	for (size_t i = 0; i < JB_MOST_WORKERS; i++) {
		jb_jar_packer_free(&work.packers[i]);
	}
	return written;
}
