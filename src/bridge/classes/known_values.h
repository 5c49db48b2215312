/* Rows of known.h's tables: objects as values, what copies them into PHP, and throwables. */

#ifndef JB_BRIDGE_CLASSES_KNOWN_VALUES_H
#define JB_BRIDGE_CLASSES_KNOWN_VALUES_H

#define JB_VALUE_CLASSES(X) \
	X(OBJECT, "java/lang/Object") \
	X(OBJECT_ARRAY, "[Ljava/lang/Object;") \
	X(BYTE_ARRAY, "[B") \
	X(CHAR_ARRAY, "[C") \
	X(CLASS, "java/lang/Class") \
	X(STRING, "java/lang/String") \
	X(ENUM, "java/lang/Enum") \
	X(NUMBER, "java/lang/Number") \
	X(CLASS_CAST_EXCEPTION, "java/lang/ClassCastException") \
	X(BYTE_BUFFER, "java/nio/ByteBuffer") \
	X(BULK_WRITER, "jnibridge/BulkWriter") \
	X(PLAIN_WRITER, "jnibridge/PlainWriter") \
	X(ROW_WRITER, "jnibridge/RowWriter") \
	X(PLAIN, "jnibridge/Plain") \
	X(ORDER, "jnibridge/Order") \
	X(MARKS, "jnibridge/Marks") \
	X(DUMPS, "jnibridge/Dumps") \
	X(RUNTIME_EXCEPTION, "java/lang/RuntimeException") \
	X(IO_EXCEPTION, "java/io/IOException") \
	X(NULL_POINTER, "java/lang/NullPointerException") \
	X(OUT_OF_BOUNDS, "java/lang/IndexOutOfBoundsException") \
	X(STACK_TRACES, "jnibridge/StackTraces")

#define JB_VALUE_METHODS(X) \
	X(TO_STRING, OBJECT, VIRTUAL, "toString", "()Ljava/lang/String;") \
	X(EQUALS, OBJECT, VIRTUAL, "equals", "(Ljava/lang/Object;)Z") \
	X(HASH_CODE, OBJECT, VIRTUAL, "hashCode", "()I") \
	X(ENUM_NAME, ENUM, VIRTUAL, "name", "()Ljava/lang/String;") \
	X(LONG_VALUE, NUMBER, VIRTUAL, "longValue", "()J") \
	X(DOUBLE_VALUE, NUMBER, VIRTUAL, "doubleValue", "()D") \
	X(BUFFER_POSITION, BYTE_BUFFER, VIRTUAL, "position", "()I") \
	X(BUFFER_REMAINING, BYTE_BUFFER, VIRTUAL, "remaining", "()I") \
	X(BUFFER_DUPLICATE, BYTE_BUFFER, VIRTUAL, "duplicate", "()Ljava/nio/ByteBuffer;") \
	X(BUFFER_GET, BYTE_BUFFER, VIRTUAL, "get", "([B)Ljava/nio/ByteBuffer;") \
	X(NEW_BULK_WRITER, BULK_WRITER, CONSTRUCTOR, "<init>", "(Ljava/lang/Object;)V") \
	X(NEW_PLAIN_WRITER, PLAIN_WRITER, CONSTRUCTOR, "<init>", "(Ljava/lang/Object;)V") \
	X(NEW_ROW_WRITER, ROW_WRITER, CONSTRUCTOR, "<init>", "(Ljava/sql/ResultSet;)V") \
	X(BULK_NEXT, BULK_WRITER, VIRTUAL, "next", "()[C") \
	X(BULK_OBJECTS, BULK_WRITER, VIRTUAL, "objects", "()[Ljava/lang/Object;") \
	X(CONTENT, PLAIN, STATIC, "content", "(Ljava/lang/Object;)Ljava/lang/Object;") \
	X(PLAIN_TEXT, PLAIN, STATIC, "text", "(Ljava/lang/Object;)Ljava/lang/String;") \
	X(MOMENT, PLAIN, STATIC, "moment", "(Ljava/lang/Object;)Ljava/lang/String;") \
	X(ORDER, ORDER, STATIC, "of", "(Ljava/lang/Object;Ljava/lang/Object;)I") \
	X(COMPARE_DIGITS, ORDER, STATIC, "ofDigits", "(Ljava/lang/String;Ljava/lang/String;)I") \
	X(NEW_MARKS, MARKS, CONSTRUCTOR, "<init>", "()V") \
	X(VARIANT_OF, MARKS, VIRTUAL, "variantOf", "(Ljava/lang/Object;I)I") \
	X(CONTENTS, DUMPS, STATIC, "contents", "(Ljava/lang/Object;ZI)[Ljava/lang/Object;") \
	X(IS_FLAT, DUMPS, STATIC, "isFlat", "(Ljava/lang/Object;)Z") \
	X(STEADY_STRING, DUMPS, STATIC, "steadyString", "(Ljava/lang/Object;)Ljava/lang/String;") \
	X(NEW_RUNTIME_EXCEPTION, RUNTIME_EXCEPTION, CONSTRUCTOR, "<init>", "(Ljava/lang/String;Ljava/lang/Throwable;)V") \
	X(NEW_IO_EXCEPTION, IO_EXCEPTION, CONSTRUCTOR, "<init>", "(Ljava/lang/String;Ljava/lang/Throwable;)V") \
	X(NEW_NULL_POINTER, NULL_POINTER, CONSTRUCTOR, "<init>", "(Ljava/lang/String;)V") \
	X(NEW_OUT_OF_BOUNDS, OUT_OF_BOUNDS, CONSTRUCTOR, "<init>", "(Ljava/lang/String;)V") \
	X(STACK_TRACE, STACK_TRACES, STATIC, "of", "(Ljava/lang/Throwable;)Ljava/lang/String;")

#endif
