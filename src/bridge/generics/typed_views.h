/*
 * A view that also knows its object's generic type. An object that comes from a method declared to return Map<Long, ?>
 * is seen through one, so even an empty map knows its keys. A plan holds for one view, so calls pay nothing for this.
 */

#ifndef JB_BRIDGE_GENERICS_TYPED_VIEWS_H
#define JB_BRIDGE_GENERICS_TYPED_VIEWS_H

#include "bridge/generics/supertypes.h"
#include "bridge/wrappers/wrappers.h"

/* The type that the view's object was declared to have; NULL for a class's own views. */
jb_generic *jb_view_declared_type(const jb_view *view);

/* What the view's object holds, by its class or else by its declared type. */
const jb_contents *jb_view_contents(const jb_view *view);

/* Whether a collection's class is one whose methods are known to be cheap, and to have no side effects. */
static inline bool jb_mirror_is_jdk_collection(const jb_mirror *mirror)
{
	return jb_starts_with(mirror->name, "java/util/");
}

/*
 * Whether the view's collection has yet to show that strings and ints are its entries as they stand, and not names of
 * constants or the like. Once it has, its wrapper is given a settled view, whose calls do not ask again.
 */
bool jb_view_is_unsettled(const jb_view *view);

void jb_view_settle(jb_wrapper *wrapper);

void jb_view_declare_slowly(jb_generic *type, const zval *value);

/* Tells a value that has just come from Java its declared type, which may be NULL. */
static zend_always_inline void jb_view_declare(jb_generic *type, const zval *value)
{
	if (UNEXPECTED(type != NULL) && type->guides_scalars && Z_TYPE_P(value) == IS_OBJECT) {
		jb_view_declare_slowly(type, value);
	}
}

void jb_view_refine(jb_generic *type, jb_wrapper *wrapper);

/* Likewise for an object that `new` has made, which its constructor's frame holds too. */
static zend_always_inline void jb_view_declare_new(jb_generic *type, jb_wrapper *wrapper)
{
	if (UNEXPECTED(type != NULL) && type->guides_scalars) {
		jb_view_refine(type, wrapper);
	}
}

/* Likewise for an element or map value of the view's object. */
static zend_always_inline void jb_view_declare_element(const jb_view *holder, const zval *value)
{
	if (Z_TYPE_P(value) == IS_OBJECT) {
		jb_view_declare(jb_view_contents(holder)->element, value);
	}
}

#endif
