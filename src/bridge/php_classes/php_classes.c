#include "bridge/php_classes/php_classes.h"

#include "bridge/php_classes/blueprints.h"

#include "zend_inheritance.h"

zend_class_entry *jb_java_instance_class;
zend_class_entry *jb_java_exception_class;
zend_class_entry *jb_java_object_interface;

/* Of the classes that this request has declared. */
ZEND_TLS jb_mirror *newest;

void jb_php_classes_startup(void)
{
	jb_php_class_file = zend_string_init_interned(ZEND_STRL("[Java class]"), true);
}

jb_mirror *jb_php_class_nearest_mirror(const zend_class_entry *ce)
{
	while (ce && !jb_php_class_mirror(ce)) {
		ce = ce->parent;
	}
	return ce ? jb_php_class_mirror(ce) : NULL;
}

static bool is_interface(const zend_class_entry *ce)
{
	return ce->ce_flags & ZEND_ACC_INTERFACE;
}

static zend_class_entry *parent_for(const jb_mirror *mirror)
{
	zend_class_entry *superclass = mirror->ancestors.count > 1 ? mirror->ancestors.mirrors[1]->php_class : NULL;

	if (strcmp(mirror->name, "java/lang/Throwable") == 0) {
		return jb_java_exception_class;
	}
	return superclass && !is_interface(superclass) ? superclass : jb_java_instance_class;
}

static const zend_class_entry *root_of(const zend_class_entry *ce)
{
	while (ce->type == ZEND_USER_CLASS) {
		ce = ce->parent;
	}
	return ce;
}

static void set_interfaces(zend_class_entry *ce, const jb_lineage *ancestors)
{
	const zend_class_entry *root = is_interface(ce) ? NULL : root_of(ce);
	uint32_t count = root ? root->num_interfaces : 1;
	zend_class_entry **interfaces = safe_erealloc(ce->interfaces, count + ancestors->count, sizeof(void *), 0);

	for (uint32_t i = 0; i < count; i++) {
		interfaces[i] = root ? root->interfaces[i] : jb_java_object_interface;
	}
	for (uint32_t i = 1; i < ancestors->count; i++) {
		if (is_interface(ancestors->mirrors[i]->php_class)) {
			interfaces[count++] = ancestors->mirrors[i]->php_class;
		}
	}
	ce->num_interfaces = count;
	ce->interfaces = interfaces;
}

/* An heir shares its ancestor's record of a constant, by which the engine knows that they are the same. */
static void inherit_constants(zend_class_entry *ce, zend_class_entry *ancestor)
{
	zend_string *name;
	zend_class_constant *constant;

	ZEND_HASH_MAP_FOREACH_STR_KEY_PTR(&ancestor->constants_table, name, constant) {
		zend_hash_add_ptr(&ce->constants_table, name, constant);
	}
	ZEND_HASH_FOREACH_END();
}

static void declare_constant(zend_class_entry *ce, const jb_constant *constant)
{
	zval *place = zend_hash_lookup(&ce->constants_table, constant->name);

	if (Z_TYPE_P(place) == IS_PTR && ((zend_class_constant *) Z_PTR_P(place))->ce == ce) {
		return;
	}
	zend_class_constant *declared = zend_arena_calloc(&CG(arena), 1, sizeof(*declared));
	ZVAL_COPY_VALUE(&declared->value, &constant->value);
	ZEND_CLASS_CONST_FLAGS(declared) = constant->flags;
	declared->ce = ce;
	ZVAL_PTR(place, declared);
}

static void set_constants(zend_class_entry *ce, const jb_blueprint *blueprint)
{
	for (uint32_t i = 0; i < ce->num_interfaces; i++) {
		inherit_constants(ce, ce->interfaces[i]);
	}
	for (uint32_t i = 0; i < blueprint->constant_count; i++) {
		if (Z_ISUNDEF(blueprint->constants[i].value)) {
			zend_hash_del(&ce->constants_table, blueprint->constants[i].name);
		} else {
			declare_constant(ce, &blueprint->constants[i]);
		}
	}
	/* Or the engine would read them all before it made an instance. */
	ce->ce_flags = (ce->ce_flags & ~ZEND_ACC_HAS_AST_CONSTANTS) | ZEND_ACC_CONSTANTS_UPDATED;
}

/* JavaException's own constructor takes a throwable that has been made already. */
static void give_java_constructors(zend_class_entry *ce)
{
	zend_function *constructor = zend_arena_alloc(&CG(arena), sizeof(zend_internal_function));

	constructor->internal_function = jb_java_instance_class->constructor->internal_function;
	constructor->common.fn_flags |= ZEND_ACC_ARENA_ALLOCATED;
	constructor->common.scope = ce;
	ce->constructor = zend_hash_update_ptr(&ce->function_table, constructor->common.function_name, constructor);
}

