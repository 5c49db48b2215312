/* The JVM in PHP's own process, as a provider. */

#ifndef JB_JVM_START_EMBEDDED_H
#define JB_JVM_START_EMBEDDED_H

#include "jvm/heap/figures.h"

extern const jb_provider jb_embedded_provider;

bool jb_embedded_describe(jb_jvm_description *description, jb_error *error);

#endif
