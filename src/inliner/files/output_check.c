#include "inliner/files/output.h"

#include "inliner/files/copies.h"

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
		if (other->outermost != other || (other == input && jb_container_is_in_place(input))) {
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
	const jb_container *input = survey->input;
	char path[MAXPATHLEN];

	/* Writing through a link would change files outside the folder. */
	snprintf(path, sizeof(path), "%s/%s", input->output, name);
	if (jb_path_is_link(path)) {
		return jb_fail(survey->error, JB_ERROR_IO, "Cannot replace the folder %s: %s is a link", input->output, name);
	}
	snprintf(path, sizeof(path), "%s/%s", input->path, name);
	return kind == JB_FILE_FOLDER || jb_file_kind_of(path) == JB_FILE_REGULAR
		|| jb_fail(survey->error, JB_ERROR_IO, "Cannot replace the folder %s: it holds %s, which %s does not",
			input->output, name, input->path);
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
	return kind != JB_FILE_FOLDER || jb_container_is_in_place(input)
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
