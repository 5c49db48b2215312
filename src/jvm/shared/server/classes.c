/* The questions about classes. */

#include "jvm/classes/absence.h"
#include "jvm/shared/server/annexes.h"
#include "jvm/shared/server/questions.h"
#include "jvm/shared/server/types.h"
#include "runtime/jni/failures.h"

static bool get_strings(jb_visit *visit, jb_string_list *list)
{
	return jb_get_list(&visit->channel, list, 1) && jb_channel_expect(&visit->channel, list->count > 0)
		&& jb_channel_is_finished(&visit->channel);
}

bool jb_serve_annex(jb_visit *visit)
{
	uint64_t key = jb_get_word(&visit->channel);
	uint64_t lineage = jb_get_word(&visit->channel);
	jb_string_list paths = {0};
	bool has_entered = get_strings(visit, &paths)
		&& (jb_annex_enter(visit, key, lineage, &paths) || jb_jni_fail(&visit->session->connection));

	jb_string_list_free(&paths);
	return has_entered && jb_reply(visit);
}

bool jb_serve_find_class(jb_visit *visit)
{
	const jb_annex *annex = visit->session->annex;
	jb_class_id context = jb_get_any_class(visit);
	jb_string_list name = {0};
	jb_class_id id = 0;

	context = context || !annex ? context : annex->caller_id;
	bool is_answered = get_strings(visit, &name) && JB_PERFORM(visit, find_class, name.items[0], context, false, &id);
	jb_string_list_free(&name);
	return is_answered && jb_reply_word(visit, id);
}

/* The name comes first, and then the request's class path. */
bool jb_serve_explain_missing_class(jb_visit *visit)
{
	jb_string_list given = {0};
	jb_string_list advice = {0};
	jb_error error = {0};
	bool is_read = get_strings(visit, &given);

	if (is_read) {
		jb_jvm_explain_absence(visit->env, given.items[0], &(jb_string_list){given.items + 1, given.count - 1}, &error);
		jb_gate_forget_failure(visit->env);
		jb_string_list_add(&advice, jb_or_empty(error.message));
		jb_error_clear(&error);
	}
	jb_string_list_free(&given);
	return is_read && jb_reply_list(visit, &advice);
}

bool jb_serve_describe(jb_visit *visit)
{
	jb_class_id id = jb_get_class(visit);
	jb_string_list texts = {0};
	jb_class_info info;

	if (!JB_PERFORM(visit, describe, id, &info)) {
		return false;
	}
	jb_string_list_add(&texts, info.name);
	jb_string_list_add(&texts, jb_or_empty(info.signature));
	jb_reply_list(visit, &texts);
	jb_put_word(&visit->channel, info.flags);
	jb_put_word(&visit->channel, jb_scope_of(visit->env, id));
	return true;
}

static bool reply_rows(jb_visit *visit, bool is_listed, jb_string_list *rows)
{
	if (!is_listed) {
		jb_string_list_free(rows);
	}
	return is_listed && jb_reply_list(visit, rows);
}

static void add_class(void *rows, jb_class_id id)
{
	jb_string_list_add_format(rows, "%u", id);
}

bool jb_serve_supertypes(jb_visit *visit)
{
	jb_class_id id = jb_get_class(visit);
	jb_string_list rows = {0};

	return reply_rows(visit, JB_PERFORM(visit, supertypes, id, add_class, &rows), &rows);
}

static void add_member(void *rows, const jb_member *member)
{
	jb_string_list_add(rows, member->name);
	jb_string_list_add(rows, member->descriptor);
	jb_string_list_add_format(rows, "%u", member->flags);
	jb_string_list_add(rows, jb_or_empty(member->signature));
}

bool jb_serve_members(jb_visit *visit)
{
	jb_class_id id = jb_get_class(visit);
	jb_string_list rows = {0};

	return reply_rows(visit, JB_PERFORM(visit, members, id, add_member, &rows), &rows);
}

static void add_native(void *rows, const jb_native *native)
{
	jb_string_list_add(rows, native->class_name);
	jb_string_list_add(rows, native->name);
	jb_string_list_add(rows, native->descriptor);
	jb_string_list_add_format(rows, "%u", native->flags);
	jb_string_list_add_format(rows, "%u", native->binding);
	jb_string_list_add(rows, jb_or_empty(native->library));
	jb_string_list_add(rows, jb_or_empty(native->symbol));
}

bool jb_serve_natives(jb_visit *visit)
{
	jb_class_id id = jb_get_any_class(visit);
	jb_string_list rows = {0};

	return reply_rows(visit, JB_PERFORM(visit, natives, id, add_native, &rows), &rows);
}

bool jb_serve_is_subclass(jb_visit *visit)
{
	jb_class_id id = jb_get_class(visit);
	jb_class_id supertype = jb_get_class(visit);
	bool answer;

	return JB_PERFORM(visit, is_subclass, id, supertype, &answer) && jb_reply_word(visit, answer);
}

bool jb_serve_initialize(jb_visit *visit)
{
	jb_class_id id = jb_get_class(visit);

	return JB_PERFORM(visit, initialize, id) && jb_reply(visit);
}

bool jb_serve_class_object(jb_visit *visit)
{
	jb_class_id id = jb_get_class(visit);
	jb_handle *object;

	return JB_PERFORM(visit, class_object, id, &object) && jb_reply_handle(visit, object);
}

bool jb_serve_class_id(jb_visit *visit)
{
	jb_held *object = jb_get_handle(visit);
	jb_class_id id;

	return jb_channel_is_finished(&visit->channel) && jb_check_instance(visit, object, "Ljava/lang/Class;")
		&& JB_PERFORM(visit, class_id, object->handle, &id) && jb_reply_word(visit, id);
}
