#include "java/jar/times.h"

#include "java/jar/directory.h"
#include "java/jar/source.h"
#include "main/php_reentrancy.h"

typedef struct {
	size_t entry; /* in the saved jar */
	uint16_t clock;
	uint16_t date;
} time_note;

static bool survives(const jb_jar_record *record, time_t converted)
{
	struct tm local;

	if (!php_localtime_r(&converted, &local)) {
		return false;
	}
	int clock = local.tm_hour * 2048 + local.tm_min * 32 + local.tm_sec / 2;
	int date = (local.tm_year - 80) * 512 + (local.tm_mon + 1) * 32 + local.tm_mday;
	return clock == record->clock && date == record->date;
}

bool jb_jar_times_note(jb_jar *jar, jb_bytes *notes)
{
	jb_jar_walk walk;
	jb_jar_record record;
	bool read = jb_jar_walk_begin(jar, &walk);
	size_t kept = 0;

	for (size_t i = 0; i < jb_jar_count(jar) && jb_jar_walk_next(&walk, &record); i++) {
		bool is_removed = !zip_get_name(jar->zip, i, ZIP_FL_ENC_RAW);

		if (!is_removed && !survives(&record, jb_jar_status(jar, i).mtime)) {
			time_note note = {kept, record.clock, record.date};
			jb_write(notes, &note, sizeof(note));
		}
		kept += !is_removed;
	}
	jb_jar_walk_end(&walk);
	return read;
}

static bool write_time(jb_jar_output *output, uint64_t offset, const time_note *note)
{
	uint8_t bytes[] = {note->clock & 0xFF, note->clock >> 8, note->date & 0xFF, note->date >> 8};

	output->position = offset;
	return jb_jar_output_write(output, bytes, sizeof(bytes));
}

bool jb_jar_times_restore(jb_jar *jar, jb_jar *saved, const jb_bytes *notes)
{
	const time_note *note = (const time_note *) notes->data;
	const time_note *end = note + notes->length / sizeof(*note);
	jb_jar_walk walk;
	jb_jar_record record;
	bool restored = jb_jar_walk_begin(saved, &walk);

	for (size_t i = 0; restored && note < end && jb_jar_walk_next(&walk, &record); i++) {
		if (i == note->entry) {
			restored = write_time(&jar->output, record.header + JB_HEADER_TIME_AT, note)
				&& write_time(&jar->output, record.at + JB_RECORD_TIME_AT, note);
			note++;
		}
	}
	jb_jar_walk_end(&walk);
	return restored && jb_jar_output_flush(&jar->output);
}
