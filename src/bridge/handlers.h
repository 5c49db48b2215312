/* Registers the bridge's PHP classes, and gives the wrappers their behaviour. */

#ifndef JB_BRIDGE_HANDLERS_H
#define JB_BRIDGE_HANDLERS_H

void jb_handlers_register(void);

#endif
