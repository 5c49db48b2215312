#include "host/libraries/platform.h"

#include <ctype.h>

typedef struct {
	const char *name;
	const char *words;
} platform;

#define PLATFORM(NAME, name, words) {name, words},

static const platform systems[] = {JB_SYSTEMS(PLATFORM)};
static const platform architectures[] = {JB_ARCHITECTURES(PLATFORM)};

const char *jb_system_name(jb_system system)
{
	return systems[system].name;
}

const char *jb_architecture_name(jb_architecture architecture)
{
	return architectures[architecture].name;
}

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
	static const char *const suffixes[] = {".so", ".dylib", ".jnilib", ".dll"};
	const char *dot = strrchr(file_name, '.');

	for (size_t i = 0; dot && i < JB_COUNT(suffixes); i++) {
		if (strcmp(dot, suffixes[i]) == 0) {
			return dot;
		}
	}
	return NULL;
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
	for (size_t i = 0; i < JB_COUNT(systems); i++) {
		if (starts_with_one_of(text, systems[i].words)) {
			return true;
		}
	}
	for (size_t i = 0; i < JB_COUNT(architectures); i++) {
		if (starts_with_one_of(text, architectures[i].words)) {
			return true;
		}
	}
	return false;
}

static bool mentions(const char *path, const char *words)
{
	for (const char *text = path; *text; text++) {
		if ((text == path || !isalnum((unsigned char) text[-1])) && starts_with_one_of(text, words)) {
			return true;
		}
	}
	return false;
}

bool jb_path_mentions_system(const char *path, jb_system system)
{
	return mentions(path, systems[system].words);
}

bool jb_path_mentions_architecture(const char *path, jb_architecture architecture)
{
	return mentions(path, architectures[architecture].words);
}
