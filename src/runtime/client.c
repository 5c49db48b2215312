#include "runtime/client.h"

jb_runtime_client jb_client;
