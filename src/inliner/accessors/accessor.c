#include "inliner/accessors/accessor.h"

#include "java/code/stack.h"

/* Enough for a forward with every possible parameter. */
#define MOST_INSTRUCTIONS (JB_MAX_PARAMETERS + 32)
#define MOST_SLOTS (JB_MAX_PARAMETERS + 32)

/* What javac and ecj call to box, unbox and join strings. None of these cares who its caller is. */
static const char *const helper_classes[] = {
	"java/lang/StringBuilder", "java/lang/StringBuffer", "java/lang/String", NULL};

typedef struct {
	jb_program *program;
	jb_accessor *accessor;
	const jb_class_file *file;
	jb_instruction instructions[MOST_INSTRUCTIONS]; /* without the return */
	uint32_t peaks[MOST_INSTRUCTIONS + 1]; /* the deepest stack before each, and at the end */
	uint32_t count;
	jb_stack_slot parameters[JB_MAX_PARAMETERS + 1];
	uint32_t parameter_count;
	uint32_t parameter_slots;
} accessor_body;

bool jb_accessor_keep(jb_accessor *accessor, jb_keep_reason reason, jb_slice cause)
{
	for (; jb_accessor_goes(accessor); accessor = accessor->twin) {
		accessor->reason = reason;
		accessor->cause = cause;
	}
	return false;
}

static bool is_accessor(const jb_class_file *file, const jb_class_member *method)
{
	bool named_so = method->flags & JB_ACC_STATIC ? jb_slice_starts_with(method->name, JB_SLICE(JB_ACCESSOR_PREFIX))
												  : JB_SLICE_IS(method->name, "<init>");
	return named_so && jb_is_synthetic(file, method->flags, method->attributes);
}

static bool is_marker(const jb_class_file *file)
{
	return !file->field_count && !file->method_count && !file->interface_count
		&& !(file->flags & (JB_ACC_PUBLIC | JB_ACC_INTERFACE)) && jb_is_synthetic(file, file->flags, file->attributes);
}

jb_accessor *jb_accessors_find(jb_program *program)
{
	jb_accessor *first = NULL;
	jb_accessor **last = &first;

	for (size_t i = 0; i < program->all.count; i++) {
		jb_unit *unit = program->all.units[i];
		const jb_class_file *file = &unit->file;
		if (unit->origin == JB_UNIT_CLASSPATH) {
			continue;
		}
		unit->is_marker = is_marker(file);
		for (uint32_t j = 0; j < file->method_count; j++) {
			const jb_class_member *method = &file->methods[j];
			if (!is_accessor(file, method)) {
				continue;
			}
			if (!unit->accessors) {
				unit->accessors = JB_ARENA_NEW(&program->arena, jb_accessor *, file->method_count);
			}
			*last = unit->accessors[j] = JB_ARENA_NEW(&program->arena, jb_accessor, 1);
			**last = (jb_accessor){.unit = unit, .method = method, .is_constructor = !(method->flags & JB_ACC_STATIC)};
			last = &(*last)->next;
		}
	}
	return first;
}

jb_unit *jb_accessor_marker(const jb_program *program, const jb_accessor *accessor)
{
	jb_unit *marker = NULL;

	for (const char *type = accessor->method->descriptor.bytes + 1; accessor->is_constructor && *type != ')';
		 type = jb_descriptor_next(type)) {
		jb_unit *unit = *type == 'L' ? jb_program_find(program, jb_stack_slot_of(type).class_name) : NULL;
		marker = unit && unit->is_marker ? unit : marker;
	}
	return marker;
}

jb_slice jb_bootstrap_entry(const jb_class_file *file, uint32_t call_site)
{
	jb_attribute table;
	uint16_t position = jb_load_u2(jb_constant_body(file, call_site));
	if (!jb_attributes_find(file, file->attributes, JB_SLICE("BootstrapMethods"), &table)
		|| position >= jb_read_u2(&table.body)) {
		return JB_SLICE("");
	}
	const uint8_t *start;
	do {
		start = table.body.at;
		jb_skip(&table.body, 2);
		jb_skip(&table.body, 2 * (size_t) jb_read_u2(&table.body));
	} while (position--);
	return table.body.failed ? JB_SLICE("") : (jb_slice){(const char *) start, (size_t) (table.body.at - start)};
}

static bool joins_strings(const jb_class_file *file, uint32_t call_site)
{
	jb_slice entry = jb_bootstrap_entry(file, call_site);
	const uint8_t *indices = (const uint8_t *) entry.bytes;

	if (!entry.length || jb_constant_tag_at(file, jb_load_u2(indices)) != JB_CONSTANT_METHOD_HANDLE) {
		return false;
	}
	for (size_t at = 4; at < entry.length; at += 2) {
		if (jb_constant_tag_at(file, jb_load_u2(indices + at)) != JB_CONSTANT_STRING) {
			return false;
		}
	}
	uint16_t method = jb_load_u2(jb_constant_body(file, jb_load_u2(indices)) + 1);
	return JB_SLICE_IS(jb_constant_member(file, method).owner, "java/lang/invoke/StringConcatFactory");
}

