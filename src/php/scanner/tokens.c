/*
 * Building and freeing token_get_all's arrays costs more than scanning, so tokens share what they can: a keyword, an
 * operator or an indentation has one string for the whole result, and the spaces of a line have one array. Sharing
 * names and literals too, through a hash table, is slower: the processor cannot predict which of them repeat.
 */

#include "php/scanner/tokens.h"

#include "php/scanner/scanner.h"
#include "php/scanner/token_names.h"
#include "support/memory_limit.h"

#define MAX_SHARED_WHITESPACE 40
#define ID_COUNT (T_ERROR - JB_FIRST_NAMED_TOKEN)

/* Typical code has a token for every six or seven bytes. Past the cap, a guess could waste much on a file of data. */
#define BYTES_PER_TOKEN 8
#define MAX_GUESSED_TOKENS 65536

/* The result owns the strings and the array that are remembered here. */
typedef struct {
	zend_array *result;
	bool names;
	uint32_t space_line;
	zend_array *space;
	zend_string *whitespace_by_length[MAX_SHARED_WHITESPACE];
	zend_string *latest_by_id[ID_COUNT];
} list_builder;

typedef struct {
	zend_array *ids, *offsets, *lines;
	zend_long offset;
} table_builder;

/* With zend.multibyte the engine converts the source as it goes, so that only its scanner can tell the tokens. */
static void scan(zend_string *code, bool parse, jb_token_sink sink, void *context)
{
	if (parse || CG(multibyte) || !JB_SCANNER_KNOWS_THIS_PHP) {
		jb_scan_with_engine(code, parse, sink, context);
	} else {
		jb_scan(code, sink, context);
	}
}

static zend_array *new_list(const zend_string *code)
{
	zend_array *list = zend_new_array((uint32_t) MIN(ZSTR_LEN(code) / BYTES_PER_TOKEN, MAX_GUESSED_TOKENS));

	zend_hash_real_init_packed(list);
	return list;
}

/* Adds `count` elements to the list. The caller sets them before any PHP code runs. */
static zval *append(zend_array *list, size_t count)
{
	uint32_t first = list->nNumUsed;

	while (list->nTableSize - first < count) {
		jb_memory_limit_check(sizeof(zval) * list->nTableSize * 2);
		zend_hash_packed_grow(list);
	}
	list->nNextFreeElement = list->nNumUsed = list->nNumOfElements = first + (uint32_t) count;
	return &list->arPacked[first];
}

static zend_always_inline void share_text(zend_string **latest, const jb_token *token, zval *text)
{
	if (EXPECTED(*latest && zend_string_equals_cstr(*latest, token->text, token->length))) {
		GC_ADDREF(*latest);
	} else {
		*latest = zend_string_init(token->text, token->length, false);
	}
	ZVAL_NEW_STR(text, *latest);
}

/* The ids of names, literals and inline text come first, and those of keywords and operators after them. */
static zend_always_inline bool has_fixed_text(int id)
{
	return id > T_NUM_STRING && id < T_ERROR && id != T_COMMENT && id != T_DOC_COMMENT;
}

static zend_always_inline void token_text(list_builder *builder, const jb_token *token, zval *text)
{
	if (token->length == 1) {
		ZVAL_CHAR(text, (uint8_t) token->text[0]);
	} else if (token->id == T_WHITESPACE && token->length < MAX_SHARED_WHITESPACE) {
		share_text(&builder->whitespace_by_length[token->length], token, text);
	} else if (has_fixed_text(token->id)) {
		share_text(&builder->latest_by_id[token->id - JB_FIRST_NAMED_TOKEN], token, text);
	} else {
		ZVAL_STRINGL(text, token->text, token->length);
	}
}

/* What zend_new_array() and zend_hash_real_init_packed() make, with its three elements yet to be set. */
static zend_always_inline zend_array *new_triple(void)
{
	jb_memory_limit_poll();

	zend_array *array = emalloc(sizeof(zend_array));
	void *data = emalloc(HT_PACKED_SIZE_EX(HT_MIN_SIZE, HT_MIN_MASK));

	GC_SET_REFCOUNT(array, 1);
	GC_TYPE_INFO(array) = GC_ARRAY;
	HT_FLAGS(array) = HASH_FLAG_PACKED | HASH_FLAG_STATIC_KEYS;
	array->nTableMask = HT_MIN_MASK;
	array->nTableSize = HT_MIN_SIZE;
	array->nNextFreeElement = array->nNumUsed = array->nNumOfElements = 3;
	array->nInternalPointer = 0;
	array->pDestructor = ZVAL_PTR_DTOR;
	HT_SET_DATA_ADDR(array, data);
	HT_HASH_RESET_PACKED(array);
	return array;
}

static zend_always_inline zend_array *new_token_array(list_builder *builder, const jb_token *token)
{
	zend_array *array = new_triple();
	zval *elements = array->arPacked;

	if (builder->names) {
		ZVAL_INTERNED_STR(&elements[0], jb_token_name(token->id));
	} else {
		ZVAL_LONG(&elements[0], token->id);
	}
	token_text(builder, token, &elements[1]);
	ZVAL_LONG(&elements[2], token->line);
	return array;
}

static zend_always_inline zend_array *token_array(list_builder *builder, const jb_token *token)
{
	if (token->length != 1 || token->text[0] != ' ' || token->id != T_WHITESPACE) {
		return new_token_array(builder, token);
	}
	if (builder->space_line == token->line) {
		GC_ADDREF(builder->space);
	} else {
		builder->space = new_token_array(builder, token);
		builder->space_line = token->line;
	}
	return builder->space;
}

static void add_to_list(void *context, const jb_token *tokens, size_t count)
{
	list_builder *builder = context;
	zval *elements = append(builder->result, count);

	for (size_t i = 0; i < count; i++) {
		if (tokens[i].id < JB_FIRST_NAMED_TOKEN) {
			token_text(builder, &tokens[i], &elements[i]);
		} else {
			ZVAL_ARR(&elements[i], token_array(builder, &tokens[i]));
		}
	}
}

void jb_tokens(zend_string *code, bool parse, bool names, zval *result)
{
	list_builder builder = {.result = new_list(code), .names = names};

	scan(code, parse, add_to_list, &builder);
	ZVAL_ARR(result, builder.result);
}

static void add_to_table(void *context, const jb_token *tokens, size_t count)
{
	table_builder *builder = context;
	zval *ids = append(builder->ids, count);
	zval *offsets = append(builder->offsets, count);
	zval *lines = append(builder->lines, count);
	zend_long offset = builder->offset;

	for (size_t i = 0; i < count; i++) {
		ZVAL_LONG(&ids[i], tokens[i].id);
		ZVAL_LONG(&offsets[i], offset);
		ZVAL_LONG(&lines[i], tokens[i].line);
		offset += (zend_long) tokens[i].length;
	}
	builder->offset = offset;
}

void jb_token_table(zend_string *code, zval *result)
{
	table_builder builder = {.ids = new_list(code), .offsets = new_list(code), .lines = new_list(code)};

	scan(code, false, add_to_table, &builder);
	array_init(result);
	add_assoc_array(result, "id", builder.ids);
	add_assoc_array(result, "offset", builder.offsets);
	add_assoc_array(result, "line", builder.lines);
}
