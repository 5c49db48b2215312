/* A DateTimeInterface as one of Java's dates. Each class takes those parts of it that it can hold. */

#include "bridge/classes/known.h"
#include "bridge/convert/adapters.h"

#include "ext/date/php_date.h"

/* Some 292 million years, beyond which a java.util.Date's milliseconds overflow. It serves as every class's limit. */
#define MOST_SECONDS (INT64_MAX / 1000 - 1)

/* That of a ZoneOffset. */
#define MOST_OFFSET (18 * 3600)

/* What a class needs to know besides the instant. */
typedef enum {
	NEEDS_NOTHING,
	NEEDS_CLOCK,
	NEEDS_OFFSET,
	NEEDS_ZONE,
} need;

typedef struct {
	jb_known_class class;
	jb_known_method maker; /* takes as many as it needs of: seconds, microseconds, offset, zone */
	need needs;
	jb_preference preference;
} form;

static const form zoned_date_time = {
	JB_KNOWN_ZONED_DATE_TIME, JB_METHOD_ZONED_DATE_TIME_OF, NEEDS_ZONE, JB_PREFER_ZONED_DATE_TIME};
static const form offset_date_time = {
	JB_KNOWN_OFFSET_DATE_TIME, JB_METHOD_OFFSET_DATE_TIME_OF, NEEDS_OFFSET, JB_PREFER_OFFSET_DATE_TIME};
static const form instant = {JB_KNOWN_INSTANT, JB_METHOD_INSTANT_OF, NEEDS_NOTHING, JB_PREFER_INSTANT};
static const form timestamp = {JB_KNOWN_TIMESTAMP, JB_METHOD_TIMESTAMP_OF, NEEDS_NOTHING, JB_PREFER_TIMESTAMP};
static const form legacy_date = {JB_KNOWN_DATE, JB_METHOD_DATE_OF, NEEDS_NOTHING, JB_PREFER_DATE};
static const form local_date_time = {
	JB_KNOWN_LOCAL_DATE_TIME, JB_METHOD_LOCAL_DATE_TIME_OF, NEEDS_CLOCK, JB_PREFER_LOCAL_DATE_TIME};
static const form local_date = {JB_KNOWN_LOCAL_DATE, JB_METHOD_LOCAL_DATE_OF, NEEDS_CLOCK, JB_PREFER_LOCAL_DATE};
static const form sql_date = {JB_KNOWN_SQL_DATE, JB_METHOD_SQL_DATE_OF, NEEDS_CLOCK, JB_PREFER_SQL_DATE};

/* JDBC and most serialisers know this class. A method that takes any object yields to one that is meant for dates. */
static const form any_object = {
	JB_KNOWN_OFFSET_DATE_TIME, JB_METHOD_OFFSET_DATE_TIME_OF, NEEDS_OFFSET, JB_PREFER_OBJECT};

/* By name, so that no other class is loaded to tell: a JVM need not have java.sql. */
static const struct {
	const char *name;
	const form *form;
} targets[] = {
	{"java/time/Instant", &instant},
	{"java/time/LocalDate", &local_date},
	{"java/time/LocalDateTime", &local_date_time},
	{"java/time/OffsetDateTime", &offset_date_time},
	{"java/time/ZonedDateTime", &zoned_date_time},
	{"java/util/Date", &legacy_date},
	{"java/sql/Timestamp", &timestamp},
	{"java/sql/Date", &sql_date},
	{"java/lang/Object", &any_object},
	{"java/time/temporal/TemporalAccessor", &zoned_date_time},
	{"java/time/temporal/Temporal", &zoned_date_time},
	{"java/time/temporal/TemporalAdjuster", &offset_date_time},
	{"java/time/chrono/ChronoLocalDate", &local_date},
	{"java/time/chrono/ChronoLocalDateTime", &local_date_time},
	{"java/time/chrono/ChronoZonedDateTime", &zoned_date_time},
	{"java/lang/Comparable", &any_object},
	{"java/io/Serializable", &any_object},
};

