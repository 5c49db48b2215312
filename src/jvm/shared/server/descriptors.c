#include "jvm/shared/server/descriptors.h"

#include "jvm/heap/collection.h"
#include "support/descriptors.h"

#define QUESTIONS_PER_CHECK 255

/* However high the limit is, each open file costs the kernel memory. */
#define MOST_WANTED 16384

#define MOST_MILLISECONDS_FOR_CLOSING 50
#define MILLISECOND 1000000

/* How many were open after the last collection, or the fewest since. */
static _Atomic long least;

/* All below the lowest free one are open. */
static long count_open(long limit)
{
	long lowest_free = jb_descriptors_mark();

	return lowest_free < 0 ? limit : lowest_free;
}

void jb_descriptors_check(jb_visit *visit)
{
	long limit = (long) jb_descriptors_limit();
	long count = count_open(limit);
	long bound = least + MIN(MAX(MOST_WANTED, least), (limit - least) / 2);

	visit->questions_until_check = QUESTIONS_PER_CHECK;
	if (count <= bound) {
		least = MIN(least, count);
		return;
	}
	least = count;
	jb_jvm_collect(visit->env, NULL);

	/* Java closes them on a thread of its own. */
	for (int i = 0; i < MOST_MILLISECONDS_FOR_CLOSING && count_open(limit) >= count; i++) {
		jb_thread_sleep(MILLISECOND);
	}
	/* The clients then look for wrappers that only cycles hold. */
	jb_server.growths++;
}
