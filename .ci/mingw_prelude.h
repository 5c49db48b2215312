/* Comes first when the platforms stage compiles for Windows: PHP's headers expect Microsoft's, and get MinGW's. */

#define _PID_T_
#define _UCRT
#define _WIN32_WINNT 0x0602

#include <_mingw.h>

#undef __forceinline
#define __forceinline inline

typedef int _pid_t;
typedef int pid_t;
