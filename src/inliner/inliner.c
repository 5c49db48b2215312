#include "inliner/inliner.h"

#include "inliner/accessors/accessor.h"
#include "inliner/check/check.h"
#include "inliner/accessors/names.h"
#include "inliner/files/container.h"
#include "inliner/files/output.h"
#include "inliner/rewrite/rewrite.h"

void jb_inlining_init(jb_inlining *inlining)
{
	*inlining = (jb_inlining){.containers.program = &inlining->program};
	jb_program_init(&inlining->program);
}

void jb_inlining_free(jb_inlining *inlining)
{
	jb_containers_free(&inlining->containers);
	jb_program_free(&inlining->program);
}

static bool load(jb_inlining *inlining, jb_error *error)
{
	for (jb_container *each = inlining->containers.first; each; each = each->next) {
		if (each->output && !jb_jar_signature_check(each, inlining->strip_signature, &inlining->program.arena, error)) {
			return false;
		}
	}
	if (!jb_outputs_check(&inlining->containers, error)
		|| !jb_containers_read(&inlining->containers, &inlining->progress, error)) {
		return false;
	}
	jb_program_link(&inlining->program);
	return true;
}

static bool judge(jb_inlining *inlining, jb_error *error)
{
	jb_program *program = &inlining->program;

	inlining->accessors = jb_accessors_find(program);
	for (jb_accessor *accessor = inlining->accessors; accessor; accessor = accessor->next) {
		if (!jb_accessor_read(program, accessor, error)) {
			return false;
		}
	}
	jb_twins_tie(program, inlining->accessors);
	for (size_t i = 0; i < inlining->pattern_count; i++) {
		jb_keep_pattern_apply(&inlining->patterns[i], program, inlining->accessors);
	}
	if (!jb_usage_scan(program, inlining->accessors, error)) {
		return false;
	}
	jb_hazards_judge(program, inlining->accessors);
	return true;
}

static void forget_changes(jb_inlining *inlining)
{
	for (size_t i = 0; i < inlining->program.all.count; i++) {
		jb_unit *unit = inlining->program.all.units[i];
		for (size_t j = 0; unit->marks && j < (size_t) unit->file.field_count + unit->file.method_count; j++) {
			unit->marks[j] &= (uint8_t) ~JB_MARK_WIDENED;
		}
		unit->removed = false;
		unit->rewritten.length = 0;
		unit->result.bytes = NULL;
	}
}

/* A marker class goes with the last constructor that has it as a parameter, if nothing else needs it. */
static void mark_changes(jb_inlining *inlining)
{
	jb_program *program = &inlining->program;

	for (const jb_accessor *accessor = inlining->accessors; accessor; accessor = accessor->next) {
		jb_unit *marker = jb_accessor_goes(accessor) ? NULL : jb_accessor_marker(program, accessor);
		if (marker) {
			marker->is_needed = true;
		}
	}
	for (size_t i = 0; i < program->all.count; i++) {
		const jb_unit *unit = program->all.units[i];
		for (const jb_unit_link *link = jb_unit_is_writable(unit) ? NULL : unit->markers; link; link = link->next) {
			link->unit->is_needed = true;
		}
	}
	for (const jb_accessor *accessor = inlining->accessors; accessor; accessor = accessor->next) {
		if (!jb_accessor_goes(accessor)) {
			continue;
		}
		if (accessor->target.member->flags & JB_ACC_PRIVATE) {
			jb_unit_mark(program, accessor->target.unit, accessor->target.member, JB_MARK_WIDENED);
		}
		jb_unit *marker = jb_accessor_marker(program, accessor);
		if (marker) {
			marker->removed =
				jb_unit_is_writable(marker) && !marker->has_twin && !marker->is_needed && !marker->is_named;
		}
	}
}

/* What one worker found that must be kept after all. It is applied after the round, so the order does not matter. */
typedef struct {
	jb_bytes objections; /* of jb_objection */
	jb_unit_list needed_markers;
} worker_faults;

