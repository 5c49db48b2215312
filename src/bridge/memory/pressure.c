#include "bridge/memory/pressure.h"

#include "bridge/callbacks/callbacks.h"
#include "bridge/connection/triggers.h"
#include "bridge/engine/askers.h"
#include "bridge/memory/allowance.h"
#include "bridge/memory/collector.h"
#include "bridge/threads/alarm.h"
#include "bridge/threads/php_lock.h"
#include "support/descriptors.h"
#include "support/thread.h"

#define MEGABYTE ((size_t) 1024 * 1024)
#define MILLISECOND INT64_C(1000000)

/* Growth that is worth a collection, where the amount at the last one was small. */
#define MEMORY_STEP (32 * MEGABYTE)
#define DESCRIPTOR_STEP 128
#define OWNER_STEP 32

/* Growth is pressing, far from any limit, once it passes both this and all that was alive. */
#define PRESSING_GROWTH (48 * MEGABYTE)

#define FIRST_SWEEP_COUNT 256
#define FIRST_DESCRIPTOR_CHECK 8

/* stream_select() refuses a descriptor from this number on. */
#define SELECTABLE_DESCRIPTORS 1024

#define MOST_MILLISECONDS_FOR_CLOSING 25

typedef enum {
	NEEDLESS,
	WORTHWHILE,
	PRESSING,
} urgency;

/* Something that dead values use up. */
typedef struct {
	size_t used;
	size_t limit; /* or 0 */
	size_t least; /* that was used since the last collection */
	size_t large_total; /* see jb_heap_usage */
	size_t large_before; /* at the last collection */
} gauge;

typedef struct {
	bool is_open;
	bool is_collecting;

	gauge php_heap;
	gauge heaps[JB_VM_COUNT];
	gauge descriptors;
	gauge buffers;
	gauge owners;
} request;

ZEND_TLS request own;

/* For collections that are not pressing, and for those that the script asks for. Both last from request to request. */
ZEND_TLS jb_allowance automatic = {.most = 100 * MILLISECOND};
ZEND_TLS jb_allowance requested = {.most = 300 * MILLISECOND};

static int (*collect_php)(void);

static size_t room_above(size_t amount, const gauge *measured)
{
	return measured->limit ? measured->limit - MIN(amount, measured->limit) : SIZE_MAX;
}

/* `most` is the growth that is pressing however far off the limit is. */
static urgency urgency_of(gauge *measured, size_t step, size_t most)
{
	measured->least = MIN(measured->least, measured->used);

	size_t growth = MAX(measured->used - measured->least, measured->large_total - measured->large_before);
	size_t share_of_room = MAX(room_above(measured->least, measured) / 3, measured->limit / 128);
	if (growth > MIN(share_of_room, most)) {
		return PRESSING;
	}
	return growth > MAX(measured->least / 2, step) ? WORTHWHILE : NEEDLESS;
}

static void count_descriptors(void)
{
	gauge *descriptors = &own.descriptors;

	descriptors->used = jb_descriptors_open();
	descriptors->limit = jb_descriptors_limit();
	if (MIN(descriptors->least, descriptors->used) < SELECTABLE_DESCRIPTORS * 3 / 4) {
		descriptors->limit = MIN(descriptors->limit ? descriptors->limit : SIZE_MAX, SELECTABLE_DESCRIPTORS);
	}
	jb_triggers.descriptor_mark = jb_descriptors_mark();
	jb_triggers.descriptor_interval =
		1 + MIN(room_above(descriptors->used, descriptors) / 8, MAX(descriptors->used, DESCRIPTOR_STEP));
	jb_triggers.descriptors_until_check = jb_triggers.descriptor_interval;
}

static void measure(bool counts_descriptors)
{
	own.php_heap.used = jb_php_heap_usage(jb_callbacks_count());
	own.php_heap.limit = MAX(PG(memory_limit), 0);
	jb_triggers.next_php_check =
		own.php_heap.used + MIN(MEMORY_STEP, room_above(own.php_heap.used, &own.php_heap)) / 16;
	own.owners.used = 0;
	for (jb_vm_kind kind = 0; kind < JB_VM_COUNT; kind++) {
		jb_vm *vm = jb_vm_if_attached(kind);
		jb_heap_usage usage;
		if (vm && JB_ASK(vm, heap_usage, &usage)) {
			own.heaps[kind].used = usage.used;
			own.heaps[kind].limit = usage.limit;
			own.heaps[kind].large_total = usage.large_total;
			own.owners.used += usage.owner_count;
			/* Unless an option says otherwise, Java allows as much for direct buffers as for its heap. */
			own.buffers.limit = MAX(own.buffers.limit, usage.limit);
		}
	}
	own.buffers.used = jb_triggers.buffer_bytes;
	if (counts_descriptors) {
		count_descriptors();
	}
}

static void sweep(void)
{
	jb_callbacks_sweep();
	jb_triggers.next_sweep = MAX(2 * jb_callbacks_count(), FIRST_SWEEP_COUNT);
}

/* Java closes its dead objects' files on a thread of its own, which a busy machine may not run before none are left. */
static void await_closing(void)
{
	size_t limit = jb_descriptors_limit();

	for (int i = 0; limit && i < MOST_MILLISECONDS_FOR_CLOSING && jb_descriptors_open() > limit / 4 * 3; i++) {
		jb_thread_sleep(MILLISECOND);
	}
}

