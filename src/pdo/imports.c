#include "pdo/imports.h"

/* On Windows, PDO is a part of PHP's own DLL. Elsewhere, a module that is compiled into PHP has no handle. */
#ifdef ZEND_WIN32
#define FIND(module, name) ((void *) (name))
#else
#define FIND(module, name) DL_FETCH_SYMBOL((module)->handle ? (module)->handle : RTLD_DEFAULT, #name)
#endif

#define IMPORT(result, name, parameters) \
	jb_pdo.name = FIND(module, name); \
	is_whole = is_whole && jb_pdo.name;

jb_pdo_imports jb_pdo;

bool jb_pdo_import(void)
{
	const zend_module_entry *module = zend_hash_str_find_ptr(&module_registry, ZEND_STRL("pdo"));
	bool is_whole = true;

	if (!module) {
		return false;
	}
	JB_PDO_IMPORTS(IMPORT)
	return is_whole;
}
