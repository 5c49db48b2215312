/*
 * Adapts a value to the class of a collection's entries, where no signature gives that: 'MONDAY' is a constant to a set
 * of days. The first entry decides, but a value that the collection holds as it stands is left alone.
 */

#ifndef JB_BRIDGE_CONVERT_ENTRIES_H
#define JB_BRIDGE_CONVERT_ENTRIES_H

#include "bridge/generics/typed_members.h"

/*
 * The type to convert an argument to, as a preference. Returns NULL, throwing nothing, if the collection's entries make
 * no difference to it. It may settle the view of the collection's wrapper.
 */
jb_generic *jb_entries_type_for(
	jb_handle *collection, const jb_typed_parameter *parameter, jb_static_type *erased, zval *value);

#endif
