#include "bridge/objects/comparisons.h"

#include "bridge/calls/calls.h"
#include "bridge/classes/known.h"
#include "bridge/convert/arrays.h"
#include "bridge/copies/dates.h"
#include "bridge/dumps/dumps.h"
#include "bridge/dumps/order.h"
#include "bridge/engine/askers.h"
#include "bridge/objects/numbers.h"
#include "bridge/threads/strands.h"
#include "bridge/wrappers/equality.h"

/* What Order.of() answers where compareTo() throws a ClassCastException. */
#define UNRELATED 2

typedef enum {
	QUESTION_EQUALITY,
	QUESTION_ORDER,
	QUESTION_GROUPING, /* any order that puts equal values side by side */
} question;

static question question_asked(void)
{
	if (!jb_asking_function()) {
		uint8_t opcode = jb_asking_opcode();
		bool orders = opcode == ZEND_IS_SMALLER || opcode == ZEND_IS_SMALLER_OR_EQUAL || opcode == ZEND_SPACESHIP;
		return orders ? QUESTION_ORDER : QUESTION_EQUALITY;
	}
	if (jb_asking_function_is("in_array") || jb_asking_function_is("array_search")
		|| jb_asking_function_is("array_keys")) {
		return QUESTION_EQUALITY;
	}
	return jb_asking_function_is("array_unique") ? QUESTION_GROUPING : QUESTION_ORDER;
}

static const char *type_name(const zval *value)
{
	const jb_wrapper *wrapper = jb_wrapper_in(value);

	if (wrapper && !jb_wrapper_is_class(wrapper)) {
		return wrapper->view->mirror->display_name;
	}
	return Z_TYPE_P(value) == IS_OBJECT ? ZSTR_VAL(Z_OBJCE_P(value)->name) : zend_zval_type_name(value);
}

static int refuse_order(const zval *left, const zval *right, const char *reason)
{
	if (!EG(exception)) {
		jb_throw(JB_ERROR_TYPE, "Cannot order %s and %s: %s", type_name(left), type_name(right), reason);
	}
	return ZEND_UNCOMPARABLE;
}

static int order_by_helper(zval *left, zval *right)
{
	const jb_wrapper *receiver = jb_wrapper_in(left);
	jb_vm *vm = receiver->view->vm;
	const jb_value arguments[] = {jb_wrapper_value(receiver), jb_wrapper_value(jb_wrapper_in(right))};
	jb_value order;

	if (!jb_known_call(vm, JB_METHOD_ORDER, NULL, arguments, JB_WANT_VALUE, &order) || order.primitive.i == UNRELATED) {
		return refuse_order(left, right, "compareTo() does not take the other's class");
	}
	return order.primitive.i;
}

/* For a declared class, which has no bridge method that takes an Object. */
static int order_by_name(const zval *left, zval *right)
{
	const jb_wrapper *wrapper = jb_wrapper_in(left);
	jb_method_cache cache = {.name = zend_string_init(ZEND_STRL("compareTo"), false)};
	zval result;

	ZVAL_NULL(&result);
	jb_call(&cache, wrapper->view, wrapper->handle, right, 1, &result);
	zend_long order = Z_TYPE(result) == IS_LONG ? Z_LVAL(result) : 0;
	zval_ptr_dtor(&result);
	zend_string_release(cache.name);
	return EG(exception) ? ZEND_UNCOMPARABLE : ZEND_NORMALIZE_BOOL(order);
}

static bool is_sorting(void)
{
	return jb_asking_function_is("sort") || jb_asking_function_is("rsort") || jb_asking_function_is("asort")
		|| jb_asking_function_is("arsort");
}

/* As PHP sorts its own objects by their properties, which PHPUnit relies on to compare lists in any order. */
static int order_by_dumps(jb_wrapper *left, jb_wrapper *right)
{
	HashTable *first = jb_dump(left, true);
	HashTable *second = jb_dump(right, true);
	int order = jb_dump_order_compare(first, second);

	zend_array_release(first);
	zend_array_release(second);
	return ZEND_NORMALIZE_BOOL(order);
}

static int order_wrappers(zval *left, zval *right)
{
	jb_wrapper *first = jb_wrapper_in(left);
	jb_wrapper *second = jb_wrapper_in(right);
	jb_vm *vm = first->view->vm;
	bool is_comparable = jb_wrapper_has(first, JB_TRAIT_COMPARABLE);

	if (vm != second->view->vm) {
		return refuse_order(left, right, "they belong to different runtimes");
	}
	if (jb_wrapper_has(first, JB_TRAIT_NUMBER) && jb_wrapper_has(second, JB_TRAIT_NUMBER)
		&& (!is_comparable || first->view->mirror != second->view->mirror || jb_wrapper_is_scalar(first))) {
		return jb_numbers_compare(vm, left, right);
	}
	if (is_comparable && jb_wrapper_has(second, JB_TRAIT_COMPARABLE)) {
		bool has_bridge = jb_mirror_has_code(first->view->mirror) || jb_wrapper_has(first, JB_TRAIT_ENUM);
		return has_bridge ? order_by_helper(left, right) : order_by_name(left, right);
	}
	if (!is_comparable && !jb_wrapper_has(second, JB_TRAIT_COMPARABLE) && is_sorting()) {
		return order_by_dumps(first, second);
	}
	return jb_are_equal(first, second) ? 0 : refuse_order(left, right, "both must be Comparable");
}