static bool is_helper(const accessor_body *body, jb_slice owner)
{
	bool found =
		jb_type_boxed_by(owner.bytes, owner.length) != JB_TYPE_OBJECT || jb_slice_is_one_of(owner, helper_classes);
	return found && !jb_slice_equals(owner, body->file->name);
}

static bool unusual(const accessor_body *body)
{
	return jb_accessor_keep(body->accessor, JB_KEEP_SHAPE, JB_SLICE(""));
}

/* Decides whether another class of the package could use the member as this instruction does. */
static bool read_target(accessor_body *body, jb_instruction *instruction, jb_member_reference reference)
{
	jb_accessor *accessor = body->accessor;
	bool names_own = jb_slice_equals(reference.owner, accessor->unit->name);
	jb_resolution target = names_own ? jb_unit_resolve(accessor->unit, reference.name, reference.descriptor, false)
									 : jb_program_resolve(body->program, reference);
	bool is_own = names_own && target.unit == accessor->unit;
	bool is_private = target.unit && (target.member->flags & JB_ACC_PRIVATE);
	bool is_constructor = JB_SLICE_IS(reference.name, "<init>");

	if (is_constructor != accessor->is_constructor || ((is_constructor || is_private) && !is_own)) {
		return unusual(body);
	}
	if (instruction->opcode == JB_OP_INVOKESPECIAL && !is_constructor) {
		if (!is_private) {
			return jb_accessor_keep(accessor, JB_KEEP_SUPER_CALL, reference.owner);
		}
		instruction->opcode = JB_OP_INVOKEVIRTUAL;
	}
	if (target.unit && !is_own && (target.duplicate || target.unit->has_twin)) {
		return jb_accessor_keep(accessor, JB_KEEP_DUPLICATE, (target.duplicate ? target.duplicate : target.unit)->name);
	}
	if (!target.unit
		|| !((target.member->flags & JB_ACC_PUBLIC) || jb_unit_same_package(target.unit, accessor->unit))) {
		return jb_accessor_keep(accessor, JB_KEEP_PROTECTED, accessor->unit->name);
	}
	bool writes = instruction->opcode == JB_OP_PUTFIELD || instruction->opcode == JB_OP_PUTSTATIC;
	if ((accessor->target.unit && accessor->target.member != target.member)
		|| (writes && (target.member->flags & JB_ACC_FINAL)) || is_accessor(&target.unit->file, target.member)) {
		return unusual(body);
	}
	accessor->target = target;
	return true;
}

static bool can_move(accessor_body *body, jb_instruction *instruction)
{
	jb_opcode opcode = instruction->opcode;
	uint32_t operand = (uint32_t) instruction->operand;
	uint32_t local;
	jb_opcode general = jb_instruction_local(instruction, &local);

	if (opcode >= JB_OP_GETSTATIC && opcode <= JB_OP_INVOKESTATIC) {
		jb_member_reference reference = jb_constant_member(body->file, operand);
		bool helps =
			opcode >= JB_OP_INVOKEVIRTUAL && !body->accessor->is_constructor && is_helper(body, reference.owner);
		return helps || read_target(body, instruction, reference);
	}
	if (body->accessor->is_constructor) {
		return (general != JB_OP_NOP && general < JB_OP_ISTORE) || unusual(body);
	}
	bool computes = (opcode >= JB_OP_ICONST_M1 && opcode <= JB_OP_DCONST_1)
		|| (opcode >= JB_OP_POP && opcode <= JB_OP_I2S && opcode != JB_OP_IINC);
	return general != JB_OP_NOP || computes || opcode == JB_OP_CHECKCAST
		|| (opcode == JB_OP_NEW && is_helper(body, jb_constant_text(body->file, operand)))
		|| (opcode == JB_OP_INVOKEDYNAMIC && joins_strings(body->file, operand)) || unusual(body);
}

static bool read_instructions(accessor_body *body, const jb_code *code, jb_error *error)
{
	char result = *jb_descriptor_result(body->accessor->method->descriptor.bytes);
	uint32_t ending = result == 'V' ? JB_OP_RETURN : JB_OP_IRETURN + jb_opcode_variant(result);

	if (!code->bytes || code->handler_count) {
		return unusual(body);
	}
	for (uint32_t offset = 0; offset < code->length && body->count < MOST_INSTRUCTIONS; body->count++) {
		jb_instruction *instruction = &body->instructions[body->count];
		if (!jb_code_decode(code, offset, instruction, error)) {
			return false;
		}
		offset += instruction->size;
		if (offset == code->length && instruction->opcode == ending && body->accessor->target.unit) {
			return true;
		}
		if (!can_move(body, instruction)) {
			return false;
		}
	}
	return unusual(body);
}

