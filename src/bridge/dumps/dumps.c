#include "bridge/dumps/dumps.h"

#include "bridge/classes/names.h"
#include "bridge/convert/arrays.h"
#include "bridge/convert/bulk.h"
#include "bridge/copies/copies.h"
#include "bridge/dumps/entries.h"
#include "bridge/dumps/order.h"
#include "bridge/dumps/outlines.h"
#include "bridge/dumps/values.h"
#include "bridge/dumps/visits.h"
#include "bridge/wrappers/equality.h"
#include "bridge/wrappers/to_php.h"
#include "support/memory_limit.h"

/* How far a dump follows one object's fields: a connection's reach most of its library, a cell's its workbook. */
typedef struct {
	uint32_t objects; /* deep */
	zend_long values;
} bound;

static const bound shown_bound = {.objects = 2, .values = 200};
static const bound compared_bound = {.objects = 4, .values = 1000};

/* Of a text or a buffer within that bound. */
#define MAX_BYTES 4096

typedef struct {
	jb_vm *vm;
	bool for_comparing;
	bound bound;
	HashTable visits;
	jb_dump_size size;
	uint32_t nesting;
	uint32_t reach; /* how many objects whose fields are their own affair lie around this one */
	zend_long last_value; /* what `size.values` may rise to within the outermost of those */
} dumper;

static void describe(dumper *state, jb_wrapper *wrapper, zval *info);

static void add_identity(const jb_wrapper *wrapper, zval *info)
{
	add_assoc_long(info, "identity", (zend_long) jb_identity_of(wrapper->view->vm, wrapper->handle));
}

static void add_distinction(const jb_wrapper *wrapper, jb_distinction distinction, zval *info)
{
	jb_mark mark;

	if (distinction == JB_DISTINCTION_IDENTITY) {
		/* Nothing is hidden in an heir of Object itself. */
		if (!jb_wrapper_is_heir(wrapper) || wrapper->view->mirror->ancestors.mirrors[1]->type.form != JB_FORM_OBJECT) {
			add_identity(wrapper, info);
		}
	} else if (distinction == JB_DISTINCTION_MARK && jb_mark_of(wrapper, &mark)) {
		add_assoc_long(info, "hashCode", mark.hash);
		if (mark.variant > 0) {
			add_assoc_long(info, "variant", mark.variant);
		}
	}
}

/* How many more values may be shown here. */
static zend_long room(const dumper *state)
{
	return state->reach > 0 ? MAX(state->last_value - state->size.values, 0) : INT32_MAX;
}

static size_t max_bytes(const dumper *state)
{
	return state->reach > 0 ? MAX_BYTES : SIZE_MAX;
}

static const char *class_name(const jb_wrapper *wrapper, bool for_comparing)
{
	if (for_comparing) {
		if (jb_wrapper_has(wrapper, JB_TRAIT_MAP)) {
			return "java.util.Map";
		}
		if (jb_wrapper_has(wrapper, JB_TRAIT_LIST)) {
			return "java.util.List";
		}
		if (jb_wrapper_has(wrapper, JB_TRAIT_SET)) {
			return "java.util.Set";
		}
		if (jb_wrapper_has(wrapper, JB_TRAIT_ENTRY)) {
			return "java.util.Map$Entry";
		}
	}
	return wrapper->view->mirror->display_name;
}

/* Takes over `value`, and converts it. An object becomes its dump. */
static bool dump_value(dumper *state, const jb_value *value, zval *result)
{
	if (!jb_dump_value(state->vm, value, max_bytes(state), result)) {
		return false;
	}
	jb_wrapper *wrapper = jb_wrapper_in(result);
	jb_memory_limit_poll();
	if (wrapper) {
		zend_object *object = Z_OBJ_P(result);
		array_init(result);
		add_assoc_string(result, "class", class_name(wrapper, state->for_comparing));
		describe(state, wrapper, result);
		OBJ_RELEASE(object);
	}
	return true;
}

