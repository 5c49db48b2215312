/* A trait is something that PHP can do with every instance of a class, because of one of its ancestors. */

#ifndef JB_BRIDGE_CLASSES_TRAITS_H
#define JB_BRIDGE_CLASSES_TRAITS_H

#include <stdint.h>

/* X(trait, the class whose subtypes have it) */
#define JB_TRAITS(X) \
	X(STRING, "java/lang/String") \
	X(TEXT, "java/lang/CharSequence") \
	X(CLASS, "java/lang/Class") \
	X(ENUM, "java/lang/Enum") \
	X(RECORD, "java/lang/Record") \
	X(COMPARABLE, "java/lang/Comparable") \
	X(NUMBER, "java/lang/Number") \
	X(BIG_INTEGER, "java/math/BigInteger") \
	X(BIG_DECIMAL, "java/math/BigDecimal") \
	X(THROWABLE, "java/lang/Throwable") \
	X(ITERABLE, "java/lang/Iterable") \
	X(ITERATOR, "java/util/Iterator") \
	X(ENUMERATION, "java/util/Enumeration") \
	X(STREAM, "java/util/stream/BaseStream") \
	X(COLLECTION, "java/util/Collection") \
	X(LIST, "java/util/List") \
	X(SET, "java/util/Set") \
	X(MAP, "java/util/Map") \
	X(PROPERTIES, "java/util/Properties") \
	X(ENTRY, "java/util/Map$Entry") \
	X(OPTIONAL, "java/util/Optional") \
	X(DATE, "java/time/Instant") \
	X(BYTE_BUFFER, "java/nio/ByteBuffer") \
	X(DIRECT_BUFFER, "java/nio/MappedByteBuffer") \
	X(CLOSEABLE, "java/lang/AutoCloseable") \
	X(RESULT_SET, "java/sql/ResultSet")

/* Further classes that give one of those traits. */
#define JB_TRAIT_KIN(X) \
	X(OPTIONAL, "java/util/OptionalInt") \
	X(OPTIONAL, "java/util/OptionalLong") \
	X(OPTIONAL, "java/util/OptionalDouble") \
	X(DATE, "java/time/OffsetDateTime") \
	X(DATE, "java/time/chrono/ChronoLocalDate") \
	X(DATE, "java/time/chrono/ChronoLocalDateTime") \
	X(DATE, "java/time/chrono/ChronoZonedDateTime") \
	X(DATE, "java/util/Date") \
	X(DATE, "java/util/Calendar")

#define JB_TRAIT_CONSTANT(NAME, name) JB_TRAIT_##NAME,

typedef enum {
	JB_TRAITS(JB_TRAIT_CONSTANT) JB_TRAIT_COUNT,
} jb_trait;

/* A bit for the trait that the class of this internal name gives, or 0. */
uint32_t jb_traits_given_by(const char *name);

#endif
