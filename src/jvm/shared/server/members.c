#include "jvm/shared/server/members.h"

#include "jvm/shared/server/questions.h"

typedef struct {
	const jb_string_list *wanted; /* a name and a descriptor */
	jb_member found;
	bool is_found;
} member_search;

static void match(void *context, const jb_member *member)
{
	member_search *search = context;

	if (strcmp(member->name, search->wanted->items[0]) == 0
		&& strcmp(member->descriptor, search->wanted->items[1]) == 0) {
		search->found = (jb_member){.flags = member->flags, .id = member->id};
		search->is_found = true;
	}
}

static bool suits(const jb_member *member, int use)
{
	if (use == JB_USE_VALUES) {
		return true;
	}
	bool is_static = member->flags & JB_ACC_STATIC;
	return member->descriptor[0] == '(' && is_static == (use == JB_CALL_STATIC)
		&& (member->name[0] == '<' ? use != JB_CALL_VIRTUAL : use != JB_CALL_CONSTRUCTOR);
}

static uint32_t add_record(jb_session *session, jb_class_id owner, const jb_member *member, int use, jb_target *target)
{
	const char *type = member->descriptor;
	bool is_method = *type == '(';
	uint32_t count = is_method ? jb_descriptor_parameter_count(type++) : 0;
	jb_member_record *record = pemalloc(sizeof(*record) + count * sizeof(jb_place), true);

	*record = (jb_member_record){
		.target = target,
		.use = use,
		.has_receiver = !(member->flags & JB_ACC_STATIC) && use != JB_CALL_CONSTRUCTOR,
		.is_constant = (member->flags & JB_ACC_STATIC) && (member->flags & JB_ACC_FINAL),
		.descriptor = member->descriptor,
		.receiver = {.type = JB_TYPE_OBJECT, .class = owner},
		.parameter_count = count,
	};
	for (uint32_t i = 0; i < count; i++, type = jb_descriptor_next(type)) {
		record->parameters[i] = jb_place_of(type, owner);
	}
	record->result = jb_place_of(type + is_method, owner);
	return jb_slots_add(&session->members, record);
}

static bool prepare(jb_visit *visit, jb_class_id owner, int use, const jb_string_list *names)
{
	jb_session *session = visit->session;
	member_search search = {.wanted = names};
	jb_member *member = &search.found;
	jb_target *target;

	if (!JB_PERFORM(visit, members, owner, match, &search)) {
		return false;
	}
	if (!search.is_found) {
		return jb_fail(&session->connection.failure.error, JB_ERROR_LINK, "The JVM has no member %s %s",
			names->items[0], names->items[1]);
	}
	member->name = jb_arena_text(&session->arena, names->items[0]);
	member->descriptor = jb_arena_text(&session->arena, names->items[1]);

	/* The client may have had the class initialised by an earlier JVM. */
	bool needs_class = use == JB_USE_VALUES ? member->descriptor[0] != '(' && (member->flags & JB_ACC_STATIC)
											: use == JB_CALL_STATIC || use == JB_CALL_CONSTRUCTOR;
	return jb_channel_expect(&visit->channel, suits(member, use))
		&& (!needs_class || JB_PERFORM(visit, initialize, owner))
		&& JB_PERFORM(visit, prepare, owner, member, use, &target)
		&& jb_reply_word(visit, add_record(session, owner, member, use, target));
}

bool jb_serve_prepare(jb_visit *visit)
{
	jb_class_id owner = jb_get_class(visit);
	int use = (int) jb_get_number(&visit->channel, JB_USE_VALUES);
	jb_string_list names = {0};
	bool is_prepared = jb_get_list(&visit->channel, &names, 1) && jb_channel_expect(&visit->channel, names.count == 2)
		&& prepare(visit, owner, use, &names);

	jb_string_list_free(&names);
	return is_prepared;
}

jb_member_record *jb_get_member(jb_visit *visit)
{
	jb_member_record *member = jb_slots_at(&visit->session->members, jb_get_word(&visit->channel));

	return jb_channel_expect(&visit->channel, member != NULL) ? member : NULL;
}

jb_member_record *jb_get_method(jb_visit *visit)
{
	jb_member_record *method = jb_get_member(visit);

	return method && jb_channel_expect(&visit->channel, method->use != JB_USE_VALUES) ? method : NULL;
}

static jb_member_record *get_field(jb_visit *visit)
{
	jb_member_record *field = jb_get_member(visit);

	return field && jb_channel_expect(&visit->channel, field->descriptor[0] != '(') ? field : NULL;
}

static zend_always_inline jb_handle *get_receiver(jb_visit *visit, const jb_member_record *member)
{
	return member->has_receiver ? jb_handle_of(jb_get_handle(visit)) : NULL;
}

/* A check may run a class loader, and so make upcalls, so the message is finished first. */
static zend_always_inline bool check_receiver(jb_visit *visit, jb_member_record *member, jb_handle *receiver)
{
	const jb_value object = jb_object_value(receiver);

	return jb_channel_is_finished(&visit->channel) && (!receiver || jb_check_object(visit, &member->receiver, &object));
}

bool jb_get_call(jb_visit *visit, jb_call *call)
{
	jb_member_record *method = call->method;
	bool has_collection = method->has_receiver;

	call->receiver = get_receiver(visit, method);
	for (uint32_t i = 0; i < method->parameter_count; i++) {
		jb_get_value(visit, &call->arguments[i]);
		jb_channel_expect(&visit->channel, has_collection || !call->arguments[i].role);
		has_collection |= method->parameters[0].type == JB_TYPE_OBJECT;
	}
	bool fits = check_receiver(visit, method, call->receiver);
	for (uint32_t i = 0; fits && i < method->parameter_count; i++) {
		fits = jb_check_value(visit, &method->parameters[i], &call->arguments[i]);
	}
	return fits;
}

bool jb_serve_call(jb_visit *visit)
{
	jb_want want = jb_get_number(&visit->channel, JB_WANT_NOTHING);
	jb_call call = {.method = jb_get_method(visit)};
	jb_value result = {0};

	if (UNEXPECTED(!call.method)) {
		return false;
	}
	jb_target *target = call.method->target;
	call.arguments = alloca(call.method->parameter_count * sizeof(jb_value));
	bool returned = jb_get_call(visit, &call)
		&& target->call(&visit->session->connection, target, call.receiver, call.arguments, want, &result);
	jb_free_texts(call.arguments, call.method->parameter_count);
	return returned && jb_reply_value(visit, &result);
}

bool jb_serve_get_field(jb_visit *visit)
{
	jb_want want = jb_get_number(&visit->channel, JB_WANT_NOTHING);
	jb_member_record *field = get_field(visit);
	jb_handle *receiver = field ? get_receiver(visit, field) : NULL;
	jb_value result = {0};

	return field && check_receiver(visit, field, receiver)
		&& JB_PERFORM(visit, get_field, field->target, receiver, want, &result) && jb_reply_value(visit, &result);
}

bool jb_serve_set_field(jb_visit *visit)
{
	jb_member_record *field = get_field(visit);
	jb_handle *receiver = field ? get_receiver(visit, field) : NULL;
	jb_value value;

	/* JNI would change a constant, for every client. */
	jb_channel_expect(&visit->channel, field && !field->is_constant);
	jb_get_value(visit, &value);
	bool is_set = field && check_receiver(visit, field, receiver) && jb_check_value(visit, &field->result, &value)
		&& JB_PERFORM(visit, set_field, field->target, receiver, &value);
	jb_free_texts(&value, 1);
	return is_set && jb_reply(visit);
}
