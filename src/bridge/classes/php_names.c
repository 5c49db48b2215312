#include "bridge/classes/php_names.h"

#include "bridge/classes/names.h"

/* File systems allow no longer name for a class file. The search for a nested class is quadratic in it. */
#define MAX_SIMPLE_NAME 255

zend_string *jb_php_class_file;

static const char *const namespaces[] = {[JB_VM_HOSTED] = "Jni\\", [JB_VM_JVM] = "Java\\"};

/* What no class can be called in some version of PHP, each between spaces. */
static const char reserved_words[] =
	" _ __class__ __dir__ __file__ __function__ __halt_compiler __line__ __method__ __namespace__ __property__"
	" __trait__ abstract and array as bool break callable case catch class clone const continue declare default die do"
	" echo else elseif empty enddeclare endfor endforeach endif endswitch endwhile eval exit extends false final"
	" finally float fn for foreach function global goto if implements include include_once instanceof insteadof int"
	" interface isset iterable list match mixed namespace never new null object or parent print private protected"
	" public readonly require require_once return self static string switch throw trait true try unset use var void"
	" while xor yield ";

static bool is_reserved(const char *word, size_t length)
{
	char spaced[sizeof(" __halt_compiler ")] = " ";

	if (length > sizeof(spaced) - sizeof("  ") || memchr(word, ' ', length)) {
		return false;
	}
	zend_str_tolower_copy(spaced + 1, word, length);
	spaced[length + 1] = ' ';
	return strstr(reserved_words, spaced) != NULL;
}

/* Whether the last `_` of a simple name may have been added to a reserved word. */
static bool is_escaped(const char *simple_name)
{
	size_t length = strlen(simple_name);

	return length > 1 && simple_name[length - 1] == '_' && is_reserved(simple_name, length - 1);
}

static char *simple_name_in(char *internal_name)
{
	char *slash = strrchr(internal_name, '/');

	return slash ? slash + 1 : internal_name;
}

static void replace_all(char *text, char from, char to)
{
	for (char *found = strchr(text, from); found; found = strchr(found + 1, from)) {
		*found = to;
	}
}

static const char *without_backslash(const zend_string *name)
{
	return ZSTR_VAL(name) + (ZSTR_VAL(name)[0] == '\\');
}

/* Every class name that a script gives comes here, and the place of the backslash rules most of them out. */
static zend_always_inline bool is_in_namespace(const zend_string *name, jb_vm_kind kind)
{
	const char *start = without_backslash(name);
	size_t length = strlen(namespaces[kind]);

	return ZSTR_LEN(name) >= length && start[length - 1] == '\\' && strncasecmp(start, namespaces[kind], length) == 0;
}

jb_vm_kind jb_php_name_runtime(const zend_string *name)
{
	if (is_in_namespace(name, JB_VM_HOSTED)) {
		return JB_VM_HOSTED;
	}
	return is_in_namespace(name, JB_VM_JVM) ? JB_VM_JVM : JB_VM_COUNT;
}

/* The spelling with the slashes and the encoding of an internal name. The caller frees it. */
static char *spell_internally(const jb_mirror *mirror)
{
	size_t length = strlen(mirror->name);
	char *spelling = memcpy(ecalloc(1, length + sizeof("_")), mirror->name, length);
	const char *simple_name = simple_name_in(spelling);

	replace_all(spelling, '$', '_');
	if (is_reserved(simple_name, strlen(simple_name))) {
		spelling[length] = '_';
	}
	return spelling;
}

zend_string *jb_php_name_spell(const jb_mirror *mirror)
{
	char *spelling = spell_internally(mirror);

	replace_all(spelling, '/', '\\');
	zend_string *relative = jb_utf8_string(spelling, strlen(spelling), false);
	zend_string *name = zend_strpprintf(0, "%s%s", namespaces[mirror->vm->kind], ZSTR_VAL(relative));
	zend_string_release(relative);
	efree(spelling);
	return name;
}

/* These two answer with 0 or false after throwing, too. */
static jb_class_id find_id(jb_vm *vm, const char *internal_name)
{
	jb_class_id id;

	return !EG(exception) && JB_ASK(vm, find_class, internal_name, 0, false, &id) ? id : 0;
}

