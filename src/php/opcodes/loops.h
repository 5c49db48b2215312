/*
 * Finds loops by Tarjan's method: in a depth-first search, an edge back to an ancestor closes a loop, and inner loops
 * are merged into their headers first. The engine's own search needs dominators, which it finds in quadratic time when
 * many blocks lead to one handler or `finally` block.
 */

#ifndef JB_PHP_OPCODES_LOOPS_H
#define JB_PHP_OPCODES_LOOPS_H

#include "php/opcodes/graph.h"

/* Sets each reachable block's `loop`. The way to a handler counts as an edge. A cycle with two entries is no loop. */
void jb_find_loops(jb_graph *graph);

#endif