static bool read_elements(dumper *state, jb_wrapper *array, zval *elements)
{
	jb_static_type *type = array->view->mirror->element;
	jsize length = jb_array_length(array);
	jb_value value;
	zval element;

	state->size.values += length;
	if (type->type != JB_TYPE_OBJECT && type->type != JB_TYPE_CHAR) {
		return jb_array_slice(array, 0, length, elements);
	}
	jb_memory_limit_check(length * sizeof(zval));
	array_init_size(elements, length);
	for (jsize i = 0; i < length && !EG(exception); i++) {
		if (jb_array_element(array->view->mirror, array->handle, i, JB_WANT_OBJECT, &value)
			&& dump_value(state, &value, &element)) {
			zend_hash_next_index_insert_new(Z_ARR_P(elements), &element);
		}
	}
	return true;
}

static void add_array(dumper *state, jb_wrapper *array, zval *info)
{
	zval elements;

	add_assoc_long(info, "length", jb_array_length(array));
	if (jb_array_length(array) <= room(state)) {
		if (read_elements(state, array, &elements)) {
			add_assoc_zval(info, "elements", &elements);
		}
	} else if (array->view->mirror->element->type == JB_TYPE_OBJECT) {
		add_identity(array, info);
	} else {
		jb_dump_add_digest(array, info);
	}
}

/* Only scalars are sure to have a hashCode() that is quick and ends. */
static void sum_up_container(const jb_wrapper *container, zval *info)
{
	const jb_value argument = jb_wrapper_value(container);
	jb_value is_flat;

	if (jb_known_call(container->view->vm, JB_METHOD_IS_FLAT, NULL, &argument, JB_WANT_VALUE, &is_flat)) {
		add_distinction(container, is_flat.primitive.z ? JB_DISTINCTION_MARK : JB_DISTINCTION_IDENTITY, info);
	}
}

static void add_container(dumper *state, jb_wrapper *container, zval *info)
{
	const jb_value arguments[] = {jb_wrapper_value(container),
		JB_BOOLEAN_VALUE(state->for_comparing), JB_INT_VALUE(room(state))};
	zval array;
	zval list;

	if (!jb_known_to_php(container->view->vm, JB_METHOD_CONTENTS, NULL, arguments, &array)) {
		return;
	}
	if (Z_TYPE(array) == IS_NULL) {
		sum_up_container(container, info);
		return;
	}
	bool read = read_elements(state, jb_wrapper_in(&array), &list);
	zval_ptr_dtor(&array);
	if (read && jb_wrapper_has(container, JB_TRAIT_MAP)) {
		jb_dump_add_entries(&list, state->for_comparing, info);
	} else if (read) {
		if (state->for_comparing && jb_wrapper_has(container, JB_TRAIT_SET) && !EG(exception)) {
			jb_dump_order_sort(Z_ARR(list));
		}
		add_assoc_zval(info, "elements", &list);
	}
}

static void add_field(const jb_mirror_member *field, zval *value, HashTable *values)
{
	zend_string *name = jb_utf8_string(field->name, strlen(field->name), false);

	if (zend_hash_exists(values, name)) {
		/* A subclass's field hides it. */
		zend_string *qualified = zend_strpprintf(0, "%s.%s", field->owner->display_name, ZSTR_VAL(name));
		zend_string_release(name);
		name = qualified;
	}
	zend_symtable_update(values, name, value);
	zend_string_release(name);
}

/* Whether the fields are parts of a value, as a record's are, and so are shown like a list's elements. */
static bool has_open_fields(const dumper *state, const jb_outline *outline)
{
	return outline->is_value && (state->for_comparing || outline->distinction == JB_DISTINCTION_NONE);
}

