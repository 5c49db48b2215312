#include "bridge/copies/bulk_to_php.h"

#include "bridge/convert/bulk.h"
#include "bridge/classes/known.h"
#include "bridge/wrappers/to_php.h"
#include "support/memory_limit.h"

/* A collection's size is only a hint, and is trusted up to this many elements. */
#define LARGEST_HINT (1 << 22)

/* BulkWriter.java has the same numbers. */
#define HEADER_UNITS 2
#define LEAST_CHUNK_ROOM 256

typedef struct {
	jb_vm *vm;
	jb_copy_style style;
	jb_handle *writer;
	jchar *chunk;
	const jchar *next;
	jb_handle *objects; /* beside this chunk; fetched when first needed */
	jsize next_object;
} decoder;

static zend_always_inline uint64_t take(decoder *in, size_t units)
{
	uint64_t payload = 0;

	memcpy(&payload, in->next, units * sizeof(jchar));
	in->next += units;
	return payload;
}

/* A chunk starts with its length. A short one takes only one operation. */
static bool read_chunk(decoder *in, jb_handle *chunk)
{
	jchar start[LEAST_CHUNK_ROOM];

	if (!JB_ASK(in->vm, read_region, JB_TYPE_CHAR, chunk, 0, LEAST_CHUNK_ROOM, start)) {
		return false;
	}
	jsize length = (jsize) (start[0] | (uint32_t) start[1] << 16);
	jb_memory_limit_poll();
	jb_memory_limit_check(length * sizeof(jchar));
	in->chunk = safe_erealloc(in->chunk, length, sizeof(jchar), 0);
	in->next = in->chunk + HEADER_UNITS;
	memcpy(in->chunk, start, MIN(length, LEAST_CHUNK_ROOM) * sizeof(jchar));
	return length <= LEAST_CHUNK_ROOM
		|| JB_ASK(in->vm, read_region, JB_TYPE_CHAR, chunk, LEAST_CHUNK_ROOM, length - LEAST_CHUNK_ROOM,
			in->chunk + LEAST_CHUNK_ROOM);
}

static bool fetch_chunk(decoder *in)
{
	jb_handle_release(in->vm, in->objects);
	in->objects = NULL;
	in->next_object = 0;

	jb_handle *chunk = jb_known_handle(in->vm, JB_METHOD_BULK_NEXT, in->writer, NULL);
	bool read = chunk && read_chunk(in, chunk);
	jb_handle_release(in->vm, chunk);
	return read;
}

static zend_always_inline bool reach_tag(decoder *in)
{
	return EXPECTED(*in->next != JB_BULK_MORE) || fetch_chunk(in);
}

/* Steps over an END. Returns false at one, and after a failure. */
static zend_always_inline bool has_element(decoder *in)
{
	if (UNEXPECTED(!reach_tag(in))) {
		return false;
	}
	bool ends = *in->next == JB_BULK_END;
	in->next += ends;
	return !ends;
}

static bool read_object(decoder *in, uint32_t depth, zval *result)
{
	const jb_mirror *type = jb_known_mirror(in->vm, JB_KNOWN_OBJECT_ARRAY);
	jb_value object;

	if (type && !in->objects) {
		in->objects = jb_known_handle(in->vm, JB_METHOD_BULK_OBJECTS, in->writer, NULL);
	}
	return in->objects && JB_ASK(in->vm, get_element, type->id, in->objects, in->next_object++, JB_WANT_VALUE, &object)
		&& jb_copy_result(in->vm, &object, (jb_copying){in->style, depth}, result);
}

static bool read_container(decoder *in, jb_bulk_tag tag, uint32_t depth, zval *result);

static zend_always_inline bool read_value(decoder *in, uint32_t depth, zval *result)
{
	if (UNEXPECTED(!reach_tag(in))) {
		return false;
	}
	jb_bulk_tag tag = *in->next++;
	size_t length;

	switch (tag) {
		case JB_BULK_NULL:
			ZVAL_NULL(result);
			return true;
		case JB_BULK_FALSE:
		case JB_BULK_TRUE:
			ZVAL_BOOL(result, tag == JB_BULK_TRUE);
			return true;
		case JB_BULK_INT:
			ZVAL_LONG(result, (jint) take(in, 2));
			return true;
		case JB_BULK_LONG:
			ZVAL_LONG(result, (jlong) take(in, 4));
			return true;
		case JB_BULK_DOUBLE:
			ZVAL_DOUBLE(result, (jvalue){.j = (jlong) take(in, 4)}.d);
			return true;
		case JB_BULK_STRING:
			length = take(in, 2);
			ZVAL_STR(result, jb_units_to_php(in->next, length));
			in->next += length;
			return true;
		case JB_BULK_BYTES:
			length = take(in, 2);
			ZVAL_STRINGL_FAST(result, (const char *) in->next, length);
			in->next += (length + 1) / 2;
			return true;
		case JB_BULK_PIECES:
			Z_LVAL_P(result) = (jlong) take(in, 4);
			Z_TYPE_INFO_P(result) = IS_PTR;
			return true;
		case JB_BULK_OBJECT:
			return read_object(in, depth, result);
		default:
			return read_container(in, tag, depth, result);
	}
}

static void read_list(decoder *in, uint32_t depth, HashTable *list)
{
	zval element;

	while (has_element(in) && read_value(in, depth, &element)) {
		zend_hash_next_index_insert_new(list, &element);
	}
}

