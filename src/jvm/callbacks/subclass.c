/*
 * Each method of a generated class is native, and bound to an entry point that reads the object's jb_callback_id.
 * Only the constructors have bytecode.
 */

#include "jvm/callbacks/subclass.h"

#include "java/classfile/bytecode.h"
#include "java/classfile/writer.h"
#include "jvm/callbacks/entry_point.h"
#include "jvm/classes/members.h"
#include "jvm/classes/table.h"
#include "jvm/core/by_name.h"
#include "jvm/core/gate.h"

/* Java 11's. */
#define CLASS_VERSION 55

/* The object, and its jb_callback_id. */
#define LEADING_SLOTS 3

typedef struct {
	const jb_class_id *supertypes;
	uint32_t supertype_count;
	const jb_method_name *methods;
	uint32_t method_count;

	char name[256];
	jb_pool pool;
	jb_bytes constructors;
	uint32_t constructor_count;
	jb_bytes file;
	jb_class_id defined;
} class_draft;

typedef struct {
	jfieldID callbacks_field;
	uint32_t index;
} overriding_method;

static jvalue call_php(JNIEnv *env, void *context, jobject receiver, const jvalue *arguments)
{
	const overriding_method *method = context;
	jb_callback_id callbacks = (*env)->GetLongField(env, receiver, method->callbacks_field);

	return jb_jni_upcall(env, callbacks, method->index, receiver, arguments);
}

static jb_slice supertype_name(const class_draft *draft, uint32_t position)
{
	return jb_slice_of(jb_jvm_class_description(draft->supertypes[position])->name);
}

/* Stack traces show this name, so with no title it recalls the supertype that says most. */
static void choose_name(class_draft *draft, const char *title)
{
	static atomic_uint serial;
	bool implements = draft->supertype_count > 1 && JB_SLICE_IS(supertype_name(draft, 0), "java/lang/Object");
	const char *model = title ? title : supertype_name(draft, implements ? 1 : 0).bytes;
	const char *simple = strrchr(model, '/') ? strrchr(model, '/') + 1 : model;

	snprintf(
		draft->name, sizeof(draft->name), "jnibridge/%s$Php%u", strlen(simple) < 200 ? simple : "Object", ++serial);
}

static void write_member_header(jb_bytes *bytes, jb_pool *pool, uint16_t flags, const char *name, jb_slice descriptor)
{
	jb_write_u2(bytes, flags);
	jb_write_u2(bytes, jb_pool_utf8(pool, jb_slice_of(name)));
	jb_write_u2(bytes, jb_pool_utf8(pool, descriptor));
}

static void write_field(jb_bytes *body, jb_pool *pool, const char *name, jb_slice type)
{
	/* Transient, because in another process the same jb_callback_id would name other functions. */
	write_member_header(body, pool, JB_ACC_PRIVATE | JB_ACC_FINAL | JB_ACC_TRANSIENT, name, type);
	jb_write_u2(body, 0); /* attributes */
}

static void write_field_store(jb_bytes *code, class_draft *draft, const char *name, jb_slice type)
{
	jb_member_reference field = {jb_slice_of(draft->name), jb_slice_of(name), type};

	jb_write_u1(code, JB_OP_PUTFIELD);
	jb_write_u2(code, jb_pool_member(&draft->pool, JB_CONSTANT_FIELD, field));
}

/* Returns how many slots the constructor's parameters take. */
static uint32_t write_constructor_code(jb_bytes *code, class_draft *draft, const char *inherited)
{
	jb_member_reference constructor = {supertype_name(draft, 0), JB_SLICE("<init>"), jb_slice_of(inherited)};
	uint32_t slot = LEADING_SLOTS;

	jb_write_local_instruction(code, JB_OP_ALOAD, 0);
	jb_write_local_instruction(code, JB_OP_LLOAD, 1);
	write_field_store(code, draft, JB_CALLBACKS_FIELD, JB_SLICE("J"));

	jb_write_local_instruction(code, JB_OP_ALOAD, 0);
	for (const char *type = inherited + 1; *type != ')'; type = jb_descriptor_next(type)) {
		jb_write_local_instruction(code, JB_OP_ILOAD + jb_opcode_variant(*type), slot);
		slot += jb_type_slots(*type);
	}
	jb_write_u1(code, JB_OP_INVOKESPECIAL);
	jb_write_u2(code, jb_pool_member(&draft->pool, JB_CONSTANT_METHOD, constructor));

	jb_write_local_instruction(code, JB_OP_ALOAD, 0);
	jb_write_local_instruction(code, JB_OP_ALOAD, 0);
	write_field_store(code, draft, JB_ORIGINAL_FIELD, JB_SLICE(JB_ORIGINAL_TYPE));
	jb_write_u1(code, JB_OP_RETURN);
	return slot;
}

static void write_constructor(void *context, const jb_member *member)
{
	class_draft *draft = context;
	if (strcmp(member->name, "<init>") != 0 || !(member->flags & (JB_ACC_PUBLIC | JB_ACC_PROTECTED))) {
		return;
	}

	jb_bytes code = {0};
	jb_bytes descriptor = {0};
	uint32_t slots = write_constructor_code(&code, draft, member->descriptor);
	jb_write(&descriptor, ZEND_STRL("(J"));
	jb_write(&descriptor, member->descriptor + 1, strlen(member->descriptor) - 1);

	if (slots <= JB_MAX_PARAMETERS) {
		jb_bytes *out = &draft->constructors;
		uint16_t flags = JB_ACC_PUBLIC | (member->flags & JB_ACC_VARARGS);
		write_member_header(out, &draft->pool, flags, "<init>", jb_bytes_slice(&descriptor));
		jb_write_u2(out, 1); /* attributes */
		size_t attribute = jb_attribute_begin(out, jb_pool_utf8(&draft->pool, JB_SLICE("Code")));
		jb_write_u2(out, slots); /* stack */
		jb_write_u2(out, slots); /* locals */
		jb_write_u4(out, (uint32_t) code.length);
		jb_write(out, code.data, code.length);
		jb_write_u2(out, 0); /* handlers */
		jb_write_u2(out, 0); /* attributes */
		jb_attribute_end(out, attribute);
		draft->constructor_count++;
	}
	jb_bytes_free(&descriptor);
	jb_bytes_free(&code);
}

