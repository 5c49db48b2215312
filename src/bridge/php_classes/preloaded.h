/*
 * Undoes the linking of preloaded anonymous classes when a request ends.
 *
 * One that inherits from a Java class cannot be linked during preloading, but keeps its place in the lasting part of
 * the class table. The engine overwrites that place with the request's linked copy and never puts it back, so the next
 * request would find freed memory there.
 */

#ifndef JB_BRIDGE_PHP_CLASSES_PRELOADED_H
#define JB_BRIDGE_PHP_CLASSES_PRELOADED_H

void jb_preloaded_begin_request(void);
void jb_preloaded_close_request(void);
void jb_preloaded_end_request(void);
void jb_preloaded_end_thread(void);

#endif
