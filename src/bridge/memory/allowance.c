#include "bridge/memory/allowance.h"

#include "support/zend.h"

#include "support/thread.h"

/* One part in this many. */
#define TIME_SHARE 25

bool jb_allowance_open(jb_allowance *allowance)
{
	uint64_t now = jb_monotonic_nanoseconds();
	int64_t earned = allowance->until ? (int64_t) (now - allowance->until) / TIME_SHARE : allowance->most;

	allowance->left = MIN(allowance->left + earned, allowance->most);
	allowance->until = now;
	return allowance->left > 0;
}

/* Work that could not wait is charged too, but must not run up a debt that takes for ever to pay. */
void jb_allowance_charge(jb_allowance *allowance)
{
	uint64_t now = jb_monotonic_nanoseconds();
	int64_t cost = (int64_t) (now - allowance->until);
	int64_t greatest_debt = MAX(MAX(cost, allowance->most), -allowance->left);

	allowance->left = MAX(allowance->left - cost, -greatest_debt);
	allowance->until = now;
}
