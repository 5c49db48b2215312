/* Who uses the accessors: calls, method handles, names in strings, and callers that are missing. */

#include "inliner/accessors/accessor.h"

#include "inliner/code/annotations.h"
#include "inliner/accessors/names.h"
#include "inliner/program/stage.h"

#define HANDLE_INVOKE_SPECIAL 7

typedef enum {
	FOUND_CALL, /* of `accessor` */
	FOUND_OBSTACLE, /* to `accessor`, for `reason`, with `text` as the cause */
	FOUND_NAME, /* `text`, in a string */
	FOUND_NAMED_MARKER, /* `unit`, in a string */
	FOUND_SPECIAL_HANDLE, /* to `member` of `unit` */
	FOUND_MISSING_MATE, /* `text`, which is nested in the same top-level class */
} finding_kind;

/* What one class shows about others. Classes are scanned in parallel, and their findings then applied in order. */
typedef struct {
	finding_kind kind;
	jb_keep_reason reason;
	jb_accessor *accessor;
	jb_unit *unit;
	const jb_class_member *member;
	jb_slice text;
} finding;

typedef struct {
	jb_program *program;
	jb_bytes *findings; /* by class */
	HashTable named; /* from an accessor's name to a class with a string that holds it */
	HashTable nests; /* from a top-level class with accessors in it, to the name of a missing mate or NULL */
} program_usage;

/* The scan of one class. It changes only that class and its findings. */
typedef struct {
	const jb_program *program;
	const HashTable *nests;
	jb_unit *unit;
	jb_arena *arena;
	jb_bytes *findings;
} usage_scan;

static void report(usage_scan *scan, finding found)
{
	jb_write(scan->findings, &found, sizeof(found));
}

static void report_obstacle(usage_scan *scan, jb_accessor *accessor, jb_keep_reason reason, const jb_unit *cause)
{
	report(scan, (finding){FOUND_OBSTACLE, reason, accessor, .text = cause->name});
}

static void note_mention(void *context, jb_unit *marker)
{
	usage_scan *scan = context;
	jb_unit *unit = scan->unit;

	if (marker != unit && (!unit->markers || unit->markers->unit != marker)) {
		jb_unit_link *link = JB_ARENA_NEW(scan->arena, jb_unit_link, 1);
		*link = (jb_unit_link){marker, unit->markers};
		unit->markers = link;
	}
}

static void note_named(void *scan, jb_unit *marker)
{
	report(scan, (finding){FOUND_NAMED_MARKER, .unit = marker});
}

static void scan_string(usage_scan *scan, jb_slice text)
{
	if (!memchr(text.bytes, '$', text.length)) {
		return;
	}
	jb_markers_visit_text(scan->program, text, note_named, scan);
	for (jb_slice name = jb_accessor_name_take(&text); name.length; name = jb_accessor_name_take(&text)) {
		report(scan, (finding){FOUND_NAME, .text = name});
	}
}

static void scan_annotation_part(void *context, jb_annotation_part part, const uint8_t *at)
{
	usage_scan *scan = context;
	const jb_class_file *file = &scan->unit->file;

	if (part == JB_ANNOTATION_CONSTANT && jb_constant_tag_at(file, jb_load_u2(at)) == JB_CONSTANT_UTF8) {
		scan_string(scan, jb_constant_utf8(file, jb_load_u2(at)));
	}
}

static void scan_attributes(usage_scan *scan, jb_attributes attributes)
{
	for (jb_attribute each = {0}; jb_attributes_next(&scan->unit->file, attributes, &each);) {
		jb_annotation_attribute_walk(&(jb_annotation_walk){&each.body, scan_annotation_part, scan}, each.name);
	}
}

/* An annotation's strings are not among the string constants. */
static void scan_annotations(usage_scan *scan)
{
	const jb_class_file *file = &scan->unit->file;

	scan_attributes(scan, file->attributes);
	for (uint32_t i = 0; i < file->field_count; i++) {
		scan_attributes(scan, file->fields[i].attributes);
	}
	for (uint32_t i = 0; i < file->method_count; i++) {
		scan_attributes(scan, file->methods[i].attributes);
	}
}

static jb_slice top_level_name(jb_slice name)
{
	const char *slash = zend_memrchr(name.bytes, '/', name.length);
	size_t from = slash ? (size_t) (slash - name.bytes) + 2 : 1;
	const char *dollar = memchr(name.bytes + from, '$', name.length - from);
	return dollar ? (jb_slice){name.bytes, (size_t) (dollar - name.bytes)} : name;
}

