#include "jvm/start/home.h"

#include "jvm/core/vm.h"
#include "jvm/start/program.h"
#include "support/settings.h"

#define ADVICE "install a Java runtime of version 11 or later, or point jnibridge.java_home at one"

static char *resolve_home(const char *folder)
{
	char path[MAXPATHLEN];

	snprintf(path, sizeof(path), "%s/" JB_JVM_LIBRARY, folder);
	if (VCWD_ACCESS(path, R_OK) != 0 || !VCWD_REALPATH(folder, path)) {
		return NULL;
	}
	return pestrdup(path, true);
}

/* A home that is named must be the one: another JVM in its place would be a surprise. */
static char *named_home(const char *source, const char *folder, jb_error *error)
{
	char *home = resolve_home(folder);

	if (!home) {
		jb_fail(
			error, JB_ERROR_LINK, "No JVM found: %s is %s, which has no " JB_JVM_LIBRARY "; " ADVICE, source, folder);
	}
	return home;
}

/* A version manager's `java` is a shim, which chooses a runtime each time that it is run. */
static char *ask_launcher(char *launcher, jb_error *error)
{
	static const char label[] = " java.home = ";
	zend_string *output = jb_program_output((char *[]){launcher, "-XshowSettings:properties", "-version", NULL});
	if (!output) {
		return NULL;
	}

	char *folder = strstr(ZSTR_VAL(output), label);
	char *home = NULL;
	if (folder) {
		folder += strlen(label);
		folder[strcspn(folder, "\r\n")] = '\0';
		char source[MAXPATHLEN + sizeof("the home of ")];
		snprintf(source, sizeof(source), "the home of %s", launcher);
		home = named_home(source, folder, error);
	}
	zend_string_release(output);
	return home;
}

/* Returns NULL, and stores no failure, if the folder has no `java` that works. */
static char *home_of_launcher(const char *folder, int folder_length, jb_error *error)
{
	char launcher[MAXPATHLEN];
	char above[MAXPATHLEN];

	snprintf(launcher, sizeof(launcher), "%.*s/" JB_JVM_LAUNCHER, folder_length, folder);
	if (folder_length == 0 || !VCWD_REALPATH(launcher, above)) {
		return NULL;
	}
	zend_dirname(above, zend_dirname(above, strlen(above)));
	char *home = resolve_home(above);

	/* A shim may be a link to a program that goes by the name that it was called with. */
	return home ? home : ask_launcher(launcher, error);
}

static char *home_on_path(jb_error *error)
{
	/* FPM gives its workers no PATH. */
	const char *path = getenv("PATH") ? getenv("PATH") : "/usr/local/bin:/usr/bin:/bin";

	for (const char *folder = path; *folder;) {
		size_t length = strcspn(folder, (char[]){ZEND_PATHS_SEPARATOR, '\0'});
		char *home = home_of_launcher(folder, (int) length, error);
		if (home || error->kind != JB_ERROR_NONE) {
			return home;
		}
		folder += length + (folder[length] != '\0');
	}
	jb_fail(error, JB_ERROR_LINK,
		"No JVM found: jnibridge.java_home and JAVA_HOME are not set, and no " JB_JVM_LAUNCHER " on PATH (%s) comes "
		"with " JB_JVM_LIBRARY "; " ADVICE,
		path);
	return NULL;
}

char *jb_jvm_find_home(jb_error *error)
{
	const char *setting = JB_SETTING(java_home);
	if (*setting) {
		return jb_path_allowed(setting, error) ? named_home("jnibridge.java_home", setting, error) : NULL;
	}

	const char *variable = getenv("JAVA_HOME");
	return variable && *variable ? named_home("JAVA_HOME", variable, error) : home_on_path(error);
}
