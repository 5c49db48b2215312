#include "host/bytecode/bootstrap.h"

static int read_handle(const jb_class_file *file, uint32_t constant, jb_member_reference *member)
{
	if (jb_constant_tag_at(file, constant) != JB_CONSTANT_METHOD_HANDLE) {
		return 0;
	}
	const uint8_t *body = jb_constant_body(file, constant);
	*member = jb_constant_member(file, jb_load_u2(body + 1));
	return body[0];
}

jb_bootstrap jb_bootstrap_read(const jb_class_file *file, uint32_t constant)
{
	jb_bootstrap bootstrap = {.file = file, .site = jb_constant_member(file, constant), .failed = true};
	uint32_t wanted = jb_load_u2(jb_constant_body(file, constant));
	jb_attribute table;

	if (!jb_attributes_find(file, file->attributes, JB_SLICE("BootstrapMethods"), &table)
		|| wanted >= jb_read_u2(&table.body)) {
		return bootstrap;
	}
	uint32_t handle = 0;
	for (uint32_t i = 0; i <= wanted; i++) {
		handle = jb_read_u2(&table.body);
		bootstrap.count = jb_read_u2(&table.body);
		bootstrap.arguments = table.body.at;
		jb_skip(&table.body, 2 * (size_t) bootstrap.count);
	}
	bootstrap.failed = table.body.failed || !read_handle(file, handle, &bootstrap.method);
	bootstrap.count = bootstrap.failed ? 0 : bootstrap.count;
	return bootstrap;
}

static uint16_t constant_at(const jb_bootstrap *bootstrap, uint32_t position)
{
	return position < bootstrap->count ? jb_load_u2(bootstrap->arguments + 2 * (size_t) position) : 0;
}

jb_constant_tag jb_bootstrap_tag(const jb_bootstrap *bootstrap, uint32_t position)
{
	return jb_constant_tag_at(bootstrap->file, constant_at(bootstrap, position));
}

uint16_t jb_bootstrap_constant(jb_bootstrap *bootstrap, uint32_t position, jb_constant_tag tag)
{
	bool is_there = tag != JB_CONSTANT_NONE && jb_bootstrap_tag(bootstrap, position) == tag;

	bootstrap->failed |= !is_there;
	return is_there ? constant_at(bootstrap, position) : 0;
}

jb_slice jb_bootstrap_text(jb_bootstrap *bootstrap, uint32_t position, jb_constant_tag tag)
{
	uint16_t constant = jb_bootstrap_constant(bootstrap, position, tag);
	return constant ? jb_constant_text(bootstrap->file, constant) : JB_SLICE("()V");
}

uint32_t jb_bootstrap_number(jb_bootstrap *bootstrap, uint32_t position)
{
	uint16_t constant = jb_bootstrap_constant(bootstrap, position, JB_CONSTANT_INTEGER);
	return constant ? (uint32_t) jb_constant_number(bootstrap->file, constant).i : 0;
}

int jb_bootstrap_handle(jb_bootstrap *bootstrap, uint32_t position, jb_member_reference *member)
{
	return read_handle(bootstrap->file, jb_bootstrap_constant(bootstrap, position, JB_CONSTANT_METHOD_HANDLE), member);
}