static void add_fields(dumper *state, jb_wrapper *wrapper, const jb_outline *outline, zval *info)
{
	const jb_member_list *fields = &outline->fields;
	bool goes_deeper = !has_open_fields(state, outline);
	zval values;
	zval value;

	array_init_size(&values, fields->count);
	state->size.values += fields->count;
	if (state->reach == 0) {
		state->last_value = state->size.values + state->bound.values;
	}
	state->reach += goes_deeper;
	for (uint32_t i = 0; i < fields->count && !EG(exception); i++) {
		jb_mirror_member *field = fields->members[i];
		jb_value held;
		if (jb_field_read(field, wrapper->handle, JB_WANT_OBJECT, &held) && dump_value(state, &held, &value)) {
			add_field(field, &value, Z_ARR(values));
		}
	}
	state->reach -= goes_deeper;
	add_assoc_zval(info, "fields", &values);
}

static void add_text(dumper *state, const jb_wrapper *wrapper, jb_known_method method, const char *key, zval *info)
{
	const jb_value argument = jb_wrapper_value(wrapper);
	jb_value answer;
	zval text;

	if (jb_known_call(state->vm, method, wrapper->handle, &argument, JB_WANT_OBJECT, &answer)
		&& dump_value(state, &answer, &text)) {
		add_assoc_zval(info, key, &text);
	}
}

static void add_outlined(dumper *state, jb_wrapper *wrapper, const jb_outline *outline, zval *info)
{
	bool is_outermost = state->size.values == 0;

	if (outline->fields.count > 0) {
		add_fields(state, wrapper, outline, info);
	}
	if ((outline->needs_string || (outline->has_string && is_outermost)) && !EG(exception)) {
		add_text(state, wrapper, state->for_comparing ? JB_METHOD_STEADY_STRING : JB_METHOD_TO_STRING, "string", info);
	}
	if (!EG(exception)) {
		add_distinction(wrapper, outline->distinction, info);
	}
}

/* A direct buffer that an object keeps to itself may point to memory that has been freed. */
static void add_buffer(const dumper *state, jb_wrapper *buffer, zval *info)
{
	jb_vm *vm = buffer->view->vm;
	jb_value remaining;
	jlong capacity;
	zval source;
	zval bytes;

	if (!jb_known_call(vm, JB_METHOD_BUFFER_REMAINING, buffer->handle, NULL, JB_WANT_VALUE, &remaining)
		|| !JB_ASK(vm, measure_buffer, buffer->handle, &capacity, &(uint64_t){0})) {
		return;
	}
	ZVAL_OBJ(&source, &buffer->std);
	if (state->reach > 0 && capacity >= 0) {
		add_identity(buffer, info);
	} else if ((size_t) remaining.primitive.i > max_bytes(state)) {
		add_distinction(
			buffer, jb_mirror_has_code(buffer->view->mirror) ? JB_DISTINCTION_MARK : JB_DISTINCTION_IDENTITY, info);
	} else if (jb_copy_value(&source, (jb_copying){.style = JB_COPY_DATA}, &bytes)) {
		add_assoc_zval(info, "remaining", &bytes);
	}
}

static bool is_container(const jb_wrapper *wrapper)
{
	return jb_mirror_has_code(wrapper->view->mirror)
		&& (jb_wrapper_has(wrapper, JB_TRAIT_COLLECTION) || jb_wrapper_has(wrapper, JB_TRAIT_MAP)
			|| jb_wrapper_has(wrapper, JB_TRAIT_ENTRY) || jb_wrapper_has(wrapper, JB_TRAIT_OPTIONAL));
}

static void note_failure(const jb_wrapper *wrapper, zval *info)
{
	if (EG(exception) && instanceof_function(EG(exception)->ce, zend_ce_throwable)) {
		add_assoc_string(info, "failure", ZSTR_VAL(EG(exception)->ce->name));
		zend_clear_exception();
		add_identity(wrapper, info);
	}
}

/* It counts as if it had been read again, so that a list that holds it twice equals one that holds two copies. */
static void repeat(dumper *state, const jb_visit *earlier, zval *info)
{
	if (Z_ISUNDEF(earlier->dump) || earlier->size.values > room(state)) {
		add_assoc_long(info, "repeats", earlier->number);
		state->size.repeats++;
		return;
	}
	zval_ptr_dtor(info);
	ZVAL_COPY(info, &earlier->dump);
	state->size.objects += earlier->size.objects;
	state->size.values += earlier->size.values;
}

