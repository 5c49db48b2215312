#include "java/text/mangle.h"

#include "java/text/text.h"
#include "support/strings.h"

#define PREFIX "Java_"
#define PREFIX_LENGTH (sizeof(PREFIX) - 1)

/* `_1`, `_2` and `_3` stand for these. */
static const char escaped[] = "_;[";

static bool is_alphanumeric(uint32_t unit)
{
	return (unit >= '0' && unit <= '9') || (unit >= 'A' && unit <= 'Z') || (unit >= 'a' && unit <= 'z');
}

static void append_unit(smart_string *symbol, jchar unit)
{
	const char *escape = unit > 0 && unit < 0x80 ? strchr(escaped, unit) : NULL;

	if (is_alphanumeric(unit)) {
		smart_string_appendc_ex(symbol, (char) unit, true);
	} else if (unit == '/') {
		smart_string_appendc_ex(symbol, '_', true);
	} else if (escape) {
		smart_string_appendc_ex(symbol, '_', true);
		smart_string_appendc_ex(symbol, (char) ('1' + (escape - escaped)), true);
	} else {
		jb_append_format(symbol, "_0%04x", unit);
	}
}

static void append_mangled(smart_string *symbol, const char *text, size_t length)
{
	jchar *units = safe_pemalloc(length, sizeof(jchar), 1, true);
	size_t count = jb_text_decode(text, length, units);

	for (size_t i = 0; i < count; i++) {
		append_unit(symbol, units[i]);
	}
	smart_string_0(symbol);
	free(units);
}

void jb_mangle(smart_string *symbol, const char *internal_name, const char *method, const char *descriptor)
{
	jb_append_text(symbol, PREFIX);
	append_mangled(symbol, internal_name, strlen(internal_name));
	smart_string_appendc_ex(symbol, '_', true);
	append_mangled(symbol, method, strlen(method));
	if (descriptor) {
		jb_append_text(symbol, "__");
		append_mangled(symbol, descriptor + 1, jb_descriptor_result(descriptor) - descriptor - 2);
	}
}

/* Reads the four lower-case digits after `_0`. Only what append_unit() would write so is valid. */
static bool read_code(const char *digits, const char *end, jchar *unit)
{
	static const char hexadecimal[] = "0123456789abcdef";

	*unit = 0;
	for (const char *at = digits; at < digits + 4; at++) {
		const char *digit = at < end ? memchr(hexadecimal, *at, sizeof(hexadecimal) - 1) : NULL;
		if (!digit) {
			return false;
		}
		*unit = (jchar) (*unit << 4 | (digit - hexadecimal));
	}
	return *unit >= 0x80 || !(is_alphanumeric(*unit) || strchr("/_;[", *unit));
}

/* Undoes the escapes, so that each separator becomes a slash. `text` needs as much room as the symbol. */
static bool unescape(const char *at, const char *end, char *text)
{
	while (at < end) {
		jchar unit = (uint8_t) *at++;
		if (unit != '_') {
			if (!is_alphanumeric(unit)) {
				return false;
			}
		} else if (at == end || *at < '0' || *at > '3') {
			unit = '/';
		} else if (*at != '0') {
			unit = (jchar) escaped[*at++ - '1'];
		} else if (read_code(at + 1, end, &unit)) {
			at += 5;
		} else {
			return false;
		}
		text += jb_text_encode_modified_utf8(&unit, 1, text);
	}
	*text = '\0';
	return true;
}

static const char *read_parameters(const char *types, jb_arena *arena)
{
	char *descriptor = jb_arena_join(arena, "(", types, ")V");
	size_t length = strlen(descriptor);

	if (!jb_method_descriptor_is_valid(descriptor, length)) {
		return NULL;
	}
	descriptor[length - 1] = '\0';
	return descriptor;
}

bool jb_demangle(const char *symbol, size_t length, jb_arena *arena, jb_demangled *parts)
{
	if (length <= PREFIX_LENGTH || memcmp(symbol, PREFIX, PREFIX_LENGTH) != 0) {
		return false;
	}
	char *text = jb_arena_allocate(arena, length, 1);
	if (!unescape(symbol + PREFIX_LENGTH, symbol + length, text)) {
		return false;
	}

	char *types = strstr(text, "//");
	parts->parameters = NULL;
	if (types) {
		*types = '\0';
		parts->parameters = read_parameters(types + 2, arena);
	}
	char *separator = strrchr(text, '/');
	if (!separator || (types && !parts->parameters) || !jb_class_name_is_valid(text, strlen(text))) {
		return false;
	}
	*separator = '\0';
	parts->class_name = text;
	parts->method = separator + 1;
	return true;
}
