/* The module: its functions, settings and lifecycle. The work is done below src/. */

#include "bridge/bridge.h"
#include "host/host.h"
#include "classview/functions.h"
#include "pdo/driver.h"
#include "php/sandbox/sandbox.h"
#include "php/scanner/token_names.h"
#include "php/tree/tree_class.h"
#include "support/settings.h"

#include "ext/standard/info.h"
#include "php_jnibridge.h"

#include "stubs/arginfo/class_files_arginfo.h"
#include "stubs/arginfo/compiler_arginfo.h"
#include "stubs/arginfo/jvm_arginfo.h"
#include "stubs/arginfo/objects_arginfo.h"
#include "stubs/arginfo/parser_arginfo.h"
#include "stubs/arginfo/registry_arginfo.h"
#include "stubs/arginfo/tokens_arginfo.h"

PHP_FUNCTION(jnibridge_load_library);
PHP_FUNCTION(jnibridge_declare);
PHP_FUNCTION(jnibridge_libraries);
PHP_FUNCTION(jnibridge_natives);
PHP_FUNCTION(jnibridge_survey);
PHP_FUNCTION(jnibridge_register_natives);
PHP_FUNCTION(jnibridge_unregister_natives);
PHP_FUNCTION(jnibridge_mangle);
PHP_FUNCTION(jnibridge_demangle);
PHP_FUNCTION(jnibridge_parse_descriptor);
PHP_FUNCTION(jnibridge_class);
PHP_FUNCTION(jnibridge_call);
PHP_FUNCTION(jnibridge_alloc);
PHP_FUNCTION(jnibridge_cast);
PHP_FUNCTION(jnibridge_to_php);
PHP_FUNCTION(jnibridge_auto_close);
PHP_FUNCTION(jnibridge_instance_of);
PHP_FUNCTION(jnibridge_jvm_class);
PHP_FUNCTION(jnibridge_jvm_implement);
PHP_FUNCTION(jnibridge_jvm_extend);
PHP_FUNCTION(jnibridge_jvm_start);
PHP_FUNCTION(jnibridge_jvm_info);
PHP_FUNCTION(jnibridge_jvm_once);
PHP_FUNCTION(jnibridge_jvm_list);
PHP_FUNCTION(jnibridge_jvm_stop);
PHP_FUNCTION(jnibridge_tokens);
PHP_FUNCTION(jnibridge_token_table);
PHP_FUNCTION(jnibridge_parse);
PHP_FUNCTION(jnibridge_ast);
PHP_FUNCTION(jnibridge_ast_table);
PHP_FUNCTION(jnibridge_opcodes);
PHP_FUNCTION(jnibridge_function_opcodes);
PHP_FUNCTION(jnibridge_lint);
PHP_FUNCTION(jnibridge_class_file);
PHP_FUNCTION(jnibridge_inline_accessors);

static ZEND_INI_MH(on_update_check)
{
	OnUpdateBool(entry, new_value, mh_arg1, mh_arg2, mh_arg3, stage);
	jb_host_apply_check();
	return SUCCESS;
}

static ZEND_INI_MH(on_update_trace)
{
	if (stage == ZEND_INI_STAGE_RUNTIME && !jb_host_apply_trace(new_value ? ZSTR_VAL(new_value) : "")) {
		return FAILURE;
	}
	return OnUpdateString(entry, new_value, mh_arg1, mh_arg2, mh_arg3, stage);
}

/* clang-format off */
static const zend_function_entry jnibridge_functions[] = {
	PHP_FE(jnibridge_load_library, arginfo_jnibridge_load_library)
	PHP_FE(jnibridge_declare, arginfo_jnibridge_declare)
	PHP_FE(jnibridge_libraries, arginfo_jnibridge_libraries)
	PHP_FE(jnibridge_natives, arginfo_jnibridge_natives)
	PHP_FE(jnibridge_survey, arginfo_jnibridge_survey)
	PHP_FE(jnibridge_register_natives, arginfo_jnibridge_register_natives)
	PHP_FE(jnibridge_unregister_natives, arginfo_jnibridge_unregister_natives)
	PHP_FE(jnibridge_mangle, arginfo_jnibridge_mangle)
	PHP_FE(jnibridge_demangle, arginfo_jnibridge_demangle)
	PHP_FE(jnibridge_parse_descriptor, arginfo_jnibridge_parse_descriptor)

	PHP_FE(jnibridge_class, arginfo_jnibridge_class)
	PHP_FE(jnibridge_call, arginfo_jnibridge_call)
	PHP_FE(jnibridge_alloc, arginfo_jnibridge_alloc)
	PHP_FE(jnibridge_cast, arginfo_jnibridge_cast)
	PHP_FE(jnibridge_to_php, arginfo_jnibridge_to_php)
	PHP_FE(jnibridge_auto_close, arginfo_jnibridge_auto_close)
	PHP_FE(jnibridge_instance_of, arginfo_jnibridge_instance_of)
	PHP_FE(jnibridge_jvm_class, arginfo_jnibridge_jvm_class)
	PHP_FE(jnibridge_jvm_implement, arginfo_jnibridge_jvm_implement)
	PHP_FE(jnibridge_jvm_extend, arginfo_jnibridge_jvm_extend)

	PHP_FE(jnibridge_jvm_start, arginfo_jnibridge_jvm_start)
	PHP_FE(jnibridge_jvm_info, arginfo_jnibridge_jvm_info)
	PHP_FE(jnibridge_jvm_once, arginfo_jnibridge_jvm_once)
	PHP_FE(jnibridge_jvm_list, arginfo_jnibridge_jvm_list)
	PHP_FE(jnibridge_jvm_stop, arginfo_jnibridge_jvm_stop)

	PHP_FE(jnibridge_tokens, arginfo_jnibridge_tokens)
	PHP_FE(jnibridge_token_table, arginfo_jnibridge_token_table)

	PHP_FE(jnibridge_parse, arginfo_jnibridge_parse)
	PHP_FE(jnibridge_ast, arginfo_jnibridge_ast)
	PHP_FE(jnibridge_ast_table, arginfo_jnibridge_ast_table)
	PHP_FE(jnibridge_opcodes, arginfo_jnibridge_opcodes)
	PHP_FE(jnibridge_function_opcodes, arginfo_jnibridge_function_opcodes)
	PHP_FE(jnibridge_lint, arginfo_jnibridge_lint)

	PHP_FE(jnibridge_class_file, arginfo_jnibridge_class_file)
	PHP_FE(jnibridge_inline_accessors, arginfo_jnibridge_inline_accessors)
	PHP_FE_END
};

