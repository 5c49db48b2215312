/* A folder that lasts between processes, and that no other user can write to. */

#ifndef JB_SUPPORT_PRIVATE_FOLDER_H
#define JB_SUPPORT_PRIVATE_FOLDER_H

#include <stddef.h>

/* Names this user's folder below the temporary one. */
void jb_private_folder_name(const char *temporary_folder, char *path, size_t size);

/* Makes the folder, or checks the one that is there. Returns NULL, or what is wrong. */
const char *jb_private_folder_ensure(const char *path);

#endif
