/* A text in a message is its length and its bytes. A list of strings is a text with a NUL after each. */

#ifndef JB_JVM_SHARED_PROTOCOL_TEXTS_H
#define JB_JVM_SHARED_PROTOCOL_TEXTS_H

#include "jvm/shared/protocol/channel.h"

void jb_put_text(jb_channel *channel, const char *bytes, size_t length);

/* On the request heap. Returns NULL if the channel is broken. */
zend_string *jb_get_text(jb_channel *channel);

/* Likewise, when its length has been read already. */
zend_string *jb_get_rest_of_text(jb_channel *channel, uint64_t length);

/* Takes NULL for no strings. Any other list seals its message. */
void jb_put_list(jb_channel *channel, const jb_string_list *list);

/* Adds to `list`, whose length must be a multiple of `columns`. The caller frees it, even after a failure. */
bool jb_get_list(jb_channel *channel, jb_string_list *list, size_t columns);

/* The same form outside a channel. The caller frees the bytes with free(). */
char *jb_list_pack(const jb_string_list *list, size_t *size);

/* Leaves out a last string that has no end. */
void jb_list_unpack(jb_string_list *list, const char *bytes, size_t size);

/* A list has no NULL, and an empty string stands for it. */
static inline const char *jb_or_empty(const char *text)
{
	return text ? text : "";
}

static inline const char *jb_or_null(const char *text)
{
	return *text ? text : NULL;
}

#endif
