#include "bridge/copies/dates.h"

#include "bridge/wrappers/to_php.h"
#include "bridge/wrappers/wrappers.h"

#include "ext/date/php_date.h"
#include "zend_exceptions.h"
#include "zend_interfaces.h"

#define SECONDS_PER_MINUTE 60
#define SECONDS_PER_HOUR 3600

/* What Plain.moment() writes. */
typedef struct {
	zend_long seconds; /* since 1970; for a local date or time, as if it were in UTC */
	int microseconds;
	int offset; /* in seconds east of UTC */
	const char *zone; /* empty for a local date or time */
} moment;

static moment parse_moment(const char *text)
{
	moment parsed;
	char *next;

	parsed.seconds = ZEND_STRTOL(text, &next, 10);
	parsed.microseconds = (int) ZEND_STRTOL(next, &next, 10);
	parsed.offset = (int) ZEND_STRTOL(next, &next, 10);
	parsed.zone = next + 1;
	return parsed;
}

/* Takes over `text`. */
static bool create(const char *format, zend_string *text, zval *result)
{
	php_date_instantiate(php_date_get_immutable_ce(), result);
	bool created =
		php_date_initialize(Z_PHPDATE_P(result), ZSTR_VAL(text), ZSTR_LEN(text), format, NULL, PHP_DATE_INIT_FORMAT);

	if (!created && !EG(exception)) {
		jb_throw(JB_ERROR_VALUE, "PHP cannot hold the date %s", ZSTR_VAL(text));
	}
	zend_string_release(text);
	return created;
}

static zend_long ask(zval *date, const char *method)
{
	zval answer;

	zend_call_method(Z_OBJ_P(date), Z_OBJCE_P(date), NULL, method, strlen(method), &answer, 0, NULL, NULL);
	return Z_TYPE(answer) == IS_LONG ? Z_LVAL(answer) : 0;
}

/* Throws if PHP does not know the zone. */
static bool move_to_zone(zval *date, const char *name)
{
	zend_class_entry *zones = php_date_get_timezone_ce();
	zval argument;
	zval zone;
	zval moved;

	ZVAL_STRING(&argument, name);
	object_init_ex(&zone, zones);
	zend_call_known_instance_method_with_1_params(zones->constructor, Z_OBJ(zone), NULL, &argument);
	if (!EG(exception)) {
		zend_call_method_with_1_params(Z_OBJ_P(date), Z_OBJCE_P(date), NULL, "settimezone", &moved, &zone);
	}
	if (!EG(exception)) {
		zval_ptr_dtor(date);
		ZVAL_COPY_VALUE(date, &moved);
	}
	zval_ptr_dtor(&zone);
	zval_ptr_dtor(&argument);
	return !EG(exception);
}

static bool move_to_offset(zval *date, int offset)
{
	int size = abs(offset);
	char name[32];

	snprintf(name, sizeof(name), "%c%02d:%02d:%02d", offset < 0 ? '-' : '+', size / SECONDS_PER_HOUR,
		size % SECONDS_PER_HOUR / SECONDS_PER_MINUTE, size % SECONDS_PER_MINUTE);
	return move_to_zone(date, name);
}

/* Where PHP lacks the zone, or has other rules for it, the offset alone keeps both the instant and the clock right. */
static bool create_zoned(const moment *when, zval *result)
{
	if (!create("U u", zend_strpprintf(0, ZEND_LONG_FMT " %06d", when->seconds, when->microseconds), result)) {
		return false;
	}
	if (move_to_zone(result, when->zone) && ask(result, "getoffset") == when->offset) {
		return true;
	}
	if (EG(exception) && instanceof_function(EG(exception)->ce, zend_ce_exception)) {
		zend_clear_exception();
	}
	return !EG(exception) && move_to_offset(result, when->offset);
}

/* In PHP's default zone. A time that the zone skips for summer keeps its clock, with the offset from before. */
static bool create_local(const moment *when, zval *result)
{
	zend_string *clock = php_format_date(ZEND_STRL("X-m-d H:i:s"), when->seconds, false);
	bool created = create("X-m-d H:i:s u", zend_strpprintf(0, "%s %06d", ZSTR_VAL(clock), when->microseconds), result);

	zend_string_release(clock);
	if (!created) {
		return false;
	}
	zend_long offset = when->seconds - ask(result, "gettimestamp");
	return offset == ask(result, "getoffset") || move_to_offset(result, (int) offset);
}

bool jb_date_to_php(jb_vm *vm, jb_handle *date, zval *result)
{
	const jb_value argument = jb_object_value(date);
	zval text;

	ZVAL_NULL(result);
	if (!jb_known_to_php(vm, JB_METHOD_MOMENT, NULL, &argument, &text)) {
		return false;
	}
	moment when = parse_moment(Z_STRVAL(text));
	bool created = *when.zone ? create_zoned(&when, result) : create_local(&when, result);
	zval_ptr_dtor(&text);
	if (!created) {
		zval_ptr_dtor(result);
		ZVAL_NULL(result);
	}
	return created;
}

int jb_dates_compare(zval *left, zval *right)
{
	bool wrapper_is_left = jb_wrapper_in(left) != NULL;
	const jb_wrapper *date = jb_wrapper_in(wrapper_is_left ? left : right);
	zval copy;

	if (!jb_date_to_php(date->view->vm, date->handle, &copy)) {
		return ZEND_UNCOMPARABLE;
	}
	int order = wrapper_is_left ? zend_compare(&copy, right) : zend_compare(left, &copy);
	zval_ptr_dtor(&copy);
	return order;
}

zend_object_handlers *jb_php_date_handlers(void)
{
	zend_class_entry *dates = php_date_get_date_ce();

#if PHP_VERSION_ID >= 80300
	return (zend_object_handlers *) dates->default_object_handlers;
#else
	/* Only an instance leads to them, and outside a request there is no store to put one in. */
	zend_objects_store store = EG(objects_store);

	zend_objects_store_init(&EG(objects_store), 2);
	zend_object *date = dates->create_object(dates);
	const zend_object_handlers *handlers = date->handlers;
	OBJ_RELEASE(date);
	zend_objects_store_destroy(&EG(objects_store));
	EG(objects_store) = store;
	return (zend_object_handlers *) handlers;
#endif
}
