#include "jvm/start/options.h"

#include "jvm/core/vm.h"
#include "jvm/start/option_words.h"
#include "jvm/start/platform.h"
#include "jvm/start/program.h"

#include <ctype.h>

#define KILOBYTE 1024
#define MEGABYTE (1024 * 1024)

/* Every Java thread reserves as much stack as PHP's has, so an unlimited one gets this limit. */
#define MAX_STACK_SIZE ((size_t) 256 * MEGABYTE)

#define MAX_REASON_LENGTH 2048

/* Any JVM starts with a maximum heap in this range. */
#define MIN_SAFE_HEAP (16 * MEGABYTE)
#define MAX_SAFE_HEAP (UINT64_C(16) * KILOBYTE * MEGABYTE)

/* The user's options come later, and so override these. */
static const char *const defaults[] = {
	"-Xrs", /* SIGINT, SIGTERM, SIGHUP and SIGQUIT stay PHP's */
	"-XX:+DisableAttachMechanism", /* -Xrs would otherwise open a socket in /tmp at once */
	"-XX:-UsePerfData", /* likewise a file, which a killed worker leaves behind */
	"-XX:+DisplayVMOutputToStderr",
	"-Xlog:disable",
	"-Xlog:all=warning,jni*=off:stderr", /* jni* would report the guard against System.exit() */
	"-Dfile.encoding=UTF-8",
};

/* What the JVM itself takes, as opposed to the `java` command. */
static const char *const jvm_prefixes[] = {"-D", "-X", "-verbose", "-ea", "-da", "-esa", "-dsa", "-enable", "-disable",
	"-agentlib:", "-agentpath:", "-javaagent:", "--add-", "--enable-", "--illegal-",
	"--limit-modules=", "--module-path=", "--patch-module=", "--upgrade-module-path=", "--finalization=", "--sun-misc-",
	NULL};

static const char *const class_path_prefixes[] = {"-cp", "-classpath", "--class-path", "-Djava.class.path=", NULL};

static const char *const harmless_prefixes[] = {"-D", "-ea", "-da", "-Xcheck:jni", NULL};

/* `java` takes these, but they are its own, or have it do a job and exit. */
static const char *const command_prefixes[] = {
	"-XshowSettings", "-Xinternalversion", "-Xshare:dump", "-Xlog:help", NULL};

/* A dry run would apply these twice (open a debugger's port, say), or they need the class path, which it lacks. */
static const char *const untried_prefixes[] = {"-agentlib:", "-agentpath:", "-javaagent:", "-Xrun",
	"-XX:StartFlightRecording", "-XX:ArchiveClassesAtExit", "-XX:SharedArchiveFile", "-XX:DumpLoadedClassList",
	"-Djava.system.class.loader=", "-Djava.security.manager=", "-Dcom.sun.management.", NULL};

/* These depend on an archive of classes, so a dry run shows only that the JVM has something of the kind. */
static const struct {
	const char *prefix;
	const char *stand_in;
} dry_run_forms[] = {
	{"-XX:+AutoCreateSharedArchive", "-XX:-AutoCreateSharedArchive"},
	{"-XX:AOTCache", "-XX:AOTMode=auto"},
	{"-XX:AOTConfiguration=", "-XX:AOTMode=auto"},
	{"-XX:AOTMode=on", "-XX:AOTMode=auto"},
	{"-XX:AOTMode=record", "-XX:AOTMode=auto"},
};

static const char *const collectors[] = {"+UseG1GC", "+UseParallelGC", "+UseZGC", "+UseShenandoahGC", "+UseEpsilonGC",
	"+UseConcMarkSweepGC", "+UseParallelOldGC", "+AggressiveHeap", NULL};

static bool starts_with_any(const char *option, const char *const *prefixes)
{
	while (*prefixes && !jb_starts_with(option, *prefixes)) {
		prefixes++;
	}
	return *prefixes;
}

