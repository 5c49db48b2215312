#include "jvm/shared/protocol/texts.h"

#include "support/memory_limit.h"

/* A String's longest form in UTF-8. */
#define MOST_TEXT_BYTES (UINT64_C(3) * INT32_MAX)
#define MOST_LIST_BYTES (256 * 1024 * 1024)

void jb_put_text(jb_channel *channel, const char *bytes, size_t length)
{
	jb_put_word(channel, length);
	jb_put_bytes(channel, bytes, length);
}

/* No memory is set aside for a length that the message plainly falls short of. */
static size_t check_length(jb_channel *channel, uint64_t length, uint64_t most)
{
	size_t left = (channel->get_end - channel->get_at) * sizeof(uint64_t);

	return jb_channel_expect(channel, length <= (channel->has_more ? most : left)) ? length : 0;
}

zend_string *jb_get_text(jb_channel *channel)
{
	return jb_get_rest_of_text(channel, jb_get_word(channel));
}

zend_string *jb_get_rest_of_text(jb_channel *channel, uint64_t length)
{
	length = check_length(channel, length, MOST_TEXT_BYTES);
	jb_memory_limit_check(length);
	zend_string *text = zend_string_alloc(length, false);
	jb_get_bytes(channel, ZSTR_VAL(text), length);
	ZSTR_VAL(text)[length] = '\0';
	if (!jb_channel_is_sound(channel)) {
		zend_string_efree(text);
		return NULL;
	}
	return text;
}

char *jb_list_pack(const jb_string_list *list, size_t *size)
{
	*size = 0;
	for (size_t i = 0; i < list->count; i++) {
		*size += strlen(list->items[i]) + 1;
	}
	char *bytes = pemalloc(*size + 1, true);
	char *end = bytes;
	for (size_t i = 0; i < list->count; i++) {
		end = stpcpy(end, list->items[i]) + 1;
	}
	return bytes;
}

void jb_list_unpack(jb_string_list *list, const char *bytes, size_t size)
{
	for (const char *start = bytes, *end; (end = memchr(start, '\0', bytes + size - start)); start = end + 1) {
		jb_string_list_add(list, start);
	}
}

void jb_put_list(jb_channel *channel, const jb_string_list *list)
{
	size_t size = 0;
	char *bytes = list ? jb_list_pack(list, &size) : NULL;

	jb_put_text(list ? jb_channel_seal(channel) : channel, bytes, size);
	free(bytes);
}

bool jb_get_list(jb_channel *channel, jb_string_list *list, size_t columns)
{
	size_t size = check_length(channel, jb_get_word(channel), MOST_LIST_BYTES);

	if (size > 0) {
		char *bytes = pemalloc(size, true);
		jb_get_bytes(channel, bytes, size);
		jb_list_unpack(list, bytes, jb_channel_is_sound(channel) ? size : 0);
		free(bytes);
	}
	return jb_channel_expect(channel, list->count % columns == 0);
}
