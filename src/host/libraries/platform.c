#include "host/libraries/platform.h"

#include "java/bytes.h"

#include <ctype.h>

#define PLATFORM(NAME, name, words) {name, words},

const jb_platform jb_systems[] = {JB_SYSTEMS(PLATFORM)};
const jb_platform jb_architectures[] = {JB_ARCHITECTURES(PLATFORM)};

bool jb_system_runs_here(jb_system system)
{
	if (system == JB_SYSTEM_ANY_ELF) {
		return JB_THIS_SYSTEM != JB_SYSTEM_MACOS && JB_THIS_SYSTEM != JB_SYSTEM_WINDOWS;
	}
	/* musl's loader answers to glibc's name too, and runs many of its libraries. */
	return system == JB_THIS_SYSTEM || (system == JB_SYSTEM_GLIBC && JB_THIS_SYSTEM == JB_SYSTEM_MUSL);
}

const char *jb_library_suffix(const char *file_name)
{
	static const char *const suffixes[] = {".so", ".dylib", ".jnilib", ".dll", NULL};
	const char *dot = strrchr(file_name, '.');

	return dot && jb_slice_is_one_of(jb_slice_of(dot), suffixes) ? dot : NULL;
}

static bool starts_with_one_of(const char *text, const char *words)
{
	while (*words) {
		size_t length = strcspn(words, " ");
		if (strncasecmp(text, words, length) == 0) {
			return true;
		}
		words += length + (words[length] == ' ');
	}
	return false;
}

bool jb_platform_word_starts(const char *text)
{
	for (size_t i = 0; i < JB_COUNT(jb_systems); i++) {
		if (starts_with_one_of(text, jb_systems[i].words)) {
			return true;
		}
	}
	for (size_t i = 0; i < JB_COUNT(jb_architectures); i++) {
		if (starts_with_one_of(text, jb_architectures[i].words)) {
			return true;
		}
	}
	return false;
}

bool jb_path_mentions(const char *path, const jb_platform *platform)
{
	for (const char *text = path; *text; text++) {
		if ((text == path || !isalnum((unsigned char) text[-1])) && starts_with_one_of(text, platform->words)) {
			return true;
		}
	}
	return false;
}
