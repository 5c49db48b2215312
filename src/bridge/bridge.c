#include "bridge/bridge.h"

#include "bridge/auto_close.h"
#include "bridge/handlers.h"
#include "bridge/interpreter.h"
#include "bridge/selectors.h"
#include "bridge/upcalls.h"
#include "host/host.h"
#include "jvm/jvm.h"

#include "ext/standard/info.h"

void jb_bridge_startup(void)
{
	jb_handlers_register();
	jb_interpreter_startup();
	jb_callbacks_startup();
	jb_host_startup(&jb_upcall_client);
	jb_jvm_startup(&jb_upcall_client);
}

void jb_bridge_shutdown(void)
{
	jb_jvm_shutdown();
	jb_host_shutdown();
	jb_callbacks_shutdown();
	jb_interpreter_shutdown();
}

void jb_bridge_begin_request(void)
{
	jb_interpreter_begin_request();
}

void jb_bridge_close_request(void)
{
	jb_interpreter_drop_interruption();
	jb_auto_close_all();
	jb_interpreter_close_request();
	jb_callbacks_close_request();
}

void jb_bridge_end_request(void)
{
	jb_auto_close_end_request();
	jb_callbacks_end_request();
	jb_interpreter_end_request();
	jb_vm_end_request();
}

void jb_bridge_end_thread(void)
{
	jb_selectors_end_thread();
	jb_vm_end_thread();
}

void jb_bridge_print_info(void)
{
	jb_library_summary library;
	uint32_t count = 0;

	php_info_print_table_row(2, "Embedded JVM", jb_jvm_is_running() ? "running" : "not started");
	for (; jb_host_library_at(count, &library); count++) {
		php_info_print_table_row(2, "Loaded library", library.path);
	}
	if (count == 0) {
		php_info_print_table_row(2, "Loaded libraries", "none");
	}
}
