/*
 * Twins are several definitions of one class, as in a multi-release jar. Any definition of a caller may run with any
 * definition of the accessor's class, so an accessor is removed only if it is the same in all, and then from all.
 */

#include "inliner/accessors/accessor.h"

#include "java/classfile/writer.h"

static bool same_step(jb_pool *pool, const jb_accessor *one, const jb_accessor *other, uint32_t position)
{
	jb_replacement_step first = one->replacement.steps[position];
	jb_replacement_step second = other->replacement.steps[position];

	if (first.opcode != second.opcode || first.opcode == JB_OP_INVOKEDYNAMIC) {
		return false;
	}
	if (jb_java_opcodes[first.opcode].operands != JB_OPERANDS_CONSTANT) {
		return first.operand == second.operand;
	}
	return jb_pool_import(pool, &one->unit->file, (uint16_t) first.operand)
		== jb_pool_import(pool, &other->unit->file, (uint16_t) second.operand);
}

static bool are_alike(const jb_accessor *one, const jb_accessor *other)
{
	jb_pool pool = {0};
	bool alike = jb_accessor_goes(other) && one->replacement.count == other->replacement.count;

	for (uint32_t i = 0; alike && i < one->replacement.count; i++) {
		alike = same_step(&pool, one, other, i);
	}
	jb_pool_free(&pool);
	return alike;
}

static jb_accessor *counterpart(const jb_unit *unit, const jb_accessor *accessor)
{
	const jb_class_member *method = accessor->method;

	method = unit->accessors ? jb_class_file_member(&unit->file, method->name, method->descriptor) : NULL;
	return method ? unit->accessors[method - unit->file.methods] : NULL;
}

/* The accessor of the first definition, which is the one that calls resolve to, gathers the others. */
static void gather_twins(jb_accessor *first)
{
	for (const jb_unit *unit = first->unit->twin; unit && jb_accessor_goes(first); unit = unit->twin) {
		jb_accessor *other = counterpart(unit, first);
		if (other && !other->twin && are_alike(first, other)) {
			other->twin = first->twin ? first->twin : first;
			first->twin = other;
		} else {
			jb_accessor_keep(first, JB_KEEP_DUPLICATE, first->unit->name);
		}
	}
}

void jb_twins_tie(const jb_program *program, jb_accessor *accessors)
{
	for (jb_accessor *accessor = accessors; accessor; accessor = accessor->next) {
		if (accessor->unit->has_twin && jb_program_find(program, accessor->unit->name) == accessor->unit) {
			gather_twins(accessor);
		}
	}
	for (jb_accessor *accessor = accessors; accessor; accessor = accessor->next) {
		if (accessor->unit->has_twin && !accessor->twin) {
			jb_accessor_keep(accessor, JB_KEEP_DUPLICATE, accessor->unit->name);
		}
	}
}
