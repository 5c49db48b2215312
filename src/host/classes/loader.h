/*
 * Where classes come from: the JDK's table and the host's part of the JDK, then the class path, read lazily;
 * declarations; DefineClass; and, for what is none of these, stand-ins. A definition that comes later completes a
 * stand-in in place.
 */

#ifndef JB_HOST_CLASSES_LOADER_H
#define JB_HOST_CLASSES_LOADER_H

#include "host/classes/class.h"
#include "java/classpath/classpath.h"

extern jb_classpath jb_host_classpath;

/* Gives a JDK class that has just been loaded its built-in members. They use all of the host, this folder included. */
typedef void (*jb_builtin_installer)(jb_class *class);

/* Loads the classes of jb_core. */
void jb_classes_start(jb_builtin_installer installer);

bool jb_is_jdk_class(const char *name);

/* One that only the JDK's own code may use. */
bool jb_is_private_jdk_class(const char *name);

/* A class that the host itself names. If it has none, that is a stand-in. */
jb_class *jb_jdk_class_named(const char *name);

/* Likewise for the JDK's code, which may also name an array class. */
jb_class *jb_class_load_for_jdk(const char *name);

/*
 * Finds a class or array class by internal name. Without `invent` it returns NULL, and stores no failure, if there is
 * none.
 */
jb_class *jb_class_load(const char *name, bool invent, jb_error *error);

/* The class of the type that a valid descriptor starts with. */
jb_class *jb_class_of_type(const char *type, bool invent, jb_error *error);
jb_class *jb_class_of_type_if_known(const char *type);

/* Adds a jar or folder by its absolute path. */
bool jb_class_path_add(const char *path, jb_error *error);

/* Defines classes, all or nothing. Each is new, a stand-in, or the JDK's; they may refer to one another. */
bool jb_classes_define(const jb_class_definition *definitions, uint32_t count, jb_origin origin, jb_error *error);

/* Adds to a stored failure the known name that is nearest to an internal name. Returns false if none is near. */
bool jb_class_suggest(const char *name, jb_error *error);

#endif
