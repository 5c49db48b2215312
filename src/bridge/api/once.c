#include "bridge/api/once.h"

#include "bridge/callbacks/object_proxies.h"
#include "bridge/classes/known.h"
#include "bridge/convert/fit.h"
#include "bridge/engine/unwinding.h"
#include "bridge/generics/type_text.h"
#include "bridge/generics/typed_views.h"

/* Once.java has the same numbers. */
typedef enum {
	CLAIM_LOOK_AGAIN,
	CLAIM_GRANTED,
	CLAIM_HELD_BY_THIS_THREAD,
	CLAIM_DEADLOCK,
} claim_outcome;

/* One call's right to make a key's object. */
typedef struct {
	jb_vm *vm;
	zend_string *key;
	jb_handle *claimant;
} claim;

/* The objects that this request has had, by key; or NULL. */
ZEND_TLS HashTable *seen;
ZEND_TLS uint32_t losses; /* the connection's, when they were had */

/* The Once that stands for this request, or NULL. */
ZEND_TLS jb_handle *claimant;
ZEND_TLS jb_bequest claimant_bequest;
ZEND_TLS bool claimant_dates_from_fatal_error;

/* Its close(). That is found in advance, since nothing may be thrown once the request has ended. */
ZEND_TLS jb_target *close_method;

/* Returns false, throwing nothing, if there is no object yet. */
static bool find(jb_vm *vm, zend_string *key, zval *result)
{
	const jb_value argument = JB_BYTES_VALUE(key);
	jb_value object;
	jb_value type;

	if (!jb_known_call(vm, JB_METHOD_ONCE_FIND, NULL, &argument, JB_WANT_OBJECT, &object)
		|| object.kind == JB_VALUE_NULL || !jb_wrap_value(vm, &object, result)
		|| !jb_known_call(vm, JB_METHOD_ONCE_TYPE, NULL, &argument, JB_WANT_VALUE, &type)) {
		return false;
	}
	jb_view_declare(jb_generic_from_text(vm, type.text), result);
	zend_string_release(type.text);
	return true;
}

static void close_claimant(jb_vm *vm)
{
	jb_handle *closing = claimant;
	jb_value nothing;

	claimant = NULL;
	if (jb_revoke(vm, claimant_bequest) && !JB_TRY_CALL(vm, close_method, closing, NULL, JB_WANT_NOTHING, &nothing)) {
		jb_discard_failure(vm);
	}
	jb_handle_release(vm, closing);
}

static jb_handle *new_claimant(jb_vm *vm, jb_bequest *bequest)
{
	jb_mirror *class = jb_known_mirror(vm, JB_KNOWN_ONCE);
	jb_mirror_member *method = class ? jb_members_ask(class, "close", "()V", false) : NULL;
	jb_target *target = method ? jb_member_target(method, JB_CALL_VIRTUAL) : NULL;

	if (!target) {
		return NULL;
	}
	close_method = target;
	jb_handle *made = jb_known_handle(vm, JB_METHOD_NEW_ONCE, NULL, NULL);
	if (made && !jb_bequeath(vm, target, made, NULL, bequest)) {
		jb_handle_release(vm, made);
		return NULL;
	}
	return made;
}

/* The caller releases the handle. */
static jb_handle *get_claimant(jb_vm *vm)
{
	/* No closure that was running at a fatal error will return, and a shutdown function may want its key. */
	bool is_cut_off = CG(unclean_shutdown) && !claimant_dates_from_fatal_error;
	jb_bequest bequest = {0};

	if (claimant && (is_cut_off || claimant_bequest.losses != vm->connection.losses)) {
		close_claimant(vm);
	}
	jb_handle *made = claimant ? NULL : new_claimant(vm, &bequest);

	/* Another thread may have made one during that call. */
	if (claimant) {
		jb_handle_release(vm, made);
	} else {
		claimant = made;
		claimant_bequest = bequest;
		claimant_dates_from_fatal_error = CG(unclean_shutdown);
	}
	return claimant && !EG(exception) ? jb_handle_retain(claimant) : NULL;
}

/* Whether a call for the same key is among the running one's callers, which a suspended Fiber's is not. */
static bool is_nested(const zend_string *key)
{
	const zend_execute_data *own = EG(current_execute_data);

	for (zend_execute_data *frame = own->prev_execute_data; frame; frame = frame->prev_execute_data) {
		if (frame->func && frame->func->type == ZEND_INTERNAL_FUNCTION
			&& frame->func->internal_function.handler == own->func->internal_function.handler
			&& zend_string_equals(Z_STR_P(ZEND_CALL_ARG(frame, 1)), key)) {
			return true;
		}
	}
	return false;
}

static ZEND_COLD void refuse_claim(claim_outcome outcome, const zend_string *key)
{
	const char *reason =
		"it is being made in a Fiber that is suspended, and waiting here would keep that from resuming";

	if (outcome == CLAIM_DEADLOCK) {
		reason = "the thread that is making it waits for an object that this one is making";
	} else if (is_nested(key)) {
		reason = "its own $make has asked for it";
	}
	zend_throw_error(NULL, "jnibridge_jvm_once() cannot give \"%s\": %s", ZSTR_VAL(key), reason);
}

