/* A DateTimeZone as a ZoneId. */

#include "bridge/classes/known.h"
#include "bridge/convert/adapters.h"

#include "ext/date/php_date.h"

#define SECONDS_PER_HOUR 3600

static jb_fit fit(jb_static_type *type, const zval *value)
{
	bool fits = jb_mirror_is_zone(type->mirror) && jb_is_php_zone(value);

	return fits ? jb_adapted_fit(type->mirror, JB_PREFER_ZONE) : JB_FIT_NONE;
}

/* An abbreviation, such as EST, stands for nothing but its offset. */
static timelib_sll offset_of(const php_timezone_obj *zone)
{
	if (zone->type == TIMELIB_ZONETYPE_ABBR) {
		return zone->tzi.z.utc_offset + (timelib_sll) zone->tzi.z.dst * SECONDS_PER_HOUR;
	}
	return zone->tzi.utc_offset;
}

static jb_handle *convert(jb_static_type *type, jb_generic *declared, zval *value)
{
	const php_timezone_obj *zone = Z_PHPTIMEZONE_P(value);
	jb_value parts[] = {JB_NULL_VALUE, JB_INT_VALUE(0)};

	if (!jb_adapted_class_require(type->mirror, value, "java.util.Date, with no zone")) {
		return NULL;
	}
	if (!zone->initialized) {
		jb_throw(JB_ERROR_VALUE, "This %s holds no zone: its constructor has not called its parent's",
			ZSTR_VAL(Z_OBJCE_P(value)->name));
		return NULL;
	}
	const char *name = zone->type == TIMELIB_ZONETYPE_ID ? zone->tzi.tz->name : NULL;
	if (name) {
		parts[0] = JB_TEXT_VALUE(zend_string_init(name, strlen(name), false));
	} else {
		parts[1] = JB_INT_VALUE(offset_of(zone));
	}
	jb_handle *made = jb_known_handle(type->vm, JB_METHOD_ZONE_OF, NULL, parts);
	if (!made && !EG(exception)) {
		jb_throw(JB_ERROR_VALUE, "Java has no time zone %s", name ? name : "with an offset of more than 18 hours");
	}
	jb_values_release(type->vm, parts, JB_COUNT(parts));
	return made;
}

const jb_adapter jb_zone_adapter = {fit, convert, NULL};
