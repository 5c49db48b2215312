#include "java/jar_times.h"

#include "java/jar_source.h"
#include "main/php_reentrancy.h"

#include <errno.h>

/* An entry's header, its record in the directory, and that record's Zip64 field (APPNOTE.TXT 4.3.7, 4.3.12, 4.5.3). */
enum {
	HEADER_TIME_AT = 10,
	RECORD_TIME_AT = 12,
	RECORD_PACKED_SIZE_AT = 20,
	RECORD_UNPACKED_SIZE_AT = 24,
	RECORD_NAME_LENGTH_AT = 28,
	RECORD_EXTRA_LENGTH_AT = 30,
	RECORD_COMMENT_LENGTH_AT = 32,
	RECORD_OFFSET_AT = 42,
	RECORD_SIZE = 46,
	TIME_SIZE = 4,
	FIELD_HEADER_SIZE = 4,
	ZIP64_FIELD = 1,
};

typedef struct {
	size_t entry; /* in the saved jar */
	uint8_t time[TIME_SIZE];
} time_note;

typedef struct {
	uint64_t at;
	uint8_t bytes[RECORD_SIZE];
} directory_record;

static uint64_t number_at(const uint8_t *bytes, size_t size)
{
	uint64_t number = 0;

	for (size_t i = 0; i < size; i++) {
		number |= (uint64_t) bytes[i] << (8 * i);
	}
	return number;
}

static bool fetch(jb_jar *jar, uint64_t offset, uint8_t *bytes, size_t length)
{
	if (offset > jar->size || length > jar->size - offset) {
		errno = EIO;
		return false;
	}
	return jb_jar_fetch(jar, offset, bytes, length);
}

static uint64_t extra_fields_start(const directory_record *record)
{
	return record->at + RECORD_SIZE + number_at(record->bytes + RECORD_NAME_LENGTH_AT, 2);
}

static uint64_t extra_fields_end(const directory_record *record)
{
	return extra_fields_start(record) + number_at(record->bytes + RECORD_EXTRA_LENGTH_AT, 2);
}

/* Entries are read in order: `record` holds the one before. */
static bool read_record(jb_jar *jar, size_t entry, directory_record *record)
{
	record->at =
		entry ? extra_fields_end(record) + number_at(record->bytes + RECORD_COMMENT_LENGTH_AT, 2) : jar->directory;
	return fetch(jar, record->at, record->bytes, RECORD_SIZE);
}

static bool survives(const uint8_t *stated, time_t converted)
{
	struct tm local;

	if (!php_localtime_r(&converted, &local)) {
		return false;
	}
	int clock = local.tm_hour * 2048 + local.tm_min * 32 + local.tm_sec / 2;
	int date = (local.tm_year - 80) * 512 + (local.tm_mon + 1) * 32 + local.tm_mday;
	return clock == (int) number_at(stated, 2) && date == (int) number_at(stated + 2, 2);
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
		memcpy(note.time, record.bytes + RECORD_TIME_AT, TIME_SIZE);
		if (!is_removed && !survives(note.time, jb_jar_status(jar, i).mtime)) {
			jb_write(notes, &note, sizeof(note));
		}
		note.entry += !is_removed;
	}
	return true;
}

static bool is_in_zip64_field(const directory_record *record, size_t number)
{
	return number_at(record->bytes + number, 4) == UINT32_MAX;
}

/* Those of the two sizes and the offset that are too large for the record are in its Zip64 field, in that order. */
static bool find_header(jb_jar *jar, const directory_record *record, uint64_t *offset)
{
	uint64_t at = extra_fields_start(record);
	uint8_t bytes[8];

	*offset = number_at(record->bytes + RECORD_OFFSET_AT, 4);
	while (is_in_zip64_field(record, RECORD_OFFSET_AT) && at < extra_fields_end(record)) {
		if (!fetch(jar, at, bytes, FIELD_HEADER_SIZE)) {
			return false;
		}
		at += FIELD_HEADER_SIZE;
		if (number_at(bytes, 2) == ZIP64_FIELD) {
			at += is_in_zip64_field(record, RECORD_UNPACKED_SIZE_AT) ? sizeof(bytes) : 0;
			at += is_in_zip64_field(record, RECORD_PACKED_SIZE_AT) ? sizeof(bytes) : 0;
			bool found = fetch(jar, at, bytes, sizeof(bytes));
			*offset = number_at(bytes, sizeof(bytes));
			return found;
		}
		at += number_at(bytes + 2, 2);
	}
	return true;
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
			|| !write_time(&jar->output, saved->origin + header + HEADER_TIME_AT, note)
			|| !write_time(&jar->output, record.at + RECORD_TIME_AT, note)) {
			return false;
		}
		note++;
	}
	return jb_jar_output_flush(&jar->output);
}
