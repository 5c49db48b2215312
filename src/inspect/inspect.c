#include "inspect/inspect.h"

#include "inspect/class_functions.h"
#include "inspect/sandbox.h"
#include "inspect/tokens.h"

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
