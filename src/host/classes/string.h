/*
 * The objects of java.lang.String. A string is kept as modified UTF-8, which is what most native code asks for.
 * The makers here return NULL if there is no room; those of env/strings.h throw as well.
 */

#ifndef JB_HOST_CLASSES_STRING_H
#define JB_HOST_CLASSES_STRING_H

#include "host/classes/field.h"

/* From either form of UTF-8. */
jb_object *jb_string_new(const char *bytes, size_t length, jb_text_survey survey);
jb_object *jb_string_of(const char *text);

jb_object *jb_string_of_units(const jchar *units, size_t count);

/* Its UTF-16, terminated by a zero unit. */
const jchar *jb_string_units(jb_string *string);

/* Gives a string that a constructor is making the text of another. */
void jb_string_fill(jb_string *empty, const jb_string *text);

/* These give a count of the one string that stands for a text. */
jb_object *jb_string_intern(jb_string *string);
jb_object *jb_string_literal(jb_slice text);

/*
 * The JDK's own code for strings works on their fields, above all a byte[]. Those are made from the text when they are
 * first asked for; NULL for any other field. A constructor sets them instead, and then the text is made from them, if
 * there is room.
 */
jb_hosted_value *jb_string_field(jb_string *string, const jb_field *field);
bool jb_string_seal(jb_string *string);

/* NULL for what is null or no string. */
static zend_always_inline jb_string *jb_as_string(jb_object *object)
{
	return object && object->class == jb_core.string ? (jb_string *) object : NULL;
}

/* Whether it is ASCII with no NUL. */
static zend_always_inline bool jb_string_is_plain(const jb_string *string)
{
	return string->utf_length == string->object.length;
}

#endif
