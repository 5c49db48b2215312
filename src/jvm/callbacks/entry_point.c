#include "jvm/callbacks/entry_point.h"

#include "jvm/core/gate.h"
#include "runtime/jni/native_signature.h"

typedef struct {
	ffi_closure closure;
	ffi_cif signature;
	jb_entry_handler handler;
	void *context;
	jb_type result;
	const char *descriptor;
	ffi_type *parameters[];
} entry_point;

JB_THREAD_LOCAL const char *jb_entry_descriptor;

static void enter(ffi_cif *signature, void *result, void **values, void *context)
{
	const entry_point *entry = context;
	jvalue arguments[JB_MAX_PARAMETERS];

	for (unsigned i = JB_NATIVE_LEADING_PARAMETERS; i < signature->nargs; i++) {
		jvalue *argument = &arguments[i - JB_NATIVE_LEADING_PARAMETERS];
		argument->j = 0;
		memcpy(argument, values[i], entry->parameters[i]->size);
	}
	jb_entry_descriptor = entry->descriptor;
	jvalue value = entry->handler(*(JNIEnv **) values[0], entry->context, *(jobject *) values[1], arguments);
	/* libffi wants a narrow integer widened to a whole register. */
	value = jb_widen(entry->result, value);
	if (entry->result != JB_TYPE_VOID) {
		memcpy(result, &value, entry->result == JB_TYPE_FLOAT ? sizeof(jfloat) : sizeof(value));
	}
}

void *jb_entry_point_create(const char *descriptor, jb_entry_handler handler, void *context)
{
	unsigned count = JB_NATIVE_LEADING_PARAMETERS + jb_descriptor_parameter_count(descriptor);
	void *code;
	size_t descriptor_size = strlen(descriptor) + 1;
	entry_point *entry = ffi_closure_alloc(sizeof(entry_point) + count * sizeof(ffi_type *) + descriptor_size, &code);

	if (entry) {
		entry->descriptor = memcpy(&entry->parameters[count], descriptor, descriptor_size);
		entry->handler = handler;
		entry->context = context;
		entry->result = jb_type_of(jb_descriptor_result(descriptor));
		if (jb_native_signature(&entry->signature, entry->parameters, descriptor)
			&& ffi_prep_closure_loc(&entry->closure, &entry->signature, enter, entry, code) == FFI_OK) {
			return code;
		}
		ffi_closure_free(entry);
	}
	jb_fail(&jb_thread_gate.error, JB_ERROR_JNI, "The system refused executable memory for a callback");
	return NULL;
}

jvalue jb_entry_point_forward(JNIEnv *env, void *code, jobject receiver, const jvalue *arguments)
{
	ffi_type *parameters[JB_NATIVE_LEADING_PARAMETERS + JB_MAX_PARAMETERS];
	void *values[JB_NATIVE_LEADING_PARAMETERS + JB_MAX_PARAMETERS] = {&env, &receiver};
	ffi_cif signature;
	jvalue result = {.j = 0};

	if (jb_native_signature(&signature, parameters, jb_entry_descriptor)) {
		for (unsigned i = JB_NATIVE_LEADING_PARAMETERS; i < signature.nargs; i++) {
			values[i] = (void *) &arguments[i - JB_NATIVE_LEADING_PARAMETERS];
		}
		ffi_call(&signature, FFI_FN(code), &result, values);
	}
	return result;
}