/* Returns false, throwing nothing, if another caller has made the object meanwhile. */
static bool stake(const claim *wanted)
{
	const jb_value argument = JB_BYTES_VALUE(wanted->key);
	jb_value answer;

	if (!jb_known_call(wanted->vm, JB_METHOD_ONCE_CLAIM, wanted->claimant, &argument, JB_WANT_VALUE, &answer)) {
		return false;
	}
	claim_outcome outcome = answer.primitive.i;
	if (outcome != CLAIM_GRANTED && outcome != CLAIM_LOOK_AGAIN) {
		refuse_claim(outcome, wanted->key);
	}
	return outcome == CLAIM_GRANTED;
}

/* Takes no object after a failure. Returns false, throwing nothing, if the claim has lapsed. */
static bool settle(const claim *held, jb_handle *object, zend_string *type)
{
	const jb_value arguments[] = {JB_BYTES_VALUE(held->key), jb_object_value(object), JB_TEXT_VALUE(type)};
	jb_value is_stored;

	return jb_known_call(held->vm, JB_METHOD_ONCE_SETTLE, held->claimant, arguments, JB_WANT_VALUE, &is_stored)
		&& is_stored.primitive.z;
}

static bool store(const claim *held, const jb_wrapper *made)
{
	zend_string *type = jb_generic_to_text(jb_view_declared_type(made->view));
	bool is_stored = !EG(exception) && settle(held, made->handle, type);

	zend_string_release(type);
	return is_stored;
}

static void give_up(void *held)
{
	settle(held, NULL, ZSTR_EMPTY_ALLOC());
}

static bool is_written_in_php(const jb_vm *vm, const zval *value)
{
	const jb_wrapper *wrapper = jb_wrapper_in(value);

	if (wrapper) {
		return wrapper->view->vm == vm && !jb_wrapper_is_class(wrapper)
			&& (wrapper->view->mirror->flags & JB_CLASS_FROM_PHP);
	}
	return Z_TYPE_P(value) == IS_OBJECT && jb_runtime_implemented_by(Z_OBJCE_P(value)) == vm;
}

/* The wrapper of a result that can outlive the request. */
static const jb_wrapper *require_lasting(const jb_vm *vm, zval *value)
{
	const jb_wrapper *wrapper = jb_wrapper_in(value);

	if (is_written_in_php(vm, value)) {
		zend_argument_type_error(
			2, "must not return an object that is written in PHP, whose code ends with the request");
		return NULL;
	}
	if (wrapper && wrapper->view->vm == vm && !jb_wrapper_is_class(wrapper)) {
		return wrapper;
	}
	zend_string *given = jb_describe_given(value, vm);
	zend_argument_type_error(
		2, "must return an object of %s, %s returned", vm->connection.runtime->title, ZSTR_VAL(given));
	zend_string_release(given);
	return NULL;
}

/* Returns false, throwing nothing, if the claim has lapsed. */
static bool fulfil(claim *held, zval *make, zval *result)
{
	zval made;

	call_user_function(NULL, NULL, make, &made, 0, NULL);
	if (Z_ISREF(made)) {
		zend_unwrap_reference(&made);
	}
	const jb_wrapper *wrapper = EG(exception) ? NULL : require_lasting(held->vm, &made);
	bool is_stored = wrapper && store(held, wrapper);

	if (EG(exception)) {
		jb_run_beside_exception(give_up, held);
	}
	if (is_stored) {
		ZVAL_COPY(result, &made);
	}
	zval_ptr_dtor(&made);
	return is_stored;
}

/* Returns false, throwing nothing, if the object is to be looked for again. */
static bool make_if_first(jb_vm *vm, zend_string *key, zval *make, zval *result)
{
	claim wanted = {vm, key, get_claimant(vm)};
	bool is_made = wanted.claimant && stake(&wanted) && fulfil(&wanted, make, result);

	jb_handle_release(vm, wanted.claimant);
	return is_made;
}

static void remember(const jb_vm *vm, zend_string *key, zval *object)
{
	/* It may be too late to free the table. */
	if (EG(flags) & EG_FLAGS_IN_SHUTDOWN) {
		return;
	}
	if (!seen) {
		seen = zend_new_array(0);
		losses = vm->connection.losses;
	}
	zval *kept = zend_hash_lookup(seen, key);

	/* Of threads that have fetched it side by side, each gets the first one's wrapper. */
	if (Z_TYPE_P(kept) == IS_NULL) {
		ZVAL_COPY(kept, object);
	} else {
		zval_ptr_dtor(object);
		ZVAL_COPY(object, kept);
	}
}

void jb_once(zend_string *key, zval *make, zval *result)
{
	if (UNEXPECTED(seen && losses != jb_vm_at(JB_VM_JVM)->connection.losses)) {
		jb_once_close_request();
	}
	const zval *known = seen ? zend_hash_find(seen, key) : NULL;
	if (known) {
		ZVAL_COPY(result, known);
		return;
	}
	jb_vm *vm = jb_vm_open(JB_VM_JVM);
	while (vm && !EG(exception)) {
		if (find(vm, key, result) || (!EG(exception) && make_if_first(vm, key, make, result))) {
			remember(vm, key, result);
			return;
		}
	}
}

void jb_once_close_request(void)
{
	HashTable *released = seen;

	seen = NULL;
	if (released) {
		zend_array_destroy(released);
	}
}

void jb_once_end_request(void)
{
	seen = NULL;
	if (claimant) {
		close_claimant(jb_vm_at(JB_VM_JVM));
	}
}
