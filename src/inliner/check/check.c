#include "inliner/check/check.h"

#include "inliner/accessors/accessor.h"
#include "java/code/flow.h"

typedef struct {
	const jb_program *program;
	const jb_unit *unit;
	const jb_class_file *file;
	jb_slice package;
	uint8_t *checked; /* by constant */
	jb_error *error;
} link_check;

static bool is_accessible(const jb_unit *from, jb_resolution found)
{
	if (jb_slice_equals(found.unit->name, from->name) || (found.member->flags & JB_ACC_PUBLIC)) {
		return true;
	}
	return !(found.member->flags & JB_ACC_PRIVATE) && jb_unit_same_package(from, found.unit);
}

static bool has_reference(const jb_class_file *file, jb_member_reference wanted)
{
	for (uint32_t index = 1; index < file->constant_count; index++) {
		if (!jb_constant_is_member(jb_constant_tag_at(file, index))) {
			continue;
		}
		jb_member_reference each = jb_constant_member(file, index);
		if (jb_slice_equals(each.name, wanted.name) && jb_slice_equals(each.descriptor, wanted.descriptor)
			&& jb_slice_equals(each.owner, wanted.owner)) {
			return true;
		}
	}
	return false;
}

static bool broken(const link_check *check, uint32_t index, const char *fault)
{
	jb_member_reference member = jb_constant_member(check->file, index);
	return jb_class_file_fail(check->file, jb_constant_body(check->file, index) - 1, check->error, "%.*s.%.*s %s",
		JB_SLICE_ARGUMENTS(member.owner), JB_SLICE_ARGUMENTS(member.name), fault);
}

/* What the input could not resolve or reach, such as a member of the JDK or of a nest mate, is not held against it. */
static bool check_reference(const link_check *check, uint32_t index)
{
	jb_member_reference reference = jb_constant_member(check->file, index);

	for (jb_unit *owner = jb_program_find(check->program, reference.owner); owner; owner = owner->twin) {
		jb_resolution found = jb_unit_resolve(owner, reference.name, reference.descriptor, true);
		if (!found.unit && jb_unit_resolve(owner, reference.name, reference.descriptor, false).unit) {
			return broken(check, index, "would be gone");
		}
		if (found.unit && check->file != &check->unit->file && !is_accessible(check->unit, found)
			&& !has_reference(&check->unit->file, reference)) {
			return broken(check, index, "would be out of reach");
		}
	}
	return true;
}

static bool check_constant(const link_check *check, uint32_t index)
{
	if (check->checked[index]) {
		return true;
	}
	check->checked[index] = true;
	return !jb_constant_is_member(jb_constant_tag_at(check->file, index)) || check_reference(check, index);
}

/* The constants that nothing uses are left out: a class with an unknown attribute keeps those it no longer needs. */
static bool check_method(const link_check *check, const jb_class_member *method, const jb_class_member *original)
{
	jb_code code;
	jb_code old;
	jb_constant_use each = {0};

	if (!jb_code_read(check->file, method, &code, check->error)) {
		return false;
	}
	while (jb_code_next_use(&code, &each, check->error)) {
		if (!check_constant(check, each.index)) {
			return false;
		}
	}
	const bool *callers = check->unit->callers;
	if (each.failed || !callers || !callers[original - check->unit->file.methods]) {
		return !each.failed;
	}
	if (!jb_code_read(&check->unit->file, original, &old, check->error)
		|| !jb_code_check(&code, old.max_locals, check->error)) {
		jb_error_append(check->error, ", in %.*s", JB_SLICE_ARGUMENTS(method->name));
		return false;
	}
	return true;
}

static bool check_methods(const link_check *check)
{
	const jb_class_member *original = check->unit->file.methods;
	const jb_class_member *end = original + check->unit->file.method_count;

	for (uint32_t i = 0; i < check->file->method_count; i++, original++) {
		const jb_class_member *method = &check->file->methods[i];
		while (original < end
			&& !(jb_slice_equals(original->name, method->name)
				&& jb_slice_equals(original->descriptor, method->descriptor))) {
			original++;
		}
		if (original == end) {
			return jb_class_file_fail(check->file, method->attributes.start, check->error, "a method is out of place");
		}
		if (!check_method(check, method, original)) {
			return false;
		}
	}
	return true;
}

/* Only accessors and constructors are ever removed, and only their own package could reach such a constructor. */
static bool may_have_broken(const link_check *check, uint32_t index)
{
	jb_member_reference method = jb_constant_member(check->file, index);

	if (JB_SLICE_IS(method.name, "<init>")) {
		return jb_slice_starts_with(method.owner, check->package);
	}
	return jb_slice_starts_with(method.name, JB_SLICE(JB_ACCESSOR_PREFIX));
}

bool jb_unit_check(const jb_program *program, const jb_unit *unit, jb_error *error)
{
	const jb_class_file *file = jb_unit_current(unit);
	bool changed = file != &unit->file;
	link_check check = {program, unit, file, jb_unit_package(unit), pecalloc(file->constant_count, 1, true), error};
	bool sound = !changed || check_methods(&check);

	for (uint32_t index = 1; sound && index < file->constant_count; index++) {
		jb_constant_tag tag = jb_constant_tag_at(file, index);
		if (tag == JB_CONSTANT_METHOD_HANDLE) {
			sound = check_constant(&check, jb_load_u2(jb_constant_body(file, index) + 1));
		} else if (!changed && tag == JB_CONSTANT_METHOD && may_have_broken(&check, index)) {
			sound = check_constant(&check, index);
		}
	}
	pefree(check.checked, true);
	return sound;
}
