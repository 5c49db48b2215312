/* Gives a class the members of its definition, with their constants and their code. */

#ifndef JB_HOST_CLASSES_DEFINITIONS_H
#define JB_HOST_CLASSES_DEFINITIONS_H

#include "host/classes/class.h"
#include "host/classes/jdk_part.h"

/* Those of a stand-in are replaced, and keep their IDs. A class of the JDK's part only gains what it lacks. */
void jb_class_add_members(jb_class *class, const jb_class_definition *definition);

/* jb_class_complete(), for a caller that has read the class already. */
void jb_class_complete_from(jb_class *class, const jb_part_class *part);

#endif
