#include "php/opcodes/lint.h"

#include "php/record.h"
#include "php/sandbox/script.h"

typedef struct {
	jb_sandbox_job sandbox;
	const zend_string *code;
	const char *filename;
	zval *result;
} lint_job;

static const char *severity(int type)
{
	if (type & E_FATAL_ERRORS) {
		return "error";
	}
	return type & (E_DEPRECATED | E_USER_DEPRECATED) ? "deprecation" : "warning";
}

/* With no options the compiler links a class to a parent that it knows, and so checks inheritance too. */
static void compile(jb_sandbox_job *sandbox)
{
	lint_job *job = (lint_job *) sandbox;

	jb_script_compile(job->code, job->filename, 0);
}

static void copy_diagnostics(jb_sandbox_job *sandbox)
{
	lint_job *job = (lint_job *) sandbox;

	ZVAL_EMPTY_ARRAY(job->result);
	for (const jb_diagnostic *diagnostic = sandbox->diagnostics; diagnostic; diagnostic = diagnostic->next) {
		zval *row = jb_list_append(job->result);

		array_init(row);
		add_assoc_string(row, "severity", severity(diagnostic->type));
		add_assoc_long(row, "line", diagnostic->line);
		add_assoc_stringl(row, "message", ZSTR_VAL(diagnostic->message), ZSTR_LEN(diagnostic->message));
	}
}

void jb_lint(const zend_string *code, const char *filename, zval *result)
{
	lint_job job = {
		.sandbox = {.stack_size = jb_script_stack_size(ZSTR_LEN(code)),
			.inside = compile,
			.copy_out = copy_diagnostics},
		.code = code,
		.filename = filename,
		.result = result,
	};

	jb_sandbox_run(&job.sandbox);
}
