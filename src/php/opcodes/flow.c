#include "php/opcodes/flow.h"

#include "php/opcodes/loops.h"
#include "php/opcodes/reachable.h"
#include "php/record.h"

enum {
	BLOCK_START,
	BLOCK_LENGTH,
	BLOCK_SUCCESSORS,
	BLOCK_PREDECESSORS,
	BLOCK_HANDLER,
	BLOCK_REACHABLE,
	BLOCK_LOOP,
	BLOCK_IMPLICIT
};

static jb_shape block_shape;

static void make_shape(void)
{
	JB_SHAPE_INIT(
		&block_shape, "start", "length", "successors", "predecessors", "handler", "reachable", "loop", "implicit");
}

/*
 * A loaded op array may lie in OPcache's shared memory. Building a graph may move the start of a try region, and the
 * JIT keeps its own data in the reserved slots.
 */
static zend_op_array *copy_op_array(const zend_op_array *original)
{
	zend_op_array *copy = emalloc(sizeof(*copy));

	*copy = *original;
	memset(copy->reserved, 0, sizeof(copy->reserved));
	if (original->last_try_catch) {
		size_t size = sizeof(zend_try_catch_element) * (size_t) original->last_try_catch;
		copy->try_catch_array = memcpy(emalloc(size), original->try_catch_array, size);
	}
	return copy;
}

jb_flow *jb_flow_analyse(const zend_op_array *op_array, const jb_roles *roles, zend_script *script)
{
	static zend_atomic_bool made;
	jb_flow *flow = emalloc(sizeof(*flow));
	zend_op_array *copy = copy_op_array(op_array);
	zend_cfg cfg = {0};

	jb_make_once(&made, make_shape);
	zend_build_cfg(&CG(arena), copy, ZEND_CFG_NO_ENTRY_PREDECESSORS, &cfg);
	flow->roles = roles;
	jb_graph_build(&flow->graph, op_array, &cfg, roles);
	jb_find_reachable(&flow->graph);
	jb_find_loops(&flow->graph);
	flow->inference = jb_infer_types(copy, &cfg, &flow->graph, script);
	return flow;
}

static void set_block_number(zval *field, int block)
{
	if (block != JB_NO_BLOCK) {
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

static bool is_all_implicit(const jb_block *block, const jb_roles *roles)
{
	for (uint32_t i = block->start; i < block->start + block->length; i++) {
		if (!(roles[i] & JB_ROLE_IMPLICIT)) {
			return false;
		}
	}
	return true;
}

static bool calls_finally(const jb_block *block, const jb_roles *roles)
{
	return block->length > 0 && (roles[block->start + block->length - 1] & JB_ROLE_CALLS_FINALLY);
}

void jb_flow_blocks(const jb_flow *flow, zval *blocks)
{
	const jb_graph *graph = &flow->graph;
	zval *rows = jb_list_new(blocks, (uint32_t) graph->count);
	bool follows_finally = false;

	for (int i = 0; i < graph->count; i++) {
		const jb_block *block = &graph->blocks[i];
		Bucket *fields = jb_record_new(&rows[i], &block_shape);

		/* The end of a `return` or a `break` that ran as far as a `finally` block, which never came back. */
		bool is_cut_short = follows_finally && !block->reachable;

		follows_finally = (block->reachable || is_cut_short) && calls_finally(block, flow->roles);
		ZVAL_LONG(&fields[BLOCK_START].val, block->start);
		ZVAL_LONG(&fields[BLOCK_LENGTH].val, block->length);
		ZVAL_EMPTY_ARRAY(&fields[BLOCK_SUCCESSORS].val);
		ZVAL_EMPTY_ARRAY(&fields[BLOCK_PREDECESSORS].val);
		set_block_number(&fields[BLOCK_HANDLER].val, block->handler);
		ZVAL_BOOL(&fields[BLOCK_REACHABLE].val, block->reachable);
		set_block_number(&fields[BLOCK_LOOP].val, block->loop);
		ZVAL_BOOL(&fields[BLOCK_IMPLICIT].val, is_cut_short || is_all_implicit(block, flow->roles));
	}
	for (int i = 0; i < graph->count; i++) {
		for (int edge = 0; edge < graph->blocks[i].successor_count; edge++) {
			add_edge(rows, i, graph->blocks[i].successors[edge]);
		}
	}
}