/* Some versions of javac name a marker class and never write it. */
static bool is_listed_as_synthetic(const jb_class_file *file, uint32_t index)
{
	jb_attribute table;
	if (!jb_attributes_find(file, file->attributes, JB_SLICE("InnerClasses"), &table)) {
		return false;
	}
	for (jb_skip(&table.body, 2); jb_skip(&table.body, JB_INNER_CLASS_SIZE);) {
		if (jb_load_u2(table.body.at - JB_INNER_CLASS_SIZE) == index) {
			return jb_load_u2(table.body.at - 2) & JB_ACC_SYNTHETIC;
		}
	}
	return false;
}

/* Only the classes within one top-level class call each other's accessors, and each is named by another of them. */
static void scan_nest(usage_scan *scan)
{
	const jb_class_file *file = &scan->unit->file;
	jb_slice top = top_level_name(file->name);
	if (!zend_hash_str_exists(scan->nests, top.bytes, top.length)) {
		return;
	}
	for (uint32_t index = 1; index < file->constant_count; index++) {
		if (jb_constant_tag_at(file, index) != JB_CONSTANT_CLASS) {
			continue;
		}
		jb_slice name = jb_constant_text(file, index);
		if (jb_slice_starts_with(name, top) && (name.length == top.length || name.bytes[top.length] == '$')
			&& !jb_unit_has_file(jb_program_find(scan->program, name)) && !is_listed_as_synthetic(file, index)) {
			report(scan, (finding){FOUND_MISSING_MATE, .text = name});
			return;
		}
	}
}

static void scan_method_reference(usage_scan *scan, uint32_t index)
{
	jb_unit *unit = scan->unit;
	jb_member_reference reference = jb_constant_member(&unit->file, index);
	if (!jb_slice_starts_with(reference.name, JB_SLICE(JB_ACCESSOR_PREFIX)) && !JB_SLICE_IS(reference.name, "<init>")) {
		return;
	}
	jb_resolution found = jb_program_resolve(scan->program, reference);
	if (!found.unit || !found.unit->accessors) {
		return;
	}
	jb_accessor *accessor = found.unit->accessors[found.member - found.unit->file.methods];
	if (accessor) {
		if (!unit->callees) {
			unit->callees = JB_ARENA_NEW(scan->arena, jb_accessor *, unit->file.constant_count);
			unit->callers = JB_ARENA_NEW(scan->arena, bool, unit->file.method_count);
		}
		unit->callees[index] = accessor;
		if (!jb_unit_is_writable(unit)) {
			report_obstacle(scan, accessor, JB_KEEP_OUTSIDE_CALLER, unit);
		}
		if (found.duplicate) {
			report_obstacle(scan, accessor, JB_KEEP_DUPLICATE, found.duplicate);
		}
	}
}

static void scan_handle(usage_scan *scan, uint32_t index)
{
	jb_unit *unit = scan->unit;
	const uint8_t *body = jb_constant_body(&unit->file, index);
	uint16_t member = jb_load_u2(body + 1);

	if (unit->callees && unit->callees[member]) {
		report_obstacle(scan, unit->callees[member], JB_KEEP_HANDLE, unit);
	}
	if (body[0] == HANDLE_INVOKE_SPECIAL && unit->accessors) {
		jb_resolution found = jb_program_resolve(scan->program, jb_constant_member(&unit->file, member));
		if (found.unit) {
			report(scan, (finding){FOUND_SPECIAL_HANDLE, .unit = found.unit, .member = found.member});
		}
	}
}

static void scan_constants(usage_scan *scan)
{
	const jb_class_file *file = &scan->unit->file;
	bool has_handles = false;

	for (uint32_t index = 1; index < file->constant_count; index++) {
		jb_constant_tag tag = jb_constant_tag_at(file, index);
		if (tag == JB_CONSTANT_METHOD || tag == JB_CONSTANT_INTERFACE_METHOD) {
			scan_method_reference(scan, index);
		} else if (tag == JB_CONSTANT_STRING) {
			scan_string(scan, jb_constant_text(file, index));
		}
		has_handles = has_handles || tag == JB_CONSTANT_METHOD_HANDLE;
	}
	for (uint32_t index = 1; has_handles && index < file->constant_count; index++) {
		if (jb_constant_tag_at(file, index) == JB_CONSTANT_METHOD_HANDLE) {
			scan_handle(scan, index);
		}
	}
}

static bool scan_calls(usage_scan *scan, uint32_t position, jb_error *error)
{
	jb_unit *unit = scan->unit;
	jb_code code;
	jb_constant_use each = {0};

	if (!jb_code_read(&unit->file, &unit->file.methods[position], &code, error)) {
		return false;
	}
	while (jb_code_next_use(&code, &each, error)) {
		jb_accessor *callee = unit->callees[each.index];
		if (!callee) {
			continue;
		}
		report(scan, (finding){FOUND_CALL, .accessor = callee});
		unit->callers[position] = true;
		if (each.opcode != (callee->is_constructor ? JB_OP_INVOKESPECIAL : JB_OP_INVOKESTATIC)
			|| !jb_unit_same_package(unit, callee->unit) || unit->file.major_version < callee->oldest_caller
			|| (unit->accessors && unit->accessors[position])) {
			report_obstacle(scan, callee, JB_KEEP_ODD_CALL, unit);
		}
	}
	return !each.failed;
}

