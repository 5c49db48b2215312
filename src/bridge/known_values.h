/* Rows of known.h's tables: objects as values, and what copies them into PHP. */

#ifndef JB_BRIDGE_KNOWN_VALUES_H
#define JB_BRIDGE_KNOWN_VALUES_H

#define JB_VALUE_CLASSES(X) \
	X(OBJECT, "java/lang/Object") \
	X(OBJECT_ARRAY, "[Ljava/lang/Object;") \
	X(CLASS, "java/lang/Class") \
	X(STRING, "java/lang/String") \
	X(CLASS_CAST_EXCEPTION, "java/lang/ClassCastException") \
	X(BYTE_BUFFER, "java/nio/ByteBuffer") \
	X(BULK_WRITER, "jnibridge/BulkWriter") \
	X(ROW_WRITER, "jnibridge/RowWriter")

#define JB_VALUE_METHODS(X) \
	X(TO_STRING, OBJECT, VIRTUAL, "toString", "()Ljava/lang/String;") \
	X(EQUALS, OBJECT, VIRTUAL, "equals", "(Ljava/lang/Object;)Z") \
	X(BUFFER_POSITION, BYTE_BUFFER, VIRTUAL, "position", "()I") \
	X(BUFFER_REMAINING, BYTE_BUFFER, VIRTUAL, "remaining", "()I") \
	X(BUFFER_DUPLICATE, BYTE_BUFFER, VIRTUAL, "duplicate", "()Ljava/nio/ByteBuffer;") \
	X(BUFFER_GET, BYTE_BUFFER, VIRTUAL, "get", "([B)Ljava/nio/ByteBuffer;") \
	X(NEW_BULK_WRITER, BULK_WRITER, CONSTRUCTOR, "<init>", "(Ljava/lang/Object;)V") \
	X(NEW_ROW_WRITER, ROW_WRITER, CONSTRUCTOR, "<init>", "(Ljava/sql/ResultSet;)V") \
	X(BULK_NEXT, BULK_WRITER, VIRTUAL, "next", "()[C") \
	X(BULK_OBJECTS, BULK_WRITER, VIRTUAL, "objects", "()[Ljava/lang/Object;")

#endif
