#include "bridge/calls/overloads.h"

#include "bridge/classes/names.h"
#include "bridge/wrappers/wrappers.h"
#include "bridge/convert/refusals.h"

#include "zend_smart_str.h"

/* Added to a round if the call is spread. The order is then: plain, spread, adapted, adapted and spread. */
#define SPREAD_ROUND 0x1000
#define WRONG_COUNT (JB_FIT_NONE + 1)

typedef struct {
	jb_mirror_member *method;
	bool spread;
	jb_fit round;
} candidate;

typedef struct {
	zval *values;
	uint32_t count;
	jb_fit_context context;
} call;

static bool is_variadic(const jb_mirror_member *method)
{
	return (method->flags & JB_ACC_VARARGS) && method->parameter_count > 0
		&& *method->parameters[method->parameter_count - 1].descriptor == '[';
}

static jb_static_type *parameter_at(const candidate *option, uint32_t index)
{
	return jb_parameter_for(option->method, option->spread, index);
}

static jb_fit fit_at(call *arguments, const candidate *option, uint32_t index)
{
	return jb_fit_of(parameter_at(option, index), &arguments->values[index], &arguments->context);
}

static jb_fit worst_round(call *arguments, const candidate *option)
{
	jb_fit worst = JB_FIT_WIDENED;

	for (uint32_t i = 0; i < arguments->count && worst != JB_FIT_NONE; i++) {
		jb_fit round = JB_FIT_ROUND(fit_at(arguments, option, i));
		worst = MAX(worst, round);
	}
	return worst;
}

static candidate judge(call *arguments, jb_mirror_member *method)
{
	candidate plain = {method, false, WRONG_COUNT};
	candidate spread = {method, true, JB_FIT_NONE};

	if (arguments->count == method->parameter_count) {
		plain.round = worst_round(arguments, &plain);
	}
	if (plain.round < JB_FIT_ADAPTED || !is_variadic(method) || arguments->count + 1 < method->parameter_count) {
		return plain;
	}
	if (!EG(exception) && jb_static_type_mirror(&method->parameters[method->parameter_count - 1])) {
		spread.round = worst_round(arguments, &spread);
	}
	if (spread.round < JB_FIT_OUT_OF_RANGE) {
		spread.round += SPREAD_ROUND;
	}
	return spread.round < plain.round ? spread : plain;
}

static bool have_same_type(const jb_static_type *left, const jb_static_type *right)
{
	return strncmp(left->descriptor, right->descriptor, jb_descriptor_next(left->descriptor) - left->descriptor) == 0;
}

static bool is_as_specific(call *arguments, const candidate *option, const candidate *other)
{
	/* With nothing to spread, the arrays' element types still tell two methods apart. */
	uint32_t count = MAX(arguments->count, MAX(option->method->parameter_count, other->method->parameter_count));

	for (uint32_t i = 0; i < count; i++) {
		jb_static_type *type = parameter_at(option, i);
		jb_static_type *other_type = parameter_at(other, i);
		if (have_same_type(type, other_type)) {
			continue;
		}
		int advantage = i < arguments->count ? fit_at(arguments, other, i) - fit_at(arguments, option, i) : 0;
		if (advantage < 0 || (advantage == 0 && !jb_is_subtype(type, other_type))) {
			return false;
		}
	}
	return true;
}

static const candidate *most_specific(call *arguments, const candidate *options, uint32_t count, jb_fit round)
{
	for (uint32_t i = 0; i < count; i++) {
		bool wins = options[i].round == round;
		for (uint32_t j = 0; wins && j < count; j++) {
			wins = j == i || options[j].round != round || is_as_specific(arguments, &options[i], &options[j]);
		}
		if (wins) {
			return &options[i];
		}
	}
	return NULL;
}

static bool is_erasure_of(const jb_mirror_member *bridge, const jb_mirror_member *method)
{
	bool is_erasure = (bridge->flags & JB_ACC_BRIDGE) && !(method->flags & JB_ACC_BRIDGE)
		&& bridge->owner == method->owner && bridge->parameter_count == method->parameter_count;

	for (uint32_t i = 0; is_erasure && i < method->parameter_count; i++) {
		is_erasure = method->parameters[i].type == bridge->parameters[i].type
			&& jb_is_subtype(&method->parameters[i], &bridge->parameters[i]);
	}
	return is_erasure;
}

