#include "bridge/convert/casts.h"

#include "bridge/classes/names.h"
#include "bridge/convert/refusals.h"
#include "bridge/convert/to_java.h"
#include "bridge/wrappers/wrappers.h"

static zend_class_entry *cast_class;
static zend_object_handlers handlers;

static jb_cast *cast_of(zend_object *object)
{
	return (jb_cast *) ((char *) object - offsetof(jb_cast, std));
}

static void free_cast(zend_object *object)
{
	jb_cast *cast = cast_of(object);

	zval_ptr_dtor(&cast->value);
	zend_string_release(cast->type_name);
	zend_object_std_dtor(object);
}

static HashTable *get_gc(zend_object *object, zval **table, int *count)
{
	*table = &cast_of(object)->value;
	*count = 1;
	return NULL;
}

static HashTable *get_debug_info(zend_object *object, int *is_temporary)
{
	jb_cast *cast = cast_of(object);
	zval info;

	array_init_size(&info, 2);
	add_assoc_str(&info, "type", zend_string_copy(cast->type_name));
	Z_TRY_ADDREF(cast->value);
	add_assoc_zval(&info, "value", &cast->value);
	*is_temporary = true;
	return Z_ARR(info);
}

static HashTable *get_properties_for(zend_object *object, zend_prop_purpose purpose)
{
	int is_temporary;

	return get_debug_info(object, &is_temporary);
}

/* A type only steers a call, so values compare as they would without one. */
static int compare(zval *left, zval *right)
{
	jb_cast *first = jb_cast_in(left);
	jb_cast *second = jb_cast_in(right);

	return zend_compare(first ? &first->value : left, second ? &second->value : right);
}

/* Its string and its truth are those of any object. */
static zend_result cast_object(zend_object *object, zval *result, int type)
{
	if (type == IS_LONG) {
		ZVAL_LONG(result, zval_get_long(&cast_of(object)->value));
	} else if (type == IS_DOUBLE) {
		ZVAL_DOUBLE(result, zval_get_double(&cast_of(object)->value));
	} else {
		return zend_std_cast_object_tostring(object, result, type);
	}
	return SUCCESS;
}

void jb_casts_register(zend_class_entry *ce)
{
	cast_class = ce;
	ce->create_object = jb_wrapper_refuse_creation;
	handlers = std_object_handlers;
	handlers.offset = offsetof(jb_cast, std);
	handlers.free_obj = free_cast;
	handlers.clone_obj = NULL;
	handlers.get_gc = get_gc;
	handlers.get_debug_info = get_debug_info;
	handlers.get_properties_for = get_properties_for;
	handlers.compare = compare;
	handlers.cast_object = cast_object;
}

jb_cast *jb_cast_in(const zval *value)
{
	return Z_TYPE_P(value) == IS_OBJECT && Z_OBJ_HT_P(value) == &handlers ? cast_of(Z_OBJ_P(value)) : NULL;
}

static void init_primitive(jb_static_type *type, jb_type primitive, jb_vm *vm)
{
	jb_static_type_init(type, vm, &jb_types[primitive].descriptor, 0);
}

/* A primitive type is the same in both runtimes, so a value that does not fit it is refused at once. */
static bool convert_early(zval *value, jb_type type, jb_value *converted)
{
	jb_static_type primitive;

	init_primitive(&primitive, type, NULL);
	return jb_to_java_checked(&primitive, value, "The value to cast", converted);
}

static bool check_class_name(zend_string *type_name)
{
	for (jb_vm_kind kind = 0; kind < JB_VM_COUNT; kind++) {
		if (jb_vm_at(kind) && zend_hash_exists(jb_vm_at(kind)->mirrors_by_name, type_name)) {
			return true;
		}
	}
	zend_string *internal_name = jb_internal_class_name(type_name);
	if (internal_name) {
		zend_string_release(internal_name);
	}
	return internal_name != NULL;
}

bool jb_cast_create(zval *value, zend_string *type_name, zval *result)
{
	jb_type type = jb_type_named(ZSTR_VAL(type_name), ZSTR_LEN(type_name));
	jb_value primitive = JB_NULL_VALUE;

	if (jb_cast_in(value)) {
		return jb_throw(JB_ERROR_TYPE, "The value to cast already has a type");
	}
	if (type == JB_TYPE_OBJECT ? !check_class_name(type_name) : !convert_early(value, type, &primitive)) {
		return false;
	}
	jb_cast *cast = emalloc(sizeof(*cast));
	ZVAL_COPY(&cast->value, value);
	cast->type = type;
	cast->primitive = primitive;
	cast->type_name = zend_string_copy(type_name);
	zend_object_std_init(&cast->std, cast_class);
	cast->std.handlers = &handlers;
	ZVAL_OBJ(result, &cast->std);
	return true;
}

jb_mirror *jb_cast_known_class(const jb_cast *cast, const jb_vm *vm)
{
	return cast->type == JB_TYPE_OBJECT ? zend_hash_find_ptr(vm->mirrors_by_name, cast->type_name) : NULL;
}

bool jb_cast_resolve(jb_cast *cast, jb_vm *vm, jb_static_type *type)
{
	if (cast->type != JB_TYPE_OBJECT) {
		init_primitive(type, cast->type, vm);
		return true;
	}
	jb_mirror *mirror = jb_mirror_named(vm, cast->type_name, false);
	if (!mirror) {
		return false;
	}
	*type = mirror->type;
	return jb_fit_require(type, &cast->value, "The value to cast");
}
