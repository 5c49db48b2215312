#include "jvm/shared/client/classes.h"

/* Beyond the size of the server's table. */
#define MOST_NUMBER (1 << 22)

static void set_number(jb_shared_state *state, jb_shared_class *class, uint32_t number)
{
	state->classes_by_number = jb_table_reach(state->classes_by_number, &state->number_capacity, number);
	state->classes_by_number[number] = class;
	class->number = number;
}

void jb_classes_forget_numbers(jb_connection *connection)
{
	jb_shared_state *state = jb_shared_state_of(connection);

	for (jb_class_id id = 1; id <= state->class_count; id++) {
		state->classes[id]->number = 0;
	}
	free(state->classes_by_number);
	state->classes_by_number = NULL;
	state->number_capacity = 0;
}

static jb_shared_class *create(jb_shared_state *state, const jb_class_info *info, uint64_t scope)
{
	jb_shared_class *class = JB_ARENA_NEW(&state->arena, jb_shared_class, 1);

	class->id = ++state->class_count;
	class->info.name = jb_arena_text(&state->arena, info->name);
	class->info.signature = jb_arena_text(&state->arena, info->signature);
	class->info.flags = info->flags;
	class->scope = scope;
	state->classes = jb_table_reach(state->classes, &state->class_capacity, class->id);
	state->classes[class->id] = class;
	return class;
}

/* An earlier JVM may have had it under another number. */
static jb_shared_class *find_or_create(jb_shared_state *state, const jb_class_info *info, uint64_t scope)
{
	if (scope == JB_SCOPE_NONE) {
		return create(state, info, scope);
	}
	char *key = jb_format("%" PRIx64 " %s", scope, info->name);
	jb_shared_class *class = zend_hash_str_find_ptr(&state->classes_by_name, key, strlen(key));
	if (!class) {
		class = zend_hash_str_add_new_ptr(&state->classes_by_name, key, strlen(key), create(state, info, scope));
	}
	free(key);
	return class;
}

/* A primitive's keyword passes for the name of a class, and so would a hidden one's but for its dot. */
static bool is_name(const char *name)
{
	char *plain = jb_replace_character(pestrdup(name, true), '.', '$');
	bool is_valid = (*name == '[' ? jb_field_descriptor_is_valid : jb_class_name_is_valid)(plain, strlen(plain));

	free(plain);
	return is_valid;
}

jb_class_id jb_class_learn(jb_connection *connection, uint64_t number)
{
	jb_shared_state *state = jb_shared_state_of(connection);
	jb_channel *channel = number ? jb_channel_seal(JB_FURTHER_QUESTION(connection, JB_ASK_DESCRIBE, number)) : NULL;
	jb_string_list texts = {0};
	jb_shared_class *class = NULL;

	if (!jb_exchange(connection, channel)) {
		return 0;
	}
	jb_get_list(channel, &texts, 2);
	uint32_t flags = jb_get_number(channel, UINT32_MAX);
	uint64_t scope = jb_get_word(channel);
	jb_channel_expect(channel, number < MOST_NUMBER && texts.count == 2 && is_name(texts.items[0]));
	if (jb_end_reply(connection, channel) && texts.count == 2) {
		class = find_or_create(state, &(jb_class_info){texts.items[0], jb_or_null(texts.items[1]), flags}, scope);
		set_number(state, class, number);
	}
	jb_string_list_free(&texts);
	return class ? class->id : 0;
}

/* As in an embedded JVM, a context that has gone leaves the script's loader. */
static uint32_t number_of_context(jb_connection *connection, jb_class_id context)
{
	const jb_shared_class *class = context ? jb_shared_class_at(connection, context) : NULL;
	bool is_lost = class && !class->number && class->scope == JB_SCOPE_NONE && !class->design;

	return is_lost ? 0 : jb_class_number(connection, context);
}

