/* The Java classes and methods that the bridge itself uses. Each is looked up on first use. */

#ifndef JB_BRIDGE_KNOWN_H
#define JB_BRIDGE_KNOWN_H

#include "bridge/members.h"

/* X(name, internal name) */
#define JB_KNOWN_CLASSES(X) \
	X(OBJECT, "java/lang/Object") \
	X(OBJECT_ARRAY, "[Ljava/lang/Object;") \
	X(CLASS, "java/lang/Class") \
	X(STRING, "java/lang/String") \
	X(SYSTEM, "java/lang/System") \
	X(THROWABLE, "java/lang/Throwable") \
	X(RUNTIME_EXCEPTION, "java/lang/RuntimeException") \
	X(CLASS_CAST_EXCEPTION, "java/lang/ClassCastException") \
	X(ITERABLE, "java/lang/Iterable") \
	X(ITERATOR, "java/util/Iterator") \
	X(ENUMERATION, "java/util/Enumeration") \
	X(STREAM, "java/util/stream/BaseStream") \
	X(COLLECTION, "java/util/Collection") \
	X(LIST, "java/util/List") \
	X(MAP, "java/util/Map") \
	X(ENTRY, "java/util/Map$Entry") \
	X(ARRAY_LIST, "java/util/ArrayList") \
	X(LINKED_HASH_SET, "java/util/LinkedHashSet") \
	X(LINKED_LIST, "java/util/LinkedList") \
	X(TREE_SET, "java/util/TreeSet") \
	X(LINKED_HASH_MAP, "java/util/LinkedHashMap") \
	X(TREE_MAP, "java/util/TreeMap") \
	X(HASHTABLE, "java/util/Hashtable") \
	X(PROPERTIES, "java/util/Properties") \
	X(IO_EXCEPTION, "java/io/IOException") \
	X(BYTE_BUFFER, "java/nio/ByteBuffer") \
	X(BULK_READER, "jnibridge/BulkReader") \
	X(BULK_WRITER, "jnibridge/BulkWriter") \
	X(ROW_WRITER, "jnibridge/RowWriter") \
	X(STACK_TRACES, "jnibridge/StackTraces")

