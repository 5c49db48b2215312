/*
 * Starts a shared JVM. Its program (shared/server/) is compiled into the module and runs from memory, so it needs no
 * installing and no temporary folder that allows programs.
 */

#ifndef JB_JVM_SHARED_CLIENT_LAUNCH_H
#define JB_JVM_SHARED_CLIENT_LAUNCH_H

#include "jvm/shared/client/folder.h"

/* The module's version, and a checksum of that program. */
extern const char jb_server_version[];

/* Connects to the selected JVM, which has this name, and first starts it if need be. Returns a socket, or -1. */
int jb_reach_jvm(const jb_jvm_folder *folder, const char *name, jb_error *error);

#endif
