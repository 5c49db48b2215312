#include "bridge/bridge.h"

#include "bridge/api/once.h"
#include "bridge/callbacks/callbacks.h"
#include "bridge/callbacks/jobs.h"
#include "bridge/callbacks/object_proxies.h"
#include "bridge/calls/selectors.h"
#include "bridge/convert/exceptions.h"
#include "bridge/engine/hooks.h"
#include "bridge/engine/xdebug.h"
#include "bridge/memory/auto_close.h"
#include "bridge/memory/collector.h"
#include "bridge/memory/pressure.h"
#include "bridge/objects/handlers.h"
#include "bridge/php_classes/autoload.h"
#include "bridge/php_classes/preloaded.h"
#include "bridge/threads/light_lock.h"
#include "bridge/threads/php_lock.h"
#include "bridge/threads/signal_hooks.h"
#include "bridge/threads/waits.h"
#include "bridge/upcalls/heirs.h"
#include "bridge/upcalls/upcalls.h"
#include "bridge/wrappers/equality.h"
#include "host/host.h"
#include "jvm/jvm.h"

#include "ext/standard/info.h"
#include "php_main.h"

static zend_result (*next_post_startup)(void);

static void install_hooks(void)
{
	if (JB_THREADS_SHARE_PHP) {
		jb_waits_install();
		jb_xdebug_install();
	}
	jb_signal_hooks_install();
	jb_pressure_install();
	jb_autoload_install();
}

/* By now every other module has its functions, and has installed its own hooks. */
static zend_result post_startup(void)
{
	install_hooks();
	return next_post_startup ? next_post_startup() : SUCCESS;
}

void jb_bridge_startup(void)
{
	jb_handlers_register();
	jb_php_lock_startup();
	jb_upcalls_startup();
	jb_jvm_startup();
	/* The ways in which the bridge's lower folders reach its higher ones. */
	jb_alarm_answer = jb_pressure_answer_alarm;
	jb_throw_record = jb_exception_throw;
	jb_wrap_counterpart = jb_counterpart_of;
	if (php_get_module_initialized()) {
		install_hooks();
	} else {
		next_post_startup = zend_post_startup_cb;
		zend_post_startup_cb = post_startup;
	}
}

/* The engine sets its hooks anew if it starts again. */
void jb_bridge_shutdown(void)
{
	jb_jvm_shutdown();
	jb_autoload_remove();
	jb_hooks_forget();
}

void jb_bridge_begin_request(void)
{
	jb_php_lock_begin_request();
	jb_pressure_begin_request();
	jb_jobs_begin_request();
	jb_handlers_begin_request();
	jb_preloaded_begin_request();
}

void jb_bridge_close_request(void)
{
	jb_interruption_drop();
	jb_jobs_close_request();
	jb_pressure_close_request();
	jb_auto_close_all();
	jb_php_lock_close_request();
	jb_callbacks_close_request();
	jb_once_close_request();
	jb_handlers_close_request();
	jb_preloaded_close_request();
}

void jb_bridge_end_request(void)
{
	jb_pressure_close_request();
	jb_collector_end_request();
	jb_auto_close_end_request();
	jb_callbacks_end_request();
	jb_object_proxies_end_request();
	jb_php_classes_end_request();
	jb_preloaded_end_request();
	jb_php_lock_end_request();
	jb_equality_end_request();
	jb_once_end_request();
	if (jb_vm_end_request()) {
		jb_selectors_forget();
	}
}

void jb_bridge_end_thread(void)
{
	jb_selectors_forget();
	jb_preloaded_end_thread();
	jb_vm_end_thread();
}

void jb_bridge_print_info(void)
{
	jb_library_summary library;
	uint32_t count = 0;

	php_info_print_table_row(2, "JVM", jb_jvm_is_running() ? "running" : "not started");
	for (; jb_host_library_at(count, &library); count++) {
		php_info_print_table_row(2, "Loaded library", library.path);
	}
	if (count == 0) {
		php_info_print_table_row(2, "Loaded libraries", "none");
	}
}
