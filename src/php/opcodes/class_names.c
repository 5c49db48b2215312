#include "php/opcodes/class_names.h"

#include "php/engine.h"
#include "php/opcodes/class_set.h"
#include "php/opcodes/graph.h"

typedef struct value value;

typedef struct copy {
	value *target;
	struct copy *next;
} copy;

struct value {
	jb_class_set classes;
	copy *copies; /* the values that it flows into */
	value *next_changed;
	bool has_changed;
};

typedef struct {
	const zend_op_array *op_array;
	const zend_func_info *info;
	value **values; /* by SSA variable; NULL until one is needed */
	value *changed;
} namer;

/* The name of a type that holds everything is `mixed`, so it needs no class. */
static bool needs_class(const zend_ssa_var_info *type)
{
	return (type->type & MAY_BE_OBJECT) && (type->type & MAY_BE_ANY) != MAY_BE_ANY && !(type->type & MAY_BE_REF);
}

static value *value_of(namer *self, int variable)
{
	if (!self->values[variable]) {
		self->values[variable] = JB_GRAPH_ARRAY(value, 1);
	}
	return self->values[variable];
}

static void note_change(namer *self, value *changed)
{
	if (!changed->has_changed) {
		changed->has_changed = true;
		changed->next_changed = self->changed;
		self->changed = changed;
	}
}

static void copy_from(namer *self, value *target, int source)
{
	const zend_ssa_var_info *type = source >= 0 ? &self->info->ssa.var_info[source] : NULL;

	if (type && needs_class(type)) {
		copy *edge = JB_GRAPH_ARRAY(copy, 1);

		*edge = (copy){target, value_of(self, source)->copies};
		value_of(self, source)->copies = edge;
	} else if (!type || (type->type & (MAY_BE_OBJECT | MAY_BE_REF))) {
		jb_class_set_add(&target->classes, NULL);
	}
}

static void add_return_type(jb_class_set *classes, const zend_function *function)
{
	bool is_declared = function && (function->common.fn_flags & ZEND_ACC_HAS_RETURN_TYPE)
		&& !ZEND_ARG_TYPE_IS_TENTATIVE(&function->common.arg_info[-1]);

	if (is_declared) {
		jb_class_set_add_type(classes, function->common.arg_info[-1].type, function->common.scope);
	} else {
		jb_class_set_add(classes, NULL);
	}
}

static bool names_own_class(uint8_t type, znode_op node)
{
	uint32_t fetch = node.num & ZEND_FETCH_CLASS_MASK;

	return type == IS_UNUSED && (fetch == ZEND_FETCH_CLASS_SELF || fetch == ZEND_FETCH_CLASS_STATIC);
}

static const char *new_class_name(const namer *self, const zend_op *opline)
{
	if (opline->op1_type == IS_CONST) {
		return Z_STRVAL_P(RT_CONSTANT(opline, opline->op1));
	}
	return names_own_class(opline->op1_type, opline->op1) ? jb_own_class_name(self->op_array->scope) : NULL;
}

/* The property of the function's own class that an instruction reads, or NULL. No subclass can change its type. */
static const zend_property_info *own_property(const namer *self, const zend_op *opline, const zend_ssa_op *uses)
{
	const zend_class_entry *scope = self->op_array->scope;
	bool is_static = opline->opcode == ZEND_FETCH_STATIC_PROP_R || opline->opcode == ZEND_FETCH_STATIC_PROP_IS;
	bool is_own = is_static
		? names_own_class(opline->op2_type, opline->op2)
		: opline->op1_type == IS_UNUSED || (uses->op1_use >= 0 && self->info->ssa.var_info[uses->op1_use].ce == scope);

	if (!scope || !is_own || (is_static ? opline->op1_type : opline->op2_type) != IS_CONST) {
		return NULL;
	}
	const zval *name = RT_CONSTANT(opline, is_static ? opline->op1 : opline->op2);

	return Z_TYPE_P(name) == IS_STRING ? zend_hash_find_ptr(&scope->properties_info, Z_STR_P(name)) : NULL;
}

static void add_property_type(jb_class_set *classes, const zend_property_info *property)
{
	if (property) {
		jb_class_set_add_type(classes, property->type, property->ce);
	} else {
		jb_class_set_add(classes, NULL);
	}
}

static void define_result(namer *self, value *result, int position)
{
	const zend_op *opline = &self->op_array->opcodes[position];
	const zend_ssa_op *uses = &self->info->ssa.ops[position];
	const zend_call_info *call = self->info->call_map ? self->info->call_map[position] : NULL;

	switch (opline->opcode) {
		case ZEND_NEW:
			jb_class_set_add(&result->classes, new_class_name(self, opline));
			break;
		case ZEND_RECV:
		case ZEND_RECV_INIT:
			jb_class_set_add_type(
				&result->classes, self->op_array->arg_info[opline->op1.num - 1].type, self->op_array->scope);
			break;
		case ZEND_FETCH_OBJ_R:
		case ZEND_FETCH_OBJ_IS:
		case ZEND_FETCH_STATIC_PROP_R:
		case ZEND_FETCH_STATIC_PROP_IS:
			add_property_type(&result->classes, own_property(self, opline, uses));
			break;
		case ZEND_ASSIGN:
			copy_from(self, result, uses->op2_use);
			break;
		case ZEND_QM_ASSIGN:
		case ZEND_COALESCE:
		case ZEND_JMP_SET:
		case ZEND_COPY_TMP:
		case ZEND_CLONE:
		case ZEND_FE_RESET_R:
			copy_from(self, result, uses->op1_use);
			break;
		default:
			add_return_type(&result->classes, call && jb_makes_call(opline) ? call->callee_func : NULL);
	}
}

