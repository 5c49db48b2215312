/*
 * Pauses Xdebug's path coverage while a guest runs. Xdebug keeps one path for each depth of the stack, whichever stack
 * that is, so a guest would free the paths of the functions that the script is in.
 */

#ifndef JB_BRIDGE_ENGINE_XDEBUG_H
#define JB_BRIDGE_ENGINE_XDEBUG_H

#include "support/zend.h"

void jb_xdebug_install(void);

/* Must follow each switch of strands. */
void jb_xdebug_note_switch(bool is_to_script);

#endif
