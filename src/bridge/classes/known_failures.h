/* Rows of known.h's tables: throwables. */

#ifndef JB_BRIDGE_CLASSES_KNOWN_FAILURES_H
#define JB_BRIDGE_CLASSES_KNOWN_FAILURES_H

#define JB_FAILURE_CLASSES(X) \
	X(RUNTIME_EXCEPTION, "java/lang/RuntimeException") \
	X(IO_EXCEPTION, "java/io/IOException") \
	X(NULL_POINTER, "java/lang/NullPointerException") \
	X(OUT_OF_BOUNDS, "java/lang/IndexOutOfBoundsException") \
	X(STACK_TRACES, "jnibridge/StackTraces")

#define JB_FAILURE_METHODS(X) \
	X(NEW_RUNTIME_EXCEPTION, RUNTIME_EXCEPTION, CONSTRUCTOR, "<init>", "(Ljava/lang/String;Ljava/lang/Throwable;)V") \
	X(NEW_IO_EXCEPTION, IO_EXCEPTION, CONSTRUCTOR, "<init>", "(Ljava/lang/String;Ljava/lang/Throwable;)V") \
	X(NEW_NULL_POINTER, NULL_POINTER, CONSTRUCTOR, "<init>", "(Ljava/lang/String;)V") \
	X(NEW_OUT_OF_BOUNDS, OUT_OF_BOUNDS, CONSTRUCTOR, "<init>", "(Ljava/lang/String;)V") \
	X(STACK_TRACE, STACK_TRACES, STATIC, "of", "(Ljava/lang/Throwable;)Ljava/lang/String;")

#endif
