/* A jar's signature, which a changed class would break. */

#include "inliner/files/container.h"

#define FOLDER "META-INF/"

/* The name of a file directly in META-INF, or "". Java ignores the case of all these names. */
static const char *meta_name(const jb_container_entry *entry)
{
	if (entry->is_folder || strncasecmp(entry->name, FOLDER, strlen(FOLDER)) != 0) {
		return "";
	}
	return strchr(entry->name + strlen(FOLDER), '/') ? "" : entry->name + strlen(FOLDER);
}

static bool has_extension(const char *name, const char *extension)
{
	const char *dot = strrchr(name, '.');
	return dot && strcasecmp(dot + 1, extension) == 0;
}

static bool is_signature_file(const char *name)
{
	return has_extension(name, "SF") || has_extension(name, "RSA") || has_extension(name, "DSA")
		|| has_extension(name, "EC") || strncasecmp(name, "SIG-", 4) == 0;
}

static bool is_line_end(char character)
{
	return character == '\r' || character == '\n';
}

/* Takes an attribute with the lines that continue it, or the empty line that ends a section. */
static jb_slice take_attribute(jb_slice *text)
{
	size_t end = 0;

	do {
		while (end < text->length && !is_line_end(text->bytes[end])) {
			end++;
		}
		end += end < text->length && text->bytes[end] == '\r';
		end += end < text->length && text->bytes[end] == '\n';
	} while (end < text->length && text->bytes[end] == ' ');

	*text = (jb_slice){text->bytes + end, text->length - end};
	return (jb_slice){text->bytes - end, end};
}

static bool is_digest(jb_slice attribute)
{
	const char *colon = memchr(attribute.bytes, ':', attribute.length);
	size_t suffix = strlen("-Digest");
	return colon && (size_t) (colon - attribute.bytes) > suffix && strncasecmp(colon - suffix, "-Digest", suffix) == 0;
}

/* A section that is left with only its name goes too. */
static void strip_digests(jb_slice text, jb_bytes *stripped)
{
	for (bool is_main = true; text.length; is_main = false) {
		size_t start = stripped->length;
		size_t kept = 0;
		bool ended = false;

		while (text.length && !ended) {
			jb_slice attribute = take_attribute(&text);
			ended = is_line_end(attribute.bytes[0]);
			if (is_main || !is_digest(attribute)) {
				jb_write(stripped, attribute.bytes, attribute.length);
				kept += !ended;
			}
		}
		if (!is_main && kept <= 1) {
			stripped->length = start;
		}
	}
}

static bool strip_manifest(jb_container *container, size_t entry, jb_arena *arena, jb_error *error)
{
	jb_bytes manifest = {0};
	jb_bytes stripped = {0};
	bool read = jb_container_read(container, entry, &manifest, error);

	if (read && manifest.length) {
		strip_digests(jb_bytes_slice(&manifest), &stripped);
		const char *bytes = jb_arena_copy(arena, (char *) stripped.data, stripped.length);
		container->entries[entry].replacement = (jb_slice){bytes, stripped.length};
	}
	jb_bytes_free(&manifest);
	jb_bytes_free(&stripped);
	return read;
}

bool jb_jar_signature_check(jb_container *container, bool strip, jb_arena *arena, jb_error *error)
{
	const char *signature = NULL;

	for (size_t i = 0; i < container->entry_count && !signature; i++) {
		signature = has_extension(meta_name(&container->entries[i]), "SF") ? container->entries[i].name : NULL;
	}
	if (!signature) {
		return true;
	}
	if (!strip) {
		return jb_fail(error, JB_ERROR_FORMAT,
			"%s is signed (%s), and changing a class would break the signature; "
			"remove it with --strip-signature ($stripSignature), and sign the result",
			container->path, signature);
	}
	container->outermost->signature_stripped = true;
	for (size_t i = 0; i < container->entry_count; i++) {
		const char *name = meta_name(&container->entries[i]);
		container->entries[i].removed = is_signature_file(name);
		if (strcasecmp(name, "MANIFEST.MF") == 0 && !strip_manifest(container, i, arena, error)) {
			return false;
		}
	}
	return true;
}
