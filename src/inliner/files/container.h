/* A container is a jar, AAR or class folder. It lists the entries, and holds their replacements until writing. */

#ifndef JB_INLINER_FILES_CONTAINER_H
#define JB_INLINER_FILES_CONTAINER_H

#include "inliner/program/program.h"
#include "inliner/program/stage.h"
#include "java/jar/writer.h"

/* The most that the classes and nested jars of the inputs and the class path may inflate to, all together. */
#define JB_INLINER_INFLATION_LIMIT ((uint64_t) 1 << 30)

typedef struct {
	const char *name;
	bool is_folder;
	bool removed;
	jb_slice replacement; /* its bytes are NULL while the entry is unchanged */
	bool is_deflated;
	jb_jar_content packed; /* the replacement, on its way into the jar */
	jb_container *nested; /* a jar in an AAR */
} jb_container_entry;

struct jb_container {
	const char *path; /* `a.aar!/classes.jar` for a nested one */
	const char *output; /* NULL on the class path */
	jb_container *outermost;
	jb_container *next; /* in a list of all, the nested ones too */
	jb_jar *jar; /* NULL for a folder */
	jb_bytes content; /* of a nested jar */
	jb_container_entry *entries;
	size_t entry_count;

	/* Of an outermost input, for the report. */
	uint32_t changed_classes;
	uint64_t size_before;
	uint64_t size_after;
	bool signature_stripped;
};

/* Starts with `program` set. Ends with jb_containers_free(), before the program does. */
typedef struct {
	jb_program *program;
	jb_container *first;
	jb_container *last;
	uint64_t inflated;
} jb_containers;

/* Lists the entries, and reads only nested jars. The path is absolute; an input has an output. */
bool jb_containers_open(jb_containers *containers, const char *path, const char *output, jb_error *error);

void jb_containers_free(jb_containers *containers);

/* Appends an entry's original bytes. */
bool jb_container_read(const jb_container *container, size_t entry, jb_bytes *bytes, jb_error *error);

/* `path/entry` for a folder, `path!/entry` for a jar. */
const char *jb_container_entry_path(const jb_container *container, size_t entry, jb_arena *arena);

/* Not on the class path, nor within another. */
static inline bool jb_container_is_input(const jb_container *container)
{
	return container->output && container->outermost == container;
}

static inline bool jb_container_is_in_place(const jb_container *input)
{
	return strcmp(input->path, input->output) == 0;
}

bool jb_container_is_changed(const jb_container *container);
bool jb_container_entry_is_class(const jb_container_entry *entry);

/* Adds each class to the containers' program, as a unit. */
bool jb_containers_read(const jb_containers *containers, const jb_progress *progress, jb_error *error);

/* Refuses a signed input or, with `strip`, has its signature files and its manifest's digests left out. */
bool jb_jar_signature_check(jb_container *container, bool strip, jb_arena *arena, jb_error *error);

#endif
