/* The calls that are to be made if a request ends without revoking them, as when its process is killed. */

#ifndef JB_JVM_SHARED_SERVER_BEQUESTS_H
#define JB_JVM_SHARED_SERVER_BEQUESTS_H

#include "jvm/shared/server/server.h"

/* Serves JB_TELL_REVOKE. */
void jb_serve_revoke(jb_visit *visit);

/* Makes those that are left, the latest first. It takes the session's lock itself. */
void jb_bequests_make(jb_visit *visit);

#endif
