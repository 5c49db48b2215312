#include "inliner/rewrite/rewrite.h"

#include "inliner/rewrite/compaction.h"

bool jb_unit_is_affected(const jb_unit *unit)
{
	bool affected = false;

	for (uint32_t i = 0; unit->accessors && !affected && i < unit->file.method_count; i++) {
		affected = jb_accessor_goes(unit->accessors[i]);
	}
	for (uint32_t i = 0; unit->callees && !affected && i < unit->file.constant_count; i++) {
		affected = jb_accessor_goes(unit->callees[i]);
	}
	for (const jb_unit_link *marker = unit->markers; marker && !affected; marker = marker->next) {
		affected = marker->unit->removed;
	}
	return affected && !unit->removed;
}

void jb_rewriting_object(jb_rewriting *rewriting, jb_accessor *accessor, jb_keep_reason reason)
{
	jb_objection objection = {accessor, reason, rewriting->unit};
	jb_write(&rewriting->objections, &objection, sizeof(objection));
}

/* Returns the position of the entry just written at `start`, or takes it back and returns that of its like. */
static uint16_t intern_bootstrap(jb_rewriting *rewriting, size_t start)
{
	jb_bytes *entries = &rewriting->bootstraps;
	jb_reader reader = {entries->data, entries->data + start, false};

	for (uint32_t position = 0; position < rewriting->bootstrap_count && !reader.failed; position++) {
		if (memcmp(reader.at, entries->data + start, entries->length - start) == 0) {
			entries->length = start;
			return (uint16_t) position;
		}
		jb_skip(&reader, 2);
		jb_skip(&reader, 2 * (size_t) jb_read_u2(&reader));
	}
	if (reader.failed || reader.at != reader.end || rewriting->bootstrap_count == UINT16_MAX) {
		rewriting->pool.overflowed = true;
	}
	return (uint16_t) rewriting->bootstrap_count++;
}

uint16_t jb_rewriting_import(jb_rewriting *rewriting, const jb_class_file *file, uint32_t index)
{
	jb_pool *pool = &rewriting->pool;
	if (jb_constant_tag_at(file, index) != JB_CONSTANT_INVOKE_DYNAMIC) {
		return jb_pool_import(pool, file, (uint16_t) index);
	}

	jb_slice entry = jb_bootstrap_entry(file, index);
	size_t start = rewriting->bootstraps.length;
	for (size_t at = 0; at < entry.length; at += 2) {
		uint16_t number = jb_load_u2((const uint8_t *) entry.bytes + at);
		bool is_count = at == 2;
		jb_write_u2(&rewriting->bootstraps, is_count ? number : jb_pool_import(pool, file, number));
	}
	jb_member_reference site = jb_constant_member(file, index);
	uint16_t name_and_type = jb_pool_name_and_type(pool, site.name, site.descriptor);
	return jb_pool_pair(pool, JB_CONSTANT_INVOKE_DYNAMIC, intern_bootstrap(rewriting, start), name_and_type);
}

static void copy(jb_rewriting *rewriting, const uint8_t *start, const uint8_t *end)
{
	jb_write(&rewriting->body, start, (size_t) (end - start));
}

/* A subclass that the inliner has not seen could override a widened method. If that is final, the JVM refuses it. */
static uint16_t widened_flags(const jb_class_member *member, bool is_method)
{
	bool is_virtual = is_method && !(member->flags & JB_ACC_STATIC) && !JB_SLICE_IS(member->name, "<init>");

	return (member->flags & ~JB_ACC_PRIVATE) | (is_virtual ? JB_ACC_FINAL : 0);
}

static bool write_member(jb_rewriting *rewriting, const jb_class_member *member, bool is_method, jb_error *error)
{
	const jb_unit *unit = rewriting->unit;
	const uint8_t *name = member->attributes.start - 4;
	bool widened = jb_unit_marks(unit, member) & JB_MARK_WIDENED;
	jb_code code = {0};

	jb_write_u2(&rewriting->body, widened ? widened_flags(member, is_method) : member->flags);
	if (is_method && !jb_code_read(&unit->file, member, &code, error)) {
		return false;
	}
	if (!code.bytes) {
		copy(rewriting, name, member->attributes.end);
		return true;
	}
	copy(rewriting, name, code.attribute.start);
	if (!jb_rewriting_code(rewriting, &code, error)) {
		return false;
	}
	copy(rewriting, code.attribute.body.end, member->attributes.end);
	return true;
}

static bool write_members(jb_rewriting *rewriting, bool are_methods, jb_error *error)
{
	const jb_unit *unit = rewriting->unit;
	const jb_class_member *members = are_methods ? unit->file.methods : unit->file.fields;
	uint32_t count = are_methods ? unit->file.method_count : unit->file.field_count;
	size_t count_at = rewriting->body.length;
	uint32_t written = 0;

	jb_write_u2(&rewriting->body, 0);
	for (uint32_t i = 0; i < count; i++) {
		if (are_methods && unit->accessors && jb_accessor_goes(unit->accessors[i])) {
			continue;
		}
		if (!write_member(rewriting, &members[i], are_methods, error)) {
			return false;
		}
		written++;
	}
	jb_store_u2(rewriting->body.data + count_at, written);
	return true;
}

