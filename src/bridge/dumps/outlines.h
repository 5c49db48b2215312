/* What a dump shows of a class's instances, unless they are arrays or hold other objects as collections do. */

#ifndef JB_BRIDGE_DUMPS_OUTLINES_H
#define JB_BRIDGE_DUMPS_OUTLINES_H

#include "bridge/classes/members.h"

/* What tells two instances apart where their fields and string may not. */
typedef enum {
	JB_DISTINCTION_NONE,
	JB_DISTINCTION_MARK, /* see equality.h */
	JB_DISTINCTION_IDENTITY,
} jb_distinction;

typedef struct {
	jb_member_list fields; /* the nearest class's first */
	bool is_value; /* two instances can be equal */
	bool has_string; /* worth showing */
	bool needs_string; /* the fields leave out what it says */
	jb_distinction distinction;
} jb_outline;

/*
 * With `for_comparing`, leaves out what may differ between equal instances. The caller frees `fields`, even after a
 * failure.
 */
bool jb_outline_of(jb_mirror *type, bool for_comparing, jb_outline *outline);

#endif
