/* The instructions that compute with numbers alone. LEFT and RIGHT are their operands, as jb_hosted_value. */

#ifndef JB_HOST_BYTECODE_ARITHMETIC_H
#define JB_HOST_BYTECODE_ARITHMETIC_H

#include "java/types.h"

#include <math.h>

/* Java's integers wrap, which only C's unsigned ones do. */
#define JB_INT(operator, right) ((jint) ((uint32_t) LEFT.i operator(uint32_t)(right)))
#define JB_LONG(operator, right) ((jlong) ((uint64_t) LEFT.j operator(uint64_t)(right)))
#define JB_ORDER(member) ((LEFT.member > RIGHT.member) - (LEFT.member < RIGHT.member))
#define JB_ORDER_OR(member, unordered) (isunordered(LEFT.member, RIGHT.member) ? (unordered) : JB_ORDER(member))

/* X(opcode, the result's member, the result) */
#define JB_ARITHMETIC(X) \
	X(IADD, j, JB_INT(+, RIGHT.i)) \
	X(ISUB, j, JB_INT(-, RIGHT.i)) \
	X(IMUL, j, JB_INT(*, RIGHT.i)) \
	X(INEG, j, JB_INT(*, -1)) \
	X(IAND, j, JB_INT(&, RIGHT.i)) \
	X(IOR, j, JB_INT(|, RIGHT.i)) \
	X(IXOR, j, JB_INT(^, RIGHT.i)) \
	X(ISHL, j, JB_INT(<<, RIGHT.i & 31)) \
	X(IUSHR, j, JB_INT(>>, RIGHT.i & 31)) \
	X(ISHR, j, LEFT.i >> (RIGHT.i & 31)) \
	X(LADD, j, JB_LONG(+, RIGHT.j)) \
	X(LSUB, j, JB_LONG(-, RIGHT.j)) \
	X(LMUL, j, JB_LONG(*, RIGHT.j)) \
	X(LNEG, j, JB_LONG(*, -1)) \
	X(LAND, j, JB_LONG(&, RIGHT.j)) \
	X(LOR, j, JB_LONG(|, RIGHT.j)) \
	X(LXOR, j, JB_LONG(^, RIGHT.j)) \
	X(LSHL, j, JB_LONG(<<, RIGHT.i & 63)) \
	X(LUSHR, j, JB_LONG(>>, RIGHT.i & 63)) \
	X(LSHR, j, LEFT.j >> (RIGHT.i & 63)) \
	X(FADD, f, LEFT.f + RIGHT.f) \
	X(FSUB, f, LEFT.f - RIGHT.f) \
	X(FMUL, f, (LEFT.f) * (RIGHT.f)) \
	X(FDIV, f, LEFT.f / RIGHT.f) \
	X(FREM, f, fmodf(LEFT.f, RIGHT.f)) \
	X(FNEG, f, -LEFT.f) \
	X(DADD, d, LEFT.d + RIGHT.d) \
	X(DSUB, d, LEFT.d - RIGHT.d) \
	X(DMUL, d, (LEFT.d) * (RIGHT.d)) \
	X(DDIV, d, LEFT.d / RIGHT.d) \
	X(DREM, d, fmod(LEFT.d, RIGHT.d)) \
	X(DNEG, d, -LEFT.d) \
	X(I2L, j, LEFT.i) \
	X(I2F, f, (jfloat) LEFT.i) \
	X(I2D, d, LEFT.i) \
	X(I2B, j, jb_widen(JB_TYPE_BYTE, (jvalue){.b = (jbyte) LEFT.i}).j) \
	X(I2C, j, (jchar) LEFT.i) \
	X(I2S, j, (jshort) LEFT.i) \
	X(L2I, j, (jint) LEFT.j) \
	X(L2F, f, (jfloat) LEFT.j) \
	X(L2D, d, (jdouble) LEFT.j) \
	X(F2I, j, jb_truncate_fraction(LEFT.f, JB_TYPE_INT)) \
	X(F2L, j, jb_truncate_fraction(LEFT.f, JB_TYPE_LONG)) \
	X(F2D, d, LEFT.f) \
	X(D2I, j, jb_truncate_fraction(LEFT.d, JB_TYPE_INT)) \
	X(D2L, j, jb_truncate_fraction(LEFT.d, JB_TYPE_LONG)) \
	X(D2F, f, (jfloat) LEFT.d) \
	X(LCMP, j, JB_ORDER(j)) \
	X(FCMPL, j, JB_ORDER_OR(f, -1)) \
	X(FCMPG, j, JB_ORDER_OR(f, 1)) \
	X(DCMPL, j, JB_ORDER_OR(d, -1)) \
	X(DCMPG, j, JB_ORDER_OR(d, 1))

/* X(opcode, the operands' member, the result). Dividing the least number by -1 would trap in C. */
#define JB_DIVISIONS(X) \
	X(IDIV, i, RIGHT.i == -1 ? JB_INT(*, -1) : LEFT.i / RIGHT.i) \
	X(IREM, i, RIGHT.i == -1 ? 0 : LEFT.i % RIGHT.i) \
	X(LDIV, j, RIGHT.j == -1 ? JB_LONG(*, -1) : LEFT.j / RIGHT.j) \
	X(LREM, j, RIGHT.j == -1 ? 0 : LEFT.j % RIGHT.j)

/* X(opcode, when it jumps) */
#define JB_CONDITIONS(X) \
	X(IFEQ, LEFT.i == 0) \
	X(IFNE, LEFT.i != 0) \
	X(IFLT, LEFT.i < 0) \
	X(IFGE, LEFT.i >= 0) \
	X(IFGT, LEFT.i > 0) \
	X(IFLE, LEFT.i <= 0) \
	X(IF_ICMPEQ, LEFT.i == RIGHT.i) \
	X(IF_ICMPNE, LEFT.i != RIGHT.i) \
	X(IF_ICMPLT, LEFT.i < RIGHT.i) \
	X(IF_ICMPGE, LEFT.i >= RIGHT.i) \
	X(IF_ICMPGT, LEFT.i > RIGHT.i) \
	X(IF_ICMPLE, LEFT.i <= RIGHT.i) \
	X(IF_ACMPEQ, LEFT.object == RIGHT.object) \
	X(IF_ACMPNE, LEFT.object != RIGHT.object) \
	X(IFNULL, LEFT.object == NULL) \
	X(IFNONNULL, LEFT.object != NULL)

/* X(the opcodes' first letter, the elements' type, their C type, a register's member to read, and to write) */
#define JB_NUMBER_ARRAYS(X) \
	X(C, CHAR, jchar, i, j) \
	X(S, SHORT, jshort, i, j) \
	X(I, INT, jint, i, j) \
	X(L, LONG, jlong, j, j) \
	X(F, FLOAT, jfloat, f, f) \
	X(D, DOUBLE, jdouble, d, d)

#endif
