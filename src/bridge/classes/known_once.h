/* Rows of known.h's tables: the store behind jnibridge_jvm_once(). */

#ifndef JB_BRIDGE_CLASSES_KNOWN_ONCE_H
#define JB_BRIDGE_CLASSES_KNOWN_ONCE_H

#define JB_ONCE_CLASSES(X) X(ONCE, "jnibridge/Once")

#define JB_ONCE_METHODS(X) \
	X(ONCE_FIND, ONCE, STATIC, "find", "([B)Ljava/lang/Object;") \
	X(ONCE_TYPE, ONCE, STATIC, "typeOf", "([B)Ljava/lang/String;") \
	X(NEW_ONCE, ONCE, CONSTRUCTOR, "<init>", "()V") \
	X(ONCE_CLAIM, ONCE, VIRTUAL, "claim", "([B)I") \
	X(ONCE_SETTLE, ONCE, VIRTUAL, "settle", "([BLjava/lang/Object;Ljava/lang/String;)Z")

#endif