static bool is_removed_marker(const jb_unit *unit, uint16_t index)
{
	if (jb_constant_tag_at(&unit->file, index) != JB_CONSTANT_CLASS) {
		return false;
	}
	for (const jb_unit_link *marker = unit->markers; marker; marker = marker->next) {
		if (marker->unit->removed && jb_slice_equals(marker->unit->name, jb_constant_text(&unit->file, index))) {
			return true;
		}
	}
	return false;
}

/* Returns false if no class is left, and so nothing was written. */
static bool write_inner_classes(jb_rewriting *rewriting, jb_attribute table)
{
	jb_bytes *body = &rewriting->body;
	size_t start = body->length;
	size_t begun = jb_attribute_begin(body, jb_load_u2(table.start));
	uint32_t written = 0;

	jb_write_u2(body, 0);
	for (uint32_t left = jb_read_u2(&table.body); left && jb_skip(&table.body, JB_INNER_CLASS_SIZE); left--) {
		const uint8_t *row = table.body.at - JB_INNER_CLASS_SIZE;
		if (!is_removed_marker(rewriting->unit, jb_load_u2(row))) {
			copy(rewriting, row, table.body.at);
			written++;
		}
	}
	jb_store_u2(body->data + begun, written);
	jb_attribute_end(body, begun);
	body->length = written ? body->length : start;
	return written;
}

static void write_attributes(jb_rewriting *rewriting)
{
	const jb_class_file *file = &rewriting->unit->file;
	jb_bytes *body = &rewriting->body;
	size_t count_at = body->length;
	uint32_t written = 0;

	jb_write_u2(body, 0);
	for (jb_attribute each = {0}; jb_attributes_next(file, file->attributes, &each);) {
		if (JB_SLICE_IS(each.name, "InnerClasses")) {
			written += write_inner_classes(rewriting, each);
		} else if (!JB_SLICE_IS(each.name, "BootstrapMethods")) {
			copy(rewriting, each.start, each.body.end);
			written++;
		}
	}
	if (rewriting->bootstrap_count) {
		size_t begun = jb_attribute_begin(body, jb_pool_utf8(&rewriting->pool, JB_SLICE("BootstrapMethods")));
		jb_write_u2(body, rewriting->bootstrap_count);
		jb_write(body, rewriting->bootstraps.data, rewriting->bootstraps.length);
		jb_attribute_end(body, begun);
		written++;
	}
	jb_store_u2(body->data + count_at, written);
}

static bool write_body(jb_rewriting *rewriting, jb_error *error)
{
	const jb_class_file *file = &rewriting->unit->file;
	jb_attribute table;

	if (jb_attributes_find(file, file->attributes, JB_SLICE("BootstrapMethods"), &table)) {
		rewriting->bootstrap_count = jb_read_u2(&table.body);
		jb_write(&rewriting->bootstraps, table.body.at, (size_t) (table.body.end - table.body.at));
	}
	jb_bytes_reserve(&rewriting->body, file->length);
	copy(rewriting, file->pool_end, file->interfaces + 2 * (size_t) file->interface_count);
	if (!write_members(rewriting, false, error) || !write_members(rewriting, true, error)) {
		return false;
	}
	write_attributes(rewriting);
	return true;
}

static bool finish(jb_rewriting *rewriting, jb_bytes *bytes, jb_error *error)
{
	const jb_unit *unit = rewriting->unit;
	const jb_class_file *file = &unit->file;
	jb_bytes whole = {0};

	if (!jb_class_write(&whole, file->major_version, file->minor_version, &rewriting->pool, &rewriting->body)) {
		for (uint32_t i = 0; unit->callees && i < file->constant_count; i++) {
			if (jb_accessor_goes(unit->callees[i])) {
				jb_rewriting_object(rewriting, unit->callees[i], JB_KEEP_LIMIT);
			}
		}
		return rewriting->objections.length
			|| jb_class_file_fail(file, file->bytes, error, "it has too many constants");
	}
	jb_arena tables = {0};
	jb_class_file written;
	bool sound = jb_class_file_parse(&written, jb_bytes_slice(&whole), file->origin, &tables, error);
	if (sound && !jb_class_compact(&written, bytes)) {
		jb_write(bytes, whole.data, whole.length);
	}
	jb_arena_free(&tables);
	jb_bytes_free(&whole);
	return sound;
}

bool jb_unit_rewrite(const jb_unit *unit, jb_bytes *bytes, jb_bytes *objections, jb_error *error)
{
	jb_rewriting rewriting = {.unit = unit};

	jb_pool_copy(&rewriting.pool, &unit->file);
	bool sound = write_body(&rewriting, error) && (rewriting.objections.length || finish(&rewriting, bytes, error));
	jb_write(objections, rewriting.objections.data, rewriting.objections.length);

	jb_pool_free(&rewriting.pool);
	jb_bytes_free(&rewriting.bootstraps);
	jb_bytes_free(&rewriting.body);
	jb_bytes_free(&rewriting.objections);
	return sound;
}
