#include "inliner/accessors/names.h"

/* A marker's name is also the path of its file, so none is longer. */
#define LONGEST_NAME 1024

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

jb_slice jb_accessor_name_take(jb_slice *text)
{
	const char *end = text->bytes + text->length;
	const char *name = zend_memnstr(text->bytes, JB_ACCESSOR_PREFIX, strlen(JB_ACCESSOR_PREFIX), end);
	if (!name) {
		return JB_SLICE("");
	}
	const char *after = name;
	while (after < end && is_name_character(*after)) {
		after++;
	}
	*text = (jb_slice){after, (size_t) (end - after)};
	return (jb_slice){name, (size_t) (after - name)};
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
void jb_markers_visit_text(const jb_program *program, jb_slice text, jb_marker_visitor visitor, void *context)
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
			jb_markers_visit_text(program, jb_constant_utf8(file, index), visitor, context);
		}
	}
}
