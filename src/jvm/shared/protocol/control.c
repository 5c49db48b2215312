#include "jvm/shared/protocol/control.h"

#include <errno.h>
#include <unistd.h>

typedef union {
	struct cmsghdr header;
	char bytes[CMSG_SPACE(sizeof(jb_channel_key))];
} attachment;

typedef struct {
	uint64_t control;
	uint64_t lineage;
	uint64_t complement; /* of `control`, since a ping and a stop differ in one bit */
} packet;

static bool send_packet(int socket, packet sent, const jb_channel_key *key)
{
	attachment attached = {.bytes = {0}};
	struct msghdr message = {.msg_iov = &(struct iovec){&sent, sizeof(sent)}, .msg_iovlen = 1};

	sent.complement = ~sent.control;
	if (key) {
		attached.header.cmsg_len = CMSG_LEN(sizeof(*key));
		attached.header.cmsg_level = SOL_SOCKET;
		attached.header.cmsg_type = SCM_RIGHTS;
		memcpy(CMSG_DATA(&attached.header), key, sizeof(*key));
		message.msg_control = &attached;
		message.msg_controllen = sizeof(attached);
	}
	return sendmsg(socket, &message, MSG_DONTWAIT | MSG_NOSIGNAL) == sizeof(sent);
}

bool jb_control_send(int socket, jb_control control)
{
	return send_packet(socket, (packet){.control = control}, NULL);
}

bool jb_control_send_lineage(int socket, uint64_t lineage)
{
	return send_packet(socket, (packet){.control = JB_CONTROL_SUCCEED, .lineage = lineage}, NULL);
}

jb_control jb_control_receive(int socket, jb_control_details *details)
{
	jb_channel_key *key = &details->key;
	packet received = {0};
	attachment attached = {.bytes = {0}};
	struct msghdr message = {
		.msg_iov = &(struct iovec){&received, sizeof(received)},
		.msg_iovlen = 1,
		.msg_control = &attached,
		.msg_controllen = sizeof(attached),
	};
	ssize_t size = recvmsg(socket, &message, MSG_DONTWAIT | MSG_CMSG_CLOEXEC);

	if (size < 0) {
		return errno == EAGAIN || errno == EINTR ? JB_CONTROL_NONE : JB_CONTROL_CLOSED;
	}
	/* A process that is out of descriptors gets fewer than were sent. */
	*details = (jb_control_details){received.lineage, {-1, -1}};
	if (attached.header.cmsg_type == SCM_RIGHTS) {
		memcpy(key, CMSG_DATA(&attached.header), MIN(attached.header.cmsg_len - CMSG_LEN(0), sizeof(*key)));
	}
	bool is_known = size == sizeof(received) && received.complement == ~received.control
		&& received.control > JB_CONTROL_CLOSED && received.control <= JB_CONTROL_STOP;
	if (!is_known || received.control != JB_CONTROL_CHANNEL) {
		jb_channel_key_close(*key);
	}
	/* Nothing more will be read, so the other side must not wait for that. */
	if (!is_known) {
		shutdown(socket, SHUT_RDWR);
	}
	return is_known ? received.control : JB_CONTROL_CLOSED;
}

bool jb_control_offer_channel(int socket, jb_channel *channel)
{
	jb_channel_key key;

	if (!jb_channel_create(channel, &key)) {
		return false;
	}
	bool is_sent = send_packet(socket, (packet){.control = JB_CONTROL_CHANNEL}, &key);
	jb_channel_key_close(key);
	if (!is_sent) {
		jb_channel_free(channel);
	}
	return is_sent;
}

int jb_control_socket(void)
{
	return socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
}

struct sockaddr_un jb_control_address(int folder, const char *file)
{
	struct sockaddr_un address = {.sun_family = AF_UNIX};

	(void) snprintf(address.sun_path, sizeof(address.sun_path), "/proc/self/fd/%d/%s", folder, file);
	return address;
}

struct ucred jb_control_peer(int socket)
{
	struct ucred peer = {.uid = (uid_t) -1};

	getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &(socklen_t){sizeof(peer)});
	return peer;
}
