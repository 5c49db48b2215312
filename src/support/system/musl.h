/* Defines JB_MUSL where the C library is musl, which has no macro of its own. */

#ifndef JB_SUPPORT_SYSTEM_MUSL_H
#define JB_SUPPORT_SYSTEM_MUSL_H

#include <stdlib.h>

#if defined(__linux__) && !defined(__GLIBC__) && !defined(__ANDROID__)
#define JB_MUSL
#endif

#endif
