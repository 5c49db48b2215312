/* java.nio.charset.Charset: the six that every JVM has. */

#ifndef JB_HOST_BUILTINS_CHARSET_H
#define JB_HOST_BUILTINS_CHARSET_H

#include "host/env/env.h"

#define JB_CHARSET "Ljava/nio/charset/Charset;"

typedef enum {
	JB_CHARSET_UTF_8,
	JB_CHARSET_ISO_8859_1,
	JB_CHARSET_US_ASCII,
	JB_CHARSET_UTF_16,
	JB_CHARSET_UTF_16BE,
	JB_CHARSET_UTF_16LE,
	JB_CHARSET_COUNT,
} jb_charset;

/* What a Charset, or a String with a name, stands for. Throws and returns JB_CHARSET_COUNT if that is none of these. */
jb_charset jb_charset_of(jb_env *env, jb_object *charset_or_name);

/* A String, and a byte[]. Each throws and returns NULL if there is no room. */
jb_object *jb_charset_decode(jb_env *env, jb_charset charset, const char *bytes, size_t length);
jb_object *jb_charset_encode(jb_env *env, jb_charset charset, jb_string *string);

#endif
