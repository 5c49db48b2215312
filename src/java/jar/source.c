#include "java/jar/source.h"

#include <errno.h>
#include <inttypes.h>

#define READ_WINDOW_SIZE ((size_t) 32 * 1024)
#define WRITE_WINDOW_SIZE ((size_t) 256 * 1024)

static bool window_holds(const jb_jar_window *window, uint64_t offset, size_t length)
{
	return offset >= window->start && offset + length <= window->start + window->bytes.length;
}

bool jb_jar_fetch(jb_jar *jar, uint64_t offset, void *bytes, size_t length)
{
	jb_jar_window *window = &jar->window;

	if (!length) {
		return true;
	}
	if (jar->memory) {
		memcpy(bytes, jar->memory + offset, length);
		return true;
	}
	if (length >= READ_WINDOW_SIZE) {
		return jb_file_read_at(&jar->file, offset, bytes, length);
	}
	if (!window_holds(window, offset, length)) {
		/* A reader that goes through in order earns a larger window than one that jumps about. */
		bool in_order = offset >= window->start && offset <= window->start + window->bytes.length + 1024;
		size_t size = (size_t) MIN(in_order ? READ_WINDOW_SIZE : MAX(length, 4096), jar->size - offset);
		window->start = offset;
		window->bytes.length = 0;
		if (!jb_file_read_at(&jar->file, offset, jb_bytes_extend(&window->bytes, size), size)) {
			window->bytes.length = 0;
			return false;
		}
	}
	memcpy(bytes, window->bytes.data + (offset - window->start), length);
	return true;
}

bool jb_jar_fetch_stated(jb_jar *jar, uint64_t offset, void *bytes, size_t length)
{
	if (offset > jar->size || length > jar->size - offset) {
		errno = EIO;
		return false;
	}
	return jb_jar_fetch(jar, offset, bytes, length);
}

bool jb_jar_output_flush(jb_jar_output *output)
{
	jb_jar_window *window = &output->window;

	if (!output->file) {
		return true;
	}
	bool written = jb_file_write_at(output->file, window->start, window->bytes.data, window->bytes.length);
	window->start = output->position;
	window->bytes.length = 0;
	return written;
}

bool jb_jar_output_write(jb_jar_output *output, const void *bytes, size_t length)
{
	jb_jar_window *window = &output->window;

	bool moves = !window_holds(window, output->position, 0) || window->bytes.length > WRITE_WINDOW_SIZE;
	if (moves && !jb_jar_output_flush(output)) {
		return false;
	}
	size_t at = (size_t) (output->position - window->start);
	if (at + length > window->bytes.length) {
		jb_bytes_extend(&window->bytes, at + length - window->bytes.length);
	}
	if (length) {
		memcpy(window->bytes.data + at, bytes, length);
	}
	output->position += length;
	output->size = MAX(output->size, output->position);
	return true;
}

static zip_int64_t refuse(jb_jar *jar, int code, int cause)
{
	zip_error_set(&jar->zip_error, code, cause);
	return -1;
}

static zip_int64_t serve_writing(jb_jar *jar, void *data, zip_uint64_t length, zip_source_cmd_t command)
{
	jb_jar_output *output = &jar->output;

	switch (command) {
		case ZIP_SOURCE_BEGIN_WRITE:
		case ZIP_SOURCE_COMMIT_WRITE:
		case ZIP_SOURCE_ROLLBACK_WRITE:
			return 0;
		case ZIP_SOURCE_WRITE:
			return jb_jar_output_write(output, data, length) ? (zip_int64_t) length : refuse(jar, ZIP_ER_WRITE, errno);
		case ZIP_SOURCE_TELL_WRITE:
			return (zip_int64_t) (output->position - jar->origin);
		case ZIP_SOURCE_SEEK_WRITE: {
			zip_int64_t position = zip_source_seek_compute_offset(
				output->position - jar->origin, output->size - jar->origin, data, length, &jar->zip_error);
			if (position < 0) {
				return -1;
			}
			output->position = jar->origin + (uint64_t) position;
			return 0;
		}
		default:
			return refuse(jar, ZIP_ER_OPNOTSUPP, 0);
	}
}

static zip_int64_t serve(void *context, void *data, zip_uint64_t length, zip_source_cmd_t command)
{
	jb_jar *jar = context;
	uint64_t size = jar->size - jar->origin;

	switch (command) {
		case ZIP_SOURCE_SUPPORTS:
			return ZIP_SOURCE_SUPPORTS_WRITABLE;
		case ZIP_SOURCE_OPEN:
			jar->position = 0;
			return 0;
		case ZIP_SOURCE_CLOSE:
		case ZIP_SOURCE_FREE:
			return 0;
		case ZIP_SOURCE_READ:
			length = MIN(length, size - jar->position);
			if (!jb_jar_fetch(jar, jar->origin + jar->position, data, length)) {
				return refuse(jar, ZIP_ER_READ, errno);
			}
			jar->position += length;
			return (zip_int64_t) length;
		case ZIP_SOURCE_TELL:
			return (zip_int64_t) jar->position;
		case ZIP_SOURCE_SEEK: {
			zip_int64_t position = zip_source_seek_compute_offset(jar->position, size, data, length, &jar->zip_error);
			if (position < 0) {
				return refuse(jar, ZIP_ER_EOF, 0);
			}
			jar->position = (uint64_t) position;
			return 0;
		}
		case ZIP_SOURCE_STAT: {
			zip_stat_t *status = data;
			status->size = size;
			status->valid |= ZIP_STAT_SIZE;
			return sizeof(*status);
		}
		case ZIP_SOURCE_ERROR:
			return zip_error_to_data(&jar->zip_error, data, length);
		default:
			return serve_writing(jar, data, length, command);
	}
}

bool jb_jar_attach(jb_jar *jar, jb_error *error)
{
	zip_error_t cause;
	zip_error_init(&cause);
	zip_source_t *source = zip_source_function_create(serve, jar, &cause);
	jar->zip = source ? zip_open_from_source(source, 0, &cause) : NULL;
	if (!jar->zip) {
		jb_fail(error, JB_ERROR_FORMAT, "Bad archive %s at offset %" PRIu64 ": its directory is damaged (%s)",
			jar->path, jar->directory, zip_error_strerror(&cause));
		zip_source_free(source);
	}
	zip_error_fini(&cause);
	return jar->zip != NULL;
}
