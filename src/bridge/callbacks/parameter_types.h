/* Whether the types that a PHP function declares admit what Java would pass it. That tells overloads apart. */

#ifndef JB_BRIDGE_CALLBACKS_PARAMETER_TYPES_H
#define JB_BRIDGE_CALLBACKS_PARAMETER_TYPES_H

#include "bridge/classes/members.h"

typedef enum {
	JB_COVERS_NONE,
	JB_COVERS_SOME, /* as `string` does for an Object */
	JB_COVERS_ALL, /* null aside */
} jb_coverage;

/* Whether the function is variadic just where the method is. */
bool jb_spreads(const zend_function *function, const jb_mirror_member *method);

/* The least among the parameters. The function has one for each of the method's. It may autoload, and throw. */
jb_coverage jb_parameters_cover(const zend_function *function, const jb_mirror_member *method);

#endif
