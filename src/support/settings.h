/* The INI settings, and the two guards that follow from them. */

#ifndef JB_SUPPORT_SETTINGS_H
#define JB_SUPPORT_SETTINGS_H

#include "support/error.h"

ZEND_BEGIN_MODULE_GLOBALS(jnibridge)
char *enable;
char *library_path;
bool check;
char *trace;
char *jvm;
zend_long jvm_idle_timeout;
char *java_home;
char *classpath;
char *jvm_options;
ZEND_END_MODULE_GLOBALS(jnibridge)

ZEND_EXTERN_MODULE_GLOBALS(jnibridge)

/* Readable on PHP's own threads only. The strings are never NULL. */
#define JB_SETTING(name) ZEND_MODULE_GLOBALS_ACCESSOR(jnibridge, name)

/* Whether the process ends with its one request. */
bool jb_is_command_line(void);

/* Whether jnibridge.enable lets this process load native code or start a JVM. */
bool jb_native_code_allowed(jb_error *error);

/* Whether open_basedir lets the script reach a path. `error` may be NULL. */
bool jb_path_allowed(const char *path, jb_error *error);

#endif
