/* Calls from Java or native code into PHP. */

#ifndef JB_BRIDGE_UPCALLS_UPCALLS_H
#define JB_BRIDGE_UPCALLS_UPCALLS_H

#include "bridge/callbacks/callbacks.h"

extern const jb_runtime_client jb_upcall_client;

#endif
