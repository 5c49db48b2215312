/*
 * A quicker way than JNI into a hot method, on JDK 22 and later: a foreign-function upcall stub.
 *
 * One stub serves the process. It takes the index of a method handle and four jvalues, so it suits a method with that
 * many parameters, counting the receiver, and a result that is no reference. Making it takes a good part of a second,
 * which a background thread spends once a method has proved hot; calls go through JNI meanwhile. An exception that
 * left the stub would end the process, so Java catches them all, and a call with little stack left goes through JNI.
 */

#ifndef JB_JVM_SHORTCUT_H
#define JB_JVM_SHORTCUT_H

#include "jvm/vm.h"

/* Sets a target's invoker: `through_jni` or, if a shortcut could serve the method, one that also counts the calls. */
void jb_shortcut_offer(jb_target *target, jb_invoker through_jni);

#endif
