/* Chooses between the two kinds of JVM. A request keeps the kind that it has first used. */

#include "jvm/jvm.h"

#include "jvm/core/gate.h"
#include "jvm/start/embedded.h"
#include "jvm/start/shutdown.h"
#include "jvm/start/start.h"
#include "support/settings.h"

#include "zend_observer.h"

#ifdef __linux__
#include "jvm/shared/client/shared.h"
#else
#include "jvm/shared/absent.h"
#endif

ZEND_TLS bool has_chosen_embedded;

static void note_fiber_switch(zend_fiber_context *from, zend_fiber_context *to)
{
	jb_gate_note_fiber_switch();
}

void jb_jvm_startup(void)
{
	jb_gate_startup();
	zend_observer_fiber_switch_register(note_fiber_switch);
}

void jb_jvm_shutdown(void)
{
	jb_jvm_begin_shutdown();
}

void jb_jvm_close_request(void)
{
	has_chosen_embedded = false;
	jb_shared_end_request();
}

static bool is_shared(void)
{
	return jb_shared_identity() || (!has_chosen_embedded && strcmp(JB_SETTING(jvm), "shared") == 0);
}

bool jb_jvm_is_running(void)
{
	return is_shared() ? jb_shared_identity() != 0 : jb_jvm.is_running;
}

static bool may_use_jvm(jb_error *error)
{
	if (CG(compiler_options) & ZEND_COMPILE_PRELOAD) {
		return jb_fail(error, JB_ERROR_JNI,
			"The JVM cannot start during preloading: it would not survive the fork that makes each worker");
	}
	if (!has_chosen_embedded && !is_shared() && strcmp(JB_SETTING(jvm), "embedded") != 0) {
		return jb_fail(error, JB_ERROR_VALUE, "jnibridge.jvm must be embedded or shared, not \"%s\"", JB_SETTING(jvm));
	}
	return jb_native_code_allowed(error);
}

bool jb_jvm_find(jb_jvm_name *name, jb_error *error)
{
	const jb_string_list none = {0};

	if (!may_use_jvm(error)) {
		return false;
	}
	if (!is_shared()) {
		has_chosen_embedded = true;
		*name = (jb_jvm_name){&jb_embedded_provider.runtime, 0};
		return true;
	}
	bool is_chosen = jb_shared_identity() || jb_shared_select(&none, &none, error);
	*name = (jb_jvm_name){&jb_shared_runtime, jb_shared_identity()};
	return is_chosen;
}

bool jb_jvm_choose_again(void)
{
	return is_shared() && jb_shared_select_again();
}

bool jb_jvm_start(const jb_string_list *class_path, const jb_string_list *options, jb_connection *used, jb_error *error)
{
	if (!may_use_jvm(error)) {
		return false;
	}
	if (!is_shared()) {
		bool has_started = jb_jvm_start_embedded(class_path, options, error) != NULL;
		has_chosen_embedded |= has_started;
		return has_started;
	}
	bool is_selected = jb_shared_select(class_path, options, error);
	if (used) {
		jb_shared_note_change(used);
	}
	return is_selected;
}

bool jb_jvm_describe_running(jb_connection *connection, jb_jvm_description *description)
{
	*description = (jb_jvm_description){.mode = is_shared() ? "shared" : "embedded"};
	return is_shared() ? jb_shared_describe(connection, description)
					   : jb_embedded_describe(description, &connection->failure.error);
}

bool jb_jvm_list(zval *rows, jb_error *error)
{
	return jb_native_code_allowed(error) && jb_shared_list(rows, error);
}

bool jb_jvm_stop(zend_long pid, jb_connection *used, zend_long *count, jb_error *error)
{
	if (used && is_shared()) {
		jb_shared_note_change(used);
	}
	return jb_native_code_allowed(error) && jb_shared_stop(pid, count, error);
}