static bool is_assignable(void *program, jb_slice given, jb_slice wanted)
{
	if (!wanted.length || jb_slice_equals(given, wanted) || JB_SLICE_IS(wanted, "java/lang/Object")) {
		return true;
	}
	jb_unit *unit = given.length ? jb_program_find(program, given) : NULL;
	if (!unit) {
		return false;
	}
	jb_unit_list ancestors = {0};
	jb_unit_list_add(&ancestors, unit);
	jb_program_add_ancestors(program, &ancestors);

	bool found = jb_unit_list_has(&ancestors, wanted);
	jb_unit_list_free(&ancestors);
	return found;
}

/* Proves that, given arguments of the accessor's types, the instructions leave just a result of its type. */
static bool check_types(accessor_body *body)
{
	const jb_accessor *accessor = body->accessor;
	jb_stack_slot slots[MOST_SLOTS];
	jb_stack_slot locals[MOST_SLOTS];
	jb_stack stack = {slots, .limit = MOST_SLOTS, .locals = locals, .local_limit = MOST_SLOTS,
		.is_assignable = is_assignable, .context = body->program};

	memset(locals, 0, sizeof(locals));
	if (accessor->is_constructor) {
		body->parameters[body->parameter_count++] = (jb_stack_slot){'A', accessor->unit->name};
	}
	const char *type = accessor->method->descriptor.bytes + 1;
	for (; *type != ')' && body->parameter_count < JB_COUNT(body->parameters); type = jb_descriptor_next(type)) {
		body->parameters[body->parameter_count++] = jb_stack_slot_of(type);
	}
	for (uint32_t i = 0; i < body->parameter_count; i++) {
		jb_stack_push(&stack, body->parameters[i]);
		jb_stack_store(&stack, body->parameters[i].kind, body->parameter_slots);
		body->parameter_slots += jb_type_slots(body->parameters[i].kind);
	}

	for (uint32_t i = 0; i < body->count; i++) {
		body->peaks[i] = stack.peak;
		jb_stack_step(&stack, body->file, &body->instructions[i]);
	}
	body->peaks[body->count] = stack.peak;
	if (*type == ')' && type[1] != 'V') {
		jb_stack_pop(&stack, jb_stack_slot_of(type + 1));
	}
	return (*type == ')' && !stack.failed && !stack.depth) || unusual(body);
}

static uint32_t uses_of(const accessor_body *body, uint32_t wanted)
{
	uint32_t uses = 0;
	uint32_t local;

	for (uint32_t i = 0; i < body->count; i++) {
		uses += jb_instruction_local(&body->instructions[i], &local) != JB_OP_NOP && local == wanted;
	}
	return uses;
}

/* The first arguments can stay where the caller put them, if the code starts by loading each, for its only use. */
static uint32_t count_in_place(const accessor_body *body, uint32_t *slots)
{
	uint32_t count = 0;

	for (*slots = 0; count < body->parameter_count && count < body->count; count++) {
		uint32_t local;
		jb_opcode general = jb_instruction_local(&body->instructions[count], &local);
		uint32_t width = jb_type_slots(body->parameters[count].kind);
		if (general == JB_OP_NOP || general >= JB_OP_ISTORE || local != *slots || uses_of(body, local) != 1
			|| (width == 2 && uses_of(body, local + 1))) {
			break;
		}
		*slots += width;
	}
	return count;
}

static void add_step(jb_replacement *replacement, uint32_t opcode, uint32_t operand)
{
	replacement->steps[replacement->count++] = (jb_replacement_step){opcode, operand};
}

/* The other arguments go to fresh locals, last first, or are dropped if nothing reads them. */
static void put_arguments_away(const accessor_body *body, uint32_t in_place, uint32_t first_local)
{
	jb_accessor *accessor = body->accessor;
	uint32_t local = body->parameter_slots;

	for (uint32_t i = body->parameter_count; i-- > in_place;) {
		char kind = body->parameters[i].kind;
		local -= jb_type_slots(kind);
		if (uses_of(body, local)) {
			add_step(&accessor->replacement, JB_OP_ISTORE + jb_opcode_variant(kind == 'A' ? 'L' : kind),
				local - first_local);
			continue;
		}
		accessor->dummies += kind == 'A' && accessor->dummies == accessor->replacement.count;
		add_step(&accessor->replacement, jb_type_slots(kind) == 2 ? JB_OP_POP2 : JB_OP_POP, 0);
	}
}

