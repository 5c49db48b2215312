#include "bridge/php_classes/blueprints.h"

#include "bridge/classes/names.h"
#include "bridge/classes/php_names.h"

/* The expression `$case->name`. The case is in no store of objects, and never reaches a script. */
typedef struct {
	jb_mirror_member *field;
	zend_object field_case;
	zend_ast_zval operands[2];
	zend_ast_ref reference; /* the fetch must follow it */
	zend_ast fetch;
	zend_ast *second_child;
} expression;

static zend_class_entry case_class = {.type = ZEND_INTERNAL_CLASS, .ce_flags = ZEND_ACC_ENUM};
static zend_object_handlers case_handlers;
static void (*read_field)(jb_mirror_member *field, zval *result);

static zval *read_case(zend_object *object, zend_string *name, int type, void **cache_slot, zval *result)
{
	ZVAL_NULL(result);
	read_field(((expression *) ((char *) object - offsetof(expression, field_case)))->field, result);
	return result;
}

void jb_blueprints_startup(void (*read)(jb_mirror_member *field, zval *result))
{
	read_field = read;
	case_class.name = ZSTR_EMPTY_ALLOC();
	case_handlers = std_object_handlers;
	case_handlers.read_property = read_case;
}

static void make_expression(jb_mirror_member *field, zend_string *name, zval *value)
{
	expression *made = JB_ARENA_NEW(&field->type.vm->arena, expression, 1);
	zend_ast **children = (zend_ast **) ((char *) made + offsetof(expression, fetch.child));

	made->field = field;
	made->field_case.ce = &case_class;
	made->field_case.handlers = &case_handlers;
	Z_OBJ(made->operands[0].val) = &made->field_case;
	Z_TYPE_INFO(made->operands[0].val) = IS_OBJECT;
	ZVAL_INTERNED_STR(&made->operands[1].val, name);
	made->fetch.kind = ZEND_AST_PROP;
	for (size_t i = 0; i < JB_COUNT(made->operands); i++) {
		made->operands[i].kind = ZEND_AST_ZVAL;
		children[i] = (zend_ast *) &made->operands[i];
	}
	GC_SET_REFCOUNT(&made->reference, 1);
	GC_TYPE_INFO(&made->reference) = GC_CONSTANT_AST | GC_IMMUTABLE;
	Z_AST_P(value) = &made->reference;
	Z_TYPE_INFO_P(value) = IS_CONSTANT_AST;
}

/* Takes over a string, and gives a copy that the engine takes for an interned one. */
static zend_string *make_lasting(jb_vm *vm, zend_string *text)
{
	zend_string *copy = jb_arena_allocate(&vm->arena, 1, _ZSTR_STRUCT_SIZE(ZSTR_LEN(text)));

	GC_SET_REFCOUNT(copy, 1);
	GC_TYPE_INFO(copy) = GC_STRING | IS_STR_INTERNED | IS_STR_PERSISTENT | IS_STR_PERMANENT;
	ZSTR_LEN(copy) = ZSTR_LEN(text);
	memcpy(ZSTR_VAL(copy), ZSTR_VAL(text), ZSTR_LEN(text));
	zend_string_hash_val(copy);
	zend_string_release(text);
	return copy;
}

static bool is_constant(const jb_mirror_member *field)
{
	const uint32_t required = JB_ACC_STATIC | JB_ACC_FINAL;

	return (field->flags & required) == required
		&& (!field->type.vm->can.guards_access || (field->flags & (JB_ACC_PUBLIC | JB_ACC_PROTECTED)));
}

static bool hides_constant(const jb_mirror_member *field)
{
	const jb_lineage *ancestors = &field->owner->ancestors;

	for (uint32_t i = 1; i < ancestors->count; i++) {
		const jb_blueprint *inherited = ancestors->mirrors[i]->blueprint;
		for (uint32_t j = 0; inherited && j < inherited->constant_count; j++) {
			if (strcmp(ZSTR_VAL(inherited->constants[j].name), field->name) == 0) {
				return true;
			}
		}
	}
	return false;
}

static bool list_constants(jb_mirror *mirror, jb_blueprint *blueprint)
{
	jb_vm *vm = mirror->vm;
	HashTable *declared = jb_members_declared(mirror);
	jb_member_list fields = {0};
	jb_mirror_member *member;

	if (!declared) {
		return false;
	}
	ZEND_HASH_FOREACH_PTR(declared, member) {
		if (!jb_member_is_method(member) && (is_constant(member) || hides_constant(member))) {
			jb_member_list_add(&fields, member);
		}
	}
	ZEND_HASH_FOREACH_END();

	/* A class only ever gains members. */
	if (fields.count != blueprint->constant_count) {
		blueprint->constants = JB_ARENA_NEW(&vm->arena, jb_constant, fields.count);
		blueprint->constant_count = fields.count;
		for (uint32_t i = 0; i < fields.count; i++) {
			jb_constant *constant = &blueprint->constants[i];
			member = fields.members[i];
			bool is_protected = vm->can.guards_access && (member->flags & JB_ACC_PROTECTED);
			constant->name = make_lasting(vm, jb_utf8_string(member->name, strlen(member->name), false));
			constant->flags = is_protected ? ZEND_ACC_PROTECTED : ZEND_ACC_PUBLIC;
			if (is_constant(member)) {
				make_expression(member, constant->name, &constant->value);
			}
		}
	}
	jb_member_list_free(&fields);
	return true;
}

zend_string *jb_blueprint_spare_name(const jb_mirror *mirror)
{
	zend_string *spelling = jb_php_name_spell(mirror);
	zend_string *name = zend_strpprintf(0, "%s@%u", ZSTR_VAL(spelling), mirror->id);

	zend_string_release(spelling);
	return name;
}

static jb_blueprint *create(jb_mirror *mirror)
{
	jb_vm *vm = mirror->vm;
	bool is_named = jb_has_php_name(mirror);

	if (EG(exception)) {
		return NULL;
	}
	jb_blueprint *blueprint = JB_ARENA_NEW(&vm->arena, jb_blueprint, 1);
	blueprint->name = make_lasting(vm, is_named ? jb_php_name_spell(mirror) : jb_blueprint_spare_name(mirror));
	blueprint->key = make_lasting(vm, zend_string_tolower(blueprint->name));
	return blueprint;
}

static bool draw(jb_mirror *mirror)
{
	jb_blueprint *blueprint = mirror->blueprint;

	if (blueprint && (!blueprint->may_change || blueprint->generation == mirror->generation)) {
		return true;
	}
	blueprint = blueprint ? blueprint : create(mirror);
	if (!blueprint || !list_constants(mirror, blueprint)) {
		return false;
	}
	blueprint->may_change = !jb_mirror_has_code(mirror);
	blueprint->generation = mirror->generation;
	mirror->blueprint = blueprint;
	return true;
}

bool jb_blueprints_draw(jb_mirror *mirror)
{
	jb_lineage ancestors = mirror->ancestors;

	for (uint32_t i = ancestors.count; i-- > 0;) {
		if (!draw(ancestors.mirrors[i])) {
			return false;
		}
	}
	return true;
}
