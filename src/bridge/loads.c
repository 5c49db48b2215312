#include "bridge/loads.h"

#include "support/thread.h"

#define PATIENCE_NANOSECONDS 1000000000

/* These are guarded by the turn. */
ZEND_TLS jb_load *loading;
ZEND_TLS uint32_t noted_autoloads; /* the sum over those */

static uint32_t count_autoloads(void)
{
	return EG(in_autoload) ? zend_hash_num_elements(EG(in_autoload)) : 0;
}

jb_load_moment jb_load_now(void)
{
	return (jb_load_moment){EG(included_files).nNumUsed, count_autoloads() > 0};
}

static bool is_include(const zend_execute_data *frame)
{
	const zend_execute_data *caller = frame->prev_execute_data;

	return frame->func && frame->func->type == ZEND_USER_FUNCTION && !frame->func->common.function_name && caller
		&& caller->func && ZEND_USER_CODE(caller->func->type) && caller->opline->opcode == ZEND_INCLUDE_OR_EVAL;
}

/* The table of included files is in the order of their first inclusion. */
static uint32_t newest_open_file(void)
{
	uint32_t newest = 0;

	for (const zend_execute_data *frame = EG(current_execute_data); frame; frame = frame->prev_execute_data) {
		const zval *entry =
			is_include(frame) ? zend_hash_find(&EG(included_files), frame->func->op_array.filename) : NULL;
		if (entry) {
			newest = MAX(newest, (uint32_t) ((const Bucket *) entry - EG(included_files).arData) + 1);
		}
	}
	return newest;
}

void jb_load_forget(jb_load *load)
{
	if (!load->link) {
		return;
	}
	*load->link = load->next;
	if (load->next) {
		load->next->link = load->link;
	}
	load->link = NULL;
	noted_autoloads -= load->autoloads;
}

void jb_load_note(jb_load *load)
{
	jb_load_forget(load);

	uint32_t file = newest_open_file();
	uint32_t autoloads = count_autoloads() - MIN(count_autoloads(), noted_autoloads);
	if (file != load->file || autoloads != load->autoloads) {
		load->first_refusal = 0;
	}
	load->file = file;
	load->autoloads = autoloads;
	load->autoloads_are_excused &= autoloads > 0;
	if (file > load->excused_file || autoloads > 0) {
		load->next = loading;
		load->link = &loading;
		if (loading) {
			loading->link = &load->next;
		}
		loading = load;
		noted_autoloads += autoloads;
	}
}

static bool admits(jb_load *load, jb_load_moment start)
{
	bool file_admits = load->file <= MAX(start.files, load->excused_file);

	if (file_admits && (load->autoloads == 0 || load->autoloads_are_excused || start.in_autoloader)) {
		return true;
	}
	uint64_t now = jb_monotonic_nanoseconds();
	if (load->first_refusal == 0) {
		load->first_refusal = now;
	}
	if (now - load->first_refusal < PATIENCE_NANOSECONDS) {
		return false;
	}
	load->excused_file = MAX(load->file, load->excused_file);
	load->autoloads_are_excused = true;
	return true;
}

bool jb_loads_admit(const jb_load *own, jb_load_moment start)
{
	for (jb_load *load = loading; load; load = load->next) {
		if (load != own && !admits(load, start)) {
			return false;
		}
	}
	return true;
}

void jb_loads_forget_all(jb_load *own)
{
	loading = NULL;
	noted_autoloads = 0;
	*own = (jb_load){0};
}
