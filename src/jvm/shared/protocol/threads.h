/* The threads that serve channels, on either side. */

#ifndef JB_JVM_SHARED_PROTOCOL_THREADS_H
#define JB_JVM_SHARED_PROTOCOL_THREADS_H

#include <stdbool.h>

/* Nothing waits for it, it takes none of PHP's signals, and its stack is as a script's. Returns false with errno set.
 */
bool jb_start_thread(void *(*run)(void *context), void *context);

#endif
