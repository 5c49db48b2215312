/* Declares a class of `Java\` or `Jni\` when the script names it. It is no part of SPL's list of autoloaders. */

#ifndef JB_BRIDGE_PHP_CLASSES_AUTOLOAD_H
#define JB_BRIDGE_PHP_CLASSES_AUTOLOAD_H

void jb_autoload_install(void);
void jb_autoload_remove(void);

#endif
