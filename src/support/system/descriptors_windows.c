#include "support/descriptors.h"

#include <windows.h>

/* The C library's limit, which binds PHP's own streams. */
#define MAX_DESCRIPTORS 8192

size_t jb_descriptors_open(void)
{
	DWORD count;

	return GetProcessHandleCount(GetCurrentProcess(), &count) ? count : 0;
}

long jb_descriptors_mark(void)
{
	return (long) jb_descriptors_open();
}

size_t jb_descriptors_limit(void)
{
	return MAX_DESCRIPTORS;
}
