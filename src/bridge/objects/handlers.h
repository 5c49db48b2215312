/* Registers the bridge's PHP classes, and gives the wrappers their behaviour. */

#ifndef JB_BRIDGE_OBJECTS_HANDLERS_H
#define JB_BRIDGE_OBJECTS_HANDLERS_H

void jb_handlers_register(void);

void jb_handlers_begin_request(void);

/* Lets go of the wrappers and references that were kept for the request. */
void jb_handlers_close_request(void);

#endif
