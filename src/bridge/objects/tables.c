#include "bridge/objects/tables.h"

#include "bridge/engine/askers.h"
#include "bridge/dumps/dumps.h"
#include "bridge/objects/json.h"
#include "bridge/classes/names.h"
#include "bridge/objects/properties.h"
#include "bridge/classes/views.h"

/* get_properties only lends its table, and a wrapper holds no zvals, so the last one waits here. */
ZEND_TLS HashTable *lent;

static zend_object_has_property_t has_field;

/* A declared property stays an indirect value, by which the engine knows to check who may see it. */
static void add_properties(zend_object *heir, HashTable *values)
{
	zend_string *name;
	zval *value;

	ZEND_HASH_FOREACH_STR_KEY_VAL(zend_std_get_properties(heir), name, value) {
		if (name) {
			Z_TRY_ADDREF_P(value);
			zend_hash_update(values, name, value);
		}
	}
	ZEND_HASH_FOREACH_END();
}

static HashTable *read_fields(jb_wrapper *wrapper)
{
	HashTable *values = zend_new_array(0);
	jb_member_list fields = {0};
	zval value;

	if (!jb_wrapper_is_class(wrapper) && jb_vm_attach(wrapper->view->vm)) {
		jb_view_fields(wrapper->view, &fields);
	}
	for (uint32_t i = 0; i < fields.count && jb_property_read(wrapper, fields.members[i], &value); i++) {
		zend_string *name = jb_utf8_string(fields.members[i]->name, strlen(fields.members[i]->name), false);
		if (!zend_hash_add(values, name, &value)) {
			zval_ptr_dtor(&value); /* hidden by a subclass's field */
		}
		zend_string_release(name);
	}
	jb_member_list_free(&fields);
	if (jb_wrapper_is_heir(wrapper)) {
		add_properties(&wrapper->std, values);
	}
	return values;
}

static bool asks_for_fields(void)
{
	return jb_asking_function_is("get_object_vars") || jb_asking_function_is("get_mangled_object_vars");
}

/* These would find nothing to walk, and say nothing. */
static bool asks_to_walk(void)
{
	return jb_asking_function_is("http_build_query") || jb_asking_function_is("array_walk")
		|| jb_asking_function_is("array_walk_recursive");
}

static void refuse_reading(const jb_wrapper *wrapper)
{
	if (!EG(exception)) {
		jb_throw(JB_ERROR_TYPE, "%s() cannot read %s: copy it with jnibridge_to_php($value, plain: true), or cast it",
			ZSTR_VAL(jb_asking_function()->common.function_name), wrapper->view->mirror->display_name);
	}
}

/* array_column() looks only for properties, so it would skip a row whose cells are elements or components. */
static int has_property(zend_object *object, zend_string *name, int check, void **cache_slot)
{
	const jb_wrapper *wrapper = jb_wrapper_of(object);
	bool is_row = jb_wrapper_has(wrapper, JB_TRAIT_MAP) || jb_wrapper_has(wrapper, JB_TRAIT_LIST)
		|| jb_wrapper_has(wrapper, JB_TRAIT_RECORD) || wrapper->view->mirror->element;
	bool must_have = is_row && jb_asking_function_is("array_column");
	int has = has_field(object, name, check, cache_slot);

	if (!has && must_have) {
		refuse_reading(wrapper);
	}
	return has;
}

static void take_back(void)
{
	/* Freeing a wrapper may run code that borrows another. */
	while (lent) {
		HashTable *returned = lent;
		lent = NULL;
		zend_array_release(returned);
	}
}

static HashTable *get_properties(zend_object *object)
{
	jb_wrapper *wrapper = jb_wrapper_of(object);

	if (asks_for_fields()) {
		HashTable *values = read_fields(wrapper);
		take_back();
		lent = values;
		return values;
	}
	if (asks_to_walk()) {
		refuse_reading(wrapper);
	}
	return zend_std_get_properties(object);
}

static HashTable *get_debug_info(zend_object *object, int *is_temporary)
{
	if (object->ce->__debugInfo) {
		return zend_std_get_debug_info(object, is_temporary);
	}
	*is_temporary = true;
	return jb_dump(jb_wrapper_of(object), false);
}

static HashTable *get_properties_for(zend_object *object, zend_prop_purpose purpose)
{
	jb_wrapper *wrapper = jb_wrapper_of(object);

	switch (purpose) {
		case ZEND_PROP_PURPOSE_ARRAY_CAST:
			return jb_dump(wrapper, true);
		case ZEND_PROP_PURPOSE_DEBUG:
			return object->ce->__debugInfo ? zend_std_get_properties_for(object, purpose) : jb_dump(wrapper, false);
		case ZEND_PROP_PURPOSE_VAR_EXPORT:
			return jb_dump(wrapper, false);
		case ZEND_PROP_PURPOSE_JSON:
			jb_json_refuse(wrapper);
			return NULL;
		default:
			return read_fields(wrapper);
	}
}

/* The standard handler would call get_properties, in the midst of a collection. */
static HashTable *get_gc(zend_object *object, zval **table, int *count)
{
	bool has_table = object->properties && jb_wrapper_is_heir(jb_wrapper_of(object));

	*table = object->properties_table;
	*count = has_table ? 0 : object->ce->default_properties_count;
	return has_table ? object->properties : NULL;
}

void jb_tables_install(zend_object_handlers *handlers)
{
	has_field = handlers->has_property;
	handlers->has_property = has_property;
	handlers->get_properties = get_properties;
	handlers->get_properties_for = get_properties_for;
	handlers->get_debug_info = get_debug_info;
	handlers->get_gc = get_gc;
}

/* A table that was lent after the last request closed has gone with that request's heap. */
void jb_tables_begin_request(void)
{
	lent = NULL;
}

void jb_tables_close_request(void)
{
	take_back();
}
