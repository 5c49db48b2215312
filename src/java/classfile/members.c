/* Finds a class file's fields and methods by name and descriptor. */

#include "java/classfile/class_file.h"

/* Up to this many, looking at each is as quick. */
#define FEW_MEMBERS 128

static int compare_texts(jb_slice one, jb_slice other)
{
	return one.length == other.length ? memcmp(one.bytes, other.bytes, one.length)
									  : (int) one.length - (int) other.length;
}

static int compare_members(const void *one, const void *other)
{
	const jb_class_member *first = *(const jb_class_member *const *) one;
	const jb_class_member *second = *(const jb_class_member *const *) other;
	int order = compare_texts(first->name, second->name);

	return order ? order : compare_texts(first->descriptor, second->descriptor);
}

void jb_class_file_sort_members(jb_class_file *file, jb_arena *arena)
{
	size_t count = (size_t) file->field_count + file->method_count;
	if (count <= FEW_MEMBERS) {
		return;
	}
	file->sorted_members = JB_ARENA_NEW(arena, const jb_class_member *, count);
	for (size_t i = 0; i < count; i++) {
		file->sorted_members[i] = i < file->field_count ? &file->fields[i] : &file->methods[i - file->field_count];
	}
	qsort(file->sorted_members, count, sizeof(const jb_class_member *), compare_members);
}

const jb_class_member *jb_class_file_member(const jb_class_file *file, jb_slice name, jb_slice descriptor)
{
	if (file->sorted_members) {
		const jb_class_member *wanted = &(jb_class_member){.name = name, .descriptor = descriptor};
		const jb_class_member **found = bsearch(&wanted, file->sorted_members,
			(size_t) file->field_count + file->method_count, sizeof(const jb_class_member *), compare_members);
		return found ? *found : NULL;
	}
	bool is_method = descriptor.bytes[0] == '(';
	const jb_class_member *member = is_method ? file->methods : file->fields;

	for (uint32_t left = is_method ? file->method_count : file->field_count; left; left--, member++) {
		if (member->descriptor.length == descriptor.length && jb_slice_equals(member->name, name)
			&& jb_slice_equals(member->descriptor, descriptor)) {
			return member;
		}
	}
	return NULL;
}
