#include "jvm/home.h"

#include "jvm/platform.h"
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

static char *home_of_launcher(const char *folder, int folder_length)
{
	char launcher[MAXPATHLEN];
	char home[MAXPATHLEN];

	snprintf(launcher, sizeof(launcher), "%.*s/" JB_JVM_LAUNCHER, folder_length, folder);
	if (folder_length == 0 || !VCWD_REALPATH(launcher, home)) {
		return NULL;
	}
	zend_dirname(home, zend_dirname(home, strlen(home)));
	return resolve_home(home);
}

static char *home_on_path(jb_error *error)
{
	/* FPM gives its workers no PATH. */
	const char *path = getenv("PATH") ? getenv("PATH") : "/usr/local/bin:/usr/bin:/bin";

	for (const char *folder = path; *folder;) {
		size_t length = strcspn(folder, (char[]){ZEND_PATHS_SEPARATOR, '\0'});
		char *home = home_of_launcher(folder, (int) length);
		if (home) {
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
