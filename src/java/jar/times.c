#include "java/jar/times.h"

#include "java/jar/source.h"
#include "main/php_reentrancy.h"
#include "java/jar/record.h"

#define TIME_SIZE 4

typedef struct {
	size_t entry; /* in the saved jar */
	uint8_t time[TIME_SIZE];
} time_note;

typedef struct {
	uint64_t at;
	uint8_t bytes[JB_RECORD_FIXED_SIZE];
} directory_record;

/* Entries are read in order: `record` holds the one before. */
static bool read_record(jb_jar *jar, size_t entry, directory_record *record)
{
	record->at = entry ? record->at + jb_jar_record_size(record->bytes) : jar->directory;
	return jb_jar_fetch_stated(jar, record->at, record->bytes, sizeof(record->bytes));
}

static bool survives(const uint8_t *stated, time_t converted)
{
	struct tm local;

	if (!php_localtime_r(&converted, &local)) {
		return false;
	}
	int clock = local.tm_hour * 2048 + local.tm_min * 32 + local.tm_sec / 2;
	int date = (local.tm_year - 80) * 512 + (local.tm_mon + 1) * 32 + local.tm_mday;
	return clock == (int) jb_little_endian(stated, 2) && date == (int) jb_little_endian(stated + 2, 2);
}

bool jb_jar_times_note(jb_jar *jar, jb_bytes *notes)
{
	directory_record record = {0};
	time_note note = {0};

	for (size_t i = 0; i < jb_jar_count(jar); i++) {
		if (!read_record(jar, i, &record)) {
			return false;
		}
		bool is_removed = !zip_get_name(jar->zip, i, ZIP_FL_ENC_RAW);
		memcpy(note.time, record.bytes + JB_RECORD_TIME_AT, TIME_SIZE);
		if (!is_removed && !survives(note.time, jb_jar_status(jar, i).mtime)) {
			jb_write(notes, &note, sizeof(note));
		}
		note.entry += !is_removed;
	}
	return true;
}

static bool find_header(jb_jar *jar, const directory_record *record, uint64_t *offset)
{
	size_t size = jb_jar_record_size(record->bytes);
	jb_bytes whole = {0};
	bool found = jb_jar_fetch_stated(jar, record->at, jb_bytes_extend(&whole, size), size);

	*offset = found ? jb_jar_record_extent(whole.data).offset : 0;
	jb_bytes_free(&whole);
	return found;
}

static bool write_time(jb_jar_output *output, uint64_t offset, const time_note *note)
{
	output->position = offset;
	return jb_jar_output_write(output, note->time, TIME_SIZE);
}

bool jb_jar_times_restore(jb_jar *jar, jb_jar *saved, const jb_bytes *notes)
{
	const time_note *note = (const time_note *) notes->data;
	const time_note *end = note + notes->length / sizeof(*note);
	directory_record record = {0};
	uint64_t header;

	for (size_t i = 0; note < end; i++) {
		if (!read_record(saved, i, &record)) {
			return false;
		}
		if (i != note->entry) {
			continue;
		}
		if (!find_header(saved, &record, &header)
			|| !write_time(&jar->output, saved->origin + header + JB_HEADER_TIME_AT, note)
			|| !write_time(&jar->output, record.at + JB_RECORD_TIME_AT, note)) {
			return false;
		}
		note++;
	}
	return jb_jar_output_flush(&jar->output);
}
