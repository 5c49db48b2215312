/* The members of a jb_provider that every JVM has alike, wherever it runs. */

#ifndef JB_JVM_START_PROVIDER_H
#define JB_JVM_START_PROVIDER_H

#include "jvm/callbacks/natives.h"
#include "jvm/callbacks/subclass.h"
#include "jvm/calls/invokers.h"
#include "jvm/calls/strings.h"
#include "jvm/classes/members.h"
#include "jvm/classes/table.h"
#include "jvm/core/gate.h"
#include "jvm/heap/collection.h"
#include "jvm/heap/usage.h"
#include "jvm/process/jobs.h"
#include "jvm/process/threads.h"

/* clang-format off */
#define JB_JVM_PROVIDER_MEMBERS \
	.keeps_types = true, \
	.take_error = jb_gate_take_error, \
	.find_class = jb_jvm_find_class, \
	.class_id = jb_jvm_class_id, \
	.make_global = jb_jvm_make_global, \
	.class_of = jb_jvm_class_of, \
	.identity = jb_jvm_identity, \
	.describe = jb_jvm_describe, \
	.supertypes = jb_jvm_supertypes, \
	.members = jb_jvm_members, \
	.initialize = jb_jvm_initialize, \
	.prepare = jb_jvm_prepare, \
	.new_string = jb_jvm_new_string, \
	.read_string = jb_jvm_read_string, \
	.lend_bytes = jb_jvm_lend_bytes, \
	.reclaim_bytes = jb_jvm_reclaim_bytes, \
	.subclass = jb_jvm_subclass, \
	.bind = jb_jvm_bind, \
	.unbind = jb_jvm_unbind, \
	.natives = jb_jvm_natives, \
	.is_blocked = jb_jvm_is_blocked, \
	.await_jobs = jb_jvm_await_jobs, \
	.heap_usage = jb_jvm_heap_usage, \
	.collect = jb_jvm_collect
/* clang-format on */

#endif
