/* One jar or folder of a ledger: private to ledger*.c. These functions expect the ledger's lock held. */

#ifndef JB_JAVA_CLASSPATH_LEDGER_ENTRY_H
#define JB_JAVA_CLASSPATH_LEDGER_ENTRY_H

#include "java/classpath/inventory.h"
#include "java/classpath/ledger.h"
#include "support/stamp.h"

typedef struct jb_ledger_entry jb_ledger_entry;

/* An earlier entry has another version of something that this one holds. */
typedef struct jb_shadow {
	jb_ledger_entry *earlier;
	bool is_predecessor; /* this entry looks like its replacement */
	struct jb_shadow *next;
} jb_shadow;

struct jb_ledger_entry {
	char *path;
	char *name; /* the last that led to it */
	jb_stamp stamp;
	bool is_settled; /* whether any change since its inventory would show in the stamp */
	jb_inventory inventory;
	uint64_t gathered_in; /* a step of the ledger */

	/* NULL until it is admitted; then the first entry that had the same contents, which is usually itself. */
	jb_ledger_entry *original;
	jb_ledger_entry *next_copy;

	/* Of an original, for itself and its copies. */
	jb_ledger_entry *next_original;
	struct jb_ledger_holder *holders; /* what the ledger points to */
	jb_shadow *shadows;
	int64_t admitted_at; /* as in a stamp */
	double named_at; /* the start of the latest request that named it */
	uint64_t named_in; /* a step of the ledger */
};

typedef struct jb_ledger_holder {
	jb_ledger_entry *entry;
	zend_ulong folded_hash;
	uint32_t crc;
} jb_ledger_holder;

/*
 * The entry that an absolute name leads to now, or NULL. If it `is_optional`, the only failure is that an admitted
 * entry has changed or gone.
 */
jb_ledger_entry *jb_entry_find(jb_ledger *ledger, const char *name, bool is_optional, jb_error *error);

/* Runs a step with the lock held, which it releases even if memory_limit jumps out. */
bool jb_ledger_run(jb_ledger *ledger, bool (*step)(void *context), void *context);

#endif
