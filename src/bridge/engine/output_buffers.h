/*
 * Gives each strand output buffers of its own. Those that belong to the response, such as the one of the
 * output_buffering setting or zlib's, stay beneath them all.
 */

#ifndef JB_BRIDGE_ENGINE_OUTPUT_BUFFERS_H
#define JB_BRIDGE_ENGINE_OUTPUT_BUFFERS_H

#include "support/zend.h"

/* The buffers of a strand that is not running, outermost last. All zero is none. */
typedef struct {
	php_output_handler **handlers;
	uint32_t count;
} jb_output_buffers;

void jb_output_buffers_begin_request(void);

/* Moves the running strand's buffers out of PHP's stack. The script's may include some of the response's. */
void jb_output_buffers_put_aside(jb_output_buffers *buffers, bool is_script);

void jb_output_buffers_bring_back(jb_output_buffers *buffers);

/* Flushes and ends those that the running guest has left open. */
void jb_output_buffers_end(void);

#endif
