#include "bridge/dumps/visits.h"

static void free_visit(zval *entry)
{
	jb_visit *freed = Z_PTR_P(entry);

	zval_ptr_dtor(&freed->dump);
	OBJ_RELEASE(freed->wrapper);
	efree(freed);
}

void jb_visits_init(HashTable *visits)
{
	zend_hash_init(visits, 0, NULL, free_visit, false);
}

/* The key is the object's identity, or the next free number after it. */
jb_visit *jb_visit_of(HashTable *visits, jb_wrapper *wrapper)
{
	jb_vm *vm = wrapper->view->vm;
	zend_ulong key = jb_identity_of(vm, wrapper->handle);
	jb_visit *found;

	for (; (found = zend_hash_index_find_ptr(visits, key)); key++) {
		if (jb_is_same(vm, jb_wrapper_of(found->wrapper)->handle, wrapper->handle)) {
			return found;
		}
	}
	found = ecalloc(1, sizeof(*found));
	found->wrapper = &wrapper->std;
	GC_ADDREF(found->wrapper);
	return zend_hash_index_add_new_ptr(visits, key, found);
}
