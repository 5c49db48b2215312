#include "bridge/engine/output_buffers.h"

/* The buffer that the settings started, which another may have replaced at the same address. */
ZEND_TLS const php_output_handler *configured;
ZEND_TLS size_t configured_size;

/* How many buffers belong to the response, as of when the script last ran. */
ZEND_TLS int response_level;

static php_output_handler *handler_at(int level)
{
	return ((php_output_handler **) zend_stack_base(&OG(handlers)))[level];
}

void jb_output_buffers_begin_request(void)
{
	configured = php_output_get_level() > 0 ? handler_at(0) : NULL;
	configured_size = configured ? configured->size : 0;
}

/* A handler in C compresses or recodes the response, so no output may pass it by. */
static bool belongs_to_response(const php_output_handler *handler)
{
	bool is_plain = zend_string_equals_literal(handler->name, "default output handler");

	return (handler == configured && handler->size == configured_size)
		|| !(is_plain || handler->flags & PHP_OUTPUT_HANDLER_USER);
}

void jb_output_buffers_put_aside(jb_output_buffers *buffers, bool is_script)
{
	int level = php_output_get_level();

	if (is_script) {
		response_level = 0;
		while (response_level < level && belongs_to_response(handler_at(response_level))) {
			response_level++;
		}
	}
	response_level = MIN(response_level, level);
	if (level == response_level) {
		return;
	}
	/* On the C heap, since memory_limit must not strike between two strands. */
	buffers->handlers = safe_pemalloc(level - response_level, sizeof(php_output_handler *), 0, true);
	while (level > response_level) {
		buffers->handlers[buffers->count++] = handler_at(--level);
		zend_stack_del_top(&OG(handlers));
	}
	OG(active) = level > 0 ? handler_at(level - 1) : NULL;
}

void jb_output_buffers_bring_back(jb_output_buffers *buffers)
{
	while (buffers->count > 0) {
		php_output_handler *handler = buffers->handlers[--buffers->count];
		handler->level = php_output_get_level();
		zend_stack_push(&OG(handlers), &handler);
		OG(active) = handler;
	}
	free(buffers->handlers);
	buffers->handlers = NULL;
}

void jb_output_buffers_end(void)
{
	while (php_output_get_level() > response_level) {
		OG(active)->flags |= PHP_OUTPUT_HANDLER_REMOVABLE;
		if (php_output_end() != SUCCESS) {
			return;
		}
	}
}
