#include "host/bytecode/interpreter.h"

#include "host/bytecode/activations.h"
#include "host/bytecode/arithmetic.h"
#include "host/bytecode/calls_out.h"
#include "host/bytecode/finalizers.h"
#include "host/bytecode/linker.h"
#include "host/bytecode/objects.h"
#include "host/bytecode/unwinding.h"
#include "host/env/arrays.h"
#include "host/env/exceptions.h"

#define TO registers[step->to]
#define LEFT registers[step->left]
#define RIGHT registers[step->right]
#define RECEIVER registers[step->site->arguments[0]].object

/*
 * Where the compiler can, each step jumps straight to the next one's code, which takes two fifths off a loop's time.
 * The table for that fills itself: an action goes through the switch until its case has been reached once.
 */
#ifdef __GNUC__
#define START_DISPATCHING \
	static const void *labels[JB_STEP_COUNT]; \
	for (size_t i = labels[0] ? JB_STEP_COUNT : 0; i < JB_STEP_COUNT; i++) { \
		labels[i] = &&through_switch; \
	} \
	DISPATCH
#define SWITCH_LABEL \
	through_switch:
#define STEP(action) \
	action: \
	labels[action] = &&at_##action; \
	at_##action
#define DISPATCH goto *labels[step->action]
#else
#define START_DISPATCHING
#define SWITCH_LABEL
#define STEP(action) action
#define DISPATCH continue
#endif

#define NEXT \
	step++; \
	DISPATCH

/* Whatever may throw or call needs the activation to know its step. */
#define SLOWLY(expression) (activation->step = step, (expression))

#define REQUIRE(condition, failure) \
	if (UNEXPECTED(!(condition))) { \
		SLOWLY(failure); \
		goto failed; \
	}

/* For what throws by itself. */
#define TRY(expression) \
	if (UNEXPECTED(!SLOWLY(expression))) { \
		goto failed; \
	}

#define REQUIRE_ELEMENT(is_suitable) \
	REQUIRE(LEFT.object && (is_suitable) && (uint32_t) RIGHT.i < LEFT.object->length, \
		jb_refuse_element(env, LEFT.object, LEFT.object && (is_suitable), RIGHT.i))

#define ELEMENT(type) ((type *) ((jb_array *) LEFT.object)->elements)[RIGHT.i]
#define OBJECT_ELEMENT ((jb_object_array *) LEFT.object)->elements[RIGHT.i]
#define HOLDS(TYPE) (LEFT.object->class == jb_core.arrays[JB_TYPE_##TYPE])
#define HOLDS_OBJECTS (LEFT.object->class->shape.layout == JB_LAYOUT_OBJECT_ARRAY)

#define FIND_SLOT \
	slot = jb_known_slot(step->site, LEFT.object); \
	if (UNEXPECTED(!slot)) { \
		TRY(slot = jb_find_slot(env, step->site, LEFT.object)) \
	}

