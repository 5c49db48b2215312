#include "bridge/dumps/values.h"

#include "bridge/convert/arrays.h"
#include "bridge/wrappers/to_php.h"
#include "bridge/convert/variables.h"

#include "ext/standard/md5.h"

#define REPLACEMENT_CHARACTER "\xEF\xBF\xBD"
#define DIGEST_BYTES 16
#define ELEMENTS_AT_ONCE 512

static void add_digest(PHP_MD5_CTX *context, zval *info)
{
	unsigned char digest[DIGEST_BYTES];
	char digits[2 * DIGEST_BYTES + 1];

	PHP_MD5Final(digest, context);
	make_digest(digits, digest);
	add_assoc_string(info, "digest", digits);
}

void jb_dump_add_digest(jb_wrapper *array, zval *info)
{
	const jb_mirror *type = array->view->mirror;
	jvalue elements[ELEMENTS_AT_ONCE];
	PHP_MD5_CTX context;
	jsize count;

	PHP_MD5Init(&context);
	for (jsize offset = 0; offset < jb_array_length(array); offset += count) {
		count = MIN(jb_array_length(array) - offset, ELEMENTS_AT_ONCE);
		jb_region_get(type->vm->env, type->element->type, array->reference, offset, count, elements);
		PHP_MD5Update(&context, elements, (size_t) count * jb_types[type->element->type].size);
	}
	add_digest(&context, info);
}

static bool is_high_surrogate(jchar unit)
{
	return unit >= 0xD800 && unit < 0xDC00;
}

static bool is_low_surrogate(jchar unit)
{
	return unit >= 0xDC00 && unit < 0xE000;
}

static void list_halves(const jchar *units, jsize count, zval *halves)
{
	for (jsize i = 0; i < count; i++) {
		if (is_high_surrogate(units[i]) && i + 1 < count && is_low_surrogate(units[i + 1])) {
			i++;
		} else if (is_high_surrogate(units[i]) || is_low_surrogate(units[i])) {
			add_index_str(halves, i, zend_strpprintf(0, "%04X", units[i]));
		}
	}
}

/* `value` is a char, a Character or a String. */
static void read_halves(jb_static_type *type, jvalue value, zval *halves)
{
	JNIEnv *env = type->vm->env;
	jb_mirror *mirror = type->type == JB_TYPE_OBJECT ? jb_static_type_class_of(type, value.l) : NULL;

	if (mirror && jb_mirror_has(mirror, JB_TRAIT_STRING)) {
		jsize count = (*env)->GetStringLength(env, value.l);
		jchar *units = safe_emalloc(count, sizeof(jchar), 0);
		(*env)->GetStringRegion(env, value.l, 0, count, units);
		list_halves(units, count, halves);
		efree(units);
	} else if (type->type == JB_TYPE_CHAR || (mirror && jb_unbox(mirror, value.l, &value))) {
		list_halves(&value.c, 1, halves);
	}
}

/* Makes a string the first entry of an array. */
static void open_text(zval *result, size_t max_bytes)
{
	zend_string *text = Z_STR_P(result);
	PHP_MD5_CTX context;

	array_init(result);
	if (ZSTR_LEN(text) <= max_bytes) {
		add_assoc_str(result, "text", text);
		return;
	}
	PHP_MD5Init(&context);
	PHP_MD5Update(&context, ZSTR_VAL(text), ZSTR_LEN(text));
	add_digest(&context, result);
	zend_string_release(text);
}

static void refine_text(jb_static_type *type, jvalue value, size_t max_bytes, zval *text)
{
	zval halves;

	ZVAL_EMPTY_ARRAY(&halves);
	if (zend_memnstr(Z_STRVAL_P(text), ZEND_STRL(REPLACEMENT_CHARACTER), Z_STRVAL_P(text) + Z_STRLEN_P(text))) {
		array_init(&halves);
		read_halves(type, value, &halves);
	}
	if (zend_hash_num_elements(Z_ARR(halves)) > 0) {
		open_text(text, max_bytes);
		add_assoc_zval(text, "surrogates", &halves);
		return;
	}
	zval_ptr_dtor(&halves);
	if (Z_STRLEN_P(text) > max_bytes) {
		open_text(text, max_bytes);
	}
}

bool jb_dump_value(jb_static_type *type, jvalue value, size_t max_bytes, zval *result)
{
	bool is_object = type->type == JB_TYPE_OBJECT;
	bool converted = is_object ? jb_object_to_php(type, value.l, result) : jb_result_to_php(type, value, result);

	if (Z_TYPE_P(result) == IS_STRING) {
		refine_text(type, value, max_bytes, result);
	}
	if (is_object) {
		jb_vm_delete_local(type->vm, value.l);
	}
	return converted;
}
