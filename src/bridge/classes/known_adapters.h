/* Rows of known.h's tables: the classes that PHP's own values are adapted to, and what makes their instances. */

#ifndef JB_BRIDGE_CLASSES_KNOWN_ADAPTERS_H
#define JB_BRIDGE_CLASSES_KNOWN_ADAPTERS_H

#define JB_ADAPTER_CLASSES(X) \
	X(BIG_DECIMAL, "java/math/BigDecimal") \
	X(BIG_INTEGER, "java/math/BigInteger") \
	X(ZONED_DATE_TIME, "java/time/ZonedDateTime") \
	X(OFFSET_DATE_TIME, "java/time/OffsetDateTime") \
	X(INSTANT, "java/time/Instant") \
	X(TIMESTAMP, "java/sql/Timestamp") \
	X(DATE, "java/util/Date") \
	X(LOCAL_DATE_TIME, "java/time/LocalDateTime") \
	X(LOCAL_DATE, "java/time/LocalDate") \
	X(SQL_DATE, "java/sql/Date") \
	X(DATES, "jnibridge/Dates") \
	X(FILE_NAMES, "jnibridge/FileNames")

#define JB_ADAPTER_METHODS(X) \
	X(NEW_BIG_DECIMAL, BIG_DECIMAL, CONSTRUCTOR, "<init>", "(Ljava/lang/String;)V") \
	X(NEW_BIG_INTEGER, BIG_INTEGER, CONSTRUCTOR, "<init>", "(Ljava/lang/String;)V") \
	X(BIG_DECIMAL_OF, BIG_DECIMAL, STATIC, "valueOf", "(J)Ljava/math/BigDecimal;") \
	X(BIG_INTEGER_OF, BIG_INTEGER, STATIC, "valueOf", "(J)Ljava/math/BigInteger;") \
	X(ZONED_DATE_TIME_OF, DATES, STATIC, "zonedDateTime", "(JIILjava/lang/String;)Ljava/lang/Object;") \
	X(OFFSET_DATE_TIME_OF, DATES, STATIC, "offsetDateTime", "(JII)Ljava/lang/Object;") \
	X(INSTANT_OF, DATES, STATIC, "instant", "(JI)Ljava/lang/Object;") \
	X(TIMESTAMP_OF, DATES, STATIC, "timestamp", "(JI)Ljava/lang/Object;") \
	X(DATE_OF, DATES, STATIC, "date", "(JI)Ljava/lang/Object;") \
	X(LOCAL_DATE_TIME_OF, DATES, STATIC, "localDateTime", "(JII)Ljava/lang/Object;") \
	X(LOCAL_DATE_OF, DATES, STATIC, "localDate", "(JII)Ljava/lang/Object;") \
	X(SQL_DATE_OF, DATES, STATIC, "sqlDate", "(JII)Ljava/lang/Object;") \
	X(ZONE_OF, DATES, STATIC, "zone", "(Ljava/lang/String;I)Ljava/lang/Object;") \
	X(FILE_OF, FILE_NAMES, STATIC, "file", "(Ljava/lang/String;Ljava/lang/String;)Ljava/io/File;") \
	X(PATH_OF, FILE_NAMES, STATIC, "path", "(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/Object;")

#endif
