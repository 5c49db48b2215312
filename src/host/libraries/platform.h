/* The systems and architectures that libraries are built for, and which of them this process is. */

#ifndef JB_HOST_LIBRARIES_PLATFORM_H
#define JB_HOST_LIBRARIES_PLATFORM_H

#include "support/zend.h"

/* X(enum suffix, name, the words that stand for it in a path) */
#define JB_SYSTEMS(X) \
	X(ANY_ELF, "an ELF system", "") \
	X(GLIBC, "Linux with glibc", "linux glibc gnu") \
	X(MUSL, "Linux with musl", "linux musl alpine") \
	X(ANDROID, "Android", "android") \
	X(FREEBSD, "FreeBSD", "freebsd") \
	X(OTHER_UNIX, "another Unix", "openbsd netbsd dragonfly sunos solaris aix") \
	X(MACOS, "macOS", "darwin mac osx") \
	X(WINDOWS, "Windows", "win")

#define JB_ARCHITECTURES(X) \
	X(UNKNOWN, "an unknown architecture", "mips sparc") \
	X(X86, "32-bit x86", "x86 i386 i686") \
	X(X86_64, "x86-64", "x86_64 x86-64 amd64 x64 linux64") \
	X(ARM, "32-bit ARM", "arm") \
	X(ARM64, "arm64", "aarch arm64") \
	X(PPC, "32-bit PowerPC", "ppc") \
	X(PPC64, "ppc64", "ppc64") \
	X(PPC64LE, "ppc64le", "ppc64le ppc64el ppcle") \
	X(S390X, "s390x", "s390") \
	X(RISCV64, "riscv64", "riscv") \
	X(LOONGARCH64, "loongarch64", "loong")

#define JB_SYSTEM_CONSTANT(NAME, ...) JB_SYSTEM_##NAME,
#define JB_ARCHITECTURE_CONSTANT(NAME, ...) JB_ARCHITECTURE_##NAME,

typedef enum {
	JB_SYSTEMS(JB_SYSTEM_CONSTANT) JB_SYSTEM_COUNT
} jb_system;

typedef enum {
	JB_ARCHITECTURES(JB_ARCHITECTURE_CONSTANT) JB_ARCHITECTURE_COUNT
} jb_architecture;

#if defined(_WIN32)
#define JB_THIS_SYSTEM JB_SYSTEM_WINDOWS
#define JB_LIBRARY_PREFIX ""
#define JB_LIBRARY_SUFFIX ".dll"
#elif defined(__APPLE__)
#define JB_THIS_SYSTEM JB_SYSTEM_MACOS
#define JB_LIBRARY_SUFFIX ".dylib"
#elif defined(__FreeBSD__)
#define JB_THIS_SYSTEM JB_SYSTEM_FREEBSD
#elif defined(__ANDROID__)
#define JB_THIS_SYSTEM JB_SYSTEM_ANDROID
#elif defined(__GLIBC__)
#define JB_THIS_SYSTEM JB_SYSTEM_GLIBC
#elif defined(__linux__)
#define JB_THIS_SYSTEM JB_SYSTEM_MUSL
#else
#define JB_THIS_SYSTEM JB_SYSTEM_OTHER_UNIX
#endif

#ifndef JB_LIBRARY_PREFIX
#define JB_LIBRARY_PREFIX "lib"
#endif
#ifndef JB_LIBRARY_SUFFIX
#define JB_LIBRARY_SUFFIX ".so"
#endif

/* The module builds only for 64-bit little-endian machines. JB_TRIPLET is Debian's name for the architecture. */
#if defined(__x86_64__) || defined(_M_X64)
#define JB_THIS_ARCHITECTURE JB_ARCHITECTURE_X86_64
#define JB_TRIPLET "x86_64-linux-gnu"
#elif defined(__aarch64__) || defined(_M_ARM64)
#define JB_THIS_ARCHITECTURE JB_ARCHITECTURE_ARM64
#define JB_TRIPLET "aarch64-linux-gnu"
#elif defined(__powerpc64__)
#define JB_THIS_ARCHITECTURE JB_ARCHITECTURE_PPC64LE
#define JB_TRIPLET "powerpc64le-linux-gnu"
#elif defined(__riscv)
#define JB_THIS_ARCHITECTURE JB_ARCHITECTURE_RISCV64
#define JB_TRIPLET "riscv64-linux-gnu"
#elif defined(__loongarch64)
#define JB_THIS_ARCHITECTURE JB_ARCHITECTURE_LOONGARCH64
#define JB_TRIPLET "loongarch64-linux-gnu"
#else
#define JB_THIS_ARCHITECTURE JB_ARCHITECTURE_UNKNOWN
#define JB_TRIPLET "unknown-linux-gnu"
#endif

typedef struct {
	const char *name;
	const char *words;
} jb_platform;

extern const jb_platform jb_systems[JB_SYSTEM_COUNT];
extern const jb_platform jb_architectures[JB_ARCHITECTURE_COUNT];

/* Whether this process can run code built for a system. */
bool jb_system_runs_here(jb_system system);

/* Where a file's name ends with some system's suffix for a library, such as `.so` or `.dll`; or NULL. */
const char *jb_library_suffix(const char *file_name);

/* Whether `text` starts with a word for some system or architecture, in any case. */
bool jb_platform_word_starts(const char *text);

/* Whether a word of the path starts with one for that system or architecture, in any case. */
bool jb_path_mentions(const char *path, const jb_platform *platform);

#endif
