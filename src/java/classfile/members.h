/* Finds a class file's fields and methods by name and descriptor. */

#ifndef JB_JAVA_CLASSFILE_MEMBERS_H
#define JB_JAVA_CLASSFILE_MEMBERS_H

#include "java/classfile/class_file.h"

/* Makes the search quick, for a class with many members. */
void jb_class_file_sort_members(jb_class_file *file, jb_arena *arena);

/* The descriptor is a valid one. Returns NULL if there is no such member. */
const jb_class_member *jb_class_file_member(const jb_class_file *file, jb_slice name, jb_slice descriptor);

#endif
