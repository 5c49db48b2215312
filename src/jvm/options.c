#include "jvm/options.h"

#include "jvm/platform.h"

#include "zend_smart_string.h"

#include <ctype.h>

#define KILOBYTE 1024
#define MEGABYTE (1024 * 1024)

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

/* A trial would run these twice: open a debugger's port, say. */
static const char *const agent_prefixes[] = {"-agentlib:", "-agentpath:", "-javaagent:", "-Xrun",
	"-XX:StartFlightRecording", "-XX:ArchiveClassesAtExit", "-XX:SharedArchiveFile", NULL};

static const char *const collectors[] = {
	"+UseG1GC", "+UseParallelGC", "+UseZGC", "+UseShenandoahGC", "+UseEpsilonGC", "+UseConcMarkSweepGC", NULL};

static bool starts_with(const char *option, const char *prefix)
{
	return strncmp(option, prefix, strlen(prefix)) == 0;
}

static bool starts_with_any(const char *option, const char *const *prefixes)
{
	while (*prefixes && !starts_with(option, *prefixes)) {
		prefixes++;
	}
	return *prefixes;
}

/* The bytes that an option such as -Xss2m gives, or 0 if it is another option or malformed. */
static uint64_t size_after(const char *option, const char *prefix)
{
	static const char units[] = "kmg";

	if (!starts_with(option, prefix) || !isdigit((unsigned char) option[strlen(prefix)])) {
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

bool jb_jvm_options_parse(jb_string_list *options, const char *text, jb_error *error)
{
	smart_string word = {0};
	char quote = '\0';

	for (const char *next = text;; next++) {
		if (*next == '\0' || (!quote && isspace((unsigned char) *next))) {
			if (word.len) {
				smart_string_0(&word);
				jb_string_list_add(options, word.c);
				word.len = 0;
			}
			if (*next == '\0') {
				break;
			}
		} else if (quote ? *next == quote : *next == '"' || *next == '\'') {
			quote = quote ? '\0' : *next;
		} else {
			smart_string_appendc(&word, *next);
		}
	}
	smart_string_free(&word);
	return !quote || jb_fail(error, JB_ERROR_VALUE, "jnibridge.jvm_options has an unclosed %c: %s", quote, text);
}

static bool contains_any(const char *text, const char *const *names)
{
	while (text && *names && !strstr(text, *names)) {
		names++;
	}
	return text && *names;
}

/* The JVM also takes options from the environment. */
static bool mention_any(const jb_string_list *options, const char *const *names)
{
	for (size_t i = 0; i < options->count; i++) {
		if (contains_any(options->items[i], names)) {
			return true;
		}
	}
	return contains_any(getenv("JAVA_TOOL_OPTIONS"), names) || contains_any(getenv("_JAVA_OPTIONS"), names);
}

bool jb_jvm_options_have_jni_checked(const jb_string_list *options)
{
	return mention_any(options, (const char *const[]){"-Xcheck:jni", "+CheckJNICalls", NULL});
}

void jb_jvm_options_complete(jb_string_list *all, const jb_string_list *options)
{
	uint64_t stack_size = MIN(jb_platform_stack_limit(), JB_JVM_MAX_STACK_SIZE);

	for (size_t i = 0; i < options->count; i++) {
		stack_size = MAX(stack_size, size_after(options->items[i], "-Xss"));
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
	if (!starts_with_any(option, jvm_prefixes)) {
		return jb_fail(error, JB_ERROR_VALUE, "Bad JVM option \"%s\": an embedded JVM has no such option", option);
	}
	if (starts_with(option, "--") && !strchr(option, '=') && strcmp(option, "--enable-preview") != 0) {
		return jb_fail(error, JB_ERROR_VALUE, "Bad JVM option \"%s\": write it as one string, --name=value", option);
	}
	return true;
}

static bool needs_trial(const char *option)
{
	uint64_t heap = size_after(option, "-Xmx");

	return !starts_with_any(option, harmless_prefixes) && !starts_with_any(option, agent_prefixes)
		&& (heap < MIN_SAFE_HEAP || heap > MAX_SAFE_HEAP);
}

static bool run_trial(const jb_string_list *options, const char *home, jb_error *error)
{
	jb_string_list tried = {0};
	for (size_t i = 0; i < options->count; i++) {
		if (!starts_with_any(options->items[i], agent_prefixes)) {
			jb_string_list_add(&tried, options->items[i]);
		}
	}

	jb_string_list command = {0};
	jb_string_list_add_format(&command, "%s/bin/" JB_JVM_LAUNCHER, home);
	jb_jvm_options_complete(&command, &tried);
	jb_string_list_add(&command, "-version");

	char output[1024];
	bool accepted = jb_platform_try_program(command.items, output, sizeof(output));
	if (!accepted) {
		char *launcher_remark = strstr(output, "Error: Could not create the Java Virtual Machine");
		int length = (int) (launcher_remark ? (size_t) (launcher_remark - output) : strlen(output));
		while (length > 0 && isspace((unsigned char) output[length - 1])) {
			length--;
		}
		char *listed = jb_string_list_join(&tried, " ");
		jb_fail(error, JB_ERROR_VALUE, "The JVM rejects the options \"%s\": %.*s", listed, length, output);
		free(listed);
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
		doubtful |= needs_trial(options->items[i]);
	}
	return !doubtful || run_trial(options, home, error);
}
