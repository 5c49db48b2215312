/*
 * What crosses between the bridge and a runtime: a scalar, text or a handle, with a tag that says which.
 *
 * An operation borrows the values that it is given. A value that comes out of one owns its string, or one count of
 * its handle.
 */

#ifndef JB_RUNTIME_VALUES_H
#define JB_RUNTIME_VALUES_H

#include "java/text/text.h"
#include "runtime/classes.h"
#include "support/error.h"

/*
 * Keeps one of a runtime's objects alive. It is the head of a record that the runtime owns, and frees when release() is
 * called or the request ends. An instance of an interned class is given the same handle for as long as it has one.
 */
typedef struct {
	uint32_t count; /* of its holders in the bridge; the last one calls release() */
	void *wrapper; /* the bridge's own; starts as NULL */
} jb_handle;

/* A value's kind is one of these, or a primitive jb_type. Where an object is due, that type picks the box. */
enum {
	JB_VALUE_OBJECT = JB_TYPE_OBJECT,
	JB_VALUE_NULL = JB_TYPE_VOID,
	JB_VALUE_TEXT, /* a String, in standard UTF-8 */
	JB_VALUE_BYTES, /* a byte[]; only towards the runtime */
};

/*
 * What a collection does with an argument. PHP has one int where Java has four boxes, so an argument with a role takes
 * the class that the collection has for it. The collection is the call's receiver, or a static method's first argument.
 * An "entry" is a collection's element or a map's key. Elements.java has the same numbers.
 */
typedef enum {
	JB_ROLE_NONE,
	JB_ROLE_FIND, /* an entry to look for */
	JB_ROLE_STORE, /* an entry that may be new */
	JB_ROLE_FIND_ALL,
	JB_ROLE_STORE_ALL,
	JB_ROLE_FIND_VALUE, /* under the call's key, if it has one */
	JB_ROLE_VALUE, /* the new value of the call's key */
	JB_ROLE_FIND_OFFSET, /* a key between brackets that is a number as text */
	JB_ROLE_STORE_OFFSET,
	JB_ROLE_PRODUCER, /* a function whose results become elements or values */
	JB_ROLE_FALLBACK, /* what comes back if nothing is found */
	JB_ROLE_REPLACEMENT, /* for the value that was just looked for */
} jb_role;

typedef struct {
	union {
		jvalue primitive; /* towards the runtime, an integer fills all of it */
		jb_handle *object;
		zend_string *text; /* or bytes; on the request heap */
	};
	jb_class_id class; /* of what came out as an object, a String or a box, unless only a handle was wanted */
	uint8_t kind;
	uint8_t role; /* only if the runtime has helpers */
	bool is_subject; /* the roles of later arguments refer to this key or map value */
} jb_value;

/* The form in which an object comes out. Null and primitives have only one. */
typedef enum {
	JB_WANT_VALUE, /* text for a String, a primitive for a box, and else as below */
	JB_WANT_OBJECT, /* a handle with its class */
	JB_WANT_HANDLE, /* a new handle and no class, for an object that only goes back to the runtime */
	JB_WANT_NOTHING, /* null */
} jb_want;

/* An exception's record, on the request heap. It owns its parts. */
typedef struct jb_thrown {
	jb_value throwable;
	zend_string *message; /* NULL if there is none, or it cannot be read */
	struct jb_thrown *cause; /* or NULL */
} jb_thrown;

/* Causes beyond this many are left out. */
#define JB_MAX_CAUSES 256

#define JB_UNREADABLE_EXCEPTION "Java threw an exception that cannot be read; its stack or heap may be full"

#define JB_NULL_VALUE ((jb_value){.primitive.j = 0, .kind = JB_VALUE_NULL})
#define JB_INT_VALUE(number) ((jb_value){.primitive.j = (number), .kind = JB_TYPE_INT})
#define JB_LONG_VALUE(number) ((jb_value){.primitive.j = (number), .kind = JB_TYPE_LONG})
#define JB_BOOLEAN_VALUE(truth) ((jb_value){.primitive.j = (truth), .kind = JB_TYPE_BOOLEAN})
#define JB_TEXT_VALUE(string) ((jb_value){.text = (string), .kind = JB_VALUE_TEXT})
#define JB_BYTES_VALUE(string) ((jb_value){.text = (string), .kind = JB_VALUE_BYTES})

/* Takes NULL too. */
static zend_always_inline jb_value jb_object_value(jb_handle *object)
{
	return (jb_value){.object = object, .kind = object ? JB_VALUE_OBJECT : JB_VALUE_NULL};
}

static zend_always_inline bool jb_check_length(const zend_string *bytes, jb_error *error)
{
	return EXPECTED(ZSTR_LEN(bytes) <= INT32_MAX)
		|| jb_fail(error, JB_ERROR_VALUE, "A string of %zu bytes is too long for Java, which takes %d", ZSTR_LEN(bytes),
			INT32_MAX);
}

/* Fails unless the string can be a String. A runtime makes this check of each text that it is given. */
static zend_always_inline bool jb_check_text(const zend_string *text, jb_text_survey *survey, jb_error *error)
{
	if (!jb_check_length(text, error)) {
		return false;
	}
	*survey = jb_survey_text(ZSTR_VAL(text), ZSTR_LEN(text));
	return jb_survey_is_standard(*survey)
		|| jb_fail(error, JB_ERROR_VALUE,
			"A string that is not valid UTF-8 cannot be a java.lang.String; pass bytes as jnibridge_cast($bytes, 'byte[]')");
}

#endif
