#include "bridge/dumps/values.h"

#include "bridge/convert/arrays.h"
#include "bridge/wrappers/to_php.h"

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
		if (!JB_ASK(type->vm, read_region, type->element->type, array->handle, offset, count, elements)) {
			return;
		}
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

/* `scalar` is a char, or the text of the String `object`. */
static void read_halves(jb_vm *vm, const jb_value *scalar, jb_handle *object, zval *halves)
{
	zend_string *units;

	if (scalar->kind == JB_TYPE_CHAR) {
		list_halves(&scalar->primitive.c, 1, halves);
	} else if (JB_ASK(vm, read_units, object, &units)) {
		list_halves((const jchar *) ZSTR_VAL(units), (jsize) (ZSTR_LEN(units) / sizeof(jchar)), halves);
		zend_string_release(units);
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

static void refine_text(jb_vm *vm, const jb_value *scalar, jb_handle *object, size_t max_bytes, zval *text)
{
	zval halves;

	ZVAL_EMPTY_ARRAY(&halves);
	if (zend_memnstr(Z_STRVAL_P(text), ZEND_STRL(REPLACEMENT_CHARACTER), Z_STRVAL_P(text) + Z_STRLEN_P(text))) {
		array_init(&halves);
		read_halves(vm, scalar, object, &halves);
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

bool jb_dump_value(jb_vm *vm, const jb_value *value, size_t max_bytes, zval *result)
{
	const jb_mirror *type = value->kind == JB_VALUE_OBJECT ? jb_mirror_get(vm, value->class) : NULL;
	jb_handle *boxed = type && jb_mirror_is_scalar(type) ? value->object : NULL;
	jb_value scalar = *value;
	bool converted = (!boxed || jb_unbox(vm, boxed, &scalar)) && jb_value_to_php(vm, &scalar, result);

	if (converted && Z_TYPE_P(result) == IS_STRING) {
		refine_text(vm, &scalar, boxed, max_bytes, result);
	}
	jb_handle_release(vm, boxed);
	return converted;
}
