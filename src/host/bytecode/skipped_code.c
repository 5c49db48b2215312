#include "host/bytecode/skipped_code.h"

#include "host/bytecode/bootstrap.h"
#include "host/bytecode/loaders.h"
#include "host/classes/source.h"

/* How far calls are followed, and into how many methods that are not of the kin. */
#define MOST_CALL_DEPTH 8
#define MOST_STRANGERS 64

typedef struct {
	jb_class *class;
	const char *reason;
	uint32_t strangers;

	/* These are by address. */
	HashTable visited; /* methods */
	HashTable read; /* static fields of the kin */
	HashTable changed; /* classes whose instances the code may change */
} reading;

bool jb_field_may_be_filled(const jb_field *field)
{
	const char *type = field->member.descriptor;

	return !(field->member.flags & JB_ACC_SYNTHETIC)
		&& (*type == '[' || jb_starts_with(type, "Ljava/util/") || jb_starts_with(type, "Ljava/lang/StringBu"));
}

static bool is_kin(const reading *work, jb_class *class)
{
	size_t length = strcspn(class->name, "$");

	return (length == strcspn(work->class->name, "$") && memcmp(class->name, work->class->name, length) == 0)
		|| jb_class_is_subtype(work->class, class);
}

static void unset(const reading *work, jb_field *field)
{
	field->unset_because = field->unset_because ? field->unset_because : work->reason;
}

static void read_field_use(reading *work, const jb_method *user, jb_opcode opcode, jb_field *field)
{
	jb_class *owner = field->member.owner;

	if (opcode == JB_OP_PUTSTATIC && is_kin(work, owner)) {
		unset(work, field);
	} else if (opcode == JB_OP_GETSTATIC && is_kin(work, owner)) {
		zend_hash_index_add_ptr(jb_lazy_table(&work->read), jb_address_key(field), field);
	} else if (!user->is_constructor
		&& (opcode == JB_OP_PUTFIELD || (opcode == JB_OP_GETFIELD && jb_field_may_be_filled(field)))) {
		zend_hash_index_add_ptr(jb_lazy_table(&work->changed), jb_address_key(owner), owner);
	}
}

/* What an instruction names. For a lambda, that is its body. */
static jb_hosted_member *member_for(const reading *work, const jb_class_file *file, const jb_constant_use *use)
{
	jb_member_reference reference;

	if (use->opcode == JB_OP_INVOKEDYNAMIC) {
		jb_bootstrap bootstrap = jb_bootstrap_read(file, use->index);
		return jb_bootstrap_handle(&bootstrap, JB_LAMBDA_BODY, &reference) ? jb_member_named(reference, false) : NULL;
	}
	if (use->opcode < JB_OP_GETSTATIC || use->opcode > JB_OP_INVOKEINTERFACE) {
		return NULL;
	}
	reference = jb_constant_member(file, use->index);
	return jb_member_named(reference, jb_slice_equals(reference.owner, jb_slice_of(work->class->name)));
}

static bool follows(reading *work, const jb_method *method)
{
	return method->bytecode.source
		&& zend_hash_index_add_empty_element(jb_lazy_table(&work->visited), jb_address_key(method))
		&& (is_kin(work, method->member.owner) || work->strangers++ < MOST_STRANGERS);
}

static void read_code(reading *work, const jb_method *method, jb_stretch part, uint32_t depth)
{
	jb_constant_use use = {.end = part.start};
	jb_code code;

	if (!jb_method_code(method, &code, NULL)) {
		return;
	}
	while (jb_code_next_use(&code, &use, NULL) && use.offset < part.end) {
		jb_hosted_member *member = member_for(work, code.file, &use);
		if (jb_as_field(member)) {
			read_field_use(work, method, use.opcode, jb_as_field(member));
		} else if (member && depth < MOST_CALL_DEPTH && follows(work, jb_as_method(member))) {
			read_code(work, jb_as_method(member), (jb_stretch){0, UINT32_MAX}, depth + 1);
		}
	}
}

static bool may_be_changed(reading *work, const jb_field *field)
{
	const jb_object *value = field->member.type == JB_TYPE_OBJECT ? field->static_value.object : NULL;

	for (const jb_class *class = value ? value->class : NULL; class; class = class->superclass) {
		if (zend_hash_index_exists(jb_lazy_table(&work->changed), jb_address_key(class))) {
			return true;
		}
	}
	return jb_field_may_be_filled(field);
}

/* With every other field of its class that holds the same object. */
static void unset_with_aliases(const reading *work, jb_field *field)
{
	const jb_object *value = field->static_value.object;

	unset(work, field);
	for (jb_hosted_member *member = field->member.owner->members; value && member; member = member->next) {
		jb_field *other = jb_as_field(member);
		if (other && member->type == JB_TYPE_OBJECT && other->static_value.object == value) {
			unset(work, other);
		}
	}
}

void jb_unset_fields_of(const jb_method *method, jb_stretch part, const char *reason)
{
	reading work = {.class = method->member.owner, .reason = reason};
	bool counts_changes = method == work.class->initializer && !jb_class_is_jdk(work.class);
	jb_field *field;

	read_code(&work, method, part, 0);
	ZEND_HASH_FOREACH_PTR(jb_lazy_table(&work.read), field) {
		if (counts_changes && may_be_changed(&work, field)) {
			unset_with_aliases(&work, field);
		}
	}
	ZEND_HASH_FOREACH_END();
	zend_hash_destroy(jb_lazy_table(&work.visited));
	zend_hash_destroy(&work.read);
	zend_hash_destroy(jb_lazy_table(&work.changed));
}