typedef struct {
	jb_program *program;
	worker_faults faults[JB_MOST_WORKERS];
} rewriting_round;

static void notice_marker(void *faults, jb_unit *marker)
{
	if (marker->removed) {
		jb_unit_list_add(&((worker_faults *) faults)->needed_markers, marker);
	}
}

static bool rewrite_unit(void *context, size_t item, size_t worker, jb_error *error)
{
	rewriting_round *round = context;
	jb_unit *unit = round->program->all.units[item];
	worker_faults *faults = &round->faults[worker];

	if (jb_unit_is_affected(unit) && !jb_unit_rewrite(unit, &unit->rewritten, &faults->objections, error)) {
		return false;
	}
	if (!unit->rewritten.length) {
		return true;
	}
	jb_arena *arena = &round->program->worker_arenas[worker];
	if (!jb_class_file_parse(&unit->result, jb_bytes_slice(&unit->rewritten), unit->file.origin, arena, error)) {
		return false;
	}
	jb_class_file_sort_members(&unit->result, arena);
	if (unit->markers) {
		jb_markers_visit(round->program, &unit->result, notice_marker, faults);
	}
	return true;
}

/* Returns whether there were any. */
static bool apply_faults(worker_faults *faults)
{
	const jb_objection *objections = (const jb_objection *) faults->objections.data;
	bool any = objections || faults->needed_markers.count;

	for (size_t i = 0; i < faults->objections.length / sizeof(*objections); i++) {
		jb_accessor_keep(objections[i].accessor, objections[i].reason, objections[i].unit->name);
	}
	for (size_t i = 0; i < faults->needed_markers.count; i++) {
		faults->needed_markers.units[i]->is_needed = true;
	}
	jb_bytes_free(&faults->objections);
	jb_unit_list_free(&faults->needed_markers);
	return any;
}

static bool rewrite(jb_inlining *inlining, bool *is_final, jb_error *error)
{
	rewriting_round round = {.program = &inlining->program};
	bool sound = jb_stage_run("rewriting", round.program->all.count, rewrite_unit, &round, &inlining->progress, error);

	*is_final = true;
	for (size_t i = 0; i < JB_MOST_WORKERS; i++) {
		*is_final = !apply_faults(&round.faults[i]) && *is_final;
	}
	return sound;
}

static bool check_unit(void *context, size_t item, size_t worker, jb_error *error)
{
	const jb_program *program = context;
	const jb_unit *unit = program->all.units[item];

	if (!unit->removed && !jb_unit_check(program, unit, error)) {
		jb_error_append(error, "; this is the check of the inlined class, and nothing was written");
		return false;
	}
	return true;
}

static void hand_back(const jb_unit_list *all)
{
	for (size_t i = 0; i < all->count; i++) {
		const jb_unit *unit = all->units[i];
		jb_container_entry *entry = &unit->container->entries[unit->entry];

		entry->removed = unit->removed;
		if (unit->result.bytes) {
			entry->replacement = (jb_slice){(const char *) unit->result.bytes, unit->result.length};
			unit->container->outermost->changed_classes++;
		}
	}
}

bool jb_inlining_run(jb_inlining *inlining, jb_error *error)
{
	if (!load(inlining, error) || !judge(inlining, error)) {
		return false;
	}
	/* Each round but the last keeps one more accessor or marker, so the rounds end. */
	for (bool is_final = false; !is_final;) {
		forget_changes(inlining);
		mark_changes(inlining);
		if (!rewrite(inlining, &is_final, error)) {
			return false;
		}
	}
	if (!jb_stage_run(
			"checking", inlining->program.all.count, check_unit, &inlining->program, &inlining->progress, error)) {
		return false;
	}
	hand_back(&inlining->program.all);
	return inlining->dry_run || jb_outputs_write(&inlining->containers, &inlining->progress, error);
}
