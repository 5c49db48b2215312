/* The Java classes and methods that the bridge itself uses. Each is looked up on first use. */

#ifndef JB_BRIDGE_CLASSES_KNOWN_H
#define JB_BRIDGE_CLASSES_KNOWN_H

#include "bridge/classes/known_adapters.h"
#include "bridge/classes/known_collections.h"
#include "bridge/classes/known_jdbc.h"
#include "bridge/classes/known_once.h"
#include "bridge/classes/known_values.h"
#include "bridge/classes/lookup.h"
#include "bridge/classes/members.h"

/* X(name, internal name) */
#define JB_KNOWN_CLASSES(X) JB_VALUE_CLASSES(X) JB_COLLECTION_CLASSES(X) JB_ADAPTER_CLASSES(X) JB_ONCE_CLASSES(X) JB_JDBC_CLASSES(X)

/* X(name, class, kind of call, method, descriptor) */
#define JB_KNOWN_METHODS(X) JB_VALUE_METHODS(X) JB_COLLECTION_METHODS(X) JB_ADAPTER_METHODS(X) JB_ONCE_METHODS(X) JB_JDBC_METHODS(X)

#define JB_KNOWN_CLASS_CONSTANT(NAME, ...) JB_KNOWN_##NAME,
#define JB_KNOWN_METHOD_CONSTANT(NAME, ...) JB_METHOD_##NAME,

typedef enum {
	JB_KNOWN_CLASSES(JB_KNOWN_CLASS_CONSTANT) JB_KNOWN_CLASS_COUNT,
} jb_known_class;

typedef enum {
	JB_KNOWN_METHODS(JB_KNOWN_METHOD_CONSTANT) JB_KNOWN_METHOD_COUNT,
} jb_known_method;

/* What the bridge has worked out about classes, mostly from generic signatures. */
typedef enum {
	JB_TABLE_GENERICS,
	JB_TABLE_TYPED_VIEWS,
	JB_TABLE_TYPED_MEMBERS,
	JB_TABLE_TYPED_CALLBACKS,
	JB_TABLE_PATTERNS,
	JB_TABLE_PROXY_CLASSES,
	JB_TABLE_PROXY_TYPES,
	JB_TABLE_PROXY_KINDS,
	JB_TABLE_ENUM_CONSTANTS,
	JB_TABLE_COUNT,
} jb_table;

HashTable *jb_known_table(jb_vm *vm, jb_table table);

jb_mirror *jb_known_mirror(jb_vm *vm, jb_known_class known);

/* java.lang.Object, as the type of an element or key. */
jb_static_type *jb_known_object_type(jb_vm *vm);

jb_target *jb_known_target(jb_vm *vm, jb_known_method known);

/* Calls a method. `receiver` is ignored for a static method or constructor. */
bool jb_known_call(
	jb_vm *vm, jb_known_method known, jb_handle *receiver, const jb_value *arguments, jb_want want, jb_value *result);

/* Likewise, but leaves a failure of the call itself in the connection. */
bool jb_known_try(
	jb_vm *vm, jb_known_method known, jb_handle *receiver, const jb_value *arguments, jb_want want, jb_value *result);

/* Calls a method for a handle to its result. Returns NULL, throwing nothing, for null. */
jb_handle *jb_known_handle(jb_vm *vm, jb_known_method known, jb_handle *receiver, const jb_value *arguments);

/* Calls a static method for the class of its result. Returns NULL, throwing nothing, for null. */
jb_mirror *jb_known_result_class(jb_vm *vm, jb_known_method known, const jb_value *arguments);

/* Discards the connection's failure if it is a throwable of this class, and else raises it. Returns which it did. */
bool jb_known_forgive(jb_vm *vm, jb_known_class throwable);

jb_mirror *jb_known_box(jb_vm *vm, jb_type primitive);

#endif
