/* Finds the blocks that can run. Any block is taken to be able to throw. */

#ifndef JB_PHP_OPCODES_REACHABLE_H
#define JB_PHP_OPCODES_REACHABLE_H

#include "php/opcodes/graph.h"

/* Sets `reachable`, and removes the edges that are never taken. So a reachable block leads only to reachable ones. */
void jb_find_reachable(jb_graph *graph);

#endif
