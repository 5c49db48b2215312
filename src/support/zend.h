/* PHP's headers, and what differs between the PHP versions that jnibridge supports. */

#ifndef JB_SUPPORT_ZEND_H
#define JB_SUPPORT_ZEND_H

#ifdef HAVE_CONFIG_H
#include "config.h"
#endif

#include "php.h"

#include <stdbool.h>

#if defined(ZTS) && defined(COMPILE_DL_JNIBRIDGE)
ZEND_TSRMLS_CACHE_EXTERN()
#endif

#if PHP_VERSION_ID < 80400
typedef int jb_iterator_validity;
#else
typedef zend_result jb_iterator_validity;
#endif

#define JB_COUNT(array) (sizeof(array) / sizeof((array)[0]))

#endif
