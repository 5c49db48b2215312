/* Rows of known.h's tables: throwables. */

#ifndef JB_BRIDGE_CLASSES_KNOWN_FAILURES_H
#define JB_BRIDGE_CLASSES_KNOWN_FAILURES_H

#define JB_FAILURE_CLASSES(X) \
	X(THROWABLE, "java/lang/Throwable") \
	X(RUNTIME_EXCEPTION, "java/lang/RuntimeException") \
	X(IO_EXCEPTION, "java/io/IOException") \
	X(STACK_TRACES, "jnibridge/StackTraces")

#define JB_FAILURE_METHODS(X) \
	X(GET_MESSAGE, THROWABLE, VIRTUAL, "getMessage", "()Ljava/lang/String;") \
	X(GET_OWN_MESSAGE, THROWABLE, NONVIRTUAL, "getMessage", "()Ljava/lang/String;") \
	X(GET_CAUSE, THROWABLE, VIRTUAL, "getCause", "()Ljava/lang/Throwable;") \
	X(NEW_RUNTIME_EXCEPTION, RUNTIME_EXCEPTION, CONSTRUCTOR, "<init>", "(Ljava/lang/String;Ljava/lang/Throwable;)V") \
	X(NEW_IO_EXCEPTION, IO_EXCEPTION, CONSTRUCTOR, "<init>", "(Ljava/lang/String;Ljava/lang/Throwable;)V") \
	X(STACK_TRACE, STACK_TRACES, STATIC, "of", "(Ljava/lang/Throwable;)Ljava/lang/String;")

#endif