bool jb_class_find(jb_connection *connection, const char *name, jb_class_id context, jb_class_id *id)
{
	jb_channel *channel = JB_FURTHER_QUESTION(connection, JB_ASK_FIND_CLASS, number_of_context(connection, context));
	uint64_t number;

	if (channel) {
		jb_put_text(jb_channel_seal(channel), name, strlen(name) + 1);
	}
	*id = jb_exchange_for_word(connection, channel, &number) ? jb_class_with_number(connection, number) : 0;
	return !jb_has_failed(connection) && channel && (*id || !number);
}

void jb_put_methods(jb_channel *channel, const jb_method_name *methods, uint32_t count)
{
	jb_string_list names = {0};

	for (uint32_t i = 0; i < count; i++) {
		jb_string_list_add(&names, methods[i].name);
		jb_string_list_add(&names, methods[i].descriptor);
	}
	if (channel) {
		jb_put_list(channel, &names);
	}
	jb_string_list_free(&names);
}

static uint64_t generate(jb_connection *connection, const jb_design *design)
{
	const char *title = jb_or_empty(design->title);
	uint64_t number;

	for (uint32_t i = 0; i < design->supertype_count; i++) {
		if (!jb_class_number(connection, design->supertypes[i])) {
			return 0;
		}
	}
	jb_channel *channel = JB_FURTHER_QUESTION(connection, JB_ASK_SUBCLASS, design->supertype_count);
	if (!channel) {
		return 0;
	}
	jb_put_text(jb_channel_seal(channel), title, strlen(title) + 1);
	for (uint32_t i = 0; i < design->supertype_count; i++) {
		jb_put_word(channel, jb_shared_class_at(connection, design->supertypes[i])->number);
	}
	jb_put_methods(channel, design->methods, design->method_count);
	if (jb_exchange_for_word(connection, channel, &number) && (number == 0 || number >= MOST_NUMBER)) {
		return jb_reject_reply(connection, channel);
	}
	return jb_has_failed(connection) ? 0 : number;
}

static const jb_design *copy_design(jb_arena *arena, const jb_design *design)
{
	jb_design *copy = JB_ARENA_NEW(arena, jb_design, 1);
	jb_class_id *supertypes = JB_ARENA_NEW(arena, jb_class_id, design->supertype_count);
	jb_method_name *methods = JB_ARENA_NEW(arena, jb_method_name, design->method_count);

	memcpy(supertypes, design->supertypes, design->supertype_count * sizeof(*supertypes));
	for (uint32_t i = 0; i < design->method_count; i++) {
		methods[i].name = jb_arena_text(arena, design->methods[i].name);
		methods[i].descriptor = jb_arena_text(arena, design->methods[i].descriptor);
	}
	*copy = (jb_design){
		jb_arena_text(arena, design->title), supertypes, design->supertype_count, methods, design->method_count};
	return copy;
}

bool jb_class_generate(jb_connection *connection, const jb_design *design, jb_class_id *id)
{
	*id = jb_class_with_number(connection, generate(connection, design));
	if (*id) {
		jb_shared_class_at(connection, *id)->design = copy_design(&jb_shared_state_of(connection)->arena, design);
	}
	return *id != 0;
}

static void find_again(jb_connection *connection, jb_shared_class *class)
{
	jb_class_id found;

	if (class->design) {
		uint32_t number = generate(connection, class->design);
		if (number) {
			set_number(jb_shared_state_of(connection), class, number);
		}
	} else if (class->scope != JB_SCOPE_NONE) {
		jb_class_find(connection, class->info.name, 0, &found);
	}
	if (!class->number && !jb_has_failed(connection)) {
		smart_string name = {0};
		jb_append_class_name(&name, class->info.name);
		jb_fail(&connection->failure.error, JB_ERROR_LINK, "Class %s is lost with the shared JVM that had it", name.c);
		smart_string_free_ex(&name, true);
	}
}

uint32_t jb_class_number(jb_connection *connection, jb_class_id id)
{
	if (!id) {
		return 0;
	}
	jb_shared_class *class = jb_shared_class_at(connection, id);
	if (UNEXPECTED(!class->number)) {
		find_again(connection, class);
	}
	return class->number;
}
