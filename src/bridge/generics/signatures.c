#include "bridge/generics/signatures.h"

#define NAME_ENDS ".;[<>:"

typedef struct {
	const jb_scope *scope;
	const char *at; /* NULL after a failure */
	uint32_t depth;
} reader;

static jb_generic *read_type(reader *in);

static jb_generic *fail(reader *in)
{
	in->at = NULL;
	return NULL;
}

static bool take(reader *in, char wanted)
{
	if (!in->at || *in->at != wanted) {
		return false;
	}
	in->at++;
	return true;
}

static void expect(reader *in, char wanted)
{
	if (!take(in, wanted)) {
		fail(in);
	}
}

static jb_slice read_name(reader *in)
{
	jb_slice name = {in->at, in->at ? strcspn(in->at, NAME_ENDS) : 0};

	in->at = name.length > 0 ? in->at + name.length : NULL;
	return name;
}

static jb_generic *read_variable(reader *in)
{
	jb_slice name = read_name(in);

	expect(in, ';');
	for (const jb_scope *scope = in->scope; in->at && scope; scope = scope->outer) {
		for (uint32_t i = 0; i < scope->count; i++) {
			if (jb_slice_equals(scope->variables[i].name, name)) {
				return scope->variables[i].type;
			}
		}
	}
	return NULL;
}

static jb_generic *read_argument(reader *in)
{
	if (take(in, '*')) {
		return NULL;
	}
	if (take(in, '-')) {
		return jb_generic_loosen(read_type(in));
	}
	take(in, '+');
	return read_type(in);
}

static uint32_t read_arguments(reader *in, jb_generic **arguments)
{
	uint32_t count = 0;

	if (!take(in, '<')) {
		return 0;
	}
	while (in->at && !take(in, '>')) {
		if (count == JB_MAX_TYPE_ARGUMENTS) {
			fail(in);
		} else {
			arguments[count++] = read_argument(in);
		}
	}
	return count;
}

/* In `Outer<A>.Inner<B>`, only the last arguments are kept. */
static jb_generic *read_class(reader *in)
{
	const jb_mirror *owner = in->scope->owner;
	jb_generic *arguments[JB_MAX_TYPE_ARGUMENTS];
	smart_string descriptor = {0};
	jb_generic *generic = NULL;
	uint32_t count;

	do {
		jb_slice name = read_name(in);
		smart_string_appendc(&descriptor, descriptor.len == 0 ? 'L' : '$');
		if (in->at) {
			smart_string_appendl(&descriptor, name.bytes, name.length);
		}
		count = read_arguments(in, arguments);
	} while (take(in, '.'));
	expect(in, ';');
	smart_string_appendc(&descriptor, ';');
	if (in->at && jb_field_descriptor_is_valid(descriptor.c, descriptor.len)) {
		generic = jb_generic_new(owner->vm, (jb_slice){descriptor.c, descriptor.len}, owner->id, arguments, count);
	}
	smart_string_free(&descriptor);
	return generic;
}

static bool take_primitive(reader *in)
{
	return in->at && *in->at && strchr("ZBCSIJFD", *in->at) && take(in, *in->at);
}

static jb_generic *read_array(reader *in)
{
	const char *start = in->at - 1;

	if (take_primitive(in)) {
		return jb_generic_new(in->scope->owner->vm, (jb_slice){start, 2}, 0, NULL, 0);
	}
	return jb_generic_array_of(read_type(in));
}

static jb_generic *read_type(reader *in)
{
	jb_generic *generic = NULL;

	if (in->depth == JB_MAX_TYPE_ARGUMENTS) {
		return fail(in);
	}
	in->depth++;
	if (take(in, 'L')) {
		generic = read_class(in);
	} else if (take(in, 'T')) {
		generic = read_variable(in);
	} else if (take(in, '[')) {
		generic = read_array(in);
	} else if (!take_primitive(in) && !take(in, 'V')) {
		fail(in);
	}
	in->depth--;
	return generic;
}

jb_generic *jb_signature_read(const jb_scope *scope, const char **cursor)
{
	reader in = {scope, *cursor, 0};
	jb_generic *generic = read_type(&in);

	*cursor = in.at;
	return generic;
}

/* `T:class bound:interface bound...`, where the class bound may be empty. */
static void read_declaration(reader *in, jb_type_variable *variable)
{
	*variable = (jb_type_variable){.name = read_name(in)};
	expect(in, ':');
	take(in, ':');
	variable->bound = in->at;
	do {
		read_type(in);
	} while (take(in, ':'));
}

static void open_scope(jb_scope *scope, const jb_mirror *owner, const char *signature, const jb_scope *outer)
{
	reader in = {scope, signature, 0};
	bool has_variables = take(&in, '<');

	scope->outer = outer;
	scope->owner = owner;
	scope->count = 0;
	while (has_variables && in.at && !take(&in, '>')) {
		if (scope->count == JB_MAX_TYPE_ARGUMENTS) {
			fail(&in);
		} else {
			read_declaration(&in, &scope->variables[scope->count]);
			scope->count++;
		}
	}
	scope->rest = in.at;
	scope->count = in.at ? scope->count : 0;
}

void jb_scope_of_class(jb_scope *scope, const jb_mirror *mirror)
{
	open_scope(scope, mirror, mirror->signature, NULL);
}

void jb_scope_of_member(jb_scope *scope, const jb_mirror_member *member, const jb_scope *outer)
{
	open_scope(scope, member->owner, member->signature, outer);
}

void jb_scope_mark(jb_scope *scope)
{
	for (uint32_t i = 0; i < scope->count; i++) {
		scope->variables[i].type = jb_generic_marker(scope->owner->vm, i);
	}
}

void jb_scope_use_bounds(jb_scope *scope)
{
	for (uint32_t i = 0; i < scope->count; i++) {
		jb_type_variable *variable = &scope->variables[i];
		const char *cursor = variable->bound;
		if (!variable->type && !jb_descriptor_names(cursor, "java/lang/Object")) {
			variable->type = jb_signature_read(scope, &cursor);
		}
	}
}

jb_generic *jb_signature_read_member(const jb_scope *scope, uint32_t count, jb_generic **parameters)
{
	reader in = {scope, scope->rest, 0};
	uint32_t listed = 0;

	if (take(&in, '(')) {
		while (in.at && listed < count && *in.at != ')') {
			parameters[listed++] = read_type(&in);
		}
		expect(&in, ')');
	}
	jb_generic *result = read_type(&in);

	/* A constructor's signature leaves out the outer instance, which comes first. */
	uint32_t omitted = in.at ? count - listed : count;
	for (uint32_t i = count; i-- > 0;) {
		parameters[i] = i >= omitted ? parameters[i - omitted] : NULL;
	}
	return result;
}
