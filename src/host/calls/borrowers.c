#include "host/calls/borrowers.h"

/* A loop that makes each value from the last must not keep them all. */
#define LONGEST_CHAIN 4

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

void jb_borrower_attach(jb_object *result, jb_object *receiver)
{
	if (receiver->class->shape.layout == JB_LAYOUT_INSTANCE) {
		jb_object *source = is_borrower(result) ? owner_of(receiver) : source_for_owner(result, receiver);
		jb_store(&slot_at(result, result->class->source_slot)->object, jb_retain(source));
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

static jb_field *field_for(jb_method *method, uint32_t parameter)
{
	if (!method->kept_arguments) {
		method->kept_arguments = JB_ARENA_NEW(&jb_permanent, jb_field *, method->parameter_count);
	}
	if (!method->kept_arguments[parameter]) {
		method->kept_arguments[parameter] = jb_hidden_field_new();
	}
	return method->kept_arguments[parameter];
}

void jb_borrower_keep(jb_method *method, jb_object *receiver, const jb_hosted_value *arguments)
{
	jb_object *keeper = owner_of(receiver);

	for (uint32_t i = 0; keeper && i < method->parameter_count; i++) {
		bool is_object = method->parameters[i] == JB_TYPE_OBJECT && arguments[i].object;
		jb_object *lender = is_object ? lender_for(arguments[i].object, receiver) : NULL;
		if (lender && lender != keeper) {
			jb_store(&jb_instance_slot(keeper, field_for(method, i))->object, jb_retain(lender));
		}
	}
}
