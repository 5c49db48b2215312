/* A string or an SplFileInfo as the Path or File that it names for PHP. */

#include "bridge/classes/known.h"
#include "bridge/convert/adapters.h"
#include "bridge/convert/refusals.h"

static bool wants_path(const jb_static_type *type)
{
	return jb_starts_with(type->mirror->name, "java/nio/");
}

static jb_fit fit_of_any_name(const jb_static_type *type)
{
	return jb_adapted_fit(type->mirror, wants_path(type) ? JB_PREFER_PATH : JB_PREFER_FILE);
}

/* To PHP the empty string names nothing, but to Java it is the whole working directory. */
static jb_fit fit(jb_static_type *type, const zval *value)
{
	if (!jb_mirror_is_file_name(type->mirror)) {
		return JB_FIT_NONE;
	}
	if (Z_STRLEN_P(value) == 0 || zend_str_has_nul_byte(Z_STR_P(value))) {
		return JB_FIT_OUT_OF_RANGE;
	}
	return fit_of_any_name(type);
}

/* On Windows, a name that starts with a slash is neither kind. */
static bool is_relative(const zend_string *name)
{
	if (IS_SLASH(ZSTR_VAL(name)[0])) {
		return false;
	}
	return !IS_ABSOLUTE_PATH(ZSTR_VAL(name), ZSTR_LEN(name));
}

/* PHP's working directory, if a name depends on it; else null. */
static jb_value folder_of(const zend_string *name)
{
	char folder[MAXPATHLEN];

	if (!is_relative(name) || !VCWD_GETCWD(folder, sizeof(folder))) {
		return JB_NULL_VALUE;
	}
	return JB_TEXT_VALUE(zend_string_init(folder, strlen(folder), false));
}

static jb_handle *convert(jb_static_type *type, jb_generic *declared, zval *value)
{
	if (!jb_adapted_class_require(type->mirror, value, "java.io.File")) {
		return NULL;
	}
	/* Path's own methods, such as relativize(), work on names and open nothing. */
	bool is_only_name = wants_path(type) && type->context == type->mirror->id;
	const jb_value arguments[] = {
		JB_TEXT_VALUE(Z_STR_P(value)), is_only_name ? JB_NULL_VALUE : folder_of(Z_STR_P(value))};
	jb_known_method maker = wants_path(type) ? JB_METHOD_PATH_OF : JB_METHOD_FILE_OF;
	jb_handle *file = jb_known_handle(type->vm, maker, NULL, arguments);

	jb_values_release(type->vm, &arguments[1], 1);
	return file;
}

static void explain(jb_static_type *type, const zval *value, smart_str *text)
{
	const char *rule = Z_STRLEN_P(value) == 0 ? "not be empty" : "have no NUL byte";

	smart_str_append_printf(text, "must %s to fit %s", rule, type->mirror->display_name);
}

const jb_adapter jb_file_name_adapter = {fit, convert, explain};

static jb_fit fit_file_info(jb_static_type *type, const zval *value)
{
	return jb_mirror_is_file_name(type->mirror) && jb_is_file_info(value) ? fit_of_any_name(type) : JB_FIT_NONE;
}

/* Its string would not do: that of a DirectoryIterator leaves out the folder. */
static jb_handle *convert_file_info(jb_static_type *type, jb_generic *declared, zval *value)
{
	jb_handle *file = NULL;
	zval name;

	zend_call_method_with_0_params(Z_OBJ_P(value), Z_OBJCE_P(value), NULL, "getpathname", &name);
	if (!EG(exception) && try_convert_to_string(&name) && jb_fit_require(type, &name, "The path of an SplFileInfo")) {
		file = convert(type, declared, &name);
	}
	zval_ptr_dtor(&name);
	return file;
}

const jb_adapter jb_file_info_adapter = {fit_file_info, convert_file_info, NULL};
