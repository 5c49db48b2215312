/* The questions that give Java its ways into PHP. */

#include "jvm/shared/server/questions.h"

#define MOST_SUPERTYPES 65535
#define MOST_IDS (UINT64_C(1) << 30)

/*
 * Workers come and go, and a class in the system loader stays, so every session that asks for the same class gets the
 * same one. A session that asks twice wants two.
 */
typedef struct generated {
	_Atomic jb_class_id id;
	struct generated *next; /* of the same design */
} generated;

typedef struct jb_proxy_class {
	const generated *class;
	struct jb_proxy_class *next; /* of the session */
} proxy_class;

static jb_mutex lock = JB_MUTEX_INITIALIZER;
static HashTable designs;

/* The caller frees the result. */
static jb_method_name *get_methods(jb_visit *visit, jb_string_list *names)
{
	jb_get_list(&visit->channel, names, 2);

	jb_method_name *methods = safe_pemalloc(names->count / 2, sizeof(*methods), 1, true);
	for (size_t i = 0; i < names->count / 2; i++) {
		const char *descriptor = names->items[2 * i + 1];
		methods[i] = (jb_method_name){names->items[2 * i], descriptor};
		jb_channel_expect(&visit->channel, jb_method_descriptor_is_valid(descriptor, strlen(descriptor)));
	}
	return methods;
}

static bool is_used_by(const jb_session *session, const generated *class)
{
	const proxy_class *used = session->proxy_classes;

	while (used && used->class != class) {
		used = used->next;
	}
	return used != NULL;
}

/* Gives the first class of a design that the session has not had, which has no id if it is yet to be made. */
static generated *find_unused(const jb_session *session, const jb_string_list *design)
{
	size_t size;
	char *key = jb_list_pack(design, &size);

	jb_mutex_lock(&lock);
	generated *class = zend_hash_str_find_ptr(jb_lazy_table(&designs), key, size);
	class = class ? class : zend_hash_str_add_ptr(&designs, key, size, pecalloc(1, sizeof(*class), true));
	for (; is_used_by(session, class); class = class->next) {
		class->next = class->next ? class->next : pecalloc(1, sizeof(*class), true);
	}
	jb_mutex_unlock(&lock);
	free(key);
	return class;
}

static bool reply_class(jb_visit *visit, generated *class, jb_class_id id)
{
	proxy_class *used = JB_ARENA_NEW(&visit->session->arena, proxy_class, 1);

	class->id = id;
	*used = (proxy_class){class, visit->session->proxy_classes};
	visit->session->proxy_classes = used;
	return jb_reply_word(visit, id);
}

bool jb_serve_subclass(jb_visit *visit)
{
	uint32_t supertype_count = jb_get_number(&visit->channel, MOST_SUPERTYPES);
	jb_class_id *supertypes = safe_pemalloc(supertype_count, sizeof(*supertypes), 1, true);
	jb_string_list design = {0};
	jb_string_list names = {0};

	jb_get_list(&visit->channel, &design, 1);
	jb_channel_expect(&visit->channel, design.count == 1 && supertype_count > 0);
	for (uint32_t i = 0; i < supertype_count; i++) {
		supertypes[i] = jb_get_class(visit);
		jb_string_list_add_format(&design, "%u", supertypes[i]);
	}
	jb_method_name *methods = get_methods(visit, &names);
	jb_string_list_add_all(&design, &names);

	generated *class = jb_channel_is_finished(&visit->channel) ? find_unused(visit->session, &design) : NULL;
	jb_class_id id = class ? class->id : 0;
	bool is_made = class
		&& (id
			|| JB_PERFORM(visit, subclass, jb_or_null(design.items[0]), supertypes, supertype_count, methods,
				names.count / 2, &id));
	free(methods);
	free(supertypes);
	jb_string_list_free(&names);
	jb_string_list_free(&design);
	return is_made && reply_class(visit, class, id);
}

bool jb_serve_bind(jb_visit *visit)
{
	jb_class_id id = jb_get_class(visit);
	jb_callback_id callbacks = (jb_callback_id) jb_get_word(&visit->channel);
	jb_string_list names = {0};
	jb_method_name *methods = get_methods(visit, &names);
	bool is_bound = JB_PERFORM(visit, bind, id, methods, names.count / 2, callbacks);

	free(methods);
	jb_string_list_free(&names);
	return is_bound && jb_reply(visit);
}

bool jb_serve_unbind(jb_visit *visit)
{
	jb_class_id id = jb_get_class(visit);

	return JB_PERFORM(visit, unbind, id) && jb_reply(visit);
}

/*
 * An id tells whose callback it is, so no two requests get the same one. They are given far more slowly than the clock
 * counts, so neither does a client get one again from a later JVM.
 */
bool jb_serve_reserve_ids(jb_visit *visit)
{
	static jb_callback_id next;
	uint64_t count = jb_get_number(&visit->channel, MOST_IDS);

	if (!jb_channel_is_finished(&visit->channel)) {
		return false;
	}
	jb_id_range *range = pemalloc(sizeof(*range), true);
	jb_mutex_lock(&jb_server.lock);
	jb_callback_id first = MAX(next, jb_wall_nanoseconds());
	next = first + (jb_callback_id) count;
	*range = (jb_id_range){first, count, visit->session->ids};
	visit->session->ids = range;
	jb_mutex_unlock(&jb_server.lock);
	return jb_reply_word(visit, first);
}
