#include "host/calls/borrowers.h"

/* A loop that makes each value from the last must not keep them all. */
#define LONGEST_CHAIN 4

/* Of what one method has added to one object. */
#define MOST_ADDED 64

/* Holds the direct buffer that a constructor was given. NULL until one was. */
static jb_field *buffer_field;

static zend_always_inline jb_hosted_value *slot_at(const jb_object *object, uint32_t slot)
{
	return &((const jb_instance *) object)->slots[slot];
}

static zend_always_inline bool is_borrower(const jb_object *object)
{
	return object->class->is_proxy && !slot_at(object, object->class->ownership_slot)->z;
}

/* NULL for what is no proxy, or came from none. */
static zend_always_inline jb_object *source_of(const jb_object *object)
{
	return object->class->is_proxy ? slot_at(object, object->class->source_slot)->object : NULL;
}

/* The object itself, unless its memory is another's. So walking a list keeps no chain of proxies. */
static zend_always_inline jb_object *owner_of(jb_object *object)
{
	return is_borrower(object) ? source_of(object) : object;
}

/* An owner may be an iterator or a list of pointers. One of its receiver's class is a copy, and needs what that does.
 */
static zend_never_inline jb_object *source_for_owner(const jb_object *result, jb_object *receiver)
{
	jb_object *source = result->class == receiver->class ? source_of(receiver) : owner_of(receiver);
	uint32_t length = 0;

	for (jb_object *each = source; each && length < LONGEST_CHAIN; each = source_of(each)) {
		length++;
	}
	return receiver->class->is_proxy && length < LONGEST_CHAIN ? source : NULL;
}

/* The result may be a view of the receiver's memory. */
static zend_never_inline void share_buffer(jb_object *result, jb_object *receiver)
{
	jb_object *buffer = jb_instance_slot(receiver, buffer_field)->object;

	if (buffer) {
		jb_store(&jb_instance_slot(result, buffer_field)->object, jb_retain(buffer));
	}
}

void jb_borrower_attach(jb_object *result, jb_object *receiver)
{
	if (result->class->is_proxy && receiver->class->shape.layout == JB_LAYOUT_INSTANCE) {
		jb_object *source = is_borrower(result) ? owner_of(receiver) : source_for_owner(result, receiver);
		jb_store(&slot_at(result, result->class->source_slot)->object, jb_retain(source));
	} else if (buffer_field && receiver->class->has_finalizer) {
		share_buffer(result, receiver);
	}
}

static bool is_direct_buffer(const jb_object *object)
{
	return object->class->origin == JB_ORIGIN_JDK_PART && jb_starts_with(object->class->name, "java/nio/Direct");
}

/* What must stay alive for the receiver to use an argument, or NULL. */
static jb_object *lender_for(jb_object *argument, const jb_object *receiver)
{
	if (argument->class->is_proxy && receiver->class->is_proxy) {
		/* One of its own class is there to be copied. */
		return argument->class == receiver->class ? source_of(argument) : owner_of(argument);
	}
	return is_direct_buffer(argument) ? argument : NULL;
}

/* Where `keeper` has what it keeps for a parameter. The one after the last stands for the result. */
static jb_object **place_for(jb_object *keeper, jb_method *method, uint32_t parameter)
{
	if (!method->kept_values) {
		method->kept_values = JB_ARENA_NEW(&jb_permanent, jb_field *, method->parameter_count + 1);
	}
	if (!method->kept_values[parameter]) {
		method->kept_values[parameter] = jb_hidden_field_new();
	}
	return &jb_instance_slot(keeper, method->kept_values[parameter])->object;
}

/* Keeps one more in an array, newest first. */
static void add_to(jb_object **place, jb_object *lender)
{
	if (!*place) {
		size_t size = sizeof(jb_object_array) + MOST_ADDED * sizeof(jb_object *);
		*place = jb_heap_allocate_zeroed(jb_class_array_of(jb_core.object), size, MOST_ADDED);
	}
	jb_object **kept = ((jb_object_array *) *place)->elements;
	jb_object *oldest = kept[MOST_ADDED - 1];

	if (kept[0] != lender) {
		memmove((void *) (kept + 1), (const void *) kept, (MOST_ADDED - 1) * sizeof(jb_object *));
		kept[0] = jb_retain(lender);
		jb_release(oldest);
	}
}

static bool has_verb(const jb_method *method, const char *verb)
{
	return strncasecmp(method->member.name, verb, strlen(verb)) == 0;
}

static void keep_argument(jb_object *keeper, jb_method *method, uint32_t parameter, jb_object *lender)
{
	if (has_verb(method, "add") || has_verb(method, "register")) {
		add_to(place_for(keeper, method, parameter), lender);
	} else if (method->member.type == JB_TYPE_VOID || has_verb(method, "set")) {
		jb_store(place_for(keeper, method, parameter), jb_retain(lender));
	}
	if (method->is_constructor && is_direct_buffer(lender)) {
		buffer_field = buffer_field ? buffer_field : jb_hidden_field_new();
		jb_store(&jb_instance_slot(keeper, buffer_field)->object, jb_retain(lender));
	}
}

void jb_borrower_keep_arguments(jb_method *method, jb_object *receiver, const jb_hosted_value *arguments)
{
	jb_object *keeper = owner_of(receiver);

	for (uint32_t i = 0; keeper && i < method->parameter_count; i++) {
		bool is_object = method->parameters[i] == JB_TYPE_OBJECT && arguments[i].object;
		jb_object *lender = is_object ? lender_for(arguments[i].object, receiver) : NULL;
		if (lender && lender != keeper) {
			keep_argument(keeper, method, i, lender);
		}
	}
}

void jb_borrower_keep_result(jb_method *method, jb_object *receiver, jb_object *result)
{
	if (result && result != receiver && result->class->is_proxy && receiver->class->is_proxy) {
		add_to(place_for(receiver, method, method->parameter_count), result);
	}
}
