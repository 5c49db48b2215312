#include "php/opcodes/signature.h"

#include "php/engine.h"
#include "php/opcodes/attribute.h"
#include "php/record.h"

enum {
	PARAMETER_NAME,
	PARAMETER_TYPE,
	PARAMETER_FLAGS,
	PARAMETER_DEFAULT,
	PARAMETER_ATTRIBUTES
};

/* A list of these ends with a bit of 0. */
typedef struct {
	uint32_t bit;
	const char *text;
	zend_string *word;
} flag;

/* clang-format off */
static flag function_flags[] = {
	{ZEND_ACC_FINAL, "final", NULL},
	{ZEND_ACC_PUBLIC, "public", NULL},
	{ZEND_ACC_PROTECTED, "protected", NULL},
	{ZEND_ACC_PRIVATE, "private", NULL},
	{ZEND_ACC_STATIC, "static", NULL},
	{ZEND_ACC_RETURN_REFERENCE, "ref", NULL},
	{ZEND_ACC_GENERATOR, "generator", NULL},
	{ZEND_ACC_STRICT_TYPES, "strict_types", NULL},
	{0},
};

static flag parameter_flags[] = {
	{ZEND_SEND_BY_REF << _ZEND_SEND_MODE_SHIFT, "ref", NULL},
	{_ZEND_IS_VARIADIC_BIT, "variadic", NULL},
	{_ZEND_IS_PROMOTED_BIT, "promoted", NULL},
	{0},
};

static flag property_flags[] = {
	JB_SINCE_8_5({ZEND_ACC_FINAL, "final", NULL},)
	{ZEND_ACC_PUBLIC, "public", NULL},
	{ZEND_ACC_PROTECTED, "protected", NULL},
	{ZEND_ACC_PRIVATE, "private", NULL},
	JB_SINCE_8_4({ZEND_ACC_PROTECTED_SET, "protected(set)", NULL},)
	JB_SINCE_8_4({ZEND_ACC_PRIVATE_SET, "private(set)", NULL},)
	{ZEND_ACC_READONLY, "readonly", NULL},
	{0},
};
/* clang-format on */

static zend_atomic_bool made;
static jb_shape parameter_shape;

static void make_flag_words(flag *flags)
{
	for (; flags->bit; flags++) {
		flags->word = jb_word(flags->text);
	}
}

static void make_words(void)
{
	make_flag_words(function_flags);
	make_flag_words(parameter_flags);
	make_flag_words(property_flags);
	JB_SHAPE_INIT(&parameter_shape, "name", "type", "flags", "default", "attributes");
}

static void append_flags(zval *list, const flag *flags, uint32_t bits)
{
	for (; flags->bit; flags++) {
		if (bits & flags->bit) {
			jb_list_append_word(list, flags->word);
		}
	}
}

void jb_list_function_flags(zval *list, const zend_op_array *op_array)
{
	uint32_t bits = op_array->fn_flags;

	/* The engine flags whatever a Closure object holds as public, if it has a class. */
	if (!jb_is_method(op_array) || (bits & (ZEND_ACC_PROTECTED | ZEND_ACC_PRIVATE))) {
		bits &= ~(uint32_t) ZEND_ACC_PUBLIC;
	}
	jb_make_once(&made, make_words);
	ZVAL_EMPTY_ARRAY(list);
	append_flags(list, function_flags, bits);
}

/* The engine may hand back the op array's own string, which a result must not point to. */
static void set_declared_type(zval *field, zend_type type)
{
	if (ZEND_TYPE_IS_SET(type)) {
		zend_string *name = zend_type_to_string(type);

		ZVAL_STRINGL(field, ZSTR_VAL(name), ZSTR_LEN(name));
		zend_string_release(name);
	}
}

void jb_declared_return_type(zval *type, const zend_op_array *op_array)
{
	ZVAL_NULL(type);
	if (op_array->fn_flags & ZEND_ACC_HAS_RETURN_TYPE) {
		set_declared_type(type, op_array->arg_info[-1].type);
	}
}

static void list_parameter_flags(zval *list, const zend_op_array *op_array, const zend_arg_info *parameter)
{
	ZVAL_EMPTY_ARRAY(list);
	append_flags(list, parameter_flags, ZEND_TYPE_FULL_MASK(parameter->type));
	if (ZEND_ARG_IS_PROMOTED(parameter) && op_array->scope) {
		const zend_property_info *property = zend_hash_find_ptr(&op_array->scope->properties_info, parameter->name);

		append_flags(list, property_flags, property ? property->flags : 0);
	}
}

static zval *parameter_field(zval *rows, uint32_t number, size_t field)
{
	return &Z_ARR(rows[number - 1])->arData[field].val;
}

/* A default is an operand of the instruction that receives the argument. */
static void add_defaults(zval *rows, const zend_op_array *op_array, jb_operand_pool *operands)
{
	uint32_t missing = op_array->num_args - op_array->required_num_args;

	for (const zend_op *opline = op_array->opcodes; missing && opline < op_array->opcodes + op_array->last; opline++) {
		if (opline->opcode == ZEND_RECV_INIT) {
			zval *field = parameter_field(rows, opline->op1.num, PARAMETER_DEFAULT);

			jb_operand_constant(operands, field, RT_CONSTANT(opline, opline->op2));
			missing--;
		}
	}
}

static void add_attributes(zval *rows, HashTable *attributes, jb_operand_pool *operands)
{
	const zend_attribute *attribute;

	ZEND_HASH_FOREACH_PTR(attributes, attribute) {
		if (attribute->offset > 0) {
			jb_append_attribute(parameter_field(rows, attribute->offset, PARAMETER_ATTRIBUTES), attribute, operands);
		}
	}
	ZEND_HASH_FOREACH_END();
}

void jb_list_parameters(zval *list, const zend_op_array *op_array, jb_operand_pool *operands)
{
	uint32_t count = op_array->num_args + ((op_array->fn_flags & ZEND_ACC_VARIADIC) != 0);
	zval *rows = jb_list_new(list, count);

	jb_make_once(&made, make_words);
	for (uint32_t i = 0; i < count; i++) {
		const zend_arg_info *parameter = &op_array->arg_info[i];
		Bucket *fields = jb_record_new(&rows[i], &parameter_shape);

		jb_copy_string(&operands->constants, &fields[PARAMETER_NAME].val, parameter->name);
		set_declared_type(&fields[PARAMETER_TYPE].val, parameter->type);
		list_parameter_flags(&fields[PARAMETER_FLAGS].val, op_array, parameter);
		ZVAL_EMPTY_ARRAY(&fields[PARAMETER_ATTRIBUTES].val);
	}
	add_defaults(rows, op_array, operands);
	if (op_array->attributes) {
		add_attributes(rows, op_array->attributes, operands);
	}
}
