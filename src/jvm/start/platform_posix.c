#include "support/strings.h"
#include "support/zend.h"

#include "jvm/start/platform.h"
#include "support/signals.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <xlocale.h>
#endif

typedef struct {
	const char *name; /* NULL if nothing was changed */
	char *value; /* NULL if it was not set */
} saved_variable;

static saved_variable set_variable(const char *name, const char *value)
{
	const char *previous = getenv(name);
	saved_variable saved = {name, previous ? pestrdup(previous, true) : NULL};

	setenv(name, value, true);
	return saved;
}

static void restore_variable(saved_variable saved)
{
	if (saved.value) {
		setenv(saved.name, saved.value, true);
		free(saved.value);
	} else if (saved.name) {
		unsetenv(saved.name);
	}
}

/* The JVM suspends its threads with SIGUSR2, even under -Xrs, unless it is told another signal. */
static saved_variable choose_suspend_signal(void)
{
#ifdef SIGRTMIN
	if (!getenv("_JAVA_SR_SIGNUM")) {
		char number[16];
		snprintf(number, sizeof(number), "%d", SIGRTMIN + JB_JVM_SIGNAL_OFFSET);
		return set_variable("_JAVA_SR_SIGNUM", number);
	}
#endif
	return (saved_variable){0};
}

bool jb_platform_locale_is_bare(void)
{
	locale_t locale = newlocale(LC_ALL_MASK, "", (locale_t) 0);
	if (!locale) {
		return true;
	}
	const char *encoding = nl_langinfo_l(CODESET, locale);
	bool bare = strcmp(encoding, "ANSI_X3.4-1968") == 0 || strstr(encoding, "ASCII");
	freelocale(locale);
	return bare;
}

void jb_platform_shelter_start(void (*create)(void *context), void *context)
{
	saved_variable encoding = jb_platform_locale_is_bare() ? set_variable("LC_ALL", "C.UTF-8") : (saved_variable){0};
	saved_variable suspend_signal = choose_suspend_signal();
	jb_signal_mask mask = jb_signals_block();

	create(context);
	jb_signals_restore(mask);
	restore_variable(suspend_signal);
	restore_variable(encoding);
}

size_t jb_platform_stack_limit(void)
{
	struct rlimit limit;

	if (getrlimit(RLIMIT_STACK, &limit) != 0) {
		return 0;
	}
	return limit.rlim_cur == RLIM_INFINITY ? SIZE_MAX : (size_t) limit.rlim_cur;
}

void jb_platform_on_process_exit(void (*handler)(void))
{
	atexit(handler);
}

/* PHP loads a module with RTLD_DEEPBIND, so the `environ` that this one sees may be the C library's unused copy. */
static char **process_environment(void)
{
	void *program = dlopen(NULL, RTLD_LAZY);
	char ***variable = dlsym(program, "environ");

	dlclose(program);
	return variable ? *variable : environ;
}

/* The caller frees the list, which borrows its strings. */
static char **environment_without(const char *prefix)
{
	char **all = process_environment();
	size_t count = 0;

	while (all && all[count]) {
		count++;
	}
	char **kept = ecalloc(count + 1, sizeof(char *));
	for (size_t from = 0, to = 0; from < count; from++) {
		if (!jb_starts_with(all[from], prefix)) {
			kept[to++] = all[from];
		}
	}
	return kept;
}

bool jb_platform_run_program(char *const *arguments, FILE *output)
{
	posix_spawn_file_actions_t actions;
	posix_spawn_file_actions_init(&actions);
	posix_spawn_file_actions_adddup2(&actions, fileno(output), STDOUT_FILENO);
	posix_spawn_file_actions_adddup2(&actions, fileno(output), STDERR_FILENO);
	posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);

	/* A script waits for its own children, which it cannot do if it inherits an ignored SIGCHLD. */
	posix_spawnattr_t attributes;
	sigset_t defaults;
	sigemptyset(&defaults);
	sigaddset(&defaults, SIGCHLD);
	posix_spawnattr_init(&attributes);
	posix_spawnattr_setsigdefault(&attributes, &defaults);
	posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);

	/* Only the `java` command reads this variable, so it must not decide the dry run of the options. */
	char **environment = environment_without("JDK_JAVA_OPTIONS=");
	pid_t child;
	bool started = posix_spawn(&child, arguments[0], &actions, &attributes, arguments, environment) == 0;
	while (started && waitpid(child, NULL, 0) < 0 && errno == EINTR) {
	}
	efree(environment);
	posix_spawnattr_destroy(&attributes);
	posix_spawn_file_actions_destroy(&actions);
	return started;
}
