/*
 * A cursor is what a Java Iterator has of a PHP one. PHP moves on and then looks, where Java looks ahead and then
 * takes. So an element that Java has taken is still PHP's current one, and the next cursor must know to pass it.
 */

#ifndef JB_BRIDGE_CALLBACKS_CURSORS_H
#define JB_BRIDGE_CALLBACKS_CURSORS_H

#include "php.h"

/* With `resumes`, an Iterator goes on from where it is. Otherwise the cursor starts as foreach would. */
bool jb_cursor_open(zval *traversable, bool resumes, zval *cursor);

/* Runs the Traversable up to its next element, unless it is there already. Check for an exception. */
bool jb_cursor_has_next(const zval *cursor);

/* Copies the next element, and passes it. Returns false, throwing nothing, at the end. */
bool jb_cursor_next(const zval *cursor, zval *element);

void jb_cursors_end_request(void);

#endif
