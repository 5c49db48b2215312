#include "jvm/core/stack_switch.h"

#include <stdint.h>

#if (defined(__x86_64__) || defined(__aarch64__)) && !defined(_WIN32)

#define STACK_ALIGNMENT 16

/*
 * gdb ends a backtrace at a caller that lies lower in memory than its callee, as a Fiber's frames may, unless the
 * callee is a signal's frame. So the switch is marked as one, and gdb shows it as "<signal handler called>".
 */
/* clang-format off */
#ifdef __APPLE__
#define BEGIN_FUNCTION ".private_extern _jb_switch_stack\n_jb_switch_stack:\n.cfi_startproc\n"
#define END_FUNCTION ".cfi_endproc\n"
#else
#define BEGIN_FUNCTION ".globl jb_switch_stack\n.hidden jb_switch_stack\n.type jb_switch_stack, %function\n" \
	"jb_switch_stack:\n.cfi_startproc\n.cfi_signal_frame\n"
#define END_FUNCTION ".cfi_endproc\n.size jb_switch_stack, . - jb_switch_stack\n"
#endif

void jb_switch_stack(void *context, void (*work)(void *context), char *top);

/* During the call, the frame pointer keeps the old stack pointer, and the unwinder finds the caller's frame by it. */
__asm__(".text\n.p2align 4\n" BEGIN_FUNCTION
#ifdef __x86_64__
	"pushq %rbp\n"
	".cfi_def_cfa_offset 16\n"
	".cfi_offset %rbp, -16\n"
	"movq %rsp, %rbp\n"
	".cfi_def_cfa_register %rbp\n"
	"movq %rdx, %rsp\n"
	"callq *%rsi\n"
	"leave\n"
	".cfi_def_cfa %rsp, 8\n"
	".cfi_restore %rbp\n"
#else
	"stp x29, x30, [sp, #-16]!\n"
	".cfi_def_cfa_offset 16\n"
	".cfi_offset x29, -16\n"
	".cfi_offset x30, -8\n"
	"mov x29, sp\n"
	".cfi_def_cfa_register x29\n"
	"mov sp, x2\n"
	"blr x1\n"
	"mov sp, x29\n"
	".cfi_def_cfa_register sp\n"
	"ldp x29, x30, [sp], #16\n"
	".cfi_def_cfa_offset 0\n"
	".cfi_restore x29\n"
	".cfi_restore x30\n"
#endif
	"ret\n"
	END_FUNCTION);
/* clang-format on */

bool jb_run_on_stack(void (*work)(void *context), void *context, char *top)
{
	jb_switch_stack(context, work, top - (uintptr_t) top % STACK_ALIGNMENT);
	return true;
}

#else

bool jb_run_on_stack(void (*work)(void *context), void *context, char *top)
{
	return false;
}

#endif
