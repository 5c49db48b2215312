#include "host/builtins/builtins.h"

#include "host/env/exceptions.h"

typedef struct {
	const char *name;
	void (*install)(jb_class *class);
	const char *unimplemented;
} builtin_class;

#define BOX_MEMBERS \
	" <init> valueOf toString hashCode compare compareTo describeConstable resolveConstantDesc SIZE BYTES decode " \
	"toUnsignedInt toUnsignedLong toHexString reverseBytes max min sum "
#define WHOLE_NUMBER_MEMBERS \
	"toOctalString toBinaryString toUnsignedString compareUnsigned divideUnsigned remainderUnsigned bitCount signum " \
	"highestOneBit lowestOneBit numberOfLeadingZeros numberOfTrailingZeros rotateLeft rotateRight reverse "
#define FRACTION_MEMBERS "isNaN isInfinite isFinite MIN_NORMAL MAX_EXPONENT MIN_EXPONENT "
#define REFLECTION_MEMBERS \
	" toString toGenericString isSynthetic isAccessible getAnnotation getAnnotations isAnnotationPresent "
#define EXECUTABLE_MEMBERS "getExceptionTypes getGenericParameterTypes getParameters isVarArgs "

static const builtin_class classes[] = {
	{"java/lang/Object", jb_install_object, " "},
	{"java/lang/Enum", jb_install_enum, " compareTo getDeclaringClass valueOf describeConstable "},
	{"java/lang/Record", NULL, " <init> "},
	{"java/lang/Cloneable", NULL, " "},
	{"java/io/Serializable", NULL, " "},
	{"java/lang/Comparable", NULL, " compareTo "},
	{"java/lang/AutoCloseable", NULL, " close "},
	{"java/io/Closeable", NULL, " close "},
	{"java/lang/Runnable", NULL, " run "},
	{"java/lang/Class", jb_install_class,
		" forName newInstance cast asSubclass getCanonicalName getTypeName getPackage getPackageName getModule "
		"getInterfaces getMethods getFields getConstructors getDeclaredMethods getDeclaredFields getConstructor "
		"getDeclaredConstructors getDeclaredConstructor getClasses getDeclaredClasses getDeclaringClass "
		"getEnclosingClass getEnumConstants isEnum isRecord isAnnotation isSynthetic isAnonymousClass isLocalClass "
		"isMemberClass getAnnotation getAnnotations isAnnotationPresent getResource getResourceAsStream "
		"getProtectionDomain getSigners getGenericSuperclass getGenericInterfaces getTypeParameters "
		"desiredAssertionStatus toGenericString "},
	{"java/lang/reflect/Method", jb_install_reflected_member,
		REFLECTION_MEMBERS EXECUTABLE_MEMBERS "invoke isBridge isDefault getGenericReturnType getDefaultValue "},
	{"java/lang/reflect/Constructor", jb_install_reflected_member,
		REFLECTION_MEMBERS EXECUTABLE_MEMBERS "newInstance "},
	{"java/lang/reflect/Field", jb_install_reflected_member,
		REFLECTION_MEMBERS "get set getBoolean getByte getChar getShort getInt getLong getFloat getDouble setBoolean "
						   "setByte setChar setShort setInt setLong setFloat setDouble getGenericType isEnumConstant "},
	{"java/lang/String", jb_install_string,
		" <init> valueOf copyValueOf format formatted join intern getBytes getChars chars codePoints codePointAt "
		"codePointBefore codePointCount offsetByCodePoints compareTo compareToIgnoreCase contains contentEquals "
		"endsWith startsWith equalsIgnoreCase indexOf lastIndexOf isBlank lines matches regionMatches repeat replace "
		"replaceAll replaceFirst split strip stripLeading stripTrailing subSequence toLowerCase toUpperCase trim "
		"CASE_INSENSITIVE_ORDER "},
	{"java/nio/charset/Charset", jb_install_charset,
		" encode decode newEncoder newDecoder displayName aliases isSupported availableCharsets canEncode contains "},
	{"java/nio/charset/StandardCharsets", jb_install_standard_charsets, " "},
	{"java/lang/Throwable", jb_install_throwable,
		" <init> printStackTrace getStackTrace setStackTrace addSuppressed getSuppressed "},
	{"java/lang/Number", jb_install_number, " "},
	{"java/lang/Void", jb_install_box, " <init> "},
	{"java/lang/Boolean", jb_install_box, BOX_MEMBERS "parseBoolean getBoolean logicalAnd logicalOr logicalXor "},
	{"java/lang/Character", jb_install_box,
		BOX_MEMBERS "isDigit isLetter isLetterOrDigit isWhitespace isUpperCase isLowerCase toUpperCase toLowerCase "
					"toChars digit forDigit getType getNumericValue charCount isHighSurrogate isLowSurrogate "},
	{"java/lang/Byte", jb_install_box, BOX_MEMBERS "parseByte "},
	{"java/lang/Short", jb_install_box, BOX_MEMBERS "parseShort "},
	{"java/lang/Integer", jb_install_box, BOX_MEMBERS WHOLE_NUMBER_MEMBERS "parseInt parseUnsignedInt getInteger "},
	{"java/lang/Long", jb_install_box, BOX_MEMBERS WHOLE_NUMBER_MEMBERS "parseLong parseUnsignedLong getLong "},
	{"java/lang/Float", jb_install_box,
		BOX_MEMBERS FRACTION_MEMBERS "parseFloat floatToIntBits floatToRawIntBits intBitsToFloat "},
	{"java/lang/Double", jb_install_box,
		BOX_MEMBERS FRACTION_MEMBERS "parseDouble doubleToLongBits doubleToRawLongBits longBitsToDouble "},
	{"java/nio/Buffer", jb_install_buffer, " slice duplicate "},
	{"java/nio/ByteBuffer", jb_install_byte_buffer,
		" get put slice compact compareTo mismatch alignedSlice alignmentOffset asCharBuffer asShortBuffer "
		"asIntBuffer asLongBuffer asFloatBuffer asDoubleBuffer "},
	{"java/nio/MappedByteBuffer", NULL, " load isLoaded force "},
	{"java/nio/HeapByteBuffer", NULL, " <init> "},
	{"java/nio/DirectByteBuffer", NULL, " <init> address cleaner attachment "},
	{"java/nio/ByteOrder", jb_install_byte_order, " "},
	{"java/lang/System", jb_install_system,
		" in out err setIn setOut setErr arraycopy exit load loadLibrary mapLibraryName getProperties setProperties "
		"getenv console getLogger getSecurityManager runFinalization inheritedChannel "},
};

