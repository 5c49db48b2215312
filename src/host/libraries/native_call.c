#include "host/libraries/native_call.h"

#include "runtime/jni/native_signature.h"

#if JB_INTEGER_REGISTERS > 0

#define FLOAT_REGISTERS 8
#define FIRST_STACK_WORD (JB_INTEGER_REGISTERS + FLOAT_REGISTERS)

/* Apple packs small arguments on the stack. */
#if defined(__APPLE__) && defined(__aarch64__)
#define MAX_STACK_WORDS 0
#else
#define MAX_STACK_WORDS 16
#endif

/* Each list below is given a macro, to make either the types or the arguments. */
#define TYPE_OF(member, index) TYPE_##member
#define TYPE_j jlong
#define TYPE_d jdouble
#define WORD(member, index) words[index].member

#define TWO(X, member, first) X(member, first), X(member, (first) + 1)
#define FOUR(X, member, first) TWO(X, member, first), TWO(X, member, (first) + 2)
#define EIGHT(X, member, first) FOUR(X, member, first), FOUR(X, member, (first) + 4)

#if JB_INTEGER_REGISTERS == 6
#define INTEGERS(X) FOUR(X, j, 0), TWO(X, j, 4)
#else
#define INTEGERS(X) EIGHT(X, j, 0)
#endif
#define REGISTERS(X) INTEGERS(X), EIGHT(X, d, JB_INTEGER_REGISTERS)
#define REGISTERS_AND_STACK(X) REGISTERS(X), EIGHT(X, j, FIRST_STACK_WORD), EIGHT(X, j, FIRST_STACK_WORD + 8)

/* A float travels in the low half of a double's register, which is where a jvalue keeps it. */
#define DEFINE_CALL(name, LIST) \
	static jvalue name(const jb_prototype *prototype, void *function, jvalue *words) \
	{ \
		if (jb_type_is_floating(prototype->result)) { \
			return (jvalue){.d = ((jdouble(*)(LIST(TYPE_OF))) function)(LIST(WORD))}; \
		} \
		return (jvalue){.j = ((jlong(*)(LIST(TYPE_OF))) function)(LIST(WORD))}; \
	}

DEFINE_CALL(call_in_registers, REGISTERS)
DEFINE_CALL(call_with_stack, REGISTERS_AND_STACK)

static bool place_in_registers(jb_prototype *prototype, const jb_method *method)
{
	uint16_t integers = JB_NATIVE_LEADING_PARAMETERS;
	uint16_t floats = 0;
	uint16_t stack_words = 0;

	for (uint32_t i = 0; i < method->parameter_count; i++) {
		bool floating = jb_type_is_floating(method->parameters[i]);
		if (floating && floats < FLOAT_REGISTERS) {
			prototype->positions[i] = JB_INTEGER_REGISTERS + floats++;
		} else if (!floating && integers < JB_INTEGER_REGISTERS) {
			prototype->positions[i] = integers++;
		} else {
			prototype->positions[i] = FIRST_STACK_WORD + stack_words++;
		}
	}
	prototype->call = stack_words == 0 ? call_in_registers : call_with_stack;
	return stack_words <= MAX_STACK_WORDS;
}

#else

static bool place_in_registers(jb_prototype *prototype, const jb_method *method)
{
	return false;
}

#endif

static jvalue call_through_libffi(const jb_prototype *prototype, void *function, jvalue *words)
{
	ffi_cif *interface = prototype->interface;
	void *addresses[JB_NATIVE_WORDS];
	jvalue result = {.j = 0};

	for (unsigned i = 0; i < interface->nargs; i++) {
		addresses[i] = &words[i];
	}
	ffi_call(interface, FFI_FN(function), &result, addresses);
	return result;
}

static void describe_to_libffi(jb_prototype *prototype, const jb_method *method)
{
	uint32_t count = JB_NATIVE_LEADING_PARAMETERS + method->parameter_count;
	ffi_type **parameters = JB_ARENA_NEW(&jb_permanent, ffi_type *, count);

	for (uint32_t i = 0; i < method->parameter_count; i++) {
		prototype->positions[i] = (uint16_t) (JB_NATIVE_LEADING_PARAMETERS + i);
	}
	prototype->interface = JB_ARENA_NEW(&jb_permanent, ffi_cif, 1);
	prototype->call = call_through_libffi;
	jb_native_signature(prototype->interface, parameters, method->member.descriptor);
}

const jb_prototype *jb_prototype_make(const jb_method *method)
{
	size_t size = sizeof(jb_prototype) + method->parameter_count * sizeof(uint16_t);
	jb_prototype *prototype = jb_arena_allocate(&jb_permanent, 1, size);

	prototype->result = method->member.type;
	if (!place_in_registers(prototype, method)) {
		describe_to_libffi(prototype, method);
	}
	return prototype;
}
