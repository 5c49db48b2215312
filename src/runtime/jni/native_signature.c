#include "runtime/jni/native_signature.h"

#if defined(_WIN32) && !defined(_WIN64)
#define NATIVE_ABI FFI_STDCALL
#else
#define NATIVE_ABI FFI_DEFAULT_ABI
#endif

static ffi_type *ffi_type_of(const char *descriptor)
{
	/* Not static: on Windows these addresses are no constants. */
	ffi_type *const types[] = {
		[JB_TYPE_BOOLEAN] = &ffi_type_uint8,
		[JB_TYPE_BYTE] = &ffi_type_sint8,
		[JB_TYPE_CHAR] = &ffi_type_uint16,
		[JB_TYPE_SHORT] = &ffi_type_sint16,
		[JB_TYPE_INT] = &ffi_type_sint32,
		[JB_TYPE_LONG] = &ffi_type_sint64,
		[JB_TYPE_FLOAT] = &ffi_type_float,
		[JB_TYPE_DOUBLE] = &ffi_type_double,
		[JB_TYPE_OBJECT] = &ffi_type_pointer,
		[JB_TYPE_VOID] = &ffi_type_void,
	};

	return types[jb_type_of(descriptor)];
}

bool jb_native_signature(ffi_cif *signature, ffi_type **parameters, const char *descriptor)
{
	unsigned count = 0;

	while (count < JB_NATIVE_LEADING_PARAMETERS) {
		parameters[count++] = &ffi_type_pointer;
	}
	for (const char *type = descriptor + 1; *type != ')'; type = jb_descriptor_next(type)) {
		parameters[count++] = ffi_type_of(type);
	}
	ffi_type *result = ffi_type_of(jb_descriptor_result(descriptor));
	return ffi_prep_cif(signature, NATIVE_ABI, count, result, parameters) == FFI_OK;
}
