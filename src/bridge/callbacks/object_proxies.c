#include "bridge/callbacks/object_proxies.h"

#include "bridge/callbacks/cursors.h"
#include "bridge/callbacks/proxy_types.h"
#include "bridge/classes/known.h"
#include "bridge/classes/literals.h"

#include "zend_enum.h"

/* By the address of a PHP class. Each is NULL until the request needs it. */
ZEND_TLS HashTable *subclasses[JB_VM_COUNT];

static jb_mirror *interface_at(const zend_class_entry *ce, uint32_t index, const jb_vm *vm)
{
	jb_mirror *mirror = jb_php_class_mirror(ce->interfaces[index]);

	return mirror && mirror->vm == vm ? mirror : NULL;
}

bool jb_object_implements(const zval *object, jb_static_type *type)
{
	const zend_class_entry *ce = Z_OBJCE_P(object);

	if (jb_is_unconstructed(Z_OBJ_P(object))) {
		return jb_wrapper_require(Z_OBJ_P(object)) != NULL;
	}
	for (uint32_t i = 0; i < ce->num_interfaces && type->type == JB_TYPE_OBJECT; i++) {
		jb_mirror *implemented = interface_at(ce, i, type->vm);
		if (implemented && jb_static_type_accepts(type, implemented)) {
			return true;
		}
	}
	return false;
}

jb_vm *jb_runtime_implemented_by(const zend_class_entry *ce)
{
	for (uint32_t i = 0; i < ce->num_interfaces; i++) {
		if (jb_php_class_mirror(ce->interfaces[i])) {
			return jb_php_class_mirror(ce->interfaces[i])->vm;
		}
	}
	return NULL;
}

/* PHP lists a class's interfaces with all their ancestors, which need not be public. */
static bool is_implied(const zend_class_entry *ce, jb_mirror *superclass, jb_mirror *interface_type)
{
	for (uint32_t i = 0; i < ce->num_interfaces; i++) {
		jb_mirror *other = interface_at(ce, i, superclass->vm);
		if (other && other != interface_type && jb_mirror_extends(other, interface_type)) {
			return true;
		}
	}
	return jb_mirror_extends(superclass, interface_type);
}

static bool add_supertypes(jb_subclass *draft, jb_vm *vm, const zend_class_entry *ce)
{
	jb_mirror *superclass = jb_php_class_nearest_mirror(ce);

	if (!jb_subclass_add_supertype(draft, superclass ? superclass : jb_known_mirror(vm, JB_KNOWN_OBJECT))) {
		return false;
	}
	for (uint32_t i = 0; i < ce->num_interfaces; i++) {
		jb_mirror *implemented = interface_at(ce, i, vm);
		if (implemented && !is_implied(ce, draft->supertypes.mirrors[0], implemented)
			&& !jb_subclass_add_supertype(draft, implemented)) {
			return false;
		}
	}
	return true;
}

/* A case's name is what a Java constant would give. */
static ZEND_NAMED_FUNCTION(describe_object)
{
	zend_object *object = Z_OBJ_P(ZEND_THIS);

	if (jb_is_enum_case(ZEND_THIS)) {
		RETURN_COPY(zend_enum_fetch_case_name(object));
	}
	RETURN_STR(zend_strpprintf(0, "%s#%u", ZSTR_VAL(object->ce->name), object->handle));
}

/* Stands in for the __toString() that a class lacks. */
static zend_function *describer(void)
{
	ZEND_TLS zend_function function;

	function.internal_function = (zend_internal_function){
		.type = ZEND_INTERNAL_FUNCTION,
		.fn_flags = ZEND_ACC_PUBLIC,
		.function_name = ZSTR_KNOWN(ZEND_STR_STRING),
		.scope = zend_standard_class_def,
		.handler = describe_object,
	};
	return &function;
}

/* An object that knows nothing of Java is opaque to it: an equals() or clone() of its own means something else. */
static void assign_string(jb_subclass *draft, const zend_class_entry *ce)
{
	for (uint32_t i = 0; i < draft->methods.count; i++) {
		if (strcmp(draft->methods.members[i]->name, "toString") == 0) {
			jb_subclass_assign(draft, i, &(jb_override){.function = ce->__tostring ? ce->__tostring : describer()});
		}
	}
}

static bool is_overridden(const jb_subclass *draft, const zend_function *function)
{
	for (uint32_t i = 0; i < draft->methods.count; i++) {
		if (draft->overrides[i].function == function) {
			return true;
		}
	}
	return false;
}

