/*
 * Starts a shared JVM. Its program (shared/server/) is compiled into the module and runs from memory, so it needs no
 * installing and no temporary folder that allows programs.
 */

#ifndef JB_JVM_SHARED_CLIENT_LAUNCH_H
#define JB_JVM_SHARED_CLIENT_LAUNCH_H

#include "jvm/shared/client/folder.h"

/* The module's version, and a checksum of that program. */
extern const char jb_server_version[];

/* The name of the selected JVM's files. */
typedef struct {
	char text[17];
} jb_jvm_file_name;

jb_jvm_file_name jb_selected_file_name(void);

/* Fails if the selected JVM would not start with its options. */
bool jb_check_selected_options(jb_error *error);

/* Connects to the selected JVM, and first starts it if need be. Returns a socket, or -1. */
int jb_reach_jvm(const jb_jvm_folder *folder, jb_error *error);

#endif