static int group_wrappers(jb_wrapper *left, jb_wrapper *right)
{
	jb_mark marks[2];

	if (left->view->vm != right->view->vm) {
		return left->view->vm->kind < right->view->vm->kind ? -1 : 1;
	}
	if (jb_are_equal(left, right)) {
		return 0;
	}
	if (EG(exception) || !jb_mark_of(left, &marks[0]) || !jb_mark_of(right, &marks[1])) {
		return ZEND_UNCOMPARABLE;
	}
	if (marks[0].hash != marks[1].hash) {
		return marks[0].hash < marks[1].hash ? -1 : 1;
	}
	if (marks[0].variant != marks[1].variant) {
		return marks[0].variant < marks[1].variant ? -1 : 1;
	}
	/* Only a runtime with helpers has variants. */
	return order_by_dumps(left, right) < 0 ? -1 : 1;
}

static int compare_wrappers(zval *left, zval *right, question asked)
{
	switch (asked) {
		case QUESTION_ORDER:
			return order_wrappers(left, right);
		case QUESTION_GROUPING:
			return group_wrappers(jb_wrapper_in(left), jb_wrapper_in(right));
		default:
			return jb_are_equal(jb_wrapper_in(left), jb_wrapper_in(right)) ? 0 : ZEND_UNCOMPARABLE;
	}
}

/* Whether its string is all there is to it. */
static bool is_text(const jb_wrapper *wrapper)
{
	return jb_wrapper_is_scalar(wrapper) || jb_wrapper_has(wrapper, JB_TRAIT_TEXT)
		|| (!jb_wrapper_is_class(wrapper) && jb_array_holds_bytes(wrapper->view->mirror));
}

static int compare_with_php_value(zval *left, zval *right, question asked)
{
	bool wrapper_is_left = jb_wrapper_in(left) != NULL;
	const jb_wrapper *wrapper = jb_wrapper_in(wrapper_is_left ? left : right);
	const zval *value = wrapper_is_left ? right : left;
	bool is_string = Z_TYPE_P(value) == IS_STRING;

	if (Z_TYPE_P(value) <= IS_TRUE || (is_string && is_text(wrapper))) {
		return zend_std_compare_objects(left, right);
	}
	if (jb_wrapper_has(wrapper, JB_TRAIT_NUMBER) && jb_is_numeric(value)) {
		return jb_numbers_compare(wrapper->view->vm, left, right);
	}
	if (jb_wrapper_has(wrapper, JB_TRAIT_DATE) && jb_is_php_date(value)) {
		return jb_dates_compare(left, right);
	}
	if (asked == QUESTION_ORDER) {
		return refuse_order(left, right, "convert one to the other's type");
	}
	if (is_string) {
		return zend_std_compare_objects(left, right);
	}
	return wrapper_is_left ? 1 : -1;
}

static bool attach(const zval *value)
{
	const jb_wrapper *wrapper = jb_wrapper_in(value);

	return !wrapper || jb_vm_attach(wrapper->view->vm);
}

static int compare_held(zval *left, zval *right)
{
	jb_activity *activity = jb_strand_activity();

	activity->comparisons++;
	int order = jb_wrapper_in(left) && jb_wrapper_in(right) ? compare_wrappers(left, right, question_asked())
															: compare_with_php_value(left, right, question_asked());
	activity->comparisons--;
	return order;
}

bool jb_comparison_asks_for_order(void)
{
	return question_asked() == QUESTION_ORDER;
}

int jb_compare(zval *left, zval *right)
{
	zval held[2];

	/* A sort goes on comparing after an exception. */
	if (EG(exception)) {
		return ZEND_UNCOMPARABLE;
	}
	ZVAL_COPY(&held[0], left);
	ZVAL_COPY(&held[1], right);
	int order = attach(&held[0]) && attach(&held[1]) ? compare_held(&held[0], &held[1]) : ZEND_UNCOMPARABLE;
	zval_ptr_dtor(&held[0]);
	zval_ptr_dtor(&held[1]);
	return order;
}

static zend_object_compare_t compare_php_dates;

static int compare_with_date(zval *left, zval *right)
{
	return jb_wrapper_in(left) || jb_wrapper_in(right) ? jb_compare(left, right) : compare_php_dates(left, right);
}

void jb_comparisons_startup(void)
{
	zend_object_handlers *handlers = jb_php_date_handlers();

	if (handlers->compare != compare_with_date) {
		compare_php_dates = handlers->compare;
		handlers->compare = compare_with_date;
	}
}