/* PHP would call the one method and Java the other. Object's own, such as notify(), are names that PHP uses freely. */
static bool check_final_methods(const jb_subclass *draft, const zend_class_entry *ce)
{
	const jb_lineage *ancestors = &draft->supertypes.mirrors[0]->ancestors;
	const jb_mirror_member *method;

	for (uint32_t i = 0; i < ancestors->count && ancestors->mirrors[i]->type.form != JB_FORM_OBJECT; i++) {
		ZEND_HASH_FOREACH_PTR(ancestors->mirrors[i]->members, method) {
			bool is_final = (method->flags & (JB_ACC_FINAL | JB_ACC_STATIC)) == JB_ACC_FINAL
				&& (method->flags & (JB_ACC_PUBLIC | JB_ACC_PROTECTED)) && jb_member_is_method(method);
			const zend_function *function =
				is_final ? zend_hash_str_find_ptr_lc(&ce->function_table, method->name, strlen(method->name)) : NULL;
			if (function && function->type == ZEND_USER_FUNCTION && !(function->common.fn_flags & ZEND_ACC_PRIVATE)
				&& function->common.num_args == method->parameter_count && !is_overridden(draft, function)) {
				return jb_throw(JB_ERROR_LINK, "%s::%s() cannot override the final method of %s", ZSTR_VAL(ce->name),
					method->name, method->owner->display_name);
			}
		}
		ZEND_HASH_FOREACH_END();
	}
	return true;
}

static bool fill(jb_subclass *draft, jb_vm *vm, zend_class_entry *ce)
{
	if (!add_supertypes(draft, vm, ce) || !jb_subclass_list_methods(draft)) {
		return false;
	}
	if (draft->supertypes.count == 1 && !jb_php_class_nearest_mirror(ce)) {
		assign_string(draft, ce);
	} else if (!jb_subclass_assign_methods(draft, ce) || !check_final_methods(draft, ce)) {
		return false;
	}
	return jb_subclass_define(draft);
}

static void free_subclass(jb_subclass *subclass)
{
	jb_subclass_free(subclass);
	efree(subclass);
}

const jb_subclass *jb_subclass_for(jb_vm *vm, zend_class_entry *ce)
{
	if (!subclasses[vm->kind]) {
		subclasses[vm->kind] = zend_new_array(0);
		subclasses[vm->kind]->pDestructor = NULL;
	}
	HashTable *known = subclasses[vm->kind];
	jb_subclass *subclass = zend_hash_index_find_ptr(known, jb_address_key(ce));
	if (EXPECTED(subclass != NULL)) {
		return subclass;
	}
	subclass = ecalloc(1, sizeof(*subclass));
	subclass->is_declared = true;
	/* An autoloader or another thread may have done the same meanwhile. */
	if (!fill(subclass, vm, ce) || !zend_hash_index_add_ptr(known, jb_address_key(ce), subclass)) {
		free_subclass(subclass);
	} else {
		subclass->defined->stands_for_objects = true;
	}
	return zend_hash_index_find_ptr(known, jb_address_key(ce));
}

jb_callbacks *jb_object_callbacks(const jb_subclass *subclass, zend_object *object)
{
	jb_callbacks *callbacks = jb_subclass_callbacks(subclass, object);

	ZVAL_OBJ_COPY(&callbacks->object, object);
	return callbacks;
}

jb_handle *jb_proxy_for_object(jb_vm *vm, zval *object, jb_generic *declared)
{
	zend_object *subject = Z_OBJ_P(object);

	if (jb_is_unconstructed(subject)) {
		jb_wrapper_require(subject);
		return NULL;
	}
	GC_ADDREF(subject);
	const jb_subclass *subclass = jb_subclass_for(vm, subject->ce);
	jb_handle *proxy = NULL;
	if (subclass) {
		/* A closure's key has the id of an interface in this place. */
		zend_ulong key = (zend_ulong) subclass->defined->mirror->id << 32 | subject->handle;
		proxy = jb_callbacks_find_owner(vm, key);
		proxy =
			proxy ? proxy : jb_proxy_new(subclass->defined, jb_object_callbacks(subclass, subject), NULL, NULL, key);
	}
	OBJ_RELEASE(subject);
	if (proxy && declared && declared->count > 0 && !jb_proxy_declare_types(subclass->defined, proxy, declared)) {
		jb_handle_release(vm, proxy);
		return NULL;
	}
	return proxy;
}

void jb_object_proxies_end_request(void)
{
	jb_subclass *subclass;

	jb_cursors_end_request();
	for (jb_vm_kind kind = 0; kind < JB_VM_COUNT; kind++) {
		if (!subclasses[kind]) {
			continue;
		}
		ZEND_HASH_FOREACH_PTR(subclasses[kind], subclass) {
			free_subclass(subclass);
		}
		ZEND_HASH_FOREACH_END();
		zend_hash_destroy(subclasses[kind]);
		FREE_HASHTABLE(subclasses[kind]);
		subclasses[kind] = NULL;
	}
}