#define COMPUTE(OPCODE, member, result) \
	case STEP(JB_OP_##OPCODE): \
		TO.member = (result); \
		NEXT;

#define DIVIDE(OPCODE, member, result) \
	case STEP(JB_OP_##OPCODE): \
		REQUIRE(RIGHT.member != 0, jb_env_throw(env, "java/lang/ArithmeticException", "/ by zero")) \
		TO.j = (result); \
		NEXT;

#define BRANCH(OPCODE, condition) \
	case STEP(JB_OP_##OPCODE): \
		if (condition) { \
			target = step->target; \
			goto jump; \
		} \
		NEXT;

#define LOAD_AND_STORE(LETTER, TYPE, type, read, written) \
	case STEP(JB_OP_##LETTER##ALOAD): \
		REQUIRE_ELEMENT(HOLDS(TYPE)) \
		TO.written = ELEMENT(type); \
		NEXT; \
	case STEP(JB_OP_##LETTER##ASTORE): \
		REQUIRE_ELEMENT(HOLDS(TYPE)) \
		ELEMENT(type) = (type) TO.read; \
		NEXT;

/* One function, so that its few variables stay in the processor's registers. Its labels are what steps share. */
/* NOLINTNEXTLINE(readability-function-size,readability-function-cognitive-complexity) */
jb_hosted_value jb_interpret(jb_env *env, jb_method *method, jb_object *self, const jb_hosted_value *arguments)
{
	jb_activation *const first = jb_activation_begin(env, method, self, arguments);
	jb_activation *activation = first;

	if (UNEXPECTED(!first)) {
		return JB_NOTHING;
	}
	jb_hosted_value *registers = activation->registers;
	jb_step *step = activation->step;
	jb_step *target;
	jb_hosted_value result;
	jb_hosted_value *slot;
	uint32_t action;

	START_DISPATCHING;
	for (;;) {
		SWITCH_LABEL
		action = step->action;
	perform:
		switch (action) {
			JB_ARITHMETIC(COMPUTE)
			JB_DIVISIONS(DIVIDE)
			JB_CONDITIONS(BRANCH)
			JB_NUMBER_ARRAYS(LOAD_AND_STORE)

			case STEP(JB_STEP_LINK):
				action = SLOWLY(jb_link(env, step));
				goto perform;
			case STEP(JB_STEP_FAIL):
				goto failed;

			case STEP(JB_STEP_CONSTANT):
				TO = step->constant;
				NEXT;
			case STEP(JB_STEP_COPY):
				TO = LEFT;
				NEXT;
			case STEP(JB_STEP_TO_BOOLEAN):
				TO.j = LEFT.i & 1;
				NEXT;
			case STEP(JB_OP_IINC):
				LEFT.j = JB_INT(+, step->right);
				NEXT;

			case STEP(JB_OP_ACONST_NULL):
				jb_store(&TO.object, NULL);
				NEXT;
			case STEP(JB_OP_LDC):
				jb_store(&TO.object, jb_retain(step->site->object));
				NEXT;
			case STEP(JB_STEP_COPY_OBJECT):
				jb_store(&TO.object, jb_retain(LEFT.object));
				NEXT;
			case STEP(JB_STEP_MOVE_OBJECT):
				result = LEFT;
				LEFT.object = NULL;
				jb_store(&TO.object, result.object);
				NEXT;

			case STEP(JB_OP_BALOAD):
				REQUIRE_ELEMENT(HOLDS(BYTE) || HOLDS(BOOLEAN))
				TO.primitive = jb_widen(JB_TYPE_BYTE, (jvalue){.b = ELEMENT(jbyte)});
				NEXT;
			case STEP(JB_OP_BASTORE):
				REQUIRE_ELEMENT(HOLDS(BYTE) || HOLDS(BOOLEAN))
				TRY(jb_array_own_elements(env, (jb_array *) LEFT.object))
				ELEMENT(jbyte) = (jbyte) (HOLDS(BYTE) ? TO.i : TO.i & 1);
				NEXT;
			case STEP(JB_OP_AALOAD):
				REQUIRE_ELEMENT(HOLDS_OBJECTS)
				jb_store(&TO.object, jb_retain(OBJECT_ELEMENT));
				NEXT;
			case STEP(JB_OP_AASTORE):
				REQUIRE_ELEMENT(HOLDS_OBJECTS)
				REQUIRE(jb_array_takes(LEFT.object, TO.object), jb_refuse_store(env, TO.object))
				jb_store(&OBJECT_ELEMENT, jb_retain(TO.object));
				NEXT;
			case STEP(JB_OP_ARRAYLENGTH):
				REQUIRE(LEFT.object && LEFT.object->class->component, jb_refuse_element(env, LEFT.object, false, 0))
				TO.j = LEFT.object->length;
				NEXT;

			case STEP(JB_OP_GETSTATIC):
				TO = step->site->field->static_value;
				NEXT;
			case STEP(JB_OP_PUTSTATIC):
				step->site->field->static_value = LEFT;
				NEXT;
			case STEP(JB_STEP_GET_STATIC_OBJECT):
				jb_store(&TO.object, jb_retain(step->site->field->static_value.object));
				NEXT;
			case STEP(JB_STEP_PUT_STATIC_OBJECT):
				jb_store(&step->site->field->static_value.object, jb_retain(LEFT.object));
				NEXT;
			case STEP(JB_OP_GETFIELD):
				FIND_SLOT
				TO = *slot;
				NEXT;
			case STEP(JB_OP_PUTFIELD):
				FIND_SLOT
				slot->j = RIGHT.j;
				NEXT;
			case STEP(JB_STEP_GET_OBJECT_FIELD):
				FIND_SLOT
				jb_store(&TO.object, jb_retain(slot->object));
				NEXT;
			case STEP(JB_STEP_PUT_OBJECT_FIELD):
				FIND_SLOT
				jb_store(&slot->object, jb_retain(RIGHT.object));
				NEXT;

			case STEP(JB_OP_INSTANCEOF):
				TO.j = LEFT.object && jb_site_admits(step->site, LEFT.object);
				NEXT;
			case STEP(JB_OP_CHECKCAST):
				if (LEFT.object && UNEXPECTED(!jb_site_admits(step->site, LEFT.object))) {
					TRY(jb_check_cast(env, step->site, LEFT.object))
				}
				NEXT;
			case STEP(JB_OP_NEW):
			case STEP(JB_OP_ANEWARRAY):
			case STEP(JB_OP_MULTIANEWARRAY):
				TRY(result.object = jb_allocate_for(env, step, registers))
				jb_store(&TO.object, result.object);
				NEXT;
			case STEP(JB_STEP_CONSTRUCT_OBJECT):
				REQUIRE(RECEIVER, jb_select_for(env, step->site, NULL))
				jb_finalizers_register(RECEIVER);
				NEXT;
			case STEP(JB_STEP_SEAL_STRING):
			case STEP(JB_OP_MONITORENTER):
			case STEP(JB_OP_MONITOREXIT):
			case STEP(JB_OP_ATHROW):
				TRY(jb_act_on_object(env, step->action, LEFT.object))
				NEXT;

			case STEP(JB_OP_GOTO):
				target = step->target;
				goto jump;
			case STEP(JB_OP_TABLESWITCH):
			case STEP(JB_OP_LOOKUPSWITCH):
				target = &activation->routine->steps[jb_switch_choose(step, LEFT.i)];
				goto jump;
			case STEP(JB_OP_JSR):
			case STEP(JB_OP_RET):
				TRY(target = jb_follow_subroutine(env, activation))
				goto jump;

			case STEP(JB_OP_INVOKEVIRTUAL):
				if (UNEXPECTED(!jb_site_knows(step->site, RECEIVER))) {
					TRY(jb_select_for(env, step->site, RECEIVER))
				}
				goto call;
			case STEP(JB_OP_INVOKESPECIAL):
				REQUIRE(RECEIVER, jb_select_for(env, step->site, NULL))
				goto call;
			case STEP(JB_OP_INVOKESTATIC):
				goto call;

			case STEP(JB_OP_IRETURN):
				result = LEFT;
				goto leave;
			case STEP(JB_OP_ARETURN):
				result.object = jb_retain(LEFT.object);
				goto leave;
			case STEP(JB_OP_RETURN):
				result = JB_NOTHING;
				goto leave;

			default:
				ZEND_UNREACHABLE();
		}

	jump:
		if (target <= step && UNEXPECTED(--env->loop_fuel < 0)) {
			TRY(jb_refuel(env, true))
		}
		step = target;
		DISPATCH;

	call:
		activation->step = step;
		method = step->site->selected;
		if (EXPECTED(method->routine && !method->bindings && !method->builtin)) {
			jb_activation *callee = jb_activation_call(env, method->routine, step->site, registers);
			if (UNEXPECTED(!callee)) {
				goto failed;
			}
			activation = callee;
			registers = activation->registers;
			step = activation->step;
			DISPATCH;
		}
		void *function = atomic_load_explicit(&method->fast.function, memory_order_relaxed);
		result = function && env->top < env->fast_call_limit
			? jb_call_native(env, method, function, step->site, registers)
			: jb_call_out(env, method, step->site, registers);
		goto returned;

	failed:
		target = jb_find_handler(env, activation, &result);
		if (target) {
			step = target;
			DISPATCH;
		}

	leave:
		method = activation->routine->method;
		if (activation == first) {
			return jb_activation_end(env, activation, result);
		}
		result = jb_activation_leave(env, activation, result);
		activation = env->activation;
		registers = activation->registers;
		step = activation->step;

	returned:
		if (UNEXPECTED(env->pending)) {
			goto failed;
		}
		if (method->member.type == JB_TYPE_OBJECT) {
			jb_store(&TO.object, result.object);
		} else if (method->member.type != JB_TYPE_VOID) {
			TO = result;
		}
		NEXT;
	}
}
