#include "support/thread.h"

void jb_mutex_lock(jb_mutex *mutex)
{
	AcquireSRWLockExclusive(mutex);
}

bool jb_mutex_try_lock(jb_mutex *mutex)
{
	return TryAcquireSRWLockExclusive(mutex) != 0;
}

void jb_mutex_unlock(jb_mutex *mutex)
{
	ReleaseSRWLockExclusive(mutex);
}

void jb_condition_wait(jb_condition *condition, jb_mutex *mutex)
{
	SleepConditionVariableSRW(condition, mutex, INFINITE, 0);
}

bool jb_condition_wait_for(jb_condition *condition, jb_mutex *mutex, unsigned milliseconds)
{
	return SleepConditionVariableSRW(condition, mutex, milliseconds, 0);
}

void jb_condition_wake_one(jb_condition *condition)
{
	WakeConditionVariable(condition);
}

void jb_condition_wake_all(jb_condition *condition)
{
	WakeAllConditionVariable(condition);
}

bool jb_thread_sleep(uint32_t nanoseconds)
{
	Sleep((nanoseconds + 999999) / 1000000);
	return true;
}

bool jb_thread_stack(char **lowest, size_t *size)
{
	ULONG_PTR low;
	ULONG_PTR high;
	GetCurrentThreadStackLimits(&low, &high);
	*lowest = (char *) low;
	*size = high - low;
	return true;
}

static DWORD exit_index;

static BOOL WINAPI create_exit_index(INIT_ONCE *once, void *parameter, void **context)
{
	exit_index = FlsAlloc(jb_exit_handlers_run);
	return TRUE;
}

void *jb_exit_handlers_get(void)
{
	static INIT_ONCE once = INIT_ONCE_STATIC_INIT;

	InitOnceExecuteOnce(&once, create_exit_index, NULL, NULL);
	return FlsGetValue(exit_index);
}

void jb_exit_handlers_set(void *handlers)
{
	FlsSetValue(exit_index, handlers);
}

void jb_thread_exit(void)
{
	ExitThread(0);
}

uint64_t jb_monotonic_nanoseconds(void)
{
	const uint64_t second = 1000000000;
	LARGE_INTEGER ticks;
	LARGE_INTEGER frequency;

	QueryPerformanceCounter(&ticks);
	QueryPerformanceFrequency(&frequency);
	return ticks.QuadPart / frequency.QuadPart * second
		+ ticks.QuadPart % frequency.QuadPart * second / frequency.QuadPart;
}

/* Windows counts tenths of a microsecond since 1601. */
int64_t jb_wall_nanoseconds(void)
{
	const uint64_t ticks_until_1970 = UINT64_C(116444736000000000);
	FILETIME now;

	GetSystemTimeAsFileTime(&now);
	return (int64_t) (((uint64_t) now.dwHighDateTime << 32 | now.dwLowDateTime) - ticks_until_1970) * 100;
}

void jb_thread_around_fork(void (*before)(void), void (*after)(void))
{
	/* Windows does not fork. */
}

void jb_thread_on_fork(void (*handler)(void))
{
	/* Windows does not fork. */
}