#define STRING_SETTING(name, default_value, level) \
	STD_PHP_INI_ENTRY("jnibridge." #name, default_value, level, OnUpdateString, name, zend_jnibridge_globals, \
		jnibridge_globals)

PHP_INI_BEGIN()
	STRING_SETTING(enable, "cli", PHP_INI_SYSTEM)
	STRING_SETTING(library_path, "", PHP_INI_ALL)
	STD_PHP_INI_BOOLEAN("jnibridge.check", "0", PHP_INI_ALL, on_update_check, check, zend_jnibridge_globals,
		jnibridge_globals)
	STD_PHP_INI_ENTRY("jnibridge.trace", "", PHP_INI_ALL, on_update_trace, trace, zend_jnibridge_globals,
		jnibridge_globals)
	STRING_SETTING(jvm, "embedded", PHP_INI_ALL)
	STD_PHP_INI_ENTRY("jnibridge.jvm_idle_timeout", "300", PHP_INI_ALL, OnUpdateLongGEZero, jvm_idle_timeout,
		zend_jnibridge_globals, jnibridge_globals)
	STRING_SETTING(java_home, "", PHP_INI_ALL)
	STRING_SETTING(classpath, "", PHP_INI_ALL)
	STRING_SETTING(jvm_options, "", PHP_INI_ALL)
PHP_INI_END()
/* clang-format on */

static PHP_GINIT_FUNCTION(jnibridge)
{
#if defined(ZTS) && defined(COMPILE_DL_JNIBRIDGE)
	ZEND_TSRMLS_CACHE_UPDATE();
#endif
	memset(jnibridge_globals, 0, sizeof(*jnibridge_globals));
}

static PHP_GSHUTDOWN_FUNCTION(jnibridge)
{
	jb_bridge_end_thread();
}

static PHP_MINIT_FUNCTION(jnibridge)
{
	REGISTER_INI_ENTRIES();
	jb_errors_register();
	jb_bridge_startup();
	jb_pdo_startup();
	jb_token_names_startup();
	jb_tree_classes_startup();
	jb_class_functions_startup();
	return SUCCESS;
}

static PHP_MSHUTDOWN_FUNCTION(jnibridge)
{
	jb_pdo_shutdown();
	jb_bridge_shutdown();
	UNREGISTER_INI_ENTRIES();
	return SUCCESS;
}

static PHP_RINIT_FUNCTION(jnibridge)
{
	jb_bridge_begin_request();
	return SUCCESS;
}

static PHP_RSHUTDOWN_FUNCTION(jnibridge)
{
	jb_bridge_close_request();
	jb_sandbox_release();
	return SUCCESS;
}

static ZEND_MODULE_POST_ZEND_DEACTIVATE_D(jnibridge)
{
	jb_pdo_end_request();
	jb_bridge_end_request();
	return SUCCESS;
}

static PHP_MINFO_FUNCTION(jnibridge)
{
	php_info_print_table_start();
	php_info_print_table_row(2, "jnibridge support", "enabled");
	php_info_print_table_row(2, "Version", PHP_JNIBRIDGE_VERSION);
	php_info_print_table_row(2, "PDO driver", jb_pdo_is_registered() ? "jdbc" : "none, for want of PDO");
	jb_bridge_print_info();
	php_info_print_table_end();
	DISPLAY_INI_ENTRIES();
}

/* clang-format off */
static const zend_module_dep jnibridge_dependencies[] = {
	ZEND_MOD_REQUIRED("date")
	ZEND_MOD_REQUIRED("json")
	ZEND_MOD_OPTIONAL("pdo")
	ZEND_MOD_REQUIRED("spl")
	ZEND_MOD_REQUIRED("standard")
	ZEND_MOD_END
};
/* clang-format on */

zend_module_entry jnibridge_module_entry = {
	STANDARD_MODULE_HEADER_EX,
	NULL,
	jnibridge_dependencies,
	"jnibridge",
	jnibridge_functions,
	PHP_MINIT(jnibridge),
	PHP_MSHUTDOWN(jnibridge),
	PHP_RINIT(jnibridge),
	PHP_RSHUTDOWN(jnibridge),
	PHP_MINFO(jnibridge),
	PHP_JNIBRIDGE_VERSION,
	PHP_MODULE_GLOBALS(jnibridge),
	PHP_GINIT(jnibridge),
	PHP_GSHUTDOWN(jnibridge),
	ZEND_MODULE_POST_ZEND_DEACTIVATE_N(jnibridge),
	STANDARD_MODULE_PROPERTIES_EX,
};

#ifdef COMPILE_DL_JNIBRIDGE
#ifdef ZTS
ZEND_TSRMLS_CACHE_DEFINE()
#endif
ZEND_GET_MODULE(jnibridge)
#endif
