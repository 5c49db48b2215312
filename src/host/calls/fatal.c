#include "host/calls/fatal.h"

#include "host/bytecode/activations.h"
#include "host/bytecode/initializers.h"
#include "host/check/watch.h"
#include "host/env/arrays.h"
#include "host/env/errors.h"
#include "host/libraries/library.h"
#include "host/libraries/registry.h"

void jb_end_request_fatally(jb_env *env, jb_error *error)
{
	/* Nothing else could free the message once control has jumped. */
	jb_error_clear(&env->fatal_error);
	env->fatal_error = *error;
	*error = (jb_error){0};

	/* Shutdown functions and destructors go on using this env, with the abandoned frames still in it. */
	jb_arrays_end_loans(env, true);
	jb_activations_abandon(env);
	jb_initializers_abandon(env);
	env->keeps_out_of_php = false;
	jb_store(&env->pending, NULL);
	jb_error_clear(&env->error);
	jb_watch_forget_calls(env);
	env->frame.method = NULL;
	env->failed = false;
	env->fatal = false;
	jb_unlock();
	jb_client.fatal(env->fatal_error.message);
	abort();
}

void jb_fatal_error(jb_env *env, const char *message)
{
	jb_library *library = jb_env_library(env);
	jb_env *keeper = jb_env_keeper(env);
	jb_error error = {0};

	jb_fail(&error, JB_ERROR_JNI, "JNI FatalError: %s", message ? message : "no message");
	jb_env_append_place(env, &error);
	if (library) {
		library->is_refused = true;
		jb_registry_withdraw(library, false);
	}
	if (keeper == env && env == jb_env_current()) {
		jb_end_request_fatally(env, &error);
	}
	if (keeper) {
		jb_error_clear(&keeper->error);
		keeper->failed = false;
		keeper->fatal = true;
	}
	jb_env_hand_over(keeper, &error);
	jb_unlock();
	jb_thread_exit();
}
