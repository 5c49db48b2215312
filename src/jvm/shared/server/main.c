/* Makes the process a daemon that has nothing of its starter's, and sets its threads going. */

#include "jvm/shared/protocol/texts.h"
#include "jvm/shared/server/files.h"
#include "jvm/shared/server/porter.h"
#include "jvm/shared/server/upcalls.h"
#include "jvm/shared/server/warden.h"

#include <dirent.h>
#include <sys/eventfd.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

/* Nothing can be made in it, even by root, so Java cannot take a relative path for one in the wrong place. */
#define WORKING_FOLDER "/proc"

/* FPM's own descriptors are not closed on exec. */
static void close_inherited_descriptors(void)
{
	DIR *folder = opendir("/proc/self/fd");

	for (const struct dirent *entry; folder && (entry = readdir(folder));) {
		int descriptor = (int) strtol(entry->d_name, NULL, 10);
		if (descriptor > JB_REPORT_DESCRIPTOR && descriptor != dirfd(folder)) {
			close(descriptor);
		}
	}
	if (folder) {
		closedir(folder);
	}
}

/* A script may have lowered the limits for its own sake. */
static void raise_limits(void)
{
	static const int resources[] = {RLIMIT_NOFILE, RLIMIT_CPU, RLIMIT_FSIZE};

	for (size_t i = 0; i < JB_COUNT(resources); i++) {
		struct rlimit limit;
		if (getrlimit(resources[i], &limit) == 0) {
			setrlimit(resources[i], &(struct rlimit){limit.rlim_max, limit.rlim_max});
		}
	}
}

static bool read_orders(void)
{
	jb_string_list *orders = &jb_server.orders;
	size_t size = MAX(lseek(JB_ORDERS_DESCRIPTOR, 0, SEEK_END), 0);
	char *bytes = mmap(NULL, size, PROT_READ, MAP_PRIVATE, JB_ORDERS_DESCRIPTOR, 0);

	if (bytes == MAP_FAILED) {
		return false;
	}
	jb_list_unpack(orders, bytes, size);
	munmap(bytes, size);
	close(JB_ORDERS_DESCRIPTOR);

	size_t entries = strtoul(orders->items[JB_ORDER_CLASS_PATH_COUNT], NULL, 10);
	jb_server.class_path = (jb_string_list){orders->items + JB_ORDER_COUNT, entries};
	jb_server.options =
		(jb_string_list){orders->items + JB_ORDER_COUNT + entries, orders->count - JB_ORDER_COUNT - entries};
	return true;
}

/* The starter waits for the first process, so the second is left with no parent to outlive. */
static bool leave_starter(void)
{
	pid_t child = fork();

	if (child > 0) {
		_exit(EXIT_SUCCESS);
	}
	prctl(PR_SET_NAME, "jnibridge-jvm");
	return child == 0 && setsid() >= 0 && chdir(WORKING_FOLDER) == 0;
}

int main(void)
{
	jb_error error = {0};

	close_inherited_descriptors();
	raise_limits();
	if (!read_orders() || !leave_starter()) {
		dprintf(JB_REPORT_DESCRIPTOR, "%s", strerror(errno));
		return EXIT_FAILURE;
	}
	umask(strtoul(jb_server.orders.items[JB_ORDER_MASK], NULL, 8));
	int listener = jb_files_create(&error);
	if (listener < 0) {
		dprintf(JB_REPORT_DESCRIPTOR, "%s", error.message);
		_exit(EXIT_FAILURE);
	}
	jb_server.bell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
	jb_upcalls_startup();
	if (jb_porter_open(listener) && jb_warden_start()) {
		close(JB_REPORT_DESCRIPTOR);
		jb_porter_run();
		jb_warden_run_hooks();
	} else {
		dprintf(JB_REPORT_DESCRIPTOR, "%s", strerror(errno));
	}
	jb_files_remove_and_exit();
}
