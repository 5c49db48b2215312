/* The questions about arrays and buffers. Elements go straight between Java's array and the channel's memory. */

#include "jvm/classes/table.h"
#include "jvm/shared/server/questions.h"
#include "jvm/shared/server/types.h"
#include "runtime/jni/accessors.h"

static const char *name_of(jb_class_id id)
{
	return jb_jvm_class_description(id)->name;
}

static bool is_array_of(jb_class_id type, jb_class_id element_class)
{
	const char *name = name_of(type);

	if (name[0] != '[') {
		return false;
	}
	return element_class
		? jb_descriptor_names(name + 1, name_of(element_class)) || strcmp(name + 1, name_of(element_class)) == 0
		: jb_type_of(name + 1) != JB_TYPE_OBJECT;
}

bool jb_serve_new_array(jb_visit *visit)
{
	jb_class_id type = jb_get_class(visit);
	jb_class_id element_class = jb_get_any_class(visit);
	jsize length = (jsize) jb_get_number(&visit->channel, INT32_MAX);
	jb_handle *array;

	return jb_channel_is_sound(&visit->channel) && jb_channel_expect(&visit->channel, is_array_of(type, element_class))
		&& JB_PERFORM(visit, new_array, type, element_class, length, &array) && jb_reply_handle(visit, array);
}

bool jb_serve_length(jb_visit *visit)
{
	jb_held *array = jb_get_handle(visit);
	jb_class_id type = array ? jb_class_of_held(visit, array) : 0;
	jsize length;

	return type && jb_channel_expect(&visit->channel, name_of(type)[0] == '[')
		&& JB_PERFORM(visit, length, array->handle, &length) && jb_reply_word(visit, length);
}

bool jb_serve_get_element(jb_visit *visit)
{
	jb_held *array = jb_get_handle(visit);
	uint64_t index = jb_get_word(&visit->channel);
	jb_want want = jb_get_number(&visit->channel, JB_WANT_NOTHING);
	jb_value result = {0};

	return array && jb_check_range(visit, array, JB_TYPE_OBJECT, index, 1)
		&& JB_PERFORM(visit, get_element, array->class, array->handle, (jsize) index, want, &result)
		&& jb_reply_value(visit, &result);
}

bool jb_serve_set_element(jb_visit *visit)
{
	jb_held *array = jb_get_handle(visit);
	uint64_t index = jb_get_word(&visit->channel);
	jb_value value;

	jb_get_value(visit, &value);
	bool is_set = array && jb_check_range(visit, array, JB_TYPE_OBJECT, index, 1)
		&& JB_PERFORM(visit, set_element, array->handle, (jsize) index, &value);
	jb_free_texts(&value, 1);
	return is_set && jb_reply(visit);
}

typedef struct {
	jb_type element;
	jarray array;
	jsize start;
	size_t size; /* in bytes */
} region;

static bool get_region(jb_visit *visit, region *range)
{
	jb_type element = jb_get_number(&visit->channel, JB_PRIMITIVE_COUNT - 1);
	jb_held *array = jb_get_handle(visit);
	uint64_t start = jb_get_word(&visit->channel);
	uint64_t count = jb_get_word(&visit->channel);

	if (!array || !jb_check_range(visit, array, element, start, count)) {
		return false;
	}
	*range = (region){element, JB_REFERENCE_OF(array->handle), (jsize) start, count * jb_types[element].size};
	return true;
}

/* Returns how many elements that is. */
static jsize consume(region *range, size_t size)
{
	jsize count = (jsize) (size / jb_types[range->element].size);

	range->start += count;
	range->size -= size;
	return count;
}

bool jb_serve_read_region(jb_visit *visit)
{
	region range;
	void *part;

	if (!get_region(visit, &range) || !jb_channel_is_finished(&visit->channel)) {
		return false;
	}
	jb_reply(visit);
	if (jb_region_is_sealed(range.element)) {
		jb_channel_seal(&visit->channel);
	}
	for (size_t size; range.size > 0 && (size = jb_channel_reserve(&visit->channel, range.size, &part));) {
		jsize start = range.start;
		jb_region_get(visit->env, range.element, range.array, start, consume(&range, size), part);
	}
	return true;
}

bool jb_serve_write_region(jb_visit *visit)
{
	region range;
	const void *part;

	if (!get_region(visit, &range)) {
		return false;
	}
	for (size_t size; range.size > 0 && (size = jb_channel_take(&visit->channel, range.size, &part));) {
		jsize start = range.start;
		jb_region_set(visit->env, range.element, range.array, start, consume(&range, size), part);
	}
	return jb_channel_is_finished(&visit->channel) && jb_reply(visit);
}

bool jb_serve_measure_buffer(jb_visit *visit)
{
	jb_handle *buffer = jb_handle_of(jb_get_handle(visit));
	jlong capacity;
	uint64_t end;

	if (!JB_PERFORM(visit, measure_buffer, buffer, &capacity, &end)) {
		return false;
	}
	jb_reply_word(visit, capacity);
	jb_put_word(&visit->channel, end);
	return true;
}

bool jb_serve_read_buffer(jb_visit *visit)
{
	jb_handle *buffer = jb_handle_of(jb_get_handle(visit));
	jlong start = (jlong) jb_get_number(&visit->channel, INT32_MAX);
	jlong count = (jlong) jb_get_number(&visit->channel, INT32_MAX);
	jlong capacity;
	uint64_t end;

	if (!JB_PERFORM(visit, measure_buffer, buffer, &capacity, &end)
		|| !jb_channel_expect(&visit->channel, start + count <= capacity)) {
		return false;
	}
	jb_reply(visit);
	jb_put_bytes(&visit->channel, (const char *) (uintptr_t) (end - capacity + start), count);
	return true;
}
