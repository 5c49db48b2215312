#include "php/inspect.h"

#include "classview/functions.h"
#include "php/sandbox/sandbox.h"
#include "php/scanner/tokens.h"

void jb_inspect_startup(void)
{
	jb_tokens_startup();
	jb_class_functions_startup();
}

void jb_inspect_end_request(void)
{
	jb_sandbox_release();
}

void jb_inspect_shutdown(void)
{
}