static void inherit(zend_class_entry *ce, zend_class_entry *parent)
{
	uint32_t parent_flags = parent->ce_flags;

	/* Whatever may extend what is for Java to judge. */
	parent->ce_flags &= ~ZEND_ACC_FINAL;
	zend_do_inheritance(ce, parent);
	parent->ce_flags = parent_flags;

	ce->ce_flags |= parent_flags & ZEND_ACC_NO_DYNAMIC_PROPERTIES;
	ce->properties_info_table = parent->properties_info_table;
	ce->iterator_funcs_ptr = parent->iterator_funcs_ptr;
	ce->arrayaccess_funcs_ptr = parent->arrayaccess_funcs_ptr;
	if (parent == jb_java_exception_class) {
		give_java_constructors(ce);
		ce->ce_flags |= ZEND_ACC_NOT_SERIALIZABLE;
	}
}

static uint32_t flags_for(const jb_mirror *mirror)
{
	if (jb_mirror_is_interface(mirror)) {
		return ZEND_ACC_INTERFACE;
	}
	if (mirror->flags & (JB_ACC_FINAL | JB_ACC_ENUM)) {
		return ZEND_ACC_FINAL;
	}
	return mirror->flags & JB_ACC_ABSTRACT ? ZEND_ACC_EXPLICIT_ABSTRACT_CLASS : 0;
}

/* A class of the script's own may have taken the name. */
static void add_to_class_table(zend_class_entry *ce, const jb_mirror *mirror)
{
	ce->name = mirror->blueprint->name;
	if (zend_hash_add_ptr(EG(class_table), mirror->blueprint->key, ce)) {
		return;
	}
	ce->name = jb_blueprint_spare_name(mirror);
	zend_string *key = zend_strpprintf(0, "%c%s@%p", '\0', ZSTR_VAL(ce->name), (void *) ce);
	zend_hash_add_new_ptr(EG(class_table), key, ce);
	zend_string_release(key);
}

static zend_class_entry *create(jb_mirror *mirror)
{
	jb_php_class *class = zend_arena_calloc(&CG(arena), 1, sizeof(*class));
	zend_class_entry *ce = &class->entry;

	ce->type = ZEND_USER_CLASS;
	ce->name = mirror->blueprint->name;
	zend_initialize_class_data(ce, true);
	ce->info.user.filename = jb_php_class_file;
	ce->get_static_method = jb_java_instance_class->get_static_method;
	if (jb_mirror_is_interface(mirror)) {
		ce->interface_gets_implemented = jb_java_object_interface->interface_gets_implemented;
	} else {
		inherit(ce, parent_for(mirror));
	}
	ce->ce_flags |= flags_for(mirror) | ZEND_ACC_RESOLVED_INTERFACES | ZEND_ACC_LINKED;
	add_to_class_table(ce, mirror);

	class->mirror = mirror;
	mirror->declared_before = newest;
	newest = mirror;
	return ce;
}

/* Two classes with one root have the same methods and properties, so either can be a parent. */
static void update_parent(zend_class_entry *ce, zend_class_entry *parent)
{
	if (parent != ce->parent && root_of(parent) == root_of(ce)) {
		ce->parent = parent;
	}
	inherit_constants(ce, ce->parent);
}

/* It asks the runtime for nothing, so no other thread can come between. */
static void declare(jb_mirror *mirror)
{
	if (mirror->php_class && mirror->php_class_generation == mirror->generation) {
		return;
	}
	for (uint32_t i = 1; i < mirror->ancestors.count; i++) {
		declare(mirror->ancestors.mirrors[i]);
	}
	if (!mirror->php_class) {
		mirror->php_class = create(mirror);
	} else if (!is_interface(mirror->php_class)) {
		update_parent(mirror->php_class, parent_for(mirror));
	}
	set_interfaces(mirror->php_class, &mirror->ancestors);
	set_constants(mirror->php_class, mirror->blueprint);
	mirror->php_class_generation = mirror->generation;
}

static bool has_blueprints(const jb_mirror *mirror)
{
	for (uint32_t i = 0; i < mirror->ancestors.count; i++) {
		if (!mirror->ancestors.mirrors[i]->blueprint) {
			return false;
		}
	}
	return true;
}

zend_class_entry *jb_php_class_declare(jb_mirror *mirror)
{
	/* OPcache would keep the class for every worker, with its pointers into this process. */
	if (CG(compiler_options) & ZEND_COMPILE_PRELOAD) {
		return jb_java_instance_class;
	}
	/* Reading a stand-in's members may give it further ancestors. */
	do {
		if (!jb_blueprints_draw(mirror)) {
			return NULL;
		}
	} while (!has_blueprints(mirror));
	declare(mirror);
	return mirror->php_class;
}

bool jb_php_classes_update(void)
{
	for (jb_mirror *mirror = newest; mirror; mirror = mirror->declared_before) {
		if (mirror->blueprint->may_change && !(jb_mirror_get(mirror->vm, mirror->id) && jb_php_class_of(mirror))) {
			return false;
		}
	}
	return true;
}

/* The engine has freed the classes themselves. */
void jb_php_classes_end_request(void)
{
	for (; newest; newest = newest->declared_before) {
		newest->php_class = NULL;
	}
}