/* Long.compareTo(Object) only casts for compareTo(Long), so it must not win a call that the real method could take. */
static void pass_over_bridges(candidate *options, uint32_t count)
{
	for (uint32_t i = 0; i < count; i++) {
		for (uint32_t j = 0; j < count && (options[i].method->flags & JB_ACC_BRIDGE); j++) {
			if (options[i].round < options[j].round && options[j].round < JB_FIT_ADAPTED
				&& is_erasure_of(options[i].method, options[j].method)) {
				options[i].round = JB_FIT_NONE;
			}
		}
	}
}

/* A declaration need not say what is public. */
static bool is_documented(const jb_mirror_member *method)
{
	return (method->flags & JB_ACC_PUBLIC) || !jb_mirror_has_code(method->owner);
}

/*
 * Where every member is open to PHP, the documented ones come first: a private overload often takes a pointer where the
 * public one takes a number. One that needs the last round displaces only others that do. Returns whether there are
 * both kinds.
 */
static bool pass_over_private_methods(candidate *options, uint32_t count)
{
	uint32_t public_count = 0;
	jb_fit best_public = JB_FIT_NONE;

	for (uint32_t i = 0; i < count; i++) {
		bool is_public = is_documented(options[i].method);
		public_count += is_public;
		best_public = is_public ? MIN(best_public, options[i].round) : best_public;
	}
	for (uint32_t i = 0; best_public < JB_FIT_OUT_OF_RANGE && i < count; i++) {
		bool is_displaced = best_public < JB_FIT_ADAPTED || options[i].round >= JB_FIT_ADAPTED;
		if (is_displaced && !is_documented(options[i].method)) {
			options[i].round = JB_FIT_NONE;
		}
	}
	return public_count > 0 && public_count < count;
}

static void append_call(smart_str *text, const call *arguments, const jb_mirror *called, const jb_mirror_member *method)
{
	const char *name = jb_member_is_constructor(method) ? "new" : method->name;

	smart_str_append_printf(text, "%s.%s(", called->display_name, name);
	for (uint32_t i = 0; i < arguments->count; i++) {
		zend_string *given = jb_describe_given(&arguments->values[i], called->vm);
		smart_str_append_printf(text, "%s%s", i > 0 ? ", " : "", ZSTR_VAL(given));
		zend_string_release(given);
	}
	smart_str_appendc(text, ')');
}

static void append_candidates(smart_str *text, const candidate *options, uint32_t count, jb_fit worst_listed)
{
	for (uint32_t i = 0; i < count; i++) {
		if (options[i].round <= worst_listed) {
			smart_str_appends(text, "\n  ");
			jb_member_append_signature(text, options[i].method);
		}
	}
}

static void append_range_failure(smart_str *text, call *arguments, const candidate *option)
{
	uint32_t index = 0;

	while (index + 1 < arguments->count && fit_at(arguments, option, index) != JB_FIT_OUT_OF_RANGE) {
		index++;
	}
	zval *value = &arguments->values[index];
	jb_static_type *type = parameter_at(option, index);

	smart_str_append_printf(text, ": argument #%u ", index + 1);
	if (jb_fit_explain(type, value, text)) {
		return;
	}
	if (Z_TYPE_P(value) == IS_LONG) {
		smart_str_append_printf(text, "(" ZEND_LONG_FMT ") ", Z_LVAL_P(value));
	}
	zend_string *name = jb_display_type_name(type->descriptor);
	smart_str_append_printf(text, "is out of range for %s", ZSTR_VAL(name));
	zend_string_release(name);
}

/* Or the error would show the same types on both sides. */
static void append_other_loader(smart_str *text, const call *arguments, const candidate *option)
{
	for (uint32_t i = 0; i < arguments->count; i++) {
		const jb_wrapper *wrapper = jb_wrapper_in(&arguments->values[i]);
		const jb_mirror *given = wrapper ? wrapper->view->mirror : NULL;
		const jb_mirror *wanted = parameter_at(option, i)->mirror;
		if (given && wanted && given != wanted && given->vm == wanted->vm && strcmp(given->name, wanted->name) == 0) {
			smart_str_append_printf(text, ": argument #%u is of another class loader's %s", i + 1, given->display_name);
			return;
		}
	}
}

/* Returns the first that applies, or NULL. */
static const char *find_hint(call *arguments, const candidate *option, uint32_t *index)
{
	uint32_t last = option->method->parameter_count - 1;

	for (*index = 0; *index < arguments->count; ++*index) {
		bool is_spread = is_variadic(option->method) && *index >= last && option->method->parameters[last].mirror;
		if (!is_spread && *index > last) {
			break;
		}
		jb_static_type *type = jb_parameter_for(option->method, is_spread, *index);
		zval *value = &arguments->values[*index];
		const char *hint = jb_fit_of_one(type, value) == JB_FIT_NONE ? jb_fit_hint(type, value) : NULL;
		if (hint) {
			return hint;
		}
	}
	return NULL;
}