/* X(name, class, kind of call, method, descriptor) */
#define JB_KNOWN_METHODS(X) \
	X(TO_STRING, OBJECT, VIRTUAL, "toString", "()Ljava/lang/String;") \
	X(EQUALS, OBJECT, VIRTUAL, "equals", "(Ljava/lang/Object;)Z") \
	X(GC, SYSTEM, STATIC, "gc", "()V") \
	X(GET_MESSAGE, THROWABLE, VIRTUAL, "getMessage", "()Ljava/lang/String;") \
	X(GET_OWN_MESSAGE, THROWABLE, NONVIRTUAL, "getMessage", "()Ljava/lang/String;") \
	X(GET_CAUSE, THROWABLE, VIRTUAL, "getCause", "()Ljava/lang/Throwable;") \
	X(NEW_RUNTIME_EXCEPTION, RUNTIME_EXCEPTION, CONSTRUCTOR, "<init>", "(Ljava/lang/String;Ljava/lang/Throwable;)V") \
	X(NEW_IO_EXCEPTION, IO_EXCEPTION, CONSTRUCTOR, "<init>", "(Ljava/lang/String;Ljava/lang/Throwable;)V") \
	X(ITERABLE_ITERATOR, ITERABLE, VIRTUAL, "iterator", "()Ljava/util/Iterator;") \
	X(STREAM_ITERATOR, STREAM, VIRTUAL, "iterator", "()Ljava/util/Iterator;") \
	X(AS_ITERATOR, ENUMERATION, VIRTUAL, "asIterator", "()Ljava/util/Iterator;") \
	X(HAS_NEXT, ITERATOR, VIRTUAL, "hasNext", "()Z") \
	X(NEXT, ITERATOR, VIRTUAL, "next", "()Ljava/lang/Object;") \
	X(COLLECTION_SIZE, COLLECTION, VIRTUAL, "size", "()I") \
	X(COLLECTION_ADD, COLLECTION, VIRTUAL, "add", "(Ljava/lang/Object;)Z") \
	X(LIST_GET, LIST, VIRTUAL, "get", "(I)Ljava/lang/Object;") \
	X(LIST_SET, LIST, VIRTUAL, "set", "(ILjava/lang/Object;)Ljava/lang/Object;") \
	X(LIST_REMOVE, LIST, VIRTUAL, "remove", "(I)Ljava/lang/Object;") \
	X(MAP_SIZE, MAP, VIRTUAL, "size", "()I") \
	X(MAP_GET, MAP, VIRTUAL, "get", "(Ljava/lang/Object;)Ljava/lang/Object;") \
	X(MAP_PUT, MAP, VIRTUAL, "put", "(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;") \
	X(MAP_REMOVE, MAP, VIRTUAL, "remove", "(Ljava/lang/Object;)Ljava/lang/Object;") \
	X(MAP_CONTAINS_KEY, MAP, VIRTUAL, "containsKey", "(Ljava/lang/Object;)Z") \
	X(MAP_KEY_SET, MAP, VIRTUAL, "keySet", "()Ljava/util/Set;") \
	X(MAP_ENTRY_SET, MAP, VIRTUAL, "entrySet", "()Ljava/util/Set;") \
	X(ENTRY_KEY, ENTRY, VIRTUAL, "getKey", "()Ljava/lang/Object;") \
	X(ENTRY_VALUE, ENTRY, VIRTUAL, "getValue", "()Ljava/lang/Object;") \
	X(BUFFER_POSITION, BYTE_BUFFER, VIRTUAL, "position", "()I") \
	X(BUFFER_REMAINING, BYTE_BUFFER, VIRTUAL, "remaining", "()I") \
	X(BUFFER_DUPLICATE, BYTE_BUFFER, VIRTUAL, "duplicate", "()Ljava/nio/ByteBuffer;") \
	X(BUFFER_GET, BYTE_BUFFER, VIRTUAL, "get", "([B)Ljava/nio/ByteBuffer;") \
	X(BULK_READ, BULK_READER, STATIC, "read", "([C[Ljava/lang/Object;Ljava/lang/Class;)Ljava/lang/Object;") \
	X(NEW_BULK_WRITER, BULK_WRITER, CONSTRUCTOR, "<init>", "(Ljava/lang/Object;)V") \
	X(NEW_ROW_WRITER, ROW_WRITER, CONSTRUCTOR, "<init>", "(Ljava/sql/ResultSet;)V") \
	X(BULK_NEXT, BULK_WRITER, VIRTUAL, "next", "()[C") \
	X(BULK_OBJECTS, BULK_WRITER, VIRTUAL, "objects", "()[Ljava/lang/Object;") \
	X(STACK_TRACE, STACK_TRACES, STATIC, "of", "(Ljava/lang/Throwable;)Ljava/lang/String;")

#define JB_KNOWN_CLASS_CONSTANT(NAME, ...) JB_KNOWN_##NAME,
#define JB_KNOWN_METHOD_CONSTANT(NAME, ...) JB_METHOD_##NAME,

typedef enum {
	JB_KNOWN_CLASSES(JB_KNOWN_CLASS_CONSTANT) JB_KNOWN_CLASS_COUNT,
} jb_known_class;

typedef enum {
	JB_KNOWN_METHODS(JB_KNOWN_METHOD_CONSTANT) JB_KNOWN_METHOD_COUNT,
} jb_known_method;

jb_mirror *jb_known_mirror(jb_vm *vm, jb_known_class known);

/* java.lang.Object, as the type of an element or key. */
jb_static_type *jb_known_object_type(jb_vm *vm);

/* Calls a method. `receiver` is ignored for a static method or constructor. An object in `result` is a new local. */
bool jb_known_call(jb_vm *vm, jb_known_method known, jobject receiver, const jvalue *arguments, jvalue *result);

/* Likewise, but leaves a failure of the call itself pending, for jb_raise() or jb_discard_failure(). */
bool jb_known_try(jb_vm *vm, jb_known_method known, jobject receiver, const jvalue *arguments, jvalue *result);

jb_mirror *jb_known_box(jb_vm *vm, jb_type primitive);

/* Replaces a primitive by a local reference to its box. */
bool jb_box(jb_vm *vm, jb_type primitive, jvalue *value);

/* Reads an instance of a box class. */
bool jb_unbox(jb_mirror *box, jobject object, jvalue *value);

#endif