static bool write_class(class_draft *draft)
{
	jb_pool *pool = &draft->pool;
	jb_bytes body = {0};

	jb_write_u2(&body, JB_ACC_PUBLIC | JB_ACC_FINAL | JB_ACC_SUPER);
	jb_write_u2(&body, jb_pool_text(pool, JB_CONSTANT_CLASS, jb_slice_of(draft->name)));
	jb_write_u2(&body, jb_pool_text(pool, JB_CONSTANT_CLASS, supertype_name(draft, 0)));
	jb_write_u2(&body, draft->supertype_count - 1);
	for (uint32_t i = 1; i < draft->supertype_count; i++) {
		jb_write_u2(&body, jb_pool_text(pool, JB_CONSTANT_CLASS, supertype_name(draft, i)));
	}

	jb_write_u2(&body, 2); /* fields */
	write_field(&body, pool, JB_CALLBACKS_FIELD, JB_SLICE("J"));
	write_field(&body, pool, JB_ORIGINAL_FIELD, JB_SLICE(JB_ORIGINAL_TYPE));

	jb_write_u2(&body, draft->constructor_count + draft->method_count);
	jb_write(&body, draft->constructors.data, draft->constructors.length);
	for (uint32_t i = 0; i < draft->method_count; i++) {
		const jb_method_name *method = &draft->methods[i];
		write_member_header(&body, pool, JB_ACC_PUBLIC | JB_ACC_NATIVE, method->name, jb_slice_of(method->descriptor));
		jb_write_u2(&body, 0); /* attributes */
	}
	jb_write_u2(&body, 0); /* attributes */

	bool written = jb_class_write(&draft->file, CLASS_VERSION, 0, pool, &body);
	jb_bytes_free(&body);
	return written || jb_fail(&jb_thread_gate.error, JB_ERROR_JNI, "%s has too many methods for a class", draft->name);
}

static bool descends_from(JNIEnv *env, jobject loader, jobject ancestor)
{
	jobject current = (*env)->NewLocalRef(env, loader);

	while (current && !(*env)->IsSameObject(env, current, ancestor)) {
		jobject parent = jb_jvm_call(env, current, "getParent", "()Ljava/lang/ClassLoader;").l;
		(*env)->DeleteLocalRef(env, current);
		current = parent;
	}
	(*env)->DeleteLocalRef(env, current);
	return current != NULL;
}

/*
 * The system loader sees all that the JDK's loaders do. Any other loader must be the one that finds its own class, or
 * descend from it.
 */
static jobject choose_loader(JNIEnv *env, const class_draft *draft)
{
	jobject chosen = NULL;

	for (uint32_t i = 0; i < draft->supertype_count; i++) {
		jclass supertype = jb_jvm_class_description(draft->supertypes[i])->reference;
		jobject loader;
		if (jb_jvm_is_jdk_class(env, supertype) || !JB_JVMTI(GetClassLoader, supertype, &loader)) {
			continue;
		}
		bool sees_more =
			!(*env)->IsSameObject(env, loader, jb_jvm.system_loader) && (!chosen || descends_from(env, loader, chosen));
		(*env)->DeleteLocalRef(env, sees_more ? chosen : loader);
		chosen = sees_more ? loader : chosen;
	}
	return chosen ? chosen : jb_jvm.system_loader;
}

static bool define_class(JNIEnv *env, void *context)
{
	class_draft *draft = context;
	const jbyte *bytes = (const jbyte *) draft->file.data;
	jclass class = (*env)->DefineClass(env, draft->name, choose_loader(env, draft), bytes, (jsize) draft->file.length);
	jfieldID callbacks_field = class ? (*env)->GetFieldID(env, class, JB_CALLBACKS_FIELD, "J") : NULL;
	if (!callbacks_field) {
		return false;
	}

	for (uint32_t i = 0; i < draft->method_count; i++) {
		const jb_method_name *name = &draft->methods[i];
		overriding_method *method = pemalloc(sizeof(*method), true);
		*method = (overriding_method){callbacks_field, i};
		void *code = jb_entry_point_create(name->descriptor, call_php, method);
		if (!code || !jb_jvm_register(env, class, name->name, name->descriptor, code)) {
			return false;
		}
	}
	draft->defined = jb_jvm_class_id(env, class);
	return true;
}

jb_class_id jb_jvm_subclass(JNIEnv *env, const char *title, const jb_class_id *supertypes, uint32_t supertype_count,
	const jb_method_name *methods, uint32_t method_count)
{
	class_draft draft = {
		.supertypes = supertypes,
		.supertype_count = supertype_count,
		.methods = methods,
		.method_count = method_count,
	};

	choose_name(&draft, title);
	if (jb_jvm_methods(env, supertypes[0], 0, write_constructor, &draft) && write_class(&draft)) {
		jb_gate_run(env, define_class, &draft);
	}
	jb_bytes_free(&draft.file);
	jb_bytes_free(&draft.constructors);
	jb_pool_free(&draft.pool);
	return draft.defined;
}
