#include "host/env/stack_trace.h"

#include "host/classes/routine.h"
#include "host/classes/source.h"

/* As many as HotSpot keeps. */
#define MAX_FRAMES 1024

#define NATIVE_LINE (-2)

typedef struct {
	jlong id;
	jlong offset;
} frame_record;

jb_field *jb_backtrace_field;

/* Counts a frame, and writes it too if there are `records`. */
static uint32_t note(frame_record *records, uint32_t count, const jb_method *method, uint32_t offset)
{
	if (!method || !method->member.owner || method->member.owner->is_generated || count == MAX_FRAMES) {
		return count;
	}
	if (records) {
		records[count] = (frame_record){(jlong) (uintptr_t) method->member.id, offset};
	}
	return count + 1;
}

static bool is_making(const jb_activation *activation, const jb_object *throwable)
{
	const jb_method *method = activation->routine->method;

	return (method->is_constructor || strcmp(method->member.name, "fillInStackTrace") == 0)
		&& !(method->member.flags & JB_ACC_STATIC) && activation->registers[0].object == throwable;
}

static uint32_t walk(const jb_env *env, const jb_object *throwable, frame_record *records)
{
	uint32_t count = note(records, 0, env->frame.method, 0);

	for (const jb_activation *each = env->activation; each && count < MAX_FRAMES; each = each->caller) {
		if (count > 0 || !is_making(each, throwable)) {
			count = note(records, count, each->routine->method, each->step->offset);
		}
		count = note(records, count, each->native_caller, 0);
	}
	return count;
}

void jb_stack_trace_fill(const jb_env *env, jb_object *throwable)
{
	uint32_t count = walk(env, throwable, NULL);
	size_t size = sizeof(jb_array) + count * sizeof(frame_record);
	jb_array *array = NULL;

	if (count > 0) {
		array = (jb_array *) jb_heap_allocate_zeroed(jb_core.arrays[JB_TYPE_LONG], size, 2 * count);
		array->elements = array->storage;
		walk(env, throwable, (frame_record *) array->elements);
	}
	jb_store(&jb_instance_slot(throwable, jb_backtrace_field)->object, (jb_object *) array);
}

uint32_t jb_stack_trace_length(jb_object *throwable)
{
	const jb_object *array = jb_instance_slot(throwable, jb_backtrace_field)->object;
	return array && array->class == jb_core.arrays[JB_TYPE_LONG] ? array->length / 2 : 0;
}

jb_trace_frame jb_stack_trace_frame(jb_object *throwable, uint32_t index)
{
	const jb_array *array = (const jb_array *) jb_instance_slot(throwable, jb_backtrace_field)->object;
	const frame_record *record = (const frame_record *) array->elements + index;
	const jb_method *method = (const jb_method *) jb_member_by_id((void *) (uintptr_t) record->id, JB_TICKET_METHOD);
	bool has_code = method && method->bytecode.source;

	return (jb_trace_frame){method, has_code ? jb_method_line(method, (uint32_t) record->offset) : NATIVE_LINE};
}

static void append_frame(smart_string *text, jb_trace_frame frame)
{
	jb_slice file = jb_method_file_name(frame.method);

	jb_append_format(text, "\tat %s.%s(", frame.method->member.owner->java_name, frame.method->member.name);
	if (frame.line == NATIVE_LINE || file.length == 0) {
		jb_append_text(text, frame.line == NATIVE_LINE ? "Native Method)\n" : "Unknown Source)\n");
	} else {
		jb_append_format(text, frame.line < 0 ? "%.*s)\n" : "%.*s:%d)\n", JB_SLICE_ARGUMENTS(file), frame.line);
	}
}

void jb_append_stack_trace(smart_string *text, jb_object *throwable)
{
	for (uint32_t i = 0; i < jb_stack_trace_length(throwable); i++) {
		jb_trace_frame frame = jb_stack_trace_frame(throwable, i);
		if (frame.method) {
			append_frame(text, frame);
		}
	}
}
