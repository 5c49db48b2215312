/* A jar's signature, which a changed class would break. */

#ifndef JB_INLINER_FILES_JAR_SIGNATURE_H
#define JB_INLINER_FILES_JAR_SIGNATURE_H

#include "inliner/files/container.h"

/* Refuses a signed input or, with `strip`, has its signature files and its manifest's digests left out. */
bool jb_jar_signature_check(jb_container *container, bool strip, jb_arena *arena, jb_error *error);

#endif