static int collect(jb_forcing forcing)
{
	uint32_t callback_count = jb_callbacks_count();
	int count = jb_collect(forcing, collect_php);

	jb_triggers.was_fruitless = count == 0 && jb_callbacks_count() == callback_count;
	jb_triggers.next_sweep = MAX(2 * jb_callbacks_count(), FIRST_SWEEP_COUNT);

	for (jb_vm_kind kind = 0; forcing == JB_FORCE_ALWAYS && kind < JB_VM_COUNT; kind++) {
		if (jb_vm_if_attached(kind) && !jb_vm_at(kind)->can.counts_references) {
			await_closing();
		}
	}
	measure(own.descriptors.used > 0);
	own.php_heap.least = own.php_heap.used;
	own.descriptors.least = own.descriptors.used;
	own.owners.least = own.owners.used;
	jb_triggers.buffer_bytes = 0;
	for (jb_vm_kind kind = 0; kind < JB_VM_COUNT; kind++) {
		own.heaps[kind].least = own.heaps[kind].used;
		own.heaps[kind].large_before = own.heaps[kind].large_total;
	}
	return count;
}

typedef struct {
	urgency level;
	jb_forcing forcing;
} need;

static void add_need(need *total, urgency level, jb_forcing forcing)
{
	if (level != NEEDLESS) {
		*total = (need){MAX(total->level, level), MAX(total->forcing, forcing)};
	}
}

static need weigh(bool may_spend)
{
	jb_forcing for_objects = may_spend ? JB_FORCE_FOR_OBJECTS : JB_FORCE_FOR_NEW_OBJECTS;
	need total = {NEEDLESS, for_objects};

	/* A collection takes time in proportion to what is alive, so that much garbage always pays for it. */
	size_t alive = MIN(own.php_heap.least, own.php_heap.used);
	for (jb_vm_kind kind = 0; kind < JB_VM_COUNT; kind++) {
		alive += own.heaps[kind].least;
	}
	size_t most = MAX(alive, PRESSING_GROWTH);

	if (jb_callbacks_count() > 0) {
		add_need(&total, urgency_of(&own.php_heap, MEMORY_STEP, most), JB_FORCE_FOR_CALLBACKS);
	}
	for (jb_vm_kind kind = 0; kind < JB_VM_COUNT; kind++) {
		if (jb_vm_at(kind) && jb_vm_at(kind)->can.counts_references) {
			add_need(&total, urgency_of(&own.heaps[kind], MEMORY_STEP, most), JB_FORCE_FOR_CALLBACKS);
		} else {
			/* This heap's usage includes old garbage, which its runtime frees by itself when it must. */
			add_need(&total, urgency_of(&own.heaps[kind], MEMORY_STEP, SIZE_MAX), for_objects);
		}
	}
	/* This gauge may count a buffer many times. */
	if (may_spend || !jb_triggers.was_fruitless) {
		add_need(&total, urgency_of(&own.buffers, MEMORY_STEP, SIZE_MAX), for_objects);
	}
	add_need(&total, urgency_of(&own.owners, OWNER_STEP, SIZE_MAX), for_objects);
	add_need(&total, urgency_of(&own.descriptors, DESCRIPTOR_STEP, SIZE_MAX), JB_FORCE_ALWAYS);
	return total;
}

static void relieve(void)
{
	bool may_spend = jb_allowance_open(&automatic);

	if (may_spend || jb_callbacks_count() >= jb_triggers.next_sweep) {
		sweep();
	}
	measure(jb_triggers.descriptors_until_check == 0);

	need total = weigh(may_spend);
	/* With no callbacks, only PHP's own collector runs, which is quick when it has run lately. */
	bool is_promising = !jb_triggers.was_fruitless || jb_callbacks_count() == 0;
	if (!EG(exception) && total.level != NEEDLESS && (may_spend || (total.level == PRESSING && is_promising))) {
		collect(total.forcing);
	}
	jb_allowance_charge(&automatic);
}

static bool may_collect(void)
{
	return own.is_open && !own.is_collecting && !EG(exception) && !jb_interrupted;
}

bool jb_pressure_answer_alarm(void)
{
	if (!may_collect()) {
		return true;
	}
	jb_alarm_answered_rings = jb_alarm_rings;
	own.is_collecting = true;
	relieve();
	own.is_collecting = false;
	return !EG(exception);
}

/* The engine also collects by itself, in the middle of an operation, where Java is best left alone. */
static int collect_cycles(void)
{
	if (jb_callbacks_count() == 0 || !may_collect()) {
		return collect_php();
	}
	if (!jb_asking_function_is("gc_collect_cycles")) {
		jb_alarm_ring();
		return collect_php();
	}
	int count;
	own.is_collecting = true;
	if (jb_allowance_open(&requested)) {
		measure(false);
		count = collect(JB_FORCE_FOR_CALLBACKS);
		jb_allowance_charge(&requested);
	} else {
		sweep();
		count = collect_php();
	}
	own.is_collecting = false;
	return count;
}

void jb_pressure_install(void)
{
	collect_php = gc_collect_cycles;
	gc_collect_cycles = collect_cycles;
}

void jb_pressure_begin_request(void)
{
	/* A runtime's heap outlasts the request, and so does what was learnt of it. */
	gauge heaps[JB_VM_COUNT];

	memcpy(heaps, own.heaps, sizeof(heaps));
	own = (request){
		.is_open = true,
		.php_heap.least = SIZE_MAX,
		.descriptors.least = SIZE_MAX,
	};
	jb_triggers = (jb_trigger_marks){
		.descriptor_mark = -1,
		.next_sweep = FIRST_SWEEP_COUNT,
		.descriptors_until_check = FIRST_DESCRIPTOR_CHECK,
	};
	memcpy(own.heaps, heaps, sizeof(heaps));
	jb_alarm_answered_rings = jb_alarm_rings;
}

void jb_pressure_close_request(void)
{
	own.is_open = false;
}
