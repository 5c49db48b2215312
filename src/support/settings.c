#include "support/settings.h"

#include "SAPI.h"

ZEND_DECLARE_MODULE_GLOBALS(jnibridge)

bool jb_is_command_line(void)
{
	return strcmp(sapi_module.name, "cli") == 0;
}

static bool means_yes(const char *value)
{
	return strcmp(value, "1") == 0 || strcasecmp(value, "on") == 0 || strcasecmp(value, "true") == 0
		|| strcasecmp(value, "yes") == 0;
}

bool jb_native_code_allowed(jb_error *error)
{
	const char *value = JB_SETTING(enable);

	if (means_yes(value) || (strcmp(value, "cli") == 0 && jb_is_command_line())) {
		return true;
	}
	return jb_fail(error, JB_ERROR_JNI,
		"Native code is disabled for the %s SAPI by jnibridge.enable=%s; set jnibridge.enable=1 in php.ini",
		sapi_module.name, *value ? value : "0");
}

bool jb_path_allowed(const char *path, jb_error *error)
{
	if (php_check_open_basedir_ex(path, false) == 0) {
		return true;
	}
	return jb_fail(error, JB_ERROR_JNI, "%s is outside open_basedir (%s)", path, PG(open_basedir));
}