/* An instruction defines its first operand anew when it assigns to it, and also when it only changes what is in it. */
static void define_first_operand(namer *self, value *operand, int position)
{
	const zend_ssa_op *uses = &self->info->ssa.ops[position];

	switch (self->op_array->opcodes[position].opcode) {
		case ZEND_ASSIGN:
			copy_from(self, operand, uses->op2_use);
			break;
		case ZEND_ASSIGN_OBJ:
		case ZEND_ASSIGN_OBJ_OP:
		case ZEND_ASSIGN_OBJ_REF:
		case ZEND_ASSIGN_DIM:
		case ZEND_ASSIGN_DIM_OP:
		case ZEND_PRE_INC_OBJ:
		case ZEND_PRE_DEC_OBJ:
		case ZEND_POST_INC_OBJ:
		case ZEND_POST_DEC_OBJ:
		case ZEND_FETCH_DIM_W:
		case ZEND_FETCH_DIM_RW:
		case ZEND_FETCH_DIM_FUNC_ARG:
		case ZEND_FETCH_DIM_UNSET:
		case ZEND_UNSET_DIM:
		case ZEND_UNSET_OBJ:
		case ZEND_BIND_LEXICAL:
		case ZEND_VERIFY_RETURN_TYPE:
			copy_from(self, operand, uses->op1_use);
			break;
		default:
			jb_class_set_add(&operand->classes, NULL);
	}
}

static void define(namer *self, int variable)
{
	const zend_ssa *ssa = &self->info->ssa;
	const zend_ssa_phi *phi = ssa->vars[variable].definition_phi;
	int position = ssa->vars[variable].definition;
	value *defined = value_of(self, variable);

	if (ssa->var_info[variable].ce) {
		jb_class_set_add(&defined->classes, ZSTR_VAL(ssa->var_info[variable].ce->name));
	} else if (phi) {
		int source_count = phi->pi >= 0 ? 1 : ssa->cfg.blocks[phi->block].predecessors_count;

		for (int i = 0; i < source_count; i++) {
			copy_from(self, defined, phi->sources[i]);
		}
	} else if (position >= 0 && ssa->ops[position].result_def == variable) {
		define_result(self, defined, position);
	} else if (position >= 0 && ssa->ops[position].op1_def == variable) {
		define_first_operand(self, defined, position);
	} else {
		jb_class_set_add(&defined->classes, NULL);
	}
	note_change(self, defined);
}

static void define_returned(namer *self, value *returned)
{
	const zend_ssa *ssa = &self->info->ssa;

	if (self->info->return_info.ce) {
		jb_class_set_add(&returned->classes, ZSTR_VAL(self->info->return_info.ce->name));
		return;
	}
	for (const zend_basic_block *block = ssa->cfg.blocks; block < ssa->cfg.blocks + ssa->cfg.blocks_count; block++) {
		if (block->len == 0 || !(block->flags & ZEND_BB_REACHABLE)) {
			continue;
		}
		uint32_t last = block->start + block->len - 1;

		if (jb_is_return(&self->op_array->opcodes[last]) && self->op_array->opcodes[last].op1_type != IS_CONST) {
			copy_from(self, returned, ssa->ops[last].op1_use);
		}
	}
}

/* A set grows a few times at most, so this is linear. */
static void spread(namer *self)
{
	while (self->changed) {
		value *source = self->changed;

		self->changed = source->next_changed;
		source->has_changed = false;
		for (const copy *edge = source->copies; edge; edge = edge->next) {
			if (jb_class_set_join(&edge->target->classes, &source->classes)) {
				note_change(self, edge->target);
			}
		}
	}
}

static bool is_checked_return_value(const namer *self, int variable)
{
	int position = self->info->ssa.vars[variable].definition;

	return position >= 0 && self->op_array->opcodes[position].opcode == ZEND_VERIFY_RETURN_TYPE;
}

const char **jb_find_class_names(const zend_op_array *op_array, const zend_func_info *info)
{
	int count = info->ssa.vars_count;
	const char **names = JB_GRAPH_ARRAY(const char *, count + 1);
	namer self = {.op_array = op_array, .info = info, .values = JB_GRAPH_ARRAY(value *, count + 1)};

	for (int i = count - 1; i >= 0; i--) {
		if (needs_class(&info->ssa.var_info[i])) {
			define(&self, i);
		}
	}
	if (info->return_info.type & MAY_BE_OBJECT) {
		define_returned(&self, value_of(&self, count));
	}
	spread(&self);
	for (int i = 0; i <= count; i++) {
		jb_class_set declared = {0};

		if (!self.values[i]) {
			continue;
		}
		names[i] = jb_class_set_text(&self.values[i]->classes);
		if (!names[i] && (i == count || is_checked_return_value(&self, i))) {
			add_return_type(&declared, (const zend_function *) op_array);
			names[i] = jb_class_set_text(&declared);
		}
	}
	return names;
}
