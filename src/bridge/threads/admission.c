#include "bridge/threads/admission.h"

#include "support/thread.h"

#define PATIENCE_NANOSECONDS 1000000000

/* A shorter block is taken for contention on a lock. */
#define BLOCK_NANOSECONDS 2000000

/* Guarded by the PHP lock. */
ZEND_TLS jb_activity *busy;

static const HashTable *classes_being_loaded(void)
{
	return EG(in_autoload) && zend_hash_num_elements(EG(in_autoload)) > 0 ? EG(in_autoload) : NULL;
}

jb_load_moment jb_load_now(void)
{
	return (jb_load_moment){EG(included_files).nNumUsed, classes_being_loaded() != NULL};
}

/* Counts from 1, in the order of first inclusion. Returns 0 for a frame that is no included file's. */
static uint32_t included_file(const zend_execute_data *frame)
{
	const zend_execute_data *caller = frame->prev_execute_data;

	if (frame->func->type != ZEND_USER_FUNCTION || frame->func->common.function_name || !caller || !caller->func
		|| !ZEND_USER_CODE(caller->func->type) || caller->opline->opcode != ZEND_INCLUDE_OR_EVAL) {
		return 0;
	}
	const Bucket *entry = (const Bucket *) zend_hash_find(&EG(included_files), frame->func->op_array.filename);
	return entry ? (uint32_t) (entry - EG(included_files).arData) + 1 : 0;
}

static bool is_walk(const zend_function *function)
{
	static const char *const walkers[] = {"json_encode", "print_r", "var_dump", "var_export", "debug_zval_dump"};

	if (function->type != ZEND_INTERNAL_FUNCTION || function->common.scope || !function->common.function_name) {
		return false;
	}
	for (size_t i = 0; i < JB_COUNT(walkers); i++) {
		if (strcmp(ZSTR_VAL(function->common.function_name), walkers[i]) == 0) {
			return true;
		}
	}
	return false;
}

void jb_activity_forget(jb_activity *activity)
{
	if (!activity->link) {
		return;
	}
	*activity->link = activity->next;
	if (activity->next) {
		activity->next->link = activity->link;
	}
	activity->link = NULL;
}

static void enlist(jb_activity *activity)
{
	activity->next = busy;
	activity->link = &busy;
	if (busy) {
		busy->link = &activity->next;
	}
	busy = activity;
	for (jb_vm_kind kind = 0; kind < JB_VM_COUNT; kind++) {
		activity->threads[kind] = jb_connections[kind] ? jb_connections[kind]->thread : NULL;
	}
}

void jb_activity_note(jb_activity *activity)
{
	const HashTable *classes = classes_being_loaded();
	bool has_run = activity->waits != activity->noted_waits;
	bool is_walking = activity->comparisons > 0;
	uint32_t file = 0;

	for (const zend_execute_data *frame = EG(current_execute_data); frame; frame = frame->prev_execute_data) {
		uint32_t included = frame->func ? included_file(frame) : 0;
		file = MAX(file, included);
		is_walking = is_walking || (frame->func && is_walk(frame->func));
	}
	/* A load may wait in many short steps, as in a loop around usleep(). */
	if (file != activity->file || classes != activity->classes || (has_run && (is_walking || activity->is_walking))) {
		activity->first_refusal = 0;
	}
	activity->blocked_since = has_run ? 0 : activity->blocked_since;
	activity->noted_waits = activity->waits;
	activity->file = file;
	activity->classes = classes;
	activity->classes_are_excused &= classes != NULL;
	activity->is_walking = is_walking && !activity->is_sleeping;

	jb_activity_forget(activity);
	if (file > activity->excused_file || classes || activity->is_walking) {
		enlist(activity);
	}
}

static bool has_lasted(uint64_t *since, uint64_t nanoseconds)
{
	uint64_t now = jb_monotonic_nanoseconds();

	*since = *since ? *since : now;
	return now - *since >= nanoseconds;
}

static bool is_blocked(jb_activity *activity)
{
	for (jb_vm_kind kind = 0; kind < JB_VM_COUNT; kind++) {
		jb_attachment *thread = activity->threads[kind];
		if (thread && jb_connections[kind]->operations->is_blocked(jb_connections[kind], thread)) {
			return has_lasted(&activity->blocked_since, BLOCK_NANOSECONDS);
		}
	}
	activity->blocked_since = 0;
	return false;
}

static bool admits(jb_activity *activity, jb_load_moment start)
{
	bool is_including = activity->file > MAX(start.files, activity->excused_file);
	bool is_autoloading = activity->classes && !activity->classes_are_excused && !start.in_autoloader;

	if (!is_including && !is_autoloading && !activity->is_walking) {
		return true;
	}
	if (!has_lasted(&activity->first_refusal, PATIENCE_NANOSECONDS)) {
		return !is_autoloading && is_blocked(activity);
	}
	activity->excused_file = MAX(activity->file, activity->excused_file);
	activity->classes_are_excused = true;
	return true;
}

bool jb_activities_admit(const jb_activity *own, jb_load_moment start)
{
	for (jb_activity *activity = busy; activity; activity = activity->next) {
		if (activity != own && !admits(activity, start)) {
			return false;
		}
	}
	return true;
}

bool jb_activities_load_class(const jb_activity *own, zend_string *lowercase_name)
{
	for (const jb_activity *activity = busy; activity; activity = activity->next) {
		if (activity != own && activity->classes && zend_hash_exists(activity->classes, lowercase_name)) {
			return true;
		}
	}
	return false;
}

void jb_activities_forget_all(jb_activity *own)
{
	busy = NULL;
	*own = (jb_activity){0};
}