static const form *form_for(const jb_static_type *type)
{
	for (size_t i = 0; i < JB_COUNT(targets); i++) {
		if (strcmp(type->mirror->name, targets[i].name) == 0) {
			return targets[i].form;
		}
	}
	return NULL;
}

static jb_fit fit(jb_static_type *type, const zval *value)
{
	const form *wanted = jb_is_php_date(value) ? form_for(type) : NULL;
	const jb_mirror *made = wanted ? jb_known_mirror(type->vm, wanted->class) : NULL;

	return made ? jb_adapted_fit(made, wanted->preference) : JB_FIT_NONE;
}

/* By the engine's own method, which a subclass may have overridden. No field holds it for every kind of zone. */
static zend_long offset_of(zend_object *date)
{
	bool is_mutable = instanceof_function(date->ce, php_date_get_date_ce());
	zend_class_entry *base = is_mutable ? php_date_get_date_ce() : php_date_get_immutable_ce();
	zval offset;

	zend_call_known_instance_method_with_0_params(
		zend_hash_str_find_ptr(&base->function_table, ZEND_STRL("getoffset")), date, &offset);
	return Z_TYPE(offset) == IS_LONG ? Z_LVAL(offset) : 0;
}

/* An abbreviation, such as EST, stands for nothing but its offset. */
static jb_value zone_of(const timelib_time *time)
{
	if (!time->is_localtime || time->zone_type != TIMELIB_ZONETYPE_ID) {
		return JB_NULL_VALUE;
	}
	return JB_TEXT_VALUE(zend_string_init(time->tz_info->name, strlen(time->tz_info->name), false));
}

static bool check_time(const timelib_time *time, const zval *date)
{
	if (!time) {
		return jb_throw(JB_ERROR_VALUE, "This %s holds no date: its constructor has not called its parent's",
			ZSTR_VAL(Z_OBJCE_P(date)->name));
	}
	return (time->sse >= -MOST_SECONDS && time->sse <= MOST_SECONDS)
		|| jb_throw(JB_ERROR_VALUE, "The year " ZEND_LONG_FMT " is out of range for Java", (zend_long) time->y);
}

static bool check_offset(zend_long offset, const form *wanted, const jb_mirror *made)
{
	return wanted->needs < NEEDS_OFFSET || (offset >= -MOST_OFFSET && offset <= MOST_OFFSET)
		|| jb_throw(JB_ERROR_VALUE, "An offset of more than 18 hours is out of range for %s", made->display_name);
}

static jb_handle *convert(jb_static_type *type, jb_generic *declared, zval *value)
{
	const form *wanted = form_for(type);
	const jb_mirror *made = jb_known_mirror(type->vm, wanted->class);
	const timelib_time *time = Z_PHPDATE_P(value)->time;

	if (!jb_adapted_class_require(made, value, "java.util.Date") || !check_time(time, value)) {
		return NULL;
	}
	zend_long offset = wanted->needs == NEEDS_NOTHING ? 0 : offset_of(Z_OBJ_P(value));
	if (EG(exception) || !check_offset(offset, wanted, made)) {
		return NULL;
	}
	const jb_value parts[] = {
		JB_LONG_VALUE(time->sse),
		JB_INT_VALUE(time->us),
		JB_INT_VALUE(offset),
		wanted->needs == NEEDS_ZONE ? zone_of(time) : JB_NULL_VALUE,
	};
	jb_handle *date = jb_known_handle(type->vm, wanted->maker, NULL, parts);
	jb_values_release(type->vm, parts, JB_COUNT(parts));
	if (!date && !EG(exception)) {
		jb_throw(JB_ERROR_VALUE, "The calendar of %s has no such day; pass a java.time.LocalDate", made->display_name);
	}
	return date;
}

const jb_adapter jb_date_adapter = {fit, convert, NULL};