/* The exceptions that others extend, and that add no member to Throwable's. */
static const char *const plain_throwables[] = {"java/lang/Exception", "java/lang/Error", "java/lang/RuntimeException",
	"java/lang/IllegalArgumentException", "java/lang/IllegalStateException", "java/io/IOException", NULL};

void jb_builtins_install(jb_class *class)
{
	for (const builtin_class *builtin = classes; builtin < classes + JB_COUNT(classes); builtin++) {
		if (strcmp(class->name, builtin->name) == 0) {
			class->origin = JB_ORIGIN_BUILT_IN;
			class->unimplemented = builtin->unimplemented;
			if (builtin->install) {
				builtin->install(class);
			}
			return;
		}
	}
	if (jb_core.throwable && jb_class_is_subtype(class, jb_core.throwable)) {
		jb_install_throwable_constructors(class);
		if (jb_slice_is_one_of(jb_slice_of(class->name), plain_throwables)) {
			class->origin = JB_ORIGIN_BUILT_IN;
			class->unimplemented = " <init> ";
		}
	}
}

void jb_add_builtin(jb_class *class, const jb_builtin_method *method)
{
	jb_method_add(class, method->name, method->descriptor, JB_ACC_PUBLIC | method->flags)->builtin = method->run;
}

void jb_add_builtins(jb_class *class, const jb_builtin_method *methods, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		jb_add_builtin(class, &methods[i]);
	}
}

void jb_add_constant(jb_class *class, const char *name, const char *descriptor, jb_object *value)
{
	jb_field_add(class, name, descriptor, JB_ACC_PUBLIC | JB_ACC_STATIC | JB_ACC_FINAL)->static_value.object = value;
}

jb_object *jb_require_argument(const jb_builtin_call *call, uint32_t index)
{
	if (!call->arguments[index].object) {
		jb_env_throw(call->env, "java/lang/NullPointerException", "argument %u of " JB_METHOD_FORMAT " is null",
			index + 1, JB_METHOD_PARTS(call->method));
	}
	return call->arguments[index].object;
}

jb_hosted_value jb_do_nothing(const jb_builtin_call *call)
{
	return JB_NOTHING;
}

jb_hosted_value jb_return_self(const jb_builtin_call *call)
{
	return jb_hosted_object(jb_retain(call->self));
}
