#include "inliner/accessors/patterns.h"

static bool stands_for(char wanted, char given)
{
	return wanted == given || (wanted == '.' && (given == '/' || given == '$'));
}

static bool matches(jb_slice pattern, jb_slice name, bool with_nested)
{
	size_t wanted = 0;
	size_t given = 0;
	size_t after_star = 0;
	size_t star_end = 0;

	while (given < name.length) {
		if (wanted < pattern.length && pattern.bytes[wanted] == '*') {
			after_star = ++wanted;
			star_end = given;
		} else if (wanted < pattern.length && stands_for(pattern.bytes[wanted], name.bytes[given])) {
			wanted++;
			given++;
		} else if (wanted == pattern.length && with_nested && name.bytes[given] == '$') {
			return true;
		} else if (after_star) {
			wanted = after_star;
			given = ++star_end;
		} else {
			return false;
		}
	}
	while (wanted < pattern.length && pattern.bytes[wanted] == '*') {
		wanted++;
	}
	return wanted == pattern.length;
}

static bool matches_member(jb_slice pattern, const jb_accessor *accessor)
{
	return matches(pattern, accessor->method->name, false)
		|| (accessor->target.unit && matches(pattern, accessor->target.member->name, false));
}

void jb_keep_pattern_apply(jb_keep_pattern *pattern, const jb_program *program, jb_accessor *accessors)
{
	jb_slice classes = pattern->text;
	jb_slice members = JB_SLICE("*");
	const char *hash = memchr(classes.bytes, '#', classes.length);

	if (hash) {
		members = (jb_slice){hash + 1, (size_t) (classes.bytes + classes.length - hash - 1)};
		classes.length -= members.length + 1;
	}
	for (jb_accessor *accessor = accessors; accessor; accessor = accessor->next) {
		if (matches(classes, accessor->unit->name, !hash) && matches_member(members, accessor)) {
			jb_accessor_keep(accessor, JB_KEEP_PATTERN, pattern->text);
			pattern->matched = true;
		}
	}
	for (size_t i = 0; !hash && i < program->all.count; i++) {
		jb_unit *unit = program->all.units[i];
		if (unit->is_marker && matches(classes, unit->name, true)) {
			unit->is_named = true;
			pattern->matched = true;
		}
	}
}
