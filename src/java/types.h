/*
 * Java's types, access flags and descriptors.
 *
 * An "internal name" is what FindClass takes: `java/lang/String`, or a descriptor such as `[B` for an array.
 * Names and descriptors are NUL-terminated modified UTF-8.
 */

#ifndef JB_JAVA_TYPES_H
#define JB_JAVA_TYPES_H

#include "support/strings.h"

#include <jni.h>

/* X(enum suffix, JNI's function infix, keyword, C type, jvalue member, descriptor, box class) */
#define JB_PRIMITIVES(X) \
	X(BOOLEAN, Boolean, "boolean", jboolean, z, 'Z', "java/lang/Boolean") \
	X(BYTE, Byte, "byte", jbyte, b, 'B', "java/lang/Byte") \
	X(CHAR, Char, "char", jchar, c, 'C', "java/lang/Character") \
	X(SHORT, Short, "short", jshort, s, 'S', "java/lang/Short") \
	X(INT, Int, "int", jint, i, 'I', "java/lang/Integer") \
	X(LONG, Long, "long", jlong, j, 'J', "java/lang/Long") \
	X(FLOAT, Float, "float", jfloat, f, 'F', "java/lang/Float") \
	X(DOUBLE, Double, "double", jdouble, d, 'D', "java/lang/Double")

#define JB_TYPE_CONSTANT(NAME, ...) JB_TYPE_##NAME,

typedef enum {
	JB_PRIMITIVES(JB_TYPE_CONSTANT) JB_TYPE_OBJECT, /* arrays too */
	JB_TYPE_VOID,
} jb_type;

#define JB_PRIMITIVE_COUNT JB_TYPE_OBJECT

typedef struct {
	const char *keyword; /* NULL for JB_TYPE_OBJECT */
	const char *box;
	char descriptor;
	uint8_t size;
} jb_type_traits;

extern const jb_type_traits jb_types[JB_TYPE_VOID + 1];

enum {
	JB_ACC_PUBLIC = 0x0001,
	JB_ACC_PRIVATE = 0x0002,
	JB_ACC_PROTECTED = 0x0004,
	JB_ACC_STATIC = 0x0008,
	JB_ACC_FINAL = 0x0010,
	JB_ACC_SUPER = 0x0020,
	JB_ACC_SYNCHRONIZED = 0x0020,
	JB_ACC_VOLATILE = 0x0040,
	JB_ACC_BRIDGE = 0x0040,
	JB_ACC_TRANSIENT = 0x0080,
	JB_ACC_VARARGS = 0x0080,
	JB_ACC_NATIVE = 0x0100,
	JB_ACC_INTERFACE = 0x0200,
	JB_ACC_ABSTRACT = 0x0400,
	JB_ACC_STRICT = 0x0800,
	JB_ACC_SYNTHETIC = 0x1000,
	JB_ACC_ANNOTATION = 0x2000,
	JB_ACC_ENUM = 0x4000,
	JB_ACC_MODULE = 0x8000,
};

/* The JVM's own limits. */
#define JB_MAX_PARAMETERS 255
#define JB_MAX_DIMENSIONS 255

static zend_always_inline bool jb_type_is_floating(jb_type type)
{
	return type == JB_TYPE_FLOAT || type == JB_TYPE_DOUBLE;
}

/* Extends an integer to fill its jvalue. */
static zend_always_inline jvalue jb_widen(jb_type type, jvalue value)
{
	switch (type) {
		case JB_TYPE_BOOLEAN:
			return (jvalue){.j = value.z != 0};
		case JB_TYPE_BYTE:
			return (jvalue){.j = value.b};
		case JB_TYPE_CHAR:
			return (jvalue){.j = value.c};
		case JB_TYPE_SHORT:
			return (jvalue){.j = value.s};
		case JB_TYPE_INT:
			return (jvalue){.j = value.i};
		default:
			return value;
	}
}

/* The cast of a float or double to a long or, for any other type, to an int. */
jlong jb_truncate_fraction(double number, jb_type to);

/* The type that a valid field descriptor, or `V`, starts with. */
jb_type jb_type_of(const char *descriptor);

/* The primitive type with this keyword; else JB_TYPE_OBJECT. */
jb_type jb_type_named(const char *keyword, size_t length);

/* The primitive type that the class with this internal name boxes; else JB_TYPE_OBJECT. */
jb_type jb_type_boxed_by(const char *name, size_t length);

/* Whether a valid descriptor starts with the class of this internal name. */
bool jb_descriptor_names(const char *descriptor, const char *internal_name);

bool jb_field_descriptor_is_valid(const char *text, size_t length);
bool jb_method_descriptor_is_valid(const char *text, size_t length);

/* Whether `text` is the internal name of a class that is not an array. */
bool jb_class_name_is_valid(const char *text, size_t length);

/*
 * Steps over one type of a valid descriptor. To walk a method's parameters:
 *     for (const char *type = descriptor + 1; *type != ')'; type = jb_descriptor_next(type))
 */
const char *jb_descriptor_next(const char *type);

/* The result type within a valid method descriptor. */
const char *jb_descriptor_result(const char *descriptor);

uint32_t jb_descriptor_parameter_count(const char *descriptor);

/* The functions below append as jb_append_text() does. */

/* One type of a descriptor as Java writes it: `java.lang.String[]`. */
void jb_append_type_name(smart_string *text, const char *type);

/* An internal name as Java writes it: `java.util.Map$Entry`, `byte[]`. */
void jb_append_class_name(smart_string *text, const char *internal_name);

/* The internal name of a class written `a.b.C`, `a/b/C`, `byte[]` or `[B`. Returns false if it is none of these. */
bool jb_append_internal_name(smart_string *text, const char *name, size_t length);

#endif
