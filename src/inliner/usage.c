#include "inliner/usage.h"

#include "inliner/annotations.h"

#define HANDLE_INVOKE_SPECIAL 7
#define INNER_CLASS_SIZE 8

/* No marker's name is longer: it must fit a file name, within a path. */
#define LONGEST_NAME 1024

typedef struct {
	jb_program *program;
	jb_unit *unit; /* the one being scanned */
	HashTable named; /* from an accessor's name to a class with a string that holds it */
	HashTable
		nests; /* from the name of a top-level class with accessors in it, to a missing class's jb_slice or NULL */
} usage_scan;

static bool is_digit(char character)
{
	return character >= '0' && character <= '9';
}

static bool is_name_character(char character)
{
	char lower = (char) (character | 0x20);
	return (lower >= 'a' && lower <= 'z') || is_digit(character) || character == '$' || character == '_'
		|| (character & 0x80);
}

/* Looks up the dotted or slashed name that ends at `end`, which a descriptor's letters may precede. */
static jb_unit *class_ending_at(const jb_program *program, const char *first, const char *end)
{
	char name[LONGEST_NAME];
	char *start = name + sizeof(name);

	for (; end > first && start > name && (is_name_character(end[-1]) || end[-1] == '.' || end[-1] == '/'); end--) {
		*--start = (char) (end[-1] == '.' ? '/' : end[-1]);
	}
	jb_slice text = {start, (size_t) (name + sizeof(name) - start)};
	jb_unit *unit = jb_program_find(program, text);
	const char *letter = unit ? NULL : memchr(text.bytes, 'L', text.length);
	return letter ? jb_program_find(program, (jb_slice){letter + 1, (size_t) (name + sizeof(name) - letter - 1)})
				  : unit;
}

/* javac's markers are anonymous classes, so their names end with `$` and a number. */
static void visit_markers_in(const jb_program *program, jb_slice text, jb_marker_visitor visitor, void *context)
{
	const char *end = text.bytes + text.length;

	for (const char *at = text.bytes; (at = memchr(at, '$', (size_t) (end - at)));) {
		const char *digits = ++at;
		while (at < end && is_digit(*at)) {
			at++;
		}
		if (at > digits && (at == end || !is_name_character(*at))) {
			jb_unit *unit = class_ending_at(program, text.bytes, at);
			if (unit && unit->is_marker) {
				visitor(context, unit);
			}
		}
	}
}

void jb_markers_visit(const jb_program *program, const jb_class_file *file, jb_marker_visitor visitor, void *context)
{
	for (uint32_t index = 1; index < file->constant_count; index++) {
		if (jb_constant_tag_at(file, index) == JB_CONSTANT_UTF8) {
			visit_markers_in(program, jb_constant_utf8(file, index), visitor, context);
		}
	}
}

static void note_mention(void *context, jb_unit *marker)
{
	usage_scan *scan = context;
	jb_unit *unit = scan->unit;

	if (marker != unit && (!unit->markers || unit->markers->unit != marker)) {
		jb_unit_link *link = JB_ARENA_NEW(&scan->program->arena, jb_unit_link, 1);
		*link = (jb_unit_link){marker, unit->markers};
		unit->markers = link;
	}
}

static void note_named(void *context, jb_unit *marker)
{
	marker->is_named = true;
}

