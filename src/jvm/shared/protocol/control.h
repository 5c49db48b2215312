/*
 * The JVM's socket, and the controls that cross it, a packet each. The server reads them on a thread that never runs
 * Java, so it answers even during a long collection.
 */

#ifndef JB_JVM_SHARED_PROTOCOL_CONTROL_H
#define JB_JVM_SHARED_PROTOCOL_CONTROL_H

#include "jvm/shared/protocol/channel.h"

#include <sys/socket.h>
#include <sys/un.h>

typedef enum {
	JB_CONTROL_NONE, /* there was nothing to read */
	JB_CONTROL_CLOSED, /* or something that is no control */
	JB_CONTROL_CHANNEL, /* in either direction, with the key of a new one */
	JB_CONTROL_PING, /* the server is to update the board, and heed it */
	JB_CONTROL_LOOK, /* likewise for `is_blocked`, on each channel */
	JB_CONTROL_DESCRIBE, /* the server sends its facts, as a packed list */
	JB_CONTROL_SUCCEED, /* if it has this lineage, it takes no new request, and exits after the last */
	JB_CONTROL_STOP, /* likewise for any, and it waits only briefly */
} jb_control;

/* What comes with a control. */
typedef struct {
	uint64_t lineage;
	jb_channel_key key;
} jb_control_details;

/* None of these waits. */
bool jb_control_send(int socket, jb_control control);
bool jb_control_send_lineage(int socket, uint64_t lineage);
jb_control jb_control_receive(int socket, jb_control_details *details);

/* Makes a channel, and sends its key. Returns false with errno set. */
bool jb_control_offer_channel(int socket, jb_channel *channel);

/* A new socket of the right kind, or -1. */
int jb_control_socket(void);

/* The address of a file in an open folder, whose own path may be too long for one. */
struct sockaddr_un jb_control_address(int folder, const char *file);

/* The process at the other end, or one with a user that nobody has. */
struct ucred jb_control_peer(int socket);

#endif
