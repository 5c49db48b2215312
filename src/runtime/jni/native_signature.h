/* The C signature of a native method, as libffi describes one. */

#ifndef JB_RUNTIME_JNI_NATIVE_SIGNATURE_H
#define JB_RUNTIME_JNI_NATIVE_SIGNATURE_H

#include "java/types.h"

#include <ffi.h>

/* The env and the receiver come before the method's own parameters. */
#define JB_NATIVE_LEADING_PARAMETERS 2

/* `parameters` needs room for all of those, and must last as long as `signature`. */
bool jb_native_signature(ffi_cif *signature, ffi_type **parameters, const char *descriptor);

#endif