static void scan_string(usage_scan *scan, jb_slice text)
{
	const char *end = text.bytes + text.length;
	const char *at = text.bytes;

	if (!memchr(at, '$', text.length)) {
		return;
	}
	while ((at = zend_memnstr(at, JB_ACCESSOR_PREFIX, strlen(JB_ACCESSOR_PREFIX), end))) {
		const char *name = at;
		while (at < end && is_name_character(*at)) {
			at++;
		}
		zend_hash_str_add_ptr(&scan->named, name, (size_t) (at - name), scan->unit);
	}
	visit_markers_in(scan->program, text, note_named, NULL);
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
	for (jb_skip(&table.body, 2); jb_skip(&table.body, INNER_CLASS_SIZE);) {
		if (jb_load_u2(table.body.at - INNER_CLASS_SIZE) == index) {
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
	zval *missing = zend_hash_str_find(&scan->nests, top.bytes, top.length);

	for (uint32_t index = 1; missing && !Z_PTR_P(missing) && index < file->constant_count; index++) {
		if (jb_constant_tag_at(file, index) != JB_CONSTANT_CLASS) {
			continue;
		}
		jb_slice name = jb_constant_text(file, index);
		if (jb_slice_starts_with(name, top) && (name.length == top.length || name.bytes[top.length] == '$')
			&& !jb_unit_has_file(jb_program_find(scan->program, name)) && !is_listed_as_synthetic(file, index)) {
			jb_slice *kept = JB_ARENA_NEW(&scan->program->arena, jb_slice, 1);
			*kept = name;
			Z_PTR_P(missing) = kept;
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
			unit->callees = JB_ARENA_NEW(&scan->program->arena, jb_accessor *, unit->file.constant_count);
			unit->callers = JB_ARENA_NEW(&scan->program->arena, bool, unit->file.method_count);
		}
		unit->callees[index] = accessor;
		if (!jb_unit_is_writable(unit)) {
			jb_accessor_keep(accessor, JB_KEEP_OUTSIDE_CALLER, unit->name);
		}
		if (found.fork) {
			jb_accessor_keep(accessor, JB_KEEP_DUPLICATE, found.fork->name);
		}
	}
}

static void scan_handle(usage_scan *scan, uint32_t index)
{
	jb_unit *unit = scan->unit;
	const uint8_t *body = jb_constant_body(&unit->file, index);
	uint16_t member = jb_load_u2(body + 1);

	if (unit->callees && unit->callees[member]) {
		jb_accessor_keep(unit->callees[member], JB_KEEP_HANDLE, unit->name);
	}
	if (body[0] == HANDLE_INVOKE_SPECIAL && unit->accessors) {
		jb_resolution found = jb_program_resolve(scan->program, jb_constant_member(&unit->file, member));
		if (found.unit) {
			jb_unit_mark(scan->program, found.unit, found.member, JB_MARK_SPECIAL_HANDLE);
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

static bool scan_calls(jb_unit *unit, uint32_t position, jb_error *error)
{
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
		callee->calls++;
		unit->callers[position] = true;
		if (each.opcode != (callee->is_constructor ? JB_OP_INVOKESPECIAL : JB_OP_INVOKESTATIC)
			|| !jb_unit_same_package(unit, callee->unit) || unit->file.major_version < callee->oldest_caller
			|| (unit->accessors && unit->accessors[position])) {
			jb_accessor_keep(callee, JB_KEEP_ODD_CALL, unit->name);
		}
	}
	return !each.failed;
}

static bool scan_unit(usage_scan *scan, jb_unit *unit, jb_error *error)
{
	scan->unit = unit;
	scan_constants(scan);
	scan_annotations(scan);
	scan_nest(scan);
	jb_markers_visit(scan->program, &unit->file, note_mention, scan);

	for (uint32_t i = 0; unit->callees && jb_unit_is_writable(unit) && i < unit->file.method_count; i++) {
		if (!scan_calls(unit, i, error)) {
			return false;
		}
	}
	return true;
}

static void judge(const usage_scan *scan, jb_accessor *accessor)
{
	jb_slice name = accessor->method->name;
	jb_slice top = top_level_name(accessor->unit->name);
	const jb_unit *naming = zend_hash_str_find_ptr(&scan->named, name.bytes, name.length);
	const jb_slice *missing = Z_PTR_P(zend_hash_str_find(&scan->nests, top.bytes, top.length));
	const jb_unit *marker = jb_accessor_marker(scan->program, accessor);

	if (naming) {
		jb_accessor_keep(accessor, JB_KEEP_STRING, naming->name);
	} else if (marker && marker->is_named) {
		jb_accessor_keep(accessor, JB_KEEP_NAMED_MARKER, marker->name);
	} else if (missing) {
		jb_accessor_keep(accessor, JB_KEEP_MISSING_CALLER, *missing);
	} else if (!accessor->calls && jb_program_find(scan->program, accessor->unit->name) == accessor->unit) {
		jb_accessor_keep(accessor, JB_KEEP_NO_CALLER, JB_SLICE(""));
	}
}

bool jb_usage_scan(jb_program *program, jb_accessor *accessors, jb_error *error)
{
	usage_scan scan = {.program = program};
	zend_hash_init(&scan.named, 0, NULL, NULL, true);
	zend_hash_init(&scan.nests, 0, NULL, NULL, true);

	zval complete;
	ZVAL_PTR(&complete, NULL);
	for (const jb_accessor *accessor = accessors; accessor; accessor = accessor->next) {
		jb_slice top = top_level_name(accessor->unit->name);
		zend_hash_str_add(&scan.nests, top.bytes, top.length, &complete);
	}

	bool sound = true;
	for (size_t i = 0; accessors && sound && i < program->all.count; i++) {
		sound = scan_unit(&scan, program->all.units[i], error);
	}
	for (jb_accessor *accessor = accessors; accessor; accessor = accessor->next) {
		judge(&scan, accessor);
	}
	zend_hash_destroy(&scan.named);
	zend_hash_destroy(&scan.nests);
	return sound;
}
