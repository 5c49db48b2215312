/* What the JDK links to of the C++ runtime, under the linker's names. See musl_jdk.sh. */

#include <stdlib.h>

/* std::nothrow */
const char _ZSt7nothrow;

void __cxa_pure_virtual(void)
{
	abort();
}

/* A crash report then shows the name as it is. */
char *__cxa_demangle(const char *name, char *buffer, size_t *length, int *status)
{
	return NULL;
}

/* The operators new, new[], delete and delete[]. */

void *_Znwm(size_t size)
{
	return malloc(size);
}

void *_Znam(size_t size)
{
	return malloc(size);
}

void _ZdlPv(void *block)
{
	free(block);
}

void _ZdaPv(void *block)
{
	free(block);
}

void __cxa_throw_bad_array_new_length(void)
{
	abort();
}
