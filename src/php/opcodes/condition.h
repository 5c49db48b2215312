/*
 * Decides the branches whose condition is constant. The compiler folds most of those to one literal, but `$a && false`
 * or a ternary reaches its branch in a temporary. So the truth of the last temporary that was set is followed along the
 * edges. Nothing is assumed of variables.
 */

#ifndef JB_PHP_OPCODES_CONDITION_H
#define JB_PHP_OPCODES_CONDITION_H

#include "php/opcodes/graph.h"

typedef struct {
	uint32_t temporary;
	uint8_t truths; /* those that it may have */
} jb_fact;

extern const jb_fact jb_no_fact;

/* Widens `fact` to hold also where `other` does. Returns whether it changed, which it does three times at most. */
bool jb_fact_join(jb_fact *fact, jb_fact other);

/* What holds before a block's last instruction, if `fact` holds at its start. */
jb_fact jb_fact_before_last(const jb_graph *graph, const jb_block *block, jb_fact fact);

/* Whether the last instruction can take the edge of this number. If so, `fact` becomes what holds along it. */
bool jb_can_take_edge(const jb_graph *graph, const jb_block *block, int edge, jb_fact *fact);

#endif
