/* The server's two files in the private folder: its socket and its log. Only the porter uses them after the start. */

#ifndef JB_JVM_SHARED_SERVER_FILES_H
#define JB_JVM_SHARED_SERVER_FILES_H

#include "support/error.h"

/* Makes the log standard output and error, and returns a socket that listens; or -1. */
int jb_files_create(jb_error *error);

/* Whether clients can still find the socket. A cleaner of temporary files may have removed it. */
bool jb_files_are_in_place(void);

/* Frees their names for a successor. */
void jb_files_move_aside(void);

off_t jb_files_log_size(void);

/* For the reason of a failed start, after which the log is removed. */
void jb_files_quote_log(off_t start, jb_error *error);

/* Empties the log if it has grown large. */
void jb_files_trim_log(void);

/* The caller frees it. */
char *jb_files_log_path(void);

_Noreturn void jb_files_remove_and_exit(void);

#endif
