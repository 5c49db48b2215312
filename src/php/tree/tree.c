#include "php/tree/tree.h"

#include "php/tree/names.h"

jb_tree *jb_tree_new(zend_string *source, int version)
{
	jb_tree *tree = emalloc(sizeof(jb_tree));

	*tree = (jb_tree){.references = 1, .version = version, .source = zend_string_copy(source)};
	return tree;
}

static void free_if_made(void *memory)
{
	if (memory) {
		efree(memory);
	}
}

void jb_tree_drop_errors(jb_tree *tree)
{
	while (tree->error_count > 0) {
		zend_string_release(tree->errors[--tree->error_count].message);
	}
}

void jb_tree_release(jb_tree *tree)
{
	if (--tree->references > 0) {
		return;
	}
	jb_tree_drop_errors(tree);
	if (tree->imports) {
		jb_imports_free(tree->imports);
	}
	free_if_made(tree->errors);
	free_if_made(tree->line_starts);
	free_if_made(tree->places);
	free_if_made((void *) tree->objects);
	free_if_made(tree->nodes);
	zend_string_release(tree->source);
	efree(tree);
}

uint16_t jb_node_role(const jb_node *node, const char *role)
{
	const jb_ast_role *roles = jb_ast_kinds[node->kind]->roles;
	uint16_t index = 0;

	while (strcmp(roles[index].name, role) != 0) {
		index++;
	}
	return index;
}

jb_node_id jb_tree_child(const jb_tree *tree, jb_node_id id, const char *role)
{
	uint16_t index = jb_node_role(&tree->nodes[id], role);

	JB_FOR_EACH_CHILD(tree, id, child) {
		if (tree->nodes[child].role == index) {
			return child;
		}
	}
	return 0;
}

uint32_t jb_count_up_to(const void *offsets, size_t stride, uint32_t count, uint32_t offset)
{
	uint32_t low = 0, high = count;

	while (low < high) {
		uint32_t middle = low + (high - low) / 2;

		if (*(const uint32_t *) ((const char *) offsets + middle * stride) <= offset) {
			low = middle + 1;
		} else {
			high = middle;
		}
	}
	return low;
}

/* Returns how many lines there are. Without `starts` it only counts. */
static uint32_t find_lines(const zend_string *source, uint32_t *starts)
{
	const char *text = ZSTR_VAL(source), *end = text + ZSTR_LEN(source);
	uint32_t count = 1;

	for (const char *cursor = text; (cursor += strcspn(cursor, "\r\n")) < end; cursor++) {
		if (*cursor == '\n' || (*cursor == '\r' && cursor[1] != '\n')) {
			if (starts) {
				starts[count] = (uint32_t) (cursor + 1 - text);
			}
			count++;
		}
	}
	return count;
}

uint32_t jb_tree_line(jb_tree *tree, uint32_t offset)
{
	if (!tree->line_starts) {
		tree->line_count = find_lines(tree->source, NULL);
		jb_memory_limit_check(tree->line_count * sizeof(uint32_t));
		tree->line_starts = ecalloc(tree->line_count, sizeof(uint32_t));
		find_lines(tree->source, tree->line_starts);
	}
	return jb_count_up_to(tree->line_starts, sizeof(uint32_t), tree->line_count, offset);
}

uint32_t jb_tree_column(jb_tree *tree, uint32_t offset)
{
	uint32_t line = jb_tree_line(tree, offset);

	return offset - tree->line_starts[line - 1] + 1;
}
