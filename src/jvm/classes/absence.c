#include "jvm/classes/absence.h"

#include "jvm/core/by_name.h"
#include "jvm/core/gate.h"
#include "jvm/core/helpers.h"
#include "support/suggestion.h"

#define MAX_LISTED_ENTRIES 8

typedef struct {
	const char *name;
	const jb_string_list *class_path;
	jb_suggestion near_name;
	jb_suggestion same_name; /* in another package */
} class_search;

static const char *simple_name(const char *dotted)
{
	return strrchr(dotted, '.') ? strrchr(dotted, '.') + 1 : dotted;
}

static bool search_relatives(JNIEnv *env, void *context)
{
	class_search *search = context;
	jclass helper = jb_jvm_helper(env, "jnibridge/ClassPath");
	jstring wanted = jb_jvm_text(env, search->name);
	jobjectArray entries = jb_jvm_texts(env, search->class_path);
	const char *descriptor = "(Ljava/lang/String;[Ljava/lang/String;)[Ljava/lang/String;";
	jobjectArray names = jb_jvm_call_static(env, helper, "relatives", descriptor, wanted, entries).l;

	for (jsize i = 0; names && i < (*env)->GetArrayLength(env, names); i++) {
		jstring name = (*env)->GetObjectArrayElement(env, names, i);
		const char *text = (*env)->GetStringUTFChars(env, name, NULL);
		if (!text) {
			break;
		}
		jb_suggestion_offer(&search->near_name, text, strlen(text));
		if (!*search->same_name.nearest && strcmp(simple_name(text), simple_name(search->near_name.wanted)) == 0) {
			strlcpy(search->same_name.nearest, text, sizeof(search->same_name.nearest));
		}
		(*env)->ReleaseStringUTFChars(env, name, text);
		(*env)->DeleteLocalRef(env, name);
	}
	(*env)->ExceptionClear(env);
	return true;
}

static void describe_entries(const jb_string_list *entries, jb_error *error)
{
	if (entries->count == 0) {
		jb_error_append(error, "; the class path is empty: pass its jar to jnibridge_jvm_start()");
	} else {
		char *listed =
			jb_string_list_join(&(jb_string_list){entries->items, MIN(entries->count, MAX_LISTED_ENTRIES)}, ", ");
		jb_error_append(error, "; the class path is %s", listed);
		if (entries->count > MAX_LISTED_ENTRIES) {
			jb_error_append(error, " and %zu more", entries->count - MAX_LISTED_ENTRIES);
		}
		free(listed);
	}
}

void jb_jvm_explain_absence(JNIEnv *env, const char *name, const jb_string_list *class_path, jb_error *error)
{
	smart_string dotted = {0};

	jb_append_class_name(&dotted, name);
	class_search search = {name, class_path, {.wanted = dotted.c}, {.wanted = dotted.c}};
	jb_gate_run(env, search_relatives, &search);

	if (*search.same_name.nearest) {
		jb_suggestion_append(&search.same_name, error);
	} else if (*search.near_name.nearest) {
		jb_suggestion_append(&search.near_name, error);
	} else {
		describe_entries(class_path, error);
	}
	smart_string_free_ex(&dotted, true);
}
