#include "php/opcodes/inference.h"

#include "php/opcodes/class_names.h"
#include "php/opcodes/type_name.h"
#include "php/record.h"

#include "Optimizer/zend_func_info.h"
#include "Optimizer/zend_inference.h"

enum {
	TYPE_RESULT,
	TYPE_OP1,
	TYPE_OP2,
	TYPE_ASSIGNED
};

struct jb_inference {
	zend_func_info info;
	const char **class_names; /* by SSA variable, and then that of the returned value */
};

static jb_shape types_shape;

static void make_shape(void)
{
	JB_SHAPE_INIT(&types_shape, "result", "op1", "op2", "assigned");
}

static bool build_ssa(zend_op_array *op_array, zend_func_info *info, zend_script *script)
{
	zend_ssa *ssa = &info->ssa;

	zend_cfg_build_predecessors(&CG(arena), &ssa->cfg);
	zend_cfg_compute_dominators_tree(op_array, &ssa->cfg);
	zend_cfg_identify_loops(op_array, &ssa->cfg);
	ZEND_SET_FUNC_INFO(op_array, info);
	info->flags = ssa->cfg.flags;
	/* ZEND_CALL_TREE keeps it from writing to the functions called. */
	zend_analyze_calls(&CG(arena), script, ZEND_CALL_TREE, op_array, info);
	info->call_map = zend_build_call_map(&CG(arena), info, op_array);
	if (op_array->fn_flags & ZEND_ACC_HAS_RETURN_TYPE) {
		zend_init_func_return_info(op_array, script, &info->return_info);
	}
	if (zend_build_ssa(&CG(arena), script, op_array, ZEND_SSA_USE_CV_RESULTS, ssa) != SUCCESS) {
		return false;
	}
	zend_ssa_compute_use_def_chains(&CG(arena), op_array, ssa);
	zend_ssa_find_false_dependencies(op_array, ssa);
	zend_ssa_find_sccs(op_array, ssa);
	return true;
}

/* The engine makes the return type of every return that it takes to be reachable. */
static void hide_dead_returns(zend_cfg *cfg, const jb_graph *graph)
{
	for (zend_basic_block *block = cfg->blocks; block < cfg->blocks + cfg->blocks_count; block++) {
		bool is_exit = block->len > 0 && block->successors_count == 0;

		if (is_exit && !graph->blocks[graph->block_of[block->start + block->len - 1]].reachable) {
			block->flags &= ~(uint32_t) ZEND_BB_REACHABLE;
		}
	}
}

jb_inference *jb_infer_types(zend_op_array *op_array, const zend_cfg *cfg, const jb_graph *graph, zend_script *script)
{
	static zend_atomic_bool made;

	/* The engine's analysis knows neither exceptions nor variables that are reached by name. */
	if (op_array->last_try_catch || (cfg->flags & ZEND_FUNC_INDIRECT_VAR_ACCESS)) {
		return NULL;
	}
	jb_inference *inference = ecalloc(1, sizeof(*inference));
	zend_ssa *ssa = &inference->info.ssa;

	jb_make_once(&made, make_shape);
	ssa->cfg = *cfg;
	if (!build_ssa(op_array, &inference->info, script)) {
		return NULL;
	}
	hide_dead_returns(&ssa->cfg, graph);
	if (zend_ssa_inference(&CG(arena), op_array, script, ssa, 0) != SUCCESS) {
		return NULL;
	}
	inference->class_names = jb_find_class_names(op_array, &inference->info);
	return inference;
}

static void set_type(const jb_inference *inference, zval *field, int variable)
{
	if (variable >= 0) {
		ZVAL_STR(field, jb_type_name(&inference->info.ssa.var_info[variable], inference->class_names[variable]));
	}
}

void jb_instruction_types(const jb_inference *inference, uint32_t instruction, zval *types)
{
	if (!inference) {
		ZVAL_NULL(types);
		return;
	}
	const zend_ssa_op *uses = &inference->info.ssa.ops[instruction];
	Bucket *fields = jb_record_new(types, &types_shape);

	set_type(inference, &fields[TYPE_RESULT].val, uses->result_def);
	set_type(inference, &fields[TYPE_OP1].val, uses->op1_use);
	set_type(inference, &fields[TYPE_OP2].val, uses->op2_use);
	set_type(inference, &fields[TYPE_ASSIGNED].val, uses->op1_def >= 0 ? uses->op1_def : uses->op2_def);
}

void jb_inferred_return_type(const jb_inference *inference, zval *type)
{
	if (inference) {
		const char *classes = inference->class_names[inference->info.ssa.vars_count];

		ZVAL_STR(type, jb_type_name(&inference->info.return_info, classes));
	} else {
		ZVAL_NULL(type);
	}
}
