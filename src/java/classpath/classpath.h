/*
 * A growing list of jars, jmods and class folders, in which the first definition of a class wins. It lives on the
 * C heap, and may be used by one thread at a time. Classes are read when they are asked for, and not kept.
 */

#ifndef JB_JAVA_CLASSPATH_CLASSPATH_H
#define JB_JAVA_CLASSPATH_CLASSPATH_H

#include "java/definition.h"
#include "java/jar/jar.h"
#include "support/arena.h"

typedef struct {
	char *path;
	jb_jar *jar; /* NULL for a folder */
	const char *root; /* what the names of the jar's class entries start with */
	uint64_t versions; /* bit N is set if it has classes for Java N that are in use */
} jb_classpath_entry;

/* Starts as `{0}`. */
typedef struct {
	jb_classpath_entry *entries;
	uint32_t count;
	unsigned release; /* the Java release, below 64, for which a multi-release jar is read; with 0 it is a plain jar */
	HashTable positions; /* by path */
	bool (*allows)(const char *path, jb_error *error); /* if set, judges each file of a folder: it may be a link */
} jb_classpath;

/*
 * Adds a jar or folder, unless it is there already, which takes one hash look-up. The path is absolute, and the
 * caller has checked open_basedir. The result is good until the next addition; its jar, until the end.
 */
const jb_classpath_entry *jb_classpath_add(jb_classpath *classpath, const char *path, jb_error *error);

/*
 * These two take an internal name. For a class that is not there they return false or NULL and store no failure.
 * The first appends the class file; the second builds in `arena`, and fails for a file that holds another class.
 */
bool jb_classpath_read(jb_classpath *classpath, const char *name, jb_bytes *bytes, jb_error *error);
jb_class_definition *jb_classpath_define(jb_classpath *classpath, const char *name, jb_arena *arena, jb_error *error);

/* Likewise appends any file of one entry, by a relative path. With NULL for `bytes` it only tells whether there is one.
 */
bool jb_classpath_read_resource(const jb_classpath_entry *entry, const char *name, jb_bytes *bytes, jb_error *error);

/* Gets each class's internal name, NUL-terminated, once. It may read classes. Returning false ends the visit. */
typedef bool (*jb_class_name_visitor)(void *context, const char *name, size_t length);

void jb_classpath_visit(jb_classpath *classpath, jb_class_name_visitor visitor, void *context);

void jb_classpath_free(jb_classpath *classpath);

/* Appends a file, unless it is over JB_CLASS_SIZE_LIMIT. */
bool jb_class_read_from_file(const char *path, jb_bytes *bytes, jb_error *error);

/* Refuses a size over that limit. `container` may be NULL. */
bool jb_class_size_check(uint64_t size, const char *name, const char *container, jb_error *error);

#endif
