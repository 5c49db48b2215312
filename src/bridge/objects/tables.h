/* A wrapper's table of properties, which PHP asks for in dumps, `(array)`, get_object_vars() and more. */

#ifndef JB_BRIDGE_OBJECTS_TABLES_H
#define JB_BRIDGE_OBJECTS_TABLES_H

#include "support/zend.h"

/* Comes after jb_properties_install(). */
void jb_tables_install(zend_object_handlers *handlers);

void jb_tables_begin_request(void);
void jb_tables_close_request(void);

#endif
