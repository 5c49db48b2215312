/* The bridge: PHP's view of any runtime. This is what it needs from the module's lifecycle. */

#ifndef JB_BRIDGE_BRIDGE_H
#define JB_BRIDGE_BRIDGE_H

void jb_bridge_startup(void);
void jb_bridge_shutdown(void);

void jb_bridge_begin_request(void);

/* Runs after shutdown functions and destructors, while PHP code can still run. */
void jb_bridge_close_request(void);

/* Runs once the executor has freed every object. */
void jb_bridge_end_request(void);

/* Frees what one PHP thread has learnt about classes. */
void jb_bridge_end_thread(void);

/* Prints the loaded libraries, for phpinfo(). */
void jb_bridge_print_info(void);

#endif