static uint32_t count_locals(const jb_replacement *replacement)
{
	uint32_t count = 0;

	for (uint32_t i = 0; i < replacement->count; i++) {
		jb_replacement_step step = replacement->steps[i];
		if (step.opcode >= JB_OP_ISTORE && step.opcode <= JB_OP_ASTORE) {
			count = MAX(count, step.operand + (step.opcode == JB_OP_LSTORE || step.opcode == JB_OP_DSTORE ? 2 : 1));
		}
	}
	return count;
}

/* An assignment whose value nobody wants need not copy it. */
static void build_discarding(const accessor_body *body, uint32_t result_slots)
{
	jb_accessor *accessor = body->accessor;
	const jb_replacement *whole = &accessor->replacement;
	if (whole->count < 2 || body->count < 2 || !result_slots) {
		return;
	}
	jb_replacement_step put = whole->steps[whole->count - 1];
	uint32_t copy = (result_slots == 2 ? JB_OP_DUP2 : JB_OP_DUP) + (put.opcode == JB_OP_PUTFIELD);
	if ((put.opcode != JB_OP_PUTFIELD && put.opcode != JB_OP_PUTSTATIC) || whole->steps[whole->count - 2].opcode != copy
		|| jb_type_slots(accessor->target.member->descriptor.bytes[0]) != result_slots) {
		return;
	}
	jb_replacement *discarding = &accessor->discarding;
	discarding->steps = JB_ARENA_NEW(&body->program->arena, jb_replacement_step, whole->count - 1);
	discarding->count = whole->count - 2;
	memcpy(discarding->steps, whole->steps, discarding->count * sizeof(jb_replacement_step));
	add_step(discarding, put.opcode, put.operand);
	discarding->extra_stack = MAX(body->peaks[body->count - 2], body->parameter_slots) - body->parameter_slots;
}

static void build_replacement(const accessor_body *body)
{
	jb_accessor *accessor = body->accessor;
	jb_replacement *replacement = &accessor->replacement;
	uint32_t first_local;
	uint32_t in_place = count_in_place(body, &first_local);

	replacement->steps = JB_ARENA_NEW(&body->program->arena, jb_replacement_step, body->parameter_count + body->count);
	put_arguments_away(body, in_place, first_local);
	for (uint32_t i = in_place; i < body->count; i++) {
		const jb_instruction *instruction = &body->instructions[i];
		uint32_t local;
		jb_opcode general = jb_instruction_local(instruction, &local);
		if (instruction->opcode == JB_OP_INVOKEDYNAMIC) {
			accessor->oldest_caller = body->file->major_version;
		}
		if (general == JB_OP_NOP) {
			add_step(replacement, instruction->opcode, (uint32_t) instruction->operand);
		} else {
			add_step(replacement, general, local - first_local);
		}
	}
	accessor->locals = count_locals(replacement);

	uint32_t result_slots = jb_type_slots(*jb_descriptor_result(accessor->method->descriptor.bytes));
	uint32_t had = MAX(body->parameter_slots, result_slots);
	replacement->extra_stack = MAX(body->peaks[body->count], had) - had;
	build_discarding(body, result_slots);
}

bool jb_accessor_read(jb_program *program, jb_accessor *accessor, jb_error *error)
{
	const jb_unit *unit = accessor->unit;
	uint16_t flags = accessor->method->flags;
	jb_code code;

	if (!jb_code_read(&unit->file, accessor->method, &code, error)) {
		return false;
	}
	if (!jb_unit_is_writable(unit)) {
		jb_accessor_keep(accessor, JB_KEEP_VERSION, unit->name);
	} else if ((flags & (JB_ACC_PUBLIC | JB_ACC_PROTECTED | JB_ACC_PRIVATE)) || (unit->file.flags & JB_ACC_INTERFACE)) {
		jb_accessor_keep(accessor, JB_KEEP_PUBLIC, JB_SLICE(""));
	} else if (flags & JB_ACC_SYNCHRONIZED) {
		jb_accessor_keep(accessor, JB_KEEP_SHAPE, JB_SLICE(""));
	} else {
		/* Not cleared as a whole: it is large, and its arrays are filled before they are read. */
		accessor_body body;
		body.program = program;
		body.accessor = accessor;
		body.file = &unit->file;
		body.count = body.parameter_count = body.parameter_slots = 0;
		if (read_instructions(&body, &code, error) && check_types(&body)) {
			build_replacement(&body);
			jb_unit_mark(program, accessor->target.unit, accessor->target.member, JB_MARK_TARGET);
		}
	}
	return error->kind == JB_ERROR_NONE;
}