/* The bytes that an option such as -Xss2m gives, or 0 if it is another option or malformed. */
static uint64_t size_after(const char *option, const char *prefix)
{
	static const char units[] = "kmg";

	if (!jb_starts_with(option, prefix) || !isdigit((unsigned char) option[strlen(prefix)])) {
		return 0;
	}
	char *end;
	uint64_t size = strtoull(option + strlen(prefix), &end, 10);
	if (*end == '\0') {
		return size;
	}
	const char *unit = strchr(units, zend_tolower_ascii(*end));
	return unit && end[1] == '\0' && size <= UINT32_MAX ? size << (10 * (unit - units + 1)) : 0;
}

/* The JVM also takes options from files, and from the environment. */
static bool mention_any(const jb_string_list *options, const char *const *names)
{
	jb_string_list all = {0};

	jb_string_list_add(&all, getenv("JAVA_TOOL_OPTIONS") ? getenv("JAVA_TOOL_OPTIONS") : "");
	jb_string_list_add(&all, getenv("_JAVA_OPTIONS") ? getenv("_JAVA_OPTIONS") : "");
	for (size_t i = 0; i < options->count; i++) {
		jb_string_list_add(&all, options->items[i]);
		if (jb_starts_with(options->items[i], "-XX:VMOptionsFile=")
			|| jb_starts_with(options->items[i], "-XX:Flags=")) {
			jb_jvm_words_of_file(&all, strchr(options->items[i], '=') + 1, NULL);
		}
	}
	char *text = jb_string_list_join(&all, " ");
	while (*names && !strstr(text, *names)) {
		names++;
	}
	free(text);
	jb_string_list_free(&all);
	return *names;
}

bool jb_jvm_options_have_jni_checked(const jb_string_list *options)
{
	return mention_any(options, (const char *const[]){"-Xcheck:jni", "+CheckJNICalls", NULL});
}

bool jb_jvm_options_name_stdout(const jb_string_list *options)
{
	return mention_any(options, (const char *const[]){":stdout", "+DisplayVMOutputToStdout", NULL});
}

void jb_jvm_options_complete(jb_string_list *all, const jb_string_list *options)
{
	uint64_t stack_size = MIN(jb_platform_stack_limit(), MAX_STACK_SIZE);

	for (size_t i = 0; i < options->count; i++) {
		stack_size = MAX(stack_size, size_after(options->items[i], "-Xss"));
		stack_size = MAX(stack_size, size_after(options->items[i], "-XX:ThreadStackSize=") * KILOBYTE);
	}

	for (size_t i = 0; i < JB_COUNT(defaults); i++) {
		jb_string_list_add(all, defaults[i]);
	}
	if (!mention_any(options, collectors)) {
		/* It starts soonest and takes least memory, which counts with a JVM in every worker. */
		jb_string_list_add(all, "-XX:+UseSerialGC");
	}
	if (jb_platform_locale_is_bare()) {
		/* What Java makes of the C locale; JDK 11 would take the "C" of C.UTF-8 for a language. */
		jb_string_list_add(all, "-Duser.language=en");
	}
	jb_string_list_add_all(all, options);
	if (stack_size) {
		/* The JVM puts a guard page this far down PHP's own stack, so a smaller size from the user must not win. */
		jb_string_list_add_format(all, "-Xss%uk", (unsigned) (stack_size / KILOBYTE));
	}
}

static bool check_form(const char *option, jb_error *error)
{
	if (starts_with_any(option, class_path_prefixes)) {
		return jb_fail(error, JB_ERROR_VALUE,
			"Bad JVM option \"%s\": give the class path to jnibridge_jvm_start() or jnibridge.classpath", option);
	}
	if (!starts_with_any(option, jvm_prefixes) || starts_with_any(option, command_prefixes)
		|| strcmp(option, "-X") == 0) {
		return jb_fail(
			error, JB_ERROR_VALUE, "Bad JVM option \"%s\": a JVM that PHP starts has no such option", option);
	}
	if (jb_starts_with(option, "--") && !strchr(option, '=') && strcmp(option, "--enable-preview") != 0) {
		return jb_fail(error, JB_ERROR_VALUE, "Bad JVM option \"%s\": write it as one string, --name=value", option);
	}
	return true;
}