/* Adds a null under a key that is an int or a string, and returns its place; NULL if the key is taken. */
static zval *add_key(HashTable *map, const zval *key)
{
	zend_ulong index = Z_LVAL_P(key);

	if (Z_TYPE_P(key) == IS_STRING && !ZEND_HANDLE_NUMERIC_STR(Z_STRVAL_P(key), Z_STRLEN_P(key), index)) {
		return zend_hash_add_empty_element(map, Z_STR_P(key));
	}
	return zend_hash_index_add_empty_element(map, index);
}

static void read_map(decoder *in, uint32_t depth, HashTable *map)
{
	zval key;

	while (!EG(exception) && has_element(in) && read_value(in, depth, &key)) {
		zval *place = add_key(map, &key);
		if (place) {
			read_value(in, depth, place);
		} else {
			convert_to_string(&key);
			jb_throw(JB_ERROR_VALUE, "Two keys of the map are both \"%s\" in PHP; read it with foreach", Z_STRVAL(key));
		}
		zval_ptr_dtor(&key);
	}
}

/* Notes each column's place in a row. Labels that Java tells apart may still be one in UTF-8. */
static bool read_labels(decoder *in, uint32_t column_count, HashTable *blank_row, uint32_t *places)
{
	zval label;

	zend_hash_real_init_mixed(blank_row);
	for (uint32_t i = 0; i < column_count; i++) {
		if (!read_value(in, 0, &label)) {
			return false;
		}
		add_key(blank_row, &label);
		places[i] = (uint32_t) ((Bucket *) zend_symtable_find(blank_row, Z_STR(label)) - blank_row->arData);
		zval_ptr_dtor(&label);
	}
	return true;
}

static bool read_row(decoder *in, uint32_t depth, uint32_t column_count, const uint32_t *places, HashTable *row)
{
	for (uint32_t i = 0; i < column_count; i++) {
		zval *cell = &row->arData[places[i]].val;
		zval_ptr_dtor_nogc(cell);
		ZVAL_NULL(cell);
		if (!read_value(in, depth, cell)) {
			return false;
		}
	}
	return true;
}

static void read_table(decoder *in, uint32_t depth, uint32_t column_count, HashTable *rows)
{
	HashTable *blank_row = zend_new_array(column_count);
	uint32_t *places = safe_emalloc(column_count, sizeof(*places), 0);
	bool reading = read_labels(in, column_count, blank_row, places);
	zval row;

	while (reading && has_element(in)) {
		HashTable *cells = zend_array_dup(blank_row);
		reading = read_row(in, depth + 1, column_count, places, cells);
		jb_copy_set_keyed(&row, cells, in->style);
		zend_hash_next_index_insert_new(rows, &row);
	}
	efree(places);
	zend_array_destroy(blank_row);
}

static bool read_container(decoder *in, jb_bulk_tag tag, uint32_t depth, zval *result)
{
	uint32_t size = (uint32_t) take(in, 2);

	if (!jb_check_nesting(depth)) {
		return false;
	}
	uint32_t room = tag == JB_BULK_TABLE ? 0 : MIN(size, LARGEST_HINT);
	jb_memory_limit_check(room * sizeof(zval));
	HashTable *array = zend_new_array(room);
	if (tag == JB_BULK_LIST) {
		read_list(in, depth + 1, array);
	} else if (tag == JB_BULK_MAP) {
		read_map(in, depth + 1, array);
	} else {
		read_table(in, depth + 1, size, array);
	}
	if (UNEXPECTED(EG(exception))) {
		zend_array_destroy(array);
		return false;
	}
	if (tag == JB_BULK_MAP) {
		jb_copy_set_keyed(result, array, in->style);
	} else {
		ZVAL_ARR(result, array);
	}
	return true;
}

static jb_known_method writer_for(const jb_mirror *type, jb_copy_style style)
{
	if (jb_mirror_has(type, JB_TRAIT_RESULT_SET)) {
		return JB_METHOD_NEW_ROW_WRITER;
	}
	return style == JB_COPY_DATA ? JB_METHOD_NEW_BULK_WRITER : JB_METHOD_NEW_PLAIN_WRITER;
}

static void finish(decoder *in)
{
	jb_handle_release(in->vm, in->objects);
	if (in->chunk) {
		efree(in->chunk);
	}
}

bool jb_bulk_copy(const jb_mirror *type, jb_handle *object, jb_copying copying, zval *result)
{
	jb_vm *vm = type->vm;
	const jb_value source = jb_object_value(object);
	decoder in = {.vm = vm, .style = copying.style};

	ZVAL_NULL(result);
	in.writer = jb_known_handle(vm, writer_for(type, copying.style), NULL, &source);
	bool copied = in.writer && fetch_chunk(&in) && read_value(&in, copying.depth, result);
	finish(&in);
	jb_handle_release(vm, in.writer);
	return copied;
}

bool jb_bulk_read_chunk(jb_vm *vm, jb_handle *writer, jb_handle *chunk, zval *result)
{
	decoder in = {.vm = vm, .style = JB_COPY_DATA, .writer = writer};

	ZVAL_NULL(result);
	bool is_read = read_chunk(&in, chunk) && read_value(&in, 0, result);
	finish(&in);
	return is_read;
}