static bool has_namesakes(const jb_mirror *mirror)
{
	char *spelling = spell_internally(mirror);
	uint32_t counts[2] = {0};

	if (JB_ASK(mirror->vm, count_namesakes, spelling, &counts[0]) && is_escaped(simple_name_in(spelling))) {
		spelling[strlen(spelling) - 1] = '\0';
		JB_ASK(mirror->vm, count_namesakes, spelling, &counts[1]);
	}
	efree(spelling);
	return counts[0] + counts[1] > 1;
}

bool jb_has_php_name(jb_mirror *mirror)
{
	/* A lambda's class is hidden, and has a dot in its name. */
	if (mirror->element || (mirror->flags & JB_CLASS_FROM_PHP) || strchr(mirror->name, '.')) {
		return false;
	}
	/* No loader but the JDK's may define these. An OutOfMemoryError must get its class without Java's help. */
	if (jb_starts_with(mirror->name, "java/")) {
		return true;
	}
	return !has_namesakes(mirror) && find_id(mirror->vm, mirror->name) == mirror->id;
}

/* Any `_` from `rest` on may stand for a `$`, if what comes before it is a class too. */
static jb_class_id find_nested(jb_vm *vm, const char *name, char *rest)
{
	jb_class_id id = find_id(vm, name);

	for (char *joint = strchr(rest, '_'); joint && !id; joint = strchr(joint + 1, '_')) {
		*joint = '\0';
		bool has_outer_class = joint > rest && find_id(vm, name);
		*joint = '$';
		id = has_outer_class ? find_nested(vm, name, joint + 1) : 0;
		*joint = '_';
	}
	return id;
}

static jb_class_id find_spelled(jb_vm *vm, char *name)
{
	char *simple_name = simple_name_in(name);
	size_t length = strlen(simple_name);
	jb_class_id id = 0;

	if (length > MAX_SIMPLE_NAME || is_reserved(simple_name, length)) {
		return 0;
	}
	if (is_escaped(simple_name)) {
		simple_name[length - 1] = '\0';
		id = find_id(vm, name);
		simple_name[length - 1] = '_';
	}
	id = id ? id : find_nested(vm, name, simple_name);
	if (!id && strchr(simple_name, '_')) {
		/* Other compilers than javac use `$` with no outer class. */
		replace_all(simple_name, '_', '$');
		id = find_id(vm, name);
	}
	return id;
}

zend_string *jb_php_name_to_internal(const jb_vm *vm, const zend_string *name)
{
	const char *relative = without_backslash(name) + strlen(namespaces[vm->kind]);
	zend_string *encoded = jb_modified_utf8_string(relative, ZSTR_VAL(name) + ZSTR_LEN(name) - relative);
	zend_string *internal = zend_string_init(ZSTR_VAL(encoded), ZSTR_LEN(encoded), false);

	zend_string_release(encoded);
	replace_all(ZSTR_VAL(internal), '\\', '/');
	return internal;
}

static jb_mirror *look_up(jb_vm *vm, const zend_string *name)
{
	zend_string *spelling = jb_php_name_to_internal(vm, name);
	bool is_valid = !strpbrk(ZSTR_VAL(name), "/$") && ZSTR_LEN(spelling) <= JB_MAX_NAME_LENGTH
		&& jb_class_name_is_valid(ZSTR_VAL(spelling), ZSTR_LEN(spelling));
	jb_class_id id = is_valid ? find_spelled(vm, ZSTR_VAL(spelling)) : 0;

	zend_string_release(spelling);
	return id ? jb_mirror_get(vm, id) : NULL;
}

jb_mirror *jb_mirror_of_php_name(jb_vm *vm, const zend_string *name)
{
	jb_mirror *mirror = zend_hash_find_ptr(vm->mirrors_by_name, (zend_string *) name);

	if (mirror) {
		return jb_mirror_get(vm, mirror->id);
	}
	mirror = look_up(vm, name);
	if (mirror && has_namesakes(mirror)) {
		jb_throw(JB_ERROR_LINK,
			"%s could mean more than one Java class, as PHP ignores case and has _ for $; name one as %s('%s')",
			ZSTR_VAL(name), vm->kind == JB_VM_HOSTED ? "jnibridge_class" : "jnibridge_jvm_class", mirror->display_name);
	}
	if (!mirror || EG(exception)) {
		return NULL;
	}
	return zend_hash_str_update_ptr(vm->mirrors_by_name, ZSTR_VAL(name), ZSTR_LEN(name), mirror);
}
