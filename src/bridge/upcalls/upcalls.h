/* What a runtime asks of PHP: to run a callback, or to write output. */

#ifndef JB_BRIDGE_UPCALLS_UPCALLS_H
#define JB_BRIDGE_UPCALLS_UPCALLS_H

/* Fills in its part of jb_client. */
void jb_upcalls_startup(void);

#endif
