/* The private folder that holds the socket and the log of each of this user's JVMs: TEMP/jnibridge-USER/jvm. */

#ifndef JB_JVM_SHARED_CLIENT_FOLDER_H
#define JB_JVM_SHARED_CLIENT_FOLDER_H

#include "support/error.h"
#include "support/string_list.h"

typedef struct {
	int descriptor;
	char path[MAXPATHLEN];
} jb_jvm_folder;

/* Makes it, or checks that it is private. */
bool jb_jvm_folder_open(jb_jvm_folder *folder, jb_error *error);

/* Unlocks it too. */
void jb_jvm_folder_close(const jb_jvm_folder *folder);

/* Keeps others from making or removing a socket. */
bool jb_jvm_folder_lock(const jb_jvm_folder *folder, jb_error *error);
void jb_jvm_folder_unlock(const jb_jvm_folder *folder);

/* Adds the name of each JVM that has a socket, whether or not it still runs. */
void jb_jvm_folder_list(const jb_jvm_folder *folder, jb_string_list *names);

/* Returns a socket. Returns -1 with no failure if no such JVM runs. */
int jb_jvm_folder_connect(const jb_jvm_folder *folder, const char *name, jb_error *error);

/* For one that has been stopped, and would keep its socket and its locks: kills it, and waits a moment until it is
 * gone. */
void jb_kill_jvm(int socket);

/* Whether the JVM has closed the socket, or does so within the time. */
bool jb_await_hang_up(int socket, int milliseconds);

/* Removes the files that a JVM has left, unless it runs. Needs the lock. */
void jb_jvm_folder_clear_away(const jb_jvm_folder *folder, const char *name);

#endif
