#include "host/bytecode/assembler.h"

#include "host/classes/loader.h"

/* Java 8's. */
#define CLASS_VERSION 52

/* Enough for any method's parameters, and a few more. Only the slots that are used become registers. */
#define SLOTS (2 * JB_MAX_PARAMETERS + 8)

static jb_slice joined(jb_draft *draft, const char *first, const char *second, const char *third)
{
	return jb_slice_of(jb_arena_join(&draft->arena, first, second, third));
}

void jb_draft_start(jb_draft *draft, const jb_class *user, const char *purpose)
{
	static uint32_t count;
	char suffix[64];

	*draft = (jb_draft){0};
	do {
		snprintf(suffix, sizeof(suffix), "$$%s$%u", purpose, ++count);
		draft->name = joined(draft, user->name, suffix, "");
	} while (jb_class_named(draft->name.bytes));
}

void jb_draft_add_interface(jb_draft *draft, jb_slice name)
{
	jb_write_u2(&draft->interfaces, jb_pool_text(&draft->pool, JB_CONSTANT_CLASS, name));
}

static void write_header(jb_draft *draft, jb_bytes *bytes, uint16_t flags, jb_slice name, jb_slice descriptor)
{
	jb_write_u2(bytes, flags);
	jb_write_u2(bytes, jb_pool_utf8(&draft->pool, name));
	jb_write_u2(bytes, jb_pool_utf8(&draft->pool, descriptor));
}

void jb_draft_add_field(jb_draft *draft, uint16_t flags, jb_slice name, jb_slice descriptor)
{
	write_header(draft, &draft->fields, flags, name, descriptor);
	jb_write_u2(&draft->fields, 0); /* attributes */
	draft->field_count++;
}

void jb_draft_add_method(jb_draft *draft, uint16_t flags, jb_slice name, jb_slice descriptor)
{
	jb_bytes *out = &draft->methods;

	write_header(draft, out, flags, name, descriptor);
	jb_write_u2(out, 1); /* attributes */
	size_t attribute = jb_attribute_begin(out, jb_pool_utf8(&draft->pool, JB_SLICE("Code")));
	jb_write_u2(out, SLOTS);
	jb_write_u2(out, SLOTS);
	jb_write_u4(out, (uint32_t) draft->code.length);
	jb_write(out, draft->code.data, draft->code.length);
	jb_write_u2(out, 0); /* handlers */
	jb_write_u2(out, 0); /* attributes */
	jb_attribute_end(out, attribute);
	draft->code.length = 0;
	draft->method_count++;
}

static void write_table(jb_bytes *body, size_t count, const jb_bytes *rows)
{
	jb_write_u2(body, (uint32_t) count);
	if (count > 0) {
		jb_write(body, rows->data, rows->length);
	}
}

static bool write_class(jb_draft *draft, jb_bytes *file, jb_error *error)
{
	jb_bytes body = {0};

	jb_write_u2(&body, JB_ACC_FINAL | JB_ACC_SUPER | JB_ACC_SYNTHETIC);
	jb_write_u2(&body, jb_pool_text(&draft->pool, JB_CONSTANT_CLASS, draft->name));
	jb_write_u2(&body, jb_pool_text(&draft->pool, JB_CONSTANT_CLASS, jb_slice_of(jb_core.object->name)));
	write_table(&body, draft->interfaces.length / 2, &draft->interfaces);
	write_table(&body, draft->field_count, &draft->fields);
	write_table(&body, draft->method_count, &draft->methods);
	jb_write_u2(&body, 0); /* attributes */

	bool written = jb_class_write(file, CLASS_VERSION, 0, &draft->pool, &body);
	jb_bytes_free(&body);
	return written || jb_fail(error, JB_ERROR_FORMAT, "it needs too many constants");
}

jb_class *jb_draft_define(jb_draft *draft, jb_error *error)
{
	const jb_class_definition *definition = NULL;
	jb_class *class = NULL;
	jb_bytes file = {0};

	if (write_class(draft, &file, error)) {
		definition = jb_class_file_define(jb_bytes_slice(&file), NULL, &draft->arena, error);
	}
	if (definition && jb_classes_define(definition, 1, JB_ORIGIN_CLASS_FILE, error)) {
		class = jb_class_named(draft->name.bytes);
		class->is_generated = true;
	}
	jb_bytes_free(&file);
	jb_draft_free(draft);
	return class;
}

void jb_draft_free(jb_draft *draft)
{
	jb_pool_free(&draft->pool);
	jb_bytes_free(&draft->interfaces);
	jb_bytes_free(&draft->fields);
	jb_bytes_free(&draft->methods);
	jb_bytes_free(&draft->code);
	jb_arena_free(&draft->arena);
}

jb_slice jb_type_slice(const char *type)
{
	return (jb_slice){type, (size_t) (jb_descriptor_next(type) - type)};
}

void jb_emit(jb_draft *draft, jb_opcode opcode)
{
	jb_write_u1(&draft->code, opcode);
}

void jb_emit_with_constant(jb_draft *draft, jb_opcode opcode, uint16_t constant)
{
	jb_emit(draft, opcode);
	jb_write_u2(&draft->code, constant);
}

void jb_emit_with_class(jb_draft *draft, jb_opcode opcode, jb_slice name)
{
	jb_emit_with_constant(draft, opcode, jb_pool_text(&draft->pool, JB_CONSTANT_CLASS, name));
}

