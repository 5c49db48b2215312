#include "jvm/shared/client/classes.h"
#include "jvm/shared/client/operations.h"
#include "jvm/shared/client/requests.h"
#include "jvm/shared/client/selection.h"
#include "jvm/shared/client/values.h"

/* What the bridge learns about a class it keeps for later requests. */
#define SEALED_QUESTION(...) jb_channel_seal(JB_QUESTION(__VA_ARGS__))

static uint32_t number_in(const char *text)
{
	return strtoul(text, NULL, 10);
}

bool jb_shared_find_class(
	jb_connection *connection, const char *name, jb_class_id context, bool invent, jb_class_id *id)
{
	return jb_have_link(connection) && jb_class_find(connection, name, context, id);
}

bool jb_shared_explain_missing_class(jb_connection *connection, const char *name, jb_error *error)
{
	jb_channel *channel = SEALED_QUESTION(connection, JB_ASK_EXPLAIN_MISSING_CLASS);
	jb_string_list texts = {0};

	if (channel) {
		jb_string_list_add(&texts, name);
		jb_string_list_add_all(&texts, &jb_selected.paths);
		jb_put_list(channel, &texts);
		jb_string_list_free(&texts);
	}
	bool is_answered = jb_exchange_for_list(connection, channel, &texts, 1);
	if (is_answered && texts.count > 0) {
		jb_error_append(error, "%s", texts.items[0]);
	}
	jb_string_list_free(&texts);
	return is_answered;
}

bool jb_shared_count_namesakes(jb_connection *connection, const char *name, uint32_t *count)
{
	*count = jb_selection_count_namesakes(name);
	return true;
}

bool jb_shared_describe_class(jb_connection *connection, jb_class_id id, jb_class_info *info)
{
	*info = jb_shared_class_at(connection, id)->info;
	return true;
}

bool jb_shared_supertypes(jb_connection *connection, jb_class_id id, jb_class_visitor visit, void *context)
{
	jb_channel *channel = SEALED_QUESTION(connection, JB_ASK_SUPERTYPES, jb_class_number(connection, id));
	jb_string_list rows = {0};
	bool is_listed = jb_exchange_for_list(connection, channel, &rows, 1);

	for (size_t i = 0; is_listed && i < rows.count; i++) {
		jb_class_id supertype = jb_class_with_number(connection, number_in(rows.items[i]));
		is_listed = supertype != 0;
		if (is_listed) {
			visit(context, supertype);
		}
	}
	jb_string_list_free(&rows);
	return is_listed;
}

bool jb_shared_is_subclass(jb_connection *connection, jb_class_id id, jb_class_id supertype, bool *answer)
{
	jb_channel *channel = SEALED_QUESTION(
		connection, JB_ASK_IS_SUBCLASS, jb_class_number(connection, id), jb_class_number(connection, supertype));
	uint64_t word;
	bool is_answered = jb_exchange_for_word(connection, channel, &word);

	*answer = word;
	return is_answered;
}

/* Asks for a table about one class, in which each row has a descriptor. */
static bool list_rows(jb_connection *connection, uint64_t question, jb_class_id id, jb_string_list *rows,
	size_t columns, size_t descriptor_column)
{
	jb_channel *channel = SEALED_QUESTION(connection, question, jb_class_number(connection, id));
	bool is_listed = jb_exchange_for_list(connection, channel, rows, columns);

	for (size_t i = descriptor_column; is_listed && i < rows->count; i += columns) {
		const char *descriptor = rows->items[i];
		is_listed = (*descriptor == '(' ? jb_method_descriptor_is_valid : jb_field_descriptor_is_valid)(
						descriptor, strlen(descriptor))
			|| jb_reject_reply(connection, channel);
	}
	return is_listed;
}

bool jb_shared_members(jb_connection *connection, jb_class_id id, jb_member_visitor visit, void *context)
{
	jb_string_list rows = {0};
	bool is_listed = list_rows(connection, JB_ASK_MEMBERS, id, &rows, JB_MEMBER_COLUMNS, 1);

	for (size_t i = 0; is_listed && i < rows.count; i += JB_MEMBER_COLUMNS) {
		char *const *row = rows.items + i;
		visit(context, &(jb_member){row[0], row[1], (uint16_t) number_in(row[2]), NULL, jb_or_null(row[3])});
	}
	jb_string_list_free(&rows);
	return is_listed;
}

bool jb_shared_natives(jb_connection *connection, jb_class_id id, jb_native_visitor visit, void *context)
{
	jb_string_list rows = {0};
	bool is_listed = list_rows(connection, JB_ASK_NATIVES, id, &rows, JB_NATIVE_COLUMNS, 2);

	for (size_t i = 0; is_listed && i < rows.count; i += JB_NATIVE_COLUMNS) {
		char *const *row = rows.items + i;
		jb_binding_kind binding = MIN(number_in(row[4]), JB_BINDING_PHP);
		visit(context,
			&(jb_native){row[0], row[1], row[2], number_in(row[3]), binding, jb_or_null(row[5]), jb_or_null(row[6])});
	}
	jb_string_list_free(&rows);
	return is_listed;
}

bool jb_shared_initialize(jb_connection *connection, jb_class_id id)
{
	jb_channel *channel = SEALED_QUESTION(connection, JB_ASK_INITIALIZE, jb_class_number(connection, id));

	return jb_exchange_waiting(connection, channel) && jb_end_reply(connection, channel);
}

bool jb_shared_class_id(jb_connection *connection, jb_handle *class_object, jb_class_id *id)
{
	jb_channel *channel = SEALED_QUESTION(connection, JB_ASK_CLASS_ID, jb_handle_number(connection, class_object));
	uint64_t number;

	*id = jb_exchange_for_word(connection, channel, &number) ? jb_class_with_number(connection, number) : 0;
	return *id != 0;
}
