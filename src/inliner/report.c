/* The result of jnibridge_inline_accessors(). */

#include "inliner/inliner.h"

#include "java/text/request_text.h"

#define REASON_WORDS(NAME, code, message) [JB_KEEP_##NAME] = {code, message},

static const struct {
	const char *code;
	const char *message;
} reasons[] = {JB_KEEP_REASONS(REASON_WORDS)};

typedef struct {
	zend_long before;
	zend_long after;
} change;

static zend_string *text_of(jb_slice text, bool dotted)
{
	return jb_utf8_string(text.bytes, text.length, dotted);
}

static zval *add_list(zval *report, const char *key)
{
	zval list;
	array_init(&list);
	return zend_hash_str_add_new(Z_ARR_P(report), key, strlen(key), &list);
}

static zval *add_row(zval *list)
{
	zval row;
	array_init(&row);
	return zend_hash_next_index_insert_new(Z_ARR_P(list), &row);
}

static void add_change(zval *report, const char *key, change counted)
{
	zval *pair = add_list(report, key);
	add_assoc_long(pair, "before", counted.before);
	add_assoc_long(pair, "after", counted.after);
}

static zval *add_member(zval *list, const jb_unit *unit, const jb_class_member *member)
{
	zval *row = add_row(list);
	add_assoc_str(row, "class", text_of(unit->name, true));
	add_assoc_str(row, "name", text_of(member->name, false));
	add_assoc_str(row, "descriptor", text_of(member->descriptor, false));
	return row;
}

static void add_totals(const jb_inlining *inlining, zval *report)
{
	change accessors = {0};
	change constructors = {0};
	change methods = {0};
	change classes = {0};
	change bytes = {0};
	zend_long calls = 0;

	for (const jb_accessor *accessor = inlining->accessors; accessor; accessor = accessor->next) {
		change *kind = accessor->is_constructor ? &constructors : &accessors;
		kind->before++;
		kind->after += !jb_accessor_goes(accessor);
		calls += jb_accessor_goes(accessor) ? accessor->calls : 0;
	}
	for (size_t i = 0; i < inlining->program.all.count; i++) {
		const jb_unit *unit = inlining->program.all.units[i];
		if (unit->origin == JB_UNIT_CLASSPATH) {
			continue;
		}
		classes.before++;
		methods.before += unit->file.method_count;
		bytes.before += (zend_long) unit->file.length;
		if (!unit->removed) {
			classes.after++;
			methods.after += jb_unit_current(unit)->method_count;
			bytes.after += (zend_long) jb_unit_current(unit)->length;
		}
	}
	add_change(report, "accessors", accessors);
	add_change(report, "constructors", constructors);
	add_change(report, "methods", methods);
	add_change(report, "classes", classes);
	add_change(report, "bytes", bytes);
	add_assoc_long(report, "call_sites", calls);
}

static void add_files(const jb_inlining *inlining, zval *files)
{
	for (const jb_container *input = inlining->containers.first; input; input = input->next) {
		if (!jb_container_is_input(input)) {
			continue;
		}
		zval *row = add_row(files);
		add_assoc_string(row, "input", input->path);
		add_assoc_string(row, "output", input->output);
		add_assoc_long(row, "changed_classes", input->changed_classes);
		add_assoc_long(row, "size_before", (zend_long) input->size_before);
		if (inlining->dry_run) {
			add_assoc_null(row, "size_after");
		} else {
			add_assoc_long(row, "size_after", (zend_long) input->size_after);
		}
		add_assoc_bool(row, "signature_stripped", input->signature_stripped);
	}
}

static void add_removed(const jb_inlining *inlining, zval *report)
{
	zval *methods = add_list(report, "removed");
	for (const jb_accessor *accessor = inlining->accessors; accessor; accessor = accessor->next) {
		if (jb_accessor_goes(accessor)) {
			add_member(methods, accessor->unit, accessor->method);
		}
	}
	zval *classes = add_list(report, "removed_classes");
	for (size_t i = 0; i < inlining->program.all.count; i++) {
		const jb_unit *unit = inlining->program.all.units[i];
		if (unit->removed) {
			add_next_index_str(classes, text_of(unit->name, true));
		}
	}
}

static void add_widened(const jb_unit *unit, const jb_class_member *members, uint32_t count, zval *list)
{
	for (uint32_t i = 0; unit->marks && i < count; i++) {
		if (jb_unit_marks(unit, &members[i]) & JB_MARK_WIDENED) {
			add_member(list, unit, &members[i]);
		}
	}
}

static void add_kept(const jb_accessor *accessor, zval *list)
{
	zval *row = add_member(list, accessor->unit, accessor->method);
	zend_string *cause = text_of(accessor->cause, true);

	add_assoc_string(row, "reason", reasons[accessor->reason].code);
	add_assoc_str(row, "message", zend_strpprintf_unchecked(0, reasons[accessor->reason].message, ZSTR_VAL(cause)));
	zend_string_release(cause);
}

void jb_inlining_report(const jb_inlining *inlining, zval *report)
{
	array_init(report);
	add_totals(inlining, report);
	add_files(inlining, add_list(report, "files"));
	add_removed(inlining, report);

	zval *list = add_list(report, "widened");
	for (size_t i = 0; i < inlining->program.all.count; i++) {
		const jb_unit *unit = inlining->program.all.units[i];
		add_widened(unit, unit->file.fields, unit->file.field_count, list);
		add_widened(unit, unit->file.methods, unit->file.method_count, list);
	}
	list = add_list(report, "kept");
	for (const jb_accessor *accessor = inlining->accessors; accessor; accessor = accessor->next) {
		if (!jb_accessor_goes(accessor)) {
			add_kept(accessor, list);
		}
	}
	list = add_list(report, "unmatched_patterns");
	for (size_t i = 0; i < inlining->pattern_count; i++) {
		if (!inlining->patterns[i].matched) {
			add_next_index_str(list, text_of(inlining->patterns[i].text, false));
		}
	}
}
