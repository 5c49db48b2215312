#ifndef PHP_JNIBRIDGE_H
#define PHP_JNIBRIDGE_H

extern zend_module_entry jnibridge_module_entry;
#define phpext_jnibridge_ptr &jnibridge_module_entry

#define PHP_JNIBRIDGE_VERSION "1.0.0"

#endif
