/* `new`, for any of Java's classes and for their heirs. */

#include "bridge/calls/selectors.h"
#include "bridge/upcalls/heirs.h"
#include "bridge/wrappers/java_exception.h"

PHP_METHOD(JniBridge_JavaInstance, __construct)
{
	zend_object *object = Z_OBJ_P(ZEND_THIS);
	jb_mirror *mirror = jb_php_class_mirror(object->ce);
	zval blank;

	if (UNEXPECTED(jb_wrapper_behind(object) != NULL)) {
		jb_refuse_second_construction(object);
		RETURN_THROWS();
	}
	if (UNEXPECTED(object->handlers == &jb_exception_handlers)) {
		jb_java_exception_note_among(ZEND_CALL_ARG(execute_data, 1), ZEND_NUM_ARGS());
	}
	if (UNEXPECTED(!mirror)) {
		mirror = jb_php_class_nearest_mirror(object->ce);
		if (jb_refuse_named_arguments(execute_data) && jb_vm_attach(mirror->vm)) {
			jb_heir_construct(object, mirror, ZEND_CALL_ARG(execute_data, 1), ZEND_NUM_ARGS());
		}
		return;
	}
	if (UNEXPECTED(!mirror->constructors)) {
		mirror->constructors = JB_ARENA_NEW(&mirror->vm->arena, jb_method_cache, 1);
		mirror->constructors->name = jb_constructors_name;
	}
	ZVAL_OBJ(&blank, object);
	jb_call_frame(mirror->constructors, &mirror->views[JB_VIEW_STATIC], NULL, execute_data, &blank);
}
