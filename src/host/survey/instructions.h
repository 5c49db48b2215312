/* What one instruction needs. This asks what bytecode/linker.c asks, and gives a node where that would throw. */

#ifndef JB_HOST_SURVEY_INSTRUCTIONS_H
#define JB_HOST_SURVEY_INSTRUCTIONS_H

#include "host/survey/graph.h"
#include "java/classfile/bytecode.h"

/*
 * For an instruction that has a constant: the method that it calls or makes a lambda of, the static field that it reads
 * or writes, or what it lacks; or else NULL. A class that cannot be loaded leaves its failure in the graph.
 */
jb_survey_node *jb_instruction_target(jb_graph *graph, const jb_method *user, jb_opcode opcode, uint16_t constant);

#endif
