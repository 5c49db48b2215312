#include "inliner/accessors/strays.h"

static jb_slice key_of(jb_strays *strays, const jb_unit *unit, const jb_class_member *method)
{
	jb_slice package = jb_unit_package(unit);

	strays->key.length = 0;
	jb_write(&strays->key, package.bytes, package.length);
	jb_write_u1(&strays->key, '.');
	jb_write(&strays->key, method->name.bytes, method->name.length);
	jb_write(&strays->key, method->descriptor.bytes, method->descriptor.length);
	return jb_bytes_slice(&strays->key);
}

static void add_methods(jb_strays *strays, const jb_unit *stray, jb_unit *missing)
{
	for (uint32_t i = 0; i < stray->file.method_count; i++) {
		const jb_class_member *method = &stray->file.methods[i];
		if (!(method->flags & (JB_ACC_PRIVATE | JB_ACC_STATIC))) {
			jb_slice key = key_of(strays, stray, method);
			zend_hash_str_add_ptr(&strays->methods, key.bytes, key.length, missing);
		}
	}
}

void jb_strays_find(jb_strays *strays, jb_program *program)
{
	jb_unit_list family = {0};

	*strays = (jb_strays){0};
	zend_hash_init(&strays->methods, 0, NULL, NULL, true);
	for (size_t i = 0; i < program->all.count; i++) {
		jb_unit *unit = program->all.units[i];
		if (!unit->supertype_count || unit->supertypes[0]->origin != JB_UNIT_MISSING) {
			continue;
		}
		family.count = 0;
		jb_unit_list_add(&family, unit);
		jb_program_add_descendants(program, &family);
		for (size_t j = 0; j < family.count; j++) {
			add_methods(strays, family.units[j], unit->supertypes[0]);
		}
	}
	jb_unit_list_free(&family);
}

void jb_strays_free(jb_strays *strays)
{
	zend_hash_destroy(&strays->methods);
	jb_bytes_free(&strays->key);
}

const jb_unit *jb_strays_gap(jb_strays *strays, const jb_unit *unit, const jb_class_member *method)
{
	if (unit->file.flags & JB_ACC_FINAL) {
		return NULL;
	}
	jb_slice key = key_of(strays, unit, method);
	return zend_hash_str_find_ptr(&strays->methods, key.bytes, key.length);
}
