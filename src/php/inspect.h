/* Inspection of PHP code and class files: what its parts need from the module's lifecycle. */

#ifndef JB_PHP_INSPECT_H
#define JB_PHP_INSPECT_H

void jb_inspect_startup(void);
void jb_inspect_end_request(void);
void jb_inspect_shutdown(void);

#endif
