#include "php/opcodes/flow.h"

#include "php/record.h"
#include "php/opcodes/type_name.h"

#include "Optimizer/zend_call_graph.h"
#include "Optimizer/zend_func_info.h"
#include "Optimizer/zend_inference.h"

enum {
	BLOCK_START,
	BLOCK_LENGTH,
	BLOCK_SUCCESSORS,
	BLOCK_PREDECESSORS,
	BLOCK_HANDLER,
	BLOCK_REACHABLE,
	BLOCK_LOOP
};
enum {
	TYPE_RESULT,
	TYPE_OP1,
	TYPE_OP2,
	TYPE_ASSIGNED
};

/* A block's edges as the code has them. The engine's own are changed on the way to its loops. */
typedef struct {
	const int *successors;
	int successor_count;
	int handler; /* the block where an exception goes, or -1 */
} edges;

struct jb_flow {
	zend_op_array op_array; /* a copy, as a loaded one may lie in OPcache's shared memory */
	zend_func_info info;
	edges *edges;
	bool has_types;
};

static jb_shape block_shape, types_shape;

static void make_shapes(void)
{
	JB_SHAPE_INIT(&block_shape, "start", "length", "successors", "predecessors", "handler", "reachable", "loop");
	JB_SHAPE_INIT(&types_shape, "result", "op1", "op2", "assigned");
}

/* Building a graph may move the start of a try region, and the JIT keeps its own data in the reserved slots. */
static void copy_op_array(zend_op_array *copy, const zend_op_array *original)
{
	*copy = *original;
	memset(copy->reserved, 0, sizeof(copy->reserved));
	if (original->last_try_catch) {
		size_t size = sizeof(zend_try_catch_element) * (size_t) original->last_try_catch;
		copy->try_catch_array = memcpy(emalloc(size), original->try_catch_array, size);
	}
}

static void set_handler(jb_flow *flow, uint32_t first_instruction, uint32_t handler_instruction)
{
	const uint32_t *block_of = flow->info.ssa.cfg.map;

	for (uint32_t block = block_of[first_instruction]; block < block_of[handler_instruction]; block++) {
		flow->edges[block].handler = (int) block_of[handler_instruction];
	}
}

/* An inner region comes after the one around it, and so has the last word. */
static void record_edges(jb_flow *flow, const zend_op_array *original)
{
	const zend_cfg *cfg = &flow->info.ssa.cfg;

	flow->edges = safe_emalloc((size_t) cfg->blocks_count, sizeof(edges), 0);
	for (int i = 0; i < cfg->blocks_count; i++) {
		flow->edges[i] = (edges){cfg->blocks[i].successors, cfg->blocks[i].successors_count, -1};
	}
	for (int i = 0; i < original->last_try_catch; i++) {
		const zend_try_catch_element *region = &original->try_catch_array[i];

		if (region->finally_op) {
			set_handler(flow, region->try_op, region->finally_op);
		}
		if (region->catch_op) {
			set_handler(flow, region->try_op, region->catch_op);
		}
	}
}

/* The engine's graph has no edges for exceptions, so it would miss a loop that runs through a catch block. */
static void add_exception_edges(jb_flow *flow)
{
	zend_cfg *cfg = &flow->info.ssa.cfg;

	for (int i = 0; i < cfg->blocks_count; i++) {
		zend_basic_block *block = &cfg->blocks[i];
		int handler = flow->edges[i].handler;

		if (handler >= 0 && (cfg->blocks[handler].flags & ZEND_BB_REACHABLE)) {
			size_t size = sizeof(int) * (size_t) block->successors_count;

			block->successors = memcpy(emalloc(size + sizeof(int)), block->successors, size);
			block->successors[block->successors_count++] = handler;
		}
	}
}

static bool infer_types(jb_flow *flow, zend_script *script)
{
	zend_op_array *op_array = &flow->op_array;
	zend_func_info *info = &flow->info;
	zend_ssa *ssa = &info->ssa;

	/* The engine's analysis knows neither exceptions nor variables that are reached by name. */
	if (op_array->last_try_catch || (ssa->cfg.flags & ZEND_FUNC_INDIRECT_VAR_ACCESS)) {
		return false;
	}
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
	return zend_ssa_inference(&CG(arena), op_array, script, ssa, 0) == SUCCESS;
}

