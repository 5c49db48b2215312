#include "bridge/classes/mirror.h"

void jb_lineage_add(jb_lineage *lineage, jb_mirror *mirror)
{
	for (uint32_t i = 0; i < lineage->count; i++) {
		if (lineage->mirrors[i] == mirror) {
			return;
		}
	}
	lineage->mirrors = safe_perealloc(lineage->mirrors, lineage->count + 1, sizeof(jb_mirror *), 0, true);
	lineage->mirrors[lineage->count++] = mirror;
}

/* An interface has more ancestors than any that it extends. */
static bool comes_before(const jb_mirror *left, const jb_mirror *right)
{
	return jb_mirror_is_interface(right)
		&& (!jb_mirror_is_interface(left) || left->ancestors.count > right->ancestors.count);
}

jb_lineage jb_lineage_join(jb_mirror *first, const jb_lineage *supertypes)
{
	jb_lineage joined = {0};

	if (first) {
		jb_lineage_add(&joined, first);
	}
	uint32_t start = joined.count;
	for (uint32_t i = 0; i < supertypes->count; i++) {
		const jb_lineage *inherited = &supertypes->mirrors[i]->ancestors;
		for (uint32_t j = 0; j < inherited->count; j++) {
			jb_lineage_add(&joined, inherited->mirrors[j]);
		}
	}
	for (uint32_t i = start + 1; i < joined.count; i++) {
		jb_mirror *moved = joined.mirrors[i];
		uint32_t place = i;
		for (; place > start && comes_before(moved, joined.mirrors[place - 1]); place--) {
			joined.mirrors[place] = joined.mirrors[place - 1];
		}
		joined.mirrors[place] = moved;
	}
	return joined;
}