/* The host calls an interface's method as it does a class's, so `invokeinterface` is never needed. */
void jb_emit_with_member(jb_draft *draft, jb_opcode opcode, jb_member_reference member)
{
	jb_constant_tag tag = member.descriptor.bytes[0] == '(' ? JB_CONSTANT_METHOD : JB_CONSTANT_FIELD;
	jb_emit_with_constant(draft, opcode, jb_pool_member(&draft->pool, tag, member));
}

void jb_emit_static_call(jb_draft *draft, const char *owner, const char *name, const char *descriptor)
{
	jb_emit_with_member(draft, JB_OP_INVOKESTATIC,
		(jb_member_reference){jb_slice_of(owner), jb_slice_of(name), jb_slice_of(descriptor)});
}

void jb_emit_number(jb_draft *draft, uint32_t number)
{
	jb_emit_with_constant(draft, JB_OP_SIPUSH, (uint16_t) number);
}

void jb_emit_text(jb_draft *draft, jb_slice text)
{
	jb_emit_with_constant(draft, JB_OP_LDC_W, jb_pool_text(&draft->pool, JB_CONSTANT_STRING, text));
}

void jb_emit_return(jb_draft *draft, const char *type)
{
	jb_emit(draft, *type == 'V' ? JB_OP_RETURN : JB_OP_IRETURN + jb_opcode_variant(*type));
}

void jb_emit_load(jb_draft *draft, const char *type, uint32_t *local)
{
	jb_write_local_instruction(&draft->code, JB_OP_ILOAD + jb_opcode_variant(*type), *local);
	*local += jb_type_slots(*type);
}

static jb_slice class_name_of(const char *type)
{
	jb_slice whole = jb_type_slice(type);
	return *type == 'L' ? (jb_slice){type + 1, whole.length - 2} : whole;
}

static void widen(jb_draft *draft, jb_type from, jb_type to)
{
	static const jb_opcode conversions[][4] = {
		{JB_OP_NOP, JB_OP_I2L, JB_OP_I2F, JB_OP_I2D},
		{JB_OP_NOP, JB_OP_NOP, JB_OP_L2F, JB_OP_L2D},
		{JB_OP_NOP, JB_OP_NOP, JB_OP_NOP, JB_OP_F2D},
		{JB_OP_NOP, JB_OP_NOP, JB_OP_NOP, JB_OP_NOP},
	};

	jb_emit(
		draft, conversions[jb_opcode_variant(jb_types[from].descriptor)][jb_opcode_variant(jb_types[to].descriptor)]);
}

static void box(jb_draft *draft, jb_type type)
{
	const char start[] = {'(', jb_types[type].descriptor, ')', 'L', '\0'};
	jb_emit_static_call(draft, jb_types[type].box, "valueOf", joined(draft, start, jb_types[type].box, ";").bytes);
}

/* Gives the type that it has unboxed: that of the box, if `from` is one. */
static jb_type unbox(jb_draft *draft, const char *from, jb_type wanted)
{
	jb_slice name = class_name_of(from);
	jb_type type = jb_type_boxed_by(name.bytes, name.length);
	bool is_any_number = type == JB_TYPE_OBJECT && wanted != JB_TYPE_BOOLEAN && wanted != JB_TYPE_CHAR;

	type = type == JB_TYPE_OBJECT ? wanted : type;
	const char descriptor[] = {'(', ')', jb_types[type].descriptor, '\0'};
	jb_slice owner = jb_slice_of(is_any_number ? "java/lang/Number" : jb_types[type].box);
	jb_emit_with_class(draft, JB_OP_CHECKCAST, owner);
	jb_emit_with_member(draft, JB_OP_INVOKEVIRTUAL,
		(jb_member_reference){owner, joined(draft, jb_types[type].keyword, "Value", ""), jb_slice_of(descriptor)});
	return type;
}

void jb_emit_conversion(jb_draft *draft, const char *from, const char *to)
{
	jb_type given = jb_type_of(from);
	jb_type wanted = jb_type_of(to);

	if (given == JB_TYPE_VOID || jb_slice_equals(jb_type_slice(from), jb_type_slice(to))) {
		return;
	}
	if (wanted == JB_TYPE_VOID) {
		jb_emit(draft, jb_type_slots(*from) == 2 ? JB_OP_POP2 : JB_OP_POP);
	} else if (wanted != JB_TYPE_OBJECT) {
		widen(draft, given == JB_TYPE_OBJECT ? unbox(draft, from, wanted) : given, wanted);
	} else if (given != JB_TYPE_OBJECT) {
		jb_slice name = class_name_of(to);
		jb_type boxed = jb_type_boxed_by(name.bytes, name.length);
		boxed = boxed == JB_TYPE_OBJECT ? given : boxed;
		widen(draft, given, boxed);
		box(draft, boxed);
	} else if (!jb_descriptor_names(to, jb_core.object->name)) {
		jb_emit_with_class(draft, JB_OP_CHECKCAST, class_name_of(to));
	}
}

void jb_emit_array(jb_draft *draft, const char *element_class, uint32_t length)
{
	jb_emit_number(draft, length);
	jb_emit_with_class(draft, JB_OP_ANEWARRAY, jb_slice_of(element_class));
}

void jb_emit_element_start(jb_draft *draft, uint32_t index)
{
	jb_emit(draft, JB_OP_DUP);
	jb_emit_number(draft, index);
}

void jb_emit_element_end(jb_draft *draft)
{
	jb_emit(draft, JB_OP_AASTORE);
}
