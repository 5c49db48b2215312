#include "inliner/output.h"

#include "inliner/staging.h"

#include <errno.h>

static bool is_in_place(const jb_container *container)
{
	return strcmp(container->path, container->output) == 0;
}

static bool is_within(const char *path, const char *folder)
{
	size_t length = strlen(folder);
	return strncmp(path, folder, length) == 0
		&& (!path[length] || IS_SLASH(path[length]) || IS_SLASH(folder[length - 1]));
}

static bool overlap(const char *one, const char *other)
{
	return is_within(one, other) || is_within(other, one);
}

static bool check_overlaps(const jb_containers *containers, const jb_container *input, jb_error *error)
{
	for (const jb_container *other = containers->first; other; other = other->next) {
		if (other->outermost != other || (other == input && is_in_place(input))) {
			continue;
		}
		if (is_within(other->path, input->output) || (other->output && is_within(input->output, other->path))) {
			return jb_fail(error, JB_ERROR_VALUE, "The output %s would overwrite or change %s, which is %s",
				input->output, other->path, other->output ? "an input" : "on the class path");
		}
		if (other != input && other->output && overlap(other->output, input->output)) {
			return jb_fail(error, JB_ERROR_VALUE, "%s and %s would both be written to %s", input->path, other->path,
				input->output);
		}
	}
	return true;
}

typedef struct {
	const jb_container *input;
	jb_error *error;
} output_survey;

static bool is_replaceable(void *context, const char *name, jb_file_kind kind)
{
	const output_survey *survey = context;
	char original[MAXPATHLEN];

	if (kind == JB_FILE_FOLDER) {
		return true;
	}
	snprintf(original, sizeof(original), "%s/%s", survey->input->path, name);
	return jb_file_kind_of(original) == JB_FILE_REGULAR
		|| jb_fail(survey->error, JB_ERROR_IO, "Cannot replace the folder %s: it holds %s, which %s does not",
			survey->input->output, name, survey->input->path);
}

static bool check_kind(const jb_container *input, jb_error *error)
{
	jb_file_kind kind = jb_file_kind_of(input->output);
	jb_file_kind wanted = input->jar ? JB_FILE_REGULAR : JB_FILE_FOLDER;
	bool named_as_jar = jb_slice_ends_with(jb_slice_of(input->output), JB_SLICE(".jar"));

	if (kind == JB_FILE_MISSING ? !input->jar && named_as_jar : kind != wanted) {
		return jb_fail(error, JB_ERROR_IO, "Cannot write %s: the output of %s must be a %s too", input->output,
			input->path, input->jar ? "regular file" : "folder");
	}
	return kind != JB_FILE_FOLDER || is_in_place(input)
		|| jb_folder_walk(input->output, is_replaceable, &(output_survey){input, error}, error);
}

bool jb_outputs_check(const jb_containers *containers, jb_error *error)
{
	for (const jb_container *input = containers->first; input; input = input->next) {
		if (jb_container_is_input(input) && !(check_overlaps(containers, input, error) && check_kind(input, error))) {
			return false;
		}
	}
	return true;
}

typedef struct {
	jb_arena *arena;
	jb_jar_packer packers[JB_MOST_WORKERS];
	const jb_container *packing;
	const jb_progress *progress;
	jb_error *error;
} output_work;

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
	bool changed = jb_stage_run("writing", container->entry_count, pack_entry, work, work->progress, work->error);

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

	if (!change_jar(work, input) || !jb_staging_create_file(input->staged, input->path, &file)) {
		return false;
	}
	bool saved = jb_jar_save(input->jar, &file, input->output, &input->size_after, work->error)
		&& (!is_in_place(input) || jb_file_sync(&file));
	jb_file_close(&file);
	return saved;
}

static bool stage_folder_entry(output_work *work, jb_container *input, size_t position)
{
	const jb_container_entry *entry = &input->entries[position];
	const char *original = jb_container_entry_path(input, position, work->arena);
	char path[MAXPATHLEN];

	if (is_in_place(input) && jb_staging_is_link(original)) {
		return jb_fail(work->error, JB_ERROR_IO, "Cannot replace %s in place: %s is a link", input->path, entry->name);
	}
	if (snprintf(path, sizeof(path), "%s/%s", input->staged, entry->name) >= (int) sizeof(path)) {
		errno = ENAMETOOLONG;
		return false;
	}
	if (entry->is_folder) {
		return jb_staging_create_folder(path, original);
	}
	return entry->removed || jb_staging_write(path, original, entry->replacement, &input->size_after, work->error);
}

static bool stage_folder(output_work *work, jb_container *input)
{
	bool staged = jb_staging_create_folder(input->staged, input->path);

	for (size_t i = 0; staged && i < input->entry_count; i++) {
		staged = stage_folder_entry(work, input, i)
			&& jb_progress_report(work->progress, "writing", i + 1, input->entry_count);
	}
	return staged;
}

static bool cannot_write(const jb_container *input, jb_error *error)
{
	return jb_fail(error, JB_ERROR_IO, "Cannot write %s: %s", input->output, strerror(errno));
}

static bool stage(output_work *work, jb_container *input)
{
	if (is_in_place(input) && !jb_container_is_changed(input)) {
		input->size_after = input->size_before;

		return true;
	}
	input->staged = jb_staging_prepare(input->output, work->arena);
	return (input->staged && (input->jar ? stage_jar(work, input) : stage_folder(work, input)))
		|| cannot_write(input, work->error);
}

bool jb_outputs_write(const jb_containers *containers, const jb_progress *progress, jb_error *error)
{
	output_work work = {.arena = &containers->program->arena, .progress = progress, .error = error};
	bool written = true;

	for (jb_container *input = containers->first; written && input; input = input->next) {
		written = !jb_container_is_input(input) || stage(&work, input);
	}
	for (const jb_container *input = containers->first; input; input = input->next) {
		if (input->staged) {
			written = written && (jb_staging_commit(input->staged, input->output) || cannot_write(input, error));
			jb_staging_remove(input->staged);
		}
	}
	for (size_t i = 0; i < JB_MOST_WORKERS; i++) {
		jb_jar_packer_free(&work.packers[i]);
	}
	return written;
}
