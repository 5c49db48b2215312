/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: a68727b3323e167fc31b12d310e2b0906ab137fa */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_JniBridge_Syntax_Tree___construct, 0, 0, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_JniBridge_Syntax_Tree___get, 0, 1, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, name, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_JniBridge_Syntax_Tree_find, 0, 0, IS_ARRAY, 0)
	ZEND_ARG_VARIADIC_TYPE_INFO(0, kinds, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_JniBridge_Syntax_Tree_at, 0, 1, JniBridge\\Syntax\\\116ode, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_JniBridge_Syntax_Tree_rewrite, 0, 1, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, edits, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_JniBridge_Syntax_Node___construct arginfo_class_JniBridge_Syntax_Tree___construct

#define arginfo_class_JniBridge_Syntax_Node___get arginfo_class_JniBridge_Syntax_Tree___get

#define arginfo_class_JniBridge_Syntax_Node_find arginfo_class_JniBridge_Syntax_Tree_find


ZEND_METHOD(JniBridge_Syntax_Tree, __construct);
ZEND_METHOD(JniBridge_Syntax_Tree, __get);
ZEND_METHOD(JniBridge_Syntax_Tree, find);
ZEND_METHOD(JniBridge_Syntax_Tree, at);
ZEND_METHOD(JniBridge_Syntax_Tree, rewrite);


static const zend_function_entry class_JniBridge_Syntax_Tree_methods[] = {
	ZEND_ME(JniBridge_Syntax_Tree, __construct, arginfo_class_JniBridge_Syntax_Tree___construct, ZEND_ACC_PRIVATE)
	ZEND_ME(JniBridge_Syntax_Tree, __get, arginfo_class_JniBridge_Syntax_Tree___get, ZEND_ACC_PUBLIC)
	ZEND_ME(JniBridge_Syntax_Tree, find, arginfo_class_JniBridge_Syntax_Tree_find, ZEND_ACC_PUBLIC)
	ZEND_ME(JniBridge_Syntax_Tree, at, arginfo_class_JniBridge_Syntax_Tree_at, ZEND_ACC_PUBLIC)
	ZEND_ME(JniBridge_Syntax_Tree, rewrite, arginfo_class_JniBridge_Syntax_Tree_rewrite, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};


static const zend_function_entry class_JniBridge_Syntax_Node_methods[] = {
	ZEND_MALIAS(JniBridge_Syntax_Tree, __construct, __construct, arginfo_class_JniBridge_Syntax_Node___construct, ZEND_ACC_PRIVATE)
	ZEND_MALIAS(JniBridge_Syntax_Tree, __get, __get, arginfo_class_JniBridge_Syntax_Node___get, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(JniBridge_Syntax_Tree, find, find, arginfo_class_JniBridge_Syntax_Node_find, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_JniBridge_Syntax_Tree(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "JniBridge\\Syntax", "Tree", class_JniBridge_Syntax_Tree_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	return class_entry;
}

static zend_class_entry *register_class_JniBridge_Syntax_Node(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "JniBridge\\Syntax", "Node", class_JniBridge_Syntax_Node_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	return class_entry;
}
