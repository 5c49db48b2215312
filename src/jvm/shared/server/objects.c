/* The questions about single objects. */

#include "jvm/shared/server/questions.h"
#include "jvm/shared/server/types.h"

static bool is_instance(jb_visit *visit, jb_held *object, const char *descriptor)
{
	return jb_channel_is_finished(&visit->channel) && jb_check_instance(visit, object, descriptor);
}

bool jb_serve_advance(jb_visit *visit)
{
	static JB_THREAD_LOCAL jb_place place = {.type = JB_TYPE_OBJECT, .descriptor = "Ljava/util/Iterator;"};
	const jb_value iterator = jb_object_value(jb_handle_of(jb_get_handle(visit)));
	bool has_keys = jb_get_number(&visit->channel, true);
	jb_value key = {0};
	jb_value value = {0};
	bool has_next;

	if (!jb_channel_is_finished(&visit->channel) || !jb_check_object(visit, &place, &iterator)
		|| !JB_PERFORM(visit, advance, iterator.object, &has_next, has_keys ? &key : NULL, &value)) {
		return false;
	}
	jb_reply(visit);
	jb_put_word(&visit->channel, has_next);
	if (has_next) {
		jb_put_value(visit, &value);
	}
	if (has_next && has_keys) {
		jb_put_value(visit, &key);
	}
	return true;
}

bool jb_serve_allocate(jb_visit *visit)
{
	jb_class_id id = jb_get_class(visit);
	jb_handle *object;

	return JB_PERFORM(visit, allocate, id, &object) && jb_reply_handle(visit, object);
}

bool jb_serve_convert(jb_visit *visit)
{
	jb_want want = jb_get_number(&visit->channel, JB_WANT_NOTHING);
	jb_value result = {0};
	jb_value value;

	jb_get_value(visit, &value);
	bool is_converted = JB_PERFORM(visit, convert, &value, want, &result);
	jb_free_texts(&value, 1);
	return is_converted && jb_reply_value(visit, &result);
}

bool jb_serve_read_units(jb_visit *visit)
{
	jb_held *string = jb_get_handle(visit);
	jb_value units = JB_TEXT_VALUE(NULL);

	return is_instance(visit, string, "Ljava/lang/String;")
		&& JB_PERFORM(visit, read_units, string->handle, &units.text) && jb_reply_value(visit, &units);
}

bool jb_serve_read_throwable(jb_visit *visit)
{
	jb_held *throwable = jb_get_handle(visit);
	jb_thrown *record;

	if (!is_instance(visit, throwable, "Ljava/lang/Throwable;")
		|| !JB_PERFORM(visit, read_throwable, throwable->handle, &record)) {
		return false;
	}
	jb_reply(visit);
	jb_put_chain(visit, record);
	return true;
}

bool jb_serve_identity(jb_visit *visit)
{
	jb_handle *object = jb_handle_of(jb_get_handle(visit));
	uint64_t identity;

	return JB_PERFORM(visit, identity, object, &identity) && jb_reply_word(visit, identity);
}

static jb_handle *get_strong_or_weak(jb_visit *visit)
{
	jb_handle *handle = jb_handle_of(jb_get_any_handle(visit));

	jb_channel_expect(&visit->channel, handle != NULL);
	return handle;
}

bool jb_serve_is_same(jb_visit *visit)
{
	jb_handle *left = get_strong_or_weak(visit);
	jb_handle *right = jb_handle_of(jb_get_any_handle(visit));
	bool answer;

	return JB_PERFORM(visit, is_same, left, right, &answer) && jb_reply_word(visit, answer);
}

bool jb_serve_watch(jb_visit *visit)
{
	jb_handle *object = jb_handle_of(jb_get_handle(visit));
	jb_handle *weak;

	if (!JB_PERFORM(visit, watch, object, &weak)) {
		return false;
	}
	jb_reply(visit);
	jb_channel_seal(&visit->channel);
	jb_put_handle(visit, weak, true);
	return true;
}

bool jb_serve_revive(jb_visit *visit)
{
	jb_handle *weak = get_strong_or_weak(visit);
	jb_handle *object;

	return JB_PERFORM(visit, revive, weak, &object) && jb_reply_handle(visit, object);
}
