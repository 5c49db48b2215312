/* The two attributes of a jar's manifest that decide which classes it brings (JAR File Specification). */

#ifndef JB_JAVA_JAR_MANIFEST_H
#define JB_JAVA_JAR_MANIFEST_H

#include "java/bytes.h"
#include "support/string_list.h"

/* Its letters may be in either case. */
#define JB_MANIFEST_NAME "META-INF/MANIFEST.MF"

/* A multi-release jar keeps the classes for Java N and later in this folder's N/. */
#define JB_VERSIONS_FOLDER "META-INF/versions/"

bool jb_manifest_is_multi_release(jb_slice manifest);

/* Adds the path of each file that Class-Path names, for a jar at that path. A folder's ends with a slash. */
void jb_manifest_class_path(jb_slice manifest, const char *jar, jb_string_list *paths);

#endif
