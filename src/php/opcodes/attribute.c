#include "php/opcodes/attribute.h"

#include "php/record.h"

static jb_shape attribute_shape, argument_shape;

static void make_shapes(void)
{
	JB_SHAPE_INIT(&attribute_shape, "name", "arguments");
	JB_SHAPE_INIT(&argument_shape, "name", "value");
}

static void describe_argument(zval *row, const zend_attribute_arg *argument, jb_operand_pool *operands)
{
	Bucket *fields = jb_record_new(row, &argument_shape);

	if (argument->name) {
		jb_copy_string(&operands->constants, &fields[0].val, argument->name);
	}
	jb_operand_constant(operands, &fields[1].val, &argument->value);
}

void jb_append_attribute(zval *list, const zend_attribute *attribute, jb_operand_pool *operands)
{
	static zend_atomic_bool made;

	jb_make_once(&made, make_shapes);

	Bucket *fields = jb_record_new(jb_list_append(list), &attribute_shape);
	zval *rows = jb_list_new(&fields[1].val, attribute->argc);

	jb_copy_string(&operands->constants, &fields[0].val, attribute->name);
	for (uint32_t i = 0; i < attribute->argc; i++) {
		describe_argument(&rows[i], attribute->args + i, operands);
	}
}

void jb_list_function_attributes(zval *list, const zend_op_array *op_array, jb_operand_pool *operands)
{
	const zend_attribute *attribute;

	ZVAL_EMPTY_ARRAY(list);
	if (!op_array->attributes) {
		return;
	}
	ZEND_HASH_FOREACH_PTR(op_array->attributes, attribute) {
		if (attribute->offset == 0) {
			jb_append_attribute(list, attribute, operands);
		}
	}
	ZEND_HASH_FOREACH_END();
}