static bool needs_dry_run(const char *option)
{
	uint64_t heap = size_after(option, "-Xmx");

	return !starts_with_any(option, harmless_prefixes) && !starts_with_any(option, untried_prefixes)
		&& (heap < MIN_SAFE_HEAP || heap > MAX_SAFE_HEAP);
}

static void add_dry_run_form(jb_string_list *tried, const char *option)
{
	for (size_t i = 0; i < JB_COUNT(dry_run_forms); i++) {
		if (jb_starts_with(option, dry_run_forms[i].prefix)) {
			jb_string_list_add(tried, dry_run_forms[i].stand_in);
			return;
		}
	}
	if (!starts_with_any(option, untried_prefixes)) {
		jb_string_list_add(tried, option);
	}
}

/* The reason comes last, and -verbose may put a long log in front of it. */
static void explain_rejection(const jb_string_list *options, const char *output, jb_error *error)
{
	const char *launcher_remark = strstr(output, "Error: Could not create the Java Virtual Machine");
	const char *end = launcher_remark ? launcher_remark : output + strlen(output);

	while (end > output && isspace((unsigned char) end[-1])) {
		end--;
	}
	int length = (int) MIN(end - output, MAX_REASON_LENGTH);
	char *listed = jb_string_list_join(options, " ");
	jb_fail(error, JB_ERROR_VALUE, "The JVM rejects the options \"%s\": %.*s", listed, length, end - length);
	free(listed);
}

static bool dry_run(const jb_string_list *options, const char *home, jb_error *error)
{
	jb_string_list tried = {0};
	for (size_t i = 0; i < options->count; i++) {
		add_dry_run_form(&tried, options->items[i]);
	}

	jb_string_list command = {0};
	jb_string_list_add_format(&command, "%s/bin/" JB_JVM_LAUNCHER, home);
	jb_jvm_options_complete(&command, &tried);
	jb_string_list_add(&command, "-version");

	/* The output decides, since a process that ignores SIGCHLD never learns an exit status. */
	zend_string *output = jb_program_output(command.items);
	bool accepted = !output || strstr(ZSTR_VAL(output), " version \"");
	if (!accepted) {
		explain_rejection(options, ZSTR_VAL(output), error);
	}
	if (output) {
		zend_string_release(output);
	}
	jb_string_list_free(&command);
	jb_string_list_free(&tried);
	return accepted;
}

bool jb_jvm_options_check(const jb_string_list *options, const char *home, jb_error *error)
{
	bool doubtful = false;

	for (size_t i = 0; i < options->count; i++) {
		if (!check_form(options->items[i], error)) {
			return false;
		}
		doubtful |= needs_dry_run(options->items[i]);
	}
	return !doubtful || dry_run(options, home, error);
}

bool jb_jvm_options_gather(jb_string_list *options, const jb_string_list *given, jb_error *error)
{
	jb_string_list words = {0};
	bool read = jb_jvm_words_of_setting(&words, error);

	jb_string_list_add_all(&words, given);
	read = read && jb_jvm_options_of_words(options, &words, error);
	jb_string_list_free(&words);
	return read;
}

bool jb_jvm_options_match(const jb_string_list *options, const jb_string_list *running, jb_error *error)
{
	for (size_t i = 0; i < options->count; i++) {
		if (!jb_string_list_contains(running, options->items[i])) {
			char *listed = jb_string_list_join(running, " ");
			jb_fail(error, JB_ERROR_JNI,
				"The JVM is already running without the option \"%s\", and options apply only at its start; it has %s",
				options->items[i], *listed ? listed : "none");
			free(listed);
			return false;
		}
	}
	return true;
}
