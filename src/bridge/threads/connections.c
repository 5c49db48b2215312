#include "bridge/threads/connections.h"

ZEND_EXT_TLS jb_connection *jb_connections[JB_VM_COUNT];

bool jb_connections_exist(void)
{
	for (jb_vm_kind kind = 0; kind < JB_VM_COUNT; kind++) {
		if (jb_connections[kind]) {
			return true;
		}
	}
	return false;
}

void jb_connections_detach(void)
{
	for (jb_vm_kind kind = 0; kind < JB_VM_COUNT; kind++) {
		if (jb_connections[kind]) {
			jb_connections[kind]->thread = NULL;
		}
	}
}
