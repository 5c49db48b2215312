/*
 * The handlers of objects that have a PHP side as well as a Java one: heirs and JavaExceptions. What PHP declares comes
 * first.
 */

#ifndef JB_BRIDGE_OBJECTS_MIXED_OBJECTS_H
#define JB_BRIDGE_OBJECTS_MIXED_OBJECTS_H

/* The plain wrappers' handlers must be complete. */
void jb_mixed_objects_startup(void);

#endif
