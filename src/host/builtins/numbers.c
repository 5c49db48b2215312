/* Math's functions, from the C library, and the bits of a float or a double. */

#include "host/builtins/builtins.h"

#include <math.h>

/* Math's own results may be an ulp from the true one, as these are. */
#define FUNCTIONS(X) \
	X(sin) \
	X(cos) \
	X(tan) \
	X(asin) \
	X(acos) \
	X(atan) \
	X(sinh) \
	X(cosh) \
	X(tanh) \
	X(exp) \
	X(expm1) \
	X(log) \
	X(log10) \
	X(log1p) \
	X(sqrt) \
	X(floor) \
	X(ceil)

#define DEFINE(name) \
	static jb_hosted_value compute_##name(const jb_builtin_call *call) \
	{ \
		return (jb_hosted_value){.d = name(call->arguments[0].d)}; \
	}

#define LIST(name) {#name, "(D)D", compute_##name, JB_ACC_STATIC},

FUNCTIONS(DEFINE)

static jb_hosted_value compute_atan2(const jb_builtin_call *call)
{
	return (jb_hosted_value){.d = atan2(call->arguments[0].d, call->arguments[1].d)};
}

static jb_hosted_value compute_pow(const jb_builtin_call *call)
{
	double base = call->arguments[0].d;
	double exponent = call->arguments[1].d;

	/* C has 1 for these. */
	return (jb_hosted_value){.d = fabs(base) == 1 && !isfinite(exponent) ? NAN : pow(base, exponent)};
}

static jb_hosted_value compute_remainder(const jb_builtin_call *call)
{
	return (jb_hosted_value){.d = remainder(call->arguments[0].d, call->arguments[1].d)};
}

void jb_install_math(jb_class *class)
{
	static const jb_builtin_method methods[] = {{"atan2", "(DD)D", compute_atan2, JB_ACC_STATIC},
		{"pow", "(DD)D", compute_pow, JB_ACC_STATIC}, FUNCTIONS(LIST)};

	jb_add_builtins(class, methods, JB_COUNT(methods));
}

/* Only those that are exact: the others must match one algorithm bit for bit. */
void jb_install_strict_math(jb_class *class)
{
	static const jb_builtin_method methods[] = {
		{"IEEEremainder", "(DD)D", compute_remainder, JB_ACC_STATIC}, LIST(sqrt)};

	jb_add_builtins(class, methods, JB_COUNT(methods));
}

static jb_hosted_value same_bits(const jb_builtin_call *call)
{
	return call->arguments[0];
}

void jb_install_float(jb_class *class)
{
	jb_add_builtin(class, &(jb_builtin_method){"floatToRawIntBits", "(F)I", same_bits, JB_ACC_STATIC});
	jb_add_builtin(class, &(jb_builtin_method){"intBitsToFloat", "(I)F", same_bits, JB_ACC_STATIC});
}

void jb_install_double(jb_class *class)
{
	jb_add_builtin(class, &(jb_builtin_method){"doubleToRawLongBits", "(D)J", same_bits, JB_ACC_STATIC});
	jb_add_builtin(class, &(jb_builtin_method){"longBitsToDouble", "(J)D", same_bits, JB_ACC_STATIC});
}

static jb_hosted_value affirm(const jb_builtin_call *call)
{
	return jb_result(call, true);
}

void jb_install_atomic_long(jb_class *class)
{
	jb_add_builtin(class, &(jb_builtin_method){"VMSupportsCS8", "()Z", affirm, JB_ACC_STATIC});
}
