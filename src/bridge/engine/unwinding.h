/* Runs code while an exception is on its way, as the engine does for a destructor. */

#ifndef JB_BRIDGE_ENGINE_UNWINDING_H
#define JB_BRIDGE_ENGINE_UNWINDING_H

/* Runs `work` with PHP's current exception, if any, put aside. One that `work` throws gets it as its previous. */
void jb_run_beside_exception(void (*work)(void *context), void *context);

#endif
