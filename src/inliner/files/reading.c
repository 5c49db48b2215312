/* Inflates and parses the containers' classes, on all processors. */

#include "inliner/files/container.h"

#include "support/thread.h"

typedef struct {
	jb_jar_unpacker unpacker;
	jb_jar_content batch[JB_STAGE_BATCH];
} class_reader;

typedef struct {
	jb_program *program;
	class_reader readers[JB_MOST_WORKERS];
} program_reading;

/* A jar serves one thread at a time. Taking the lock for each class would have them wait far more often. */
static jb_mutex jar_lock = JB_MUTEX_INITIALIZER;

static bool fetch_batch(class_reader *reader, const jb_unit_list *all, size_t first, jb_error *error)
{
	bool fetched = true;

	jb_mutex_lock(&jar_lock);
	for (size_t i = 0; fetched && i < JB_STAGE_BATCH && first + i < all->count; i++) {
		const jb_unit *unit = all->units[first + i];
		jb_jar *jar = unit->container->jar;
		fetched = !jar || jb_jar_read_packed(jar, unit->entry, &reader->batch[i], error);
	}
	jb_mutex_unlock(&jar_lock);
	return fetched;
}

static bool read_bytes(class_reader *reader, const jb_jar_content *content, jb_unit *unit, jb_error *error)
{
	if (!unit->container->jar) {
		return jb_container_read(unit->container, unit->entry, &unit->bytes, error);
	}
	const char *fault = jb_jar_unpack(&reader->unpacker, content, &unit->bytes);
	if (fault) {
		jb_mutex_lock(&jar_lock);
		jb_jar_fail(unit->container->jar, unit->entry, fault, error);
		jb_mutex_unlock(&jar_lock);
	}
	return !fault;
}

static bool read_class(void *context, size_t item, size_t worker, jb_error *error)
{
	program_reading *reading = context;
	class_reader *reader = &reading->readers[worker];
	jb_unit *unit = reading->program->all.units[item];
	jb_arena *arena = &reading->program->worker_arenas[worker];
	const char *path = jb_container_entry_path(unit->container, unit->entry, arena);
	size_t position = item % JB_STAGE_BATCH;

	if (position == 0 && !fetch_batch(reader, &reading->program->all, item, error)) {
		return false;
	}
	if (!read_bytes(reader, &reader->batch[position], unit, error)
		|| !jb_class_file_parse(&unit->file, jb_bytes_slice(&unit->bytes), path, arena, error)) {
		return false;
	}
	jb_class_file_sort_members(&unit->file, arena);
	return true;
}

static void add_units(jb_program *program, jb_container *container)
{
	for (size_t i = 0; i < container->entry_count; i++) {
		if (jb_container_entry_is_class(&container->entries[i])) {
			jb_unit *unit = JB_ARENA_NEW(&program->arena, jb_unit, 1);
			unit->origin = container->output ? JB_UNIT_INPUT : JB_UNIT_CLASSPATH;
			unit->container = container;
			unit->entry = i;
			jb_unit_list_add(&program->all, unit);
		}
	}
}

bool jb_containers_read(const jb_containers *containers, const jb_progress *progress, jb_error *error)
{
	jb_program *program = containers->program;

	for (jb_container *container = containers->first; container; container = container->next) {
		add_units(program, container);
	}
	program_reading reading = {.program = program};
	bool read = jb_stage_run("reading", program->all.count, read_class, &reading, progress, error);

	for (size_t i = 0; i < JB_MOST_WORKERS; i++) {
		jb_jar_unpacker_free(&reading.readers[i].unpacker);
		for (size_t j = 0; j < JB_STAGE_BATCH; j++) {
			jb_bytes_free(&reading.readers[i].batch[j].bytes);
		}
	}
	return read;
}
