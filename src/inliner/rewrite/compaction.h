/* Drops the constants that a class no longer uses. */

#ifndef JB_INLINER_REWRITE_COMPACTION_H
#define JB_INLINER_REWRITE_COMPACTION_H

#include "java/classfile/class_file.h"

/*
 * Appends the class with the other constants in their order, so that no index outgrows an `ldc`'s one byte.
 * Returns false, having written nothing, for a class with an attribute that it cannot read: that may use any constant.
 */
bool jb_class_compact(const jb_class_file *file, jb_bytes *compacted);

#endif
