#include "bridge/callbacks/parameter_types.h"

#include "bridge/classes/known.h"
#include "bridge/wrappers/wrappers.h"

static const jb_type scalars[] = {JB_TYPE_BOOLEAN, JB_TYPE_INT, JB_TYPE_LONG, JB_TYPE_DOUBLE};

static uint32_t php_type_of(jb_type primitive)
{
	switch (primitive) {
		case JB_TYPE_BOOLEAN:
			return MAY_BE_BOOL;
		case JB_TYPE_CHAR:
			return MAY_BE_STRING;
		case JB_TYPE_FLOAT:
		case JB_TYPE_DOUBLE:
			return MAY_BE_DOUBLE;
		default:
			return MAY_BE_LONG;
	}
}

/* PHP passes an int for a float, but an overload for a float is the one that is meant. */
static jb_coverage cover_primitive(uint32_t declared, jb_type primitive)
{
	if (declared & php_type_of(primitive)) {
		return JB_COVERS_ALL;
	}
	return php_type_of(primitive) == MAY_BE_LONG && (declared & MAY_BE_DOUBLE) ? JB_COVERS_SOME : JB_COVERS_NONE;
}

/* Whether a value of the type may be a scalar that PHP declares. A byte[] reads as its string. */
static bool may_be_scalar(uint32_t declared, jb_static_type *type)
{
	jb_mirror *string = declared & MAY_BE_STRING ? jb_known_mirror(type->vm, JB_KNOWN_STRING) : NULL;

	if (string && (type->form == JB_FORM_BYTES || jb_static_type_accepts(type, string))) {
		return true;
	}
	for (size_t i = 0; i < JB_COUNT(scalars); i++) {
		jb_mirror *box = declared & php_type_of(scalars[i]) ? jb_known_box(type->vm, scalars[i]) : NULL;
		if (box && jb_static_type_accepts(type, box)) {
			return true;
		}
	}
	return false;
}

static jb_coverage cover_class(const zend_function *function, zend_string *name, jb_mirror *mirror)
{
	zend_class_entry *scope = function->common.scope;
	const zend_class_entry *declared = zend_string_equals_literal_ci(name, "self") ? scope : zend_lookup_class(name);
	const zend_class_entry *passed = mirror->element ? jb_java_array_class : jb_php_class_of(mirror);

	if (!declared || !passed) {
		return JB_COVERS_NONE;
	}
	if (instanceof_function(passed, declared) || declared == jb_java_object_interface) {
		return JB_COVERS_ALL;
	}
	return mirror->type.form == JB_FORM_OBJECT || instanceof_function(declared, passed) ? JB_COVERS_SOME
																						: JB_COVERS_NONE;
}

static jb_coverage cover_reference(const zend_function *function, zend_type declared, jb_static_type *type)
{
	uint32_t mask = ZEND_TYPE_PURE_MASK(declared);
	jb_mirror *mirror = jb_static_type_mirror(type);
	const zend_type *part;

	if (!mirror) {
		return JB_COVERS_NONE;
	}
	if (mirror->boxed != JB_TYPE_OBJECT) {
		return cover_primitive(mask, mirror->boxed);
	}
	if (mask & MAY_BE_OBJECT) {
		return JB_COVERS_ALL;
	}
	jb_coverage coverage = may_be_scalar(mask, type) ? JB_COVERS_SOME : JB_COVERS_NONE;
	ZEND_TYPE_FOREACH(declared, part)
	{
		if (ZEND_TYPE_HAS_NAME(*part) && !EG(exception)) {
			jb_coverage of_part = cover_class(function, ZEND_TYPE_NAME(*part), mirror);
			coverage = MAX(coverage, of_part);
		}
	}
	ZEND_TYPE_FOREACH_END();
	return coverage;
}

static jb_coverage cover(const zend_function *function, zend_type declared, jb_static_type *type)
{
	if (!ZEND_TYPE_IS_SET(declared)) {
		return JB_COVERS_ALL;
	}
	if (type->form == JB_FORM_STRING) {
		return ZEND_TYPE_PURE_MASK(declared) & MAY_BE_STRING ? JB_COVERS_ALL : JB_COVERS_NONE;
	}
	return type->type == JB_TYPE_OBJECT ? cover_reference(function, declared, type)
										: cover_primitive(ZEND_TYPE_PURE_MASK(declared), type->type);
}

bool jb_spreads(const zend_function *function, const jb_mirror_member *method)
{
	return (method->flags & JB_ACC_VARARGS) && (function->common.fn_flags & ZEND_ACC_VARIADIC)
		&& function->common.num_args + 1 == method->parameter_count;
}

static jb_static_type *type_passed(const zend_function *function, const jb_mirror_member *method, uint32_t index)
{
	jb_static_type *type = &method->parameters[index];
	bool is_spread = index + 1 == method->parameter_count && jb_spreads(function, method);
	const jb_mirror *array = is_spread ? jb_static_type_mirror(type) : NULL;

	return array && array->element ? array->element : type;
}

jb_coverage jb_parameters_cover(const zend_function *function, const jb_mirror_member *method)
{
	jb_coverage least = JB_COVERS_ALL;

	for (uint32_t i = 0; function->type == ZEND_USER_FUNCTION && i < method->parameter_count; i++) {
		/* A variadic parameter follows the others. */
		const zend_arg_info *parameter = &function->common.arg_info[MIN(i, function->common.num_args)];
		jb_coverage coverage = cover(function, parameter->type, type_passed(function, method, i));
		least = MIN(least, coverage);
	}
	return least;
}
