/*
 * jnibridge.check: the misuse that the plain table lets pass, because it is harmless there or costly to see. A finding
 * is recorded as a JniError, and the call then goes ahead: the library runs on as it would have without checking.
 */

#ifndef JB_HOST_CHECK_CHECK_H
#define JB_HOST_CHECK_CHECK_H

#include "host/check/observation.h"
#include "host/env/env.h"

void jb_check_before(jb_env *env, const jb_observation *call);
void jb_check_after(jb_env *env, jb_observation *call);

/* When a native method returns. */
void jb_check_return(jb_env *env, jvalue result);

/* The part of that which is also done when a native thread detaches. */
void jb_check_pointers(jb_env *env);

#endif
