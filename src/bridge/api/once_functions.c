/* The PHP function for objects that outlive a request. */

#include "bridge/api/once.h"

#include "zend_closures.h"

PHP_FUNCTION(jnibridge_jvm_once)
{
	zend_string *key;
	zval *make;

	ZEND_PARSE_PARAMETERS_START(2, 2)
		Z_PARAM_STR(key)
		Z_PARAM_OBJECT_OF_CLASS(make, zend_ce_closure)
	ZEND_PARSE_PARAMETERS_END();

	jb_once(key, make, return_value);
}