static void keep_if_small(const dumper *state, jb_visit *visit, jb_dump_size before, zval *info)
{
	visit->size.objects = state->size.objects - before.objects;
	visit->size.values = state->size.values - before.values;
	if (state->for_comparing && state->size.repeats == before.repeats && visit->size.values <= state->bound.values) {
		ZVAL_COPY(&visit->dump, info);
	}
}

static bool is_beyond_bound(const dumper *state, const jb_outline *outline)
{
	if (state->nesting >= JB_MAX_NESTING) {
		return true;
	}
	return outline
		&& (outline->fields.count > room(state)
			|| (!has_open_fields(state, outline) && state->reach >= state->bound.objects));
}

/* For an object with fields; or, with no outline, for an array or a container. */
static void add_contents(dumper *state, jb_wrapper *wrapper, const jb_outline *outline, zval *info)
{
	jb_visit *visit = jb_visit_of(&state->visits, wrapper);
	jb_dump_size before = state->size;

	if (visit->number) {
		repeat(state, visit, info);
		return;
	}
	if (is_beyond_bound(state, outline)) {
		add_identity(wrapper, info);
		return;
	}
	visit->number = ++state->size.objects;
	state->nesting++;
	if (outline) {
		add_outlined(state, wrapper, outline, info);
	} else if (wrapper->view->mirror->element) {
		add_array(state, wrapper, info);
	} else {
		add_container(state, wrapper, info);
	}
	state->nesting--;
	note_failure(wrapper, info);
	keep_if_small(state, visit, before, info);
}

static void add_object(dumper *state, jb_wrapper *wrapper, zval *info)
{
	jb_outline outline;

	if (jb_outline_of(wrapper->view->mirror, state->for_comparing, &outline)) {
		if (outline.fields.count > 0) {
			add_contents(state, wrapper, &outline, info);
		} else {
			add_outlined(state, wrapper, &outline, info);
		}
	}
	jb_member_list_free(&outline.fields);
}

static void add_properties(zend_object *heir, zval *info)
{
	HashTable *properties = zend_array_dup(zend_std_get_properties(heir));

	if (zend_hash_num_elements(properties) > 0) {
		add_assoc_array(info, "properties", zend_proptable_to_symtable(properties, false));
	}
	zend_array_release(properties);
}

static void describe(dumper *state, jb_wrapper *wrapper, zval *info)
{
	const jb_mirror *type = wrapper->view->mirror;

	if (EG(exception)) {
		return;
	}
	if (jb_wrapper_is_heir(wrapper)) {
		add_properties(&wrapper->std, info);
	}
	if (type->element || is_container(wrapper)) {
		add_contents(state, wrapper, NULL, info);
	} else if (jb_mirror_has(type, JB_TRAIT_ENUM)) {
		add_text(state, wrapper, JB_METHOD_ENUM_NAME, "name", info);
	} else if (jb_mirror_has(type, JB_TRAIT_BYTE_BUFFER)) {
		add_buffer(state, wrapper, info);
	} else {
		add_object(state, wrapper, info);
	}
	note_failure(wrapper, info);
}

HashTable *jb_dump(jb_wrapper *wrapper, bool for_comparing)
{
	jb_vm *vm = wrapper->view->vm;
	dumper state = {.vm = vm, .for_comparing = for_comparing, .bound = for_comparing ? compared_bound : shown_bound};
	zval info;

	array_init(&info);
	add_assoc_string(&info, "class", class_name(wrapper, for_comparing));
	add_assoc_string(&info, "runtime", vm->connection.runtime->name);
	if (!jb_wrapper_is_class(wrapper) && jb_vm_try_attach(vm)) {
		GC_ADDREF(&wrapper->std);
		jb_visits_init(&state.visits);
		describe(&state, wrapper, &info);
		zend_hash_destroy(&state.visits);
		OBJ_RELEASE(&wrapper->std);
	}
	return Z_ARR(info);
}
