#include "bridge/threads/alarm.h"

atomic_uint jb_alarm_rings;
ZEND_EXT_TLS unsigned jb_alarm_answered_rings;
bool (*jb_alarm_answer)(void);

void jb_alarm_ring(void)
{
	jb_alarm_rings++;
}