static bool scan_unit(void *context, size_t item, size_t worker, jb_error *error)
{
	const program_usage *usage = context;
	jb_program *program = usage->program;
	jb_unit *unit = program->all.units[item];
	usage_scan scan = {program, &usage->nests, unit, &program->worker_arenas[worker], &usage->findings[item]};

	scan_constants(&scan);
	scan_annotations(&scan);
	scan_nest(&scan);
	jb_markers_visit(program, &unit->file, note_mention, &scan);

	for (uint32_t i = 0; unit->callees && jb_unit_is_writable(unit) && i < unit->file.method_count; i++) {
		if (!scan_calls(&scan, i, error)) {
			return false;
		}
	}
	return true;
}

static zval *nest_of(const program_usage *usage, const jb_unit *unit)
{
	jb_slice top = top_level_name(unit->name);
	return zend_hash_str_find(&usage->nests, top.bytes, top.length);
}

static void apply_finding(program_usage *usage, jb_unit *finder, finding *found)
{
	switch (found->kind) {
		case FOUND_CALL:
			found->accessor->calls++;
			break;
		case FOUND_OBSTACLE:
			jb_accessor_keep(found->accessor, found->reason, found->text);
			break;
		case FOUND_NAME:
			zend_hash_str_add_ptr(&usage->named, found->text.bytes, found->text.length, finder);
			break;
		case FOUND_NAMED_MARKER:
			found->unit->is_named = true;
			break;
		case FOUND_SPECIAL_HANDLE:
			jb_unit_mark(usage->program, found->unit, found->member, JB_MARK_SPECIAL_HANDLE);
			break;
		case FOUND_MISSING_MATE:
			Z_PTR_P(nest_of(usage, finder)) = &found->text;
			break;
	}
}

static void judge(const program_usage *usage, jb_accessor *accessor)
{
	jb_slice name = accessor->method->name;
	const jb_unit *naming = zend_hash_str_find_ptr(&usage->named, name.bytes, name.length);
	const jb_slice *missing = Z_PTR_P(nest_of(usage, accessor->unit));
	const jb_unit *marker = jb_accessor_marker(usage->program, accessor);

	if (naming) {
		jb_accessor_keep(accessor, JB_KEEP_STRING, naming->name);
	} else if (marker && marker->is_named) {
		jb_accessor_keep(accessor, JB_KEEP_NAMED_MARKER, marker->name);
	} else if (missing) {
		jb_accessor_keep(accessor, JB_KEEP_MISSING_CALLER, *missing);
	} else if (!accessor->calls && jb_program_find(usage->program, accessor->unit->name) == accessor->unit) {
		jb_accessor_keep(accessor, JB_KEEP_NO_CALLER, JB_SLICE(""));
	}
}

static void conclude(program_usage *usage, jb_accessor *accessors)
{
	for (size_t i = 0; i < usage->program->all.count; i++) {
		finding *findings = (finding *) usage->findings[i].data;
		for (size_t j = 0; j < usage->findings[i].length / sizeof(finding); j++) {
			apply_finding(usage, usage->program->all.units[i], &findings[j]);
		}
	}
	for (jb_accessor *accessor = accessors; accessor; accessor = accessor->next) {
		judge(usage, accessor);
	}
}

bool jb_usage_scan(jb_program *program, jb_accessor *accessors, jb_error *error)
{
	if (!accessors) {
		return true;
	}
	program_usage usage = {.program = program, .findings = JB_ARENA_NEW(&program->arena, jb_bytes, program->all.count)};
	zend_hash_init(&usage.named, 0, NULL, NULL, true);
	zend_hash_init(&usage.nests, 0, NULL, NULL, true);

	zval complete;
	ZVAL_PTR(&complete, NULL);
	for (const jb_accessor *accessor = accessors; accessor; accessor = accessor->next) {
		jb_slice top = top_level_name(accessor->unit->name);
		zend_hash_str_add(&usage.nests, top.bytes, top.length, &complete);
	}

	bool sound = jb_stage_run("scanning", program->all.count, scan_unit, &usage, &(jb_progress){0}, error);
	if (sound) {
		conclude(&usage, accessors);
	}
	for (size_t i = 0; i < program->all.count; i++) {
		jb_bytes_free(&usage.findings[i]);
	}
	zend_hash_destroy(&usage.named);
	zend_hash_destroy(&usage.nests);
	return sound;
}
