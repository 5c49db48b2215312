/*
 * The jars and class folders that scripts have named to one runtime, and what each held.
 *
 * A runtime cannot drop a class, and its class path only grows. So after a deploy a script would get the old code,
 * either because a file is open already or because an old entry stands in front of the new one. The ledger notices
 * both, and fails with advice to reload. For an entry that has not changed, that costs one stat().
 *
 * A call has two steps, so that one that fails in between leaves no trace: ledger.c gathers the entries that the names
 * stand for, and ledger_admission.c takes them into use. All of it is on the C heap, and lasts for the process. Any of
 * PHP's own threads may call.
 */

#ifndef JB_JAVA_CLASSPATH_LEDGER_H
#define JB_JAVA_CLASSPATH_LEDGER_H

#include "support/error.h"
#include "support/thread.h"

#define JB_RELOAD_ADVICE "reload FPM, or restart the process, to use the new code"
#define JB_HIDDEN_FORMAT "%s is hidden by another version, which was loaded from %s; " JB_RELOAD_ADVICE

/* Its owner sets the first three fields. The rest are private, and start as zero. */
typedef struct {
	jb_mutex lock;
	jb_error_kind unreadable; /* the failure for an entry that is missing, or cannot be read */
	bool rereads_folders; /* at each gathering, since a change in a subfolder shows in no stamp */
	HashTable by_name; /* entries, by the absolute name that a script gave */
	HashTable by_path;
	HashTable listings; /* for each folder whose jars were named by a star, a jb_gathering of them */
	HashTable holders; /* for each class and resource, the first entry that has it */
	HashTable namesakes; /* counts of holders, by folded hash */
	uint32_t indexed_holders;
	struct jb_ledger_entry *originals;
	uint64_t step; /* counts gatherings and admissions */
} jb_ledger;

typedef struct {
	struct jb_ledger_entry *entry;
	const char *path; /* real, and on disk; it lasts for the process */
	bool is_implied; /* the Class-Path of an earlier jar leads to that path */
	bool is_folder;
	uint64_t version; /* differs for other contents, and for a jar of another size or time */
} jb_gathered_entry;

/* In the order in which classes are sought. Starts as `{0}`; the caller frees `items`. */
typedef struct {
	jb_gathered_entry *items;
	size_t count;
} jb_gathering;

/*
 * A name is a jar, a folder, or a folder's jars (its name, a slash and a star); a jar may be in a phar. What a
 * manifest's Class-Path names follows its jar, if it exists within open_basedir. Fails for an entry that has changed.
 */
bool jb_ledger_gather(jb_ledger *ledger, const char *const *names, size_t count, jb_gathering *found, jb_error *error);

/* Fails at an entry that an earlier deploy would hide, and then cuts the list short in front of it. */
bool jb_ledger_admit(jb_ledger *ledger, jb_gathering *found, jb_error *error);

/* How many classes in use have this internal name, if case is ignored and `$` is read as `_`. */
uint32_t jb_ledger_count_namesakes(jb_ledger *ledger, const char *name);

/* The same count among entries that have never been admitted. */
uint32_t jb_ledger_count_gathered_namesakes(jb_ledger *ledger, const jb_gathering *found, const char *name);

/* Whether two files' names differ in nothing but folder, version and extension. */
bool jb_names_share_artifact(const char *one, const char *other);

/* When the calling thread's request began. What has been named since then belongs to the present deploy. */
double jb_request_start(void);

#endif