static void append_hint(smart_str *text, call *arguments, const candidate *options, uint32_t count)
{
	uint32_t index;

	for (uint32_t i = 0; i < count && !EG(exception); i++) {
		const char *hint = options[i].round == JB_FIT_NONE ? find_hint(arguments, &options[i], &index) : NULL;
		if (hint) {
			smart_str_append_printf(text, " (argument #%u: %s)", index + 1, hint);
			return;
		}
	}
}

static bool refuse(
	call *arguments, const jb_mirror *called, const candidate *options, uint32_t count, const candidate *best)
{
	smart_str text = {0};
	jb_error_kind kind = JB_ERROR_TYPE;
	bool ambiguous = best->round < JB_FIT_OUT_OF_RANGE;

	append_call(&text, arguments, called, best->method);
	if (ambiguous) {
		smart_str_appends(&text, " is ambiguous; choose with jnibridge_cast(). Candidates:");
	} else if (best->round == JB_FIT_OUT_OF_RANGE) {
		kind = JB_ERROR_VALUE;
		append_range_failure(&text, arguments, best);
		smart_str_appends(&text, ". Candidates:");
	} else if (best->round == WRONG_COUNT) {
		kind = JB_ERROR_ARGUMENT_COUNT;
		smart_str_appends(&text, " has the wrong number of arguments. Candidates:");
	} else {
		smart_str_appends(&text, " matches no method");
		append_other_loader(&text, arguments, best);
		append_hint(&text, arguments, options, count);
		smart_str_appends(&text, ". Candidates:");
	}
	append_candidates(&text, options, count, ambiguous ? best->round : WRONG_COUNT);
	smart_str_0(&text);
	jb_throw(kind, "%s", ZSTR_VAL(text.s));
	smart_str_free(&text);
	return false;
}

static uint32_t count_in_round(const candidate *options, uint32_t count, jb_fit round)
{
	uint32_t found = 0;

	for (uint32_t i = 0; i < count; i++) {
		found += options[i].round == round;
	}
	return found;
}

static bool choose(
	call *arguments, const jb_mirror *called, const candidate *options, uint32_t count, jb_choice *choice)
{
	const candidate *best = options;

	for (uint32_t i = 1; i < count; i++) {
		best = options[i].round < best->round ? &options[i] : best;
	}
	const candidate *chosen =
		best->round < JB_FIT_OUT_OF_RANGE ? most_specific(arguments, options, count, best->round) : NULL;
	if (EG(exception)) {
		return false;
	}
	if (!chosen) {
		return refuse(arguments, called, options, count, best);
	}
	choice->method = chosen->method;
	choice->spread = chosen->spread;
	choice->by_value = arguments->context.by_value && chosen->round > JB_FIT_BOXED;
	choice->by_text = arguments->context.by_text && chosen->round > JB_FIT_BOXED;
	choice->is_adapted = chosen->round >= JB_FIT_ADAPTED;
	/* A method that has refused this name or number might be the better one for another. */
	choice->by_text |= choice->is_adapted && count_in_round(options, count, JB_FIT_OUT_OF_RANGE) > 0;
	choice->has_rivals = count_in_round(options, count, WRONG_COUNT) < count - 1;
	return true;
}

bool jb_overloads_choose(
	const jb_mirror *called, const jb_member_list *methods, zval *values, uint32_t count, jb_choice *choice)
{
	jb_member_list listed = *methods; /* loading a class may run a callback that lists them anew */
	call arguments = {.values = values, .count = count};
	candidate *options = safe_emalloc(listed.count, sizeof(*options), 0);

	for (uint32_t i = 0; i < listed.count && !EG(exception); i++) {
		options[i] = judge(&arguments, listed.members[i]);
	}
	bool is_mixed = false;
	if (!EG(exception)) {
		is_mixed = !called->vm->can.guards_access && pass_over_private_methods(options, listed.count);
		pass_over_bridges(options, listed.count);
	}
	bool chosen = !EG(exception) && choose(&arguments, called, options, listed.count, choice);
	/* Other values might fit a public one. */
	if (chosen && is_mixed && !is_documented(choice->method)) {
		choice->by_value = arguments.context.by_value;
		choice->by_text |= arguments.context.by_text;
	}
	efree(options);
	return chosen;
}
