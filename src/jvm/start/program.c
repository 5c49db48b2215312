#include "jvm/start/program.h"

#include "jvm/start/platform.h"

#define MAX_OUTPUT_SIZE (1024 * 1024)

/* Unlike a pipe, a file needs no reader, and nobody waits for a daemon that the program leaves behind. */
zend_string *jb_program_output(char *const *arguments)
{
	FILE *capture = tmpfile();
	zend_string *output = NULL;

	if (!capture) {
		return NULL;
	}
	if (jb_platform_run_program(arguments, capture) && fseek(capture, 0, SEEK_END) == 0) {
		long size = ftell(capture);
		size = MAX(MIN(size, MAX_OUTPUT_SIZE), 0);
		output = zend_string_alloc((size_t) size, false);
		ZSTR_LEN(output) =
			fseek(capture, -size, SEEK_END) == 0 ? fread(ZSTR_VAL(output), 1, (size_t) size, capture) : 0;
		ZSTR_VAL(output)[ZSTR_LEN(output)] = '\0';
	}
	fclose(capture);
	return output;
}
