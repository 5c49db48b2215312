/* jb_provider's natives(): the native methods that classes declare, and the exported symbols that none does. */

#ifndef JB_HOST_LIST_NATIVES_H
#define JB_HOST_LIST_NATIVES_H

#include "host/env/env.h"

/* `class` may be NULL. The lock is released for the visits. */
bool jb_list_natives(jb_env *env, jb_class *class, jb_native_visitor visit, void *context);

#endif