jb_flow *jb_flow_analyse(const zend_op_array *op_array, zend_script *script)
{
	static zend_atomic_bool made;
	jb_flow *flow = ecalloc(1, sizeof(*flow));
	zend_cfg *cfg = &flow->info.ssa.cfg;

	jb_make_once(&made, make_shapes);
	copy_op_array(&flow->op_array, op_array);
	zend_build_cfg(&CG(arena), &flow->op_array, ZEND_CFG_NO_ENTRY_PREDECESSORS, cfg);
	record_edges(flow, op_array);
	add_exception_edges(flow);
	zend_cfg_build_predecessors(&CG(arena), cfg);
	zend_cfg_compute_dominators_tree(&flow->op_array, cfg);
	zend_cfg_identify_loops(&flow->op_array, cfg);
	flow->has_types = infer_types(flow, script);
	return flow;
}

static void set_block_number(zval *field, int block)
{
	if (block >= 0) {
		ZVAL_LONG(field, block);
	}
}

static zval *block_field(zval *blocks, int block, size_t field)
{
	return &Z_ARR(blocks[block])->arData[field].val;
}

/* Blocks add their edges in order, so a jump table's repeated target shows in the last predecessor. */
static void add_edge(zval *blocks, int from, int to)
{
	zval *predecessors = block_field(blocks, to, BLOCK_PREDECESSORS);
	uint32_t count = zend_hash_num_elements(Z_ARR_P(predecessors));

	if (count == 0 || Z_LVAL(Z_ARR_P(predecessors)->arPacked[count - 1]) != from) {
		set_block_number(jb_list_append(predecessors), from);
		set_block_number(jb_list_append(block_field(blocks, from, BLOCK_SUCCESSORS)), to);
	}
}

void jb_flow_blocks(const jb_flow *flow, zval *blocks)
{
	const zend_cfg *cfg = &flow->info.ssa.cfg;
	zval *rows = jb_list_new(blocks, (uint32_t) cfg->blocks_count);

	for (int i = 0; i < cfg->blocks_count; i++) {
		const zend_basic_block *block = &cfg->blocks[i];
		Bucket *fields = jb_record_new(&rows[i], &block_shape);

		ZVAL_LONG(&fields[BLOCK_START].val, block->start);
		ZVAL_LONG(&fields[BLOCK_LENGTH].val, block->len);
		ZVAL_EMPTY_ARRAY(&fields[BLOCK_SUCCESSORS].val);
		ZVAL_EMPTY_ARRAY(&fields[BLOCK_PREDECESSORS].val);
		set_block_number(&fields[BLOCK_HANDLER].val, flow->edges[i].handler);
		ZVAL_BOOL(&fields[BLOCK_REACHABLE].val, block->flags & ZEND_BB_REACHABLE);
		set_block_number(&fields[BLOCK_LOOP].val, block->flags & ZEND_BB_LOOP_HEADER ? i : block->loop_header);
	}
	for (int i = 0; i < cfg->blocks_count; i++) {
		for (int edge = 0; edge < flow->edges[i].successor_count; edge++) {
			int target = flow->edges[i].successors[edge];

			/* Optimized code may end with an unreachable FREE, which falls through to no block. */
			if (target < cfg->blocks_count) {
				add_edge(rows, i, target);
			}
		}
	}
}

static void set_type(const jb_flow *flow, zval *field, int variable)
{
	if (variable >= 0) {
		ZVAL_STR(field, jb_type_name(&flow->info.ssa.var_info[variable]));
	}
}

void jb_flow_instruction_types(const jb_flow *flow, uint32_t instruction, zval *types)
{
	if (!flow->has_types) {
		ZVAL_NULL(types);
		return;
	}
	const zend_ssa_op *uses = &flow->info.ssa.ops[instruction];
	Bucket *fields = jb_record_new(types, &types_shape);

	set_type(flow, &fields[TYPE_RESULT].val, uses->result_def);
	set_type(flow, &fields[TYPE_OP1].val, uses->op1_use);
	set_type(flow, &fields[TYPE_OP2].val, uses->op2_use);
	set_type(flow, &fields[TYPE_ASSIGNED].val, uses->op1_def >= 0 ? uses->op1_def : uses->op2_def);
}

void jb_flow_return_type(const jb_flow *flow, zval *type)
{
	if (flow->has_types) {
		ZVAL_STR(type, jb_type_name(&flow->info.return_info));
	} else {
		ZVAL_NULL(type);
	}
}
