#include "java/jar/manifest.h"

#include "support/strings.h"

#include "ext/standard/url.h"

/* Takes a line off the front. It may end with CR, LF or both. */
static jb_slice take_line(jb_slice *text)
{
	jb_slice line = {text->bytes, 0};

	while (line.length < text->length && line.bytes[line.length] != '\r' && line.bytes[line.length] != '\n') {
		line.length++;
	}
	jb_slice rest = {line.bytes + line.length, text->length - line.length};
	size_t ending = jb_slice_starts_with(rest, JB_SLICE("\r\n")) ? 2 : MIN(rest.length, 1);
	*text = (jb_slice){rest.bytes + ending, rest.length - ending};
	return line;
}

/* The value in the main section, which ends at the first empty line. It is terminated, and empty if there is none. */
static jb_bytes read_attribute(jb_slice manifest, jb_slice label)
{
	jb_bytes value = {0};
	bool is_wanted = false;

	while (manifest.length > 0) {
		jb_slice line = take_line(&manifest);
		if (line.length == 0) {
			break;
		}
		size_t start = 1;
		if (line.bytes[0] != ' ') {
			is_wanted = line.length >= label.length && strncasecmp(line.bytes, label.bytes, label.length) == 0;
			value.length = is_wanted ? 0 : value.length;
			start = label.length;
		}
		if (is_wanted) {
			jb_write(&value, line.bytes + start, line.length - start);
		}
	}
	jb_write_u1(&value, '\0');
	return value;
}

bool jb_manifest_is_multi_release(jb_slice manifest)
{
	jb_bytes value = read_attribute(manifest, JB_SLICE("Multi-Release: "));
	bool is_true = strcasecmp((const char *) value.data, "true") == 0;

	jb_bytes_free(&value);
	return is_true;
}

/* Returns the path in a URL, or NULL if it is not a local file's. */
static char *local_part(char *url)
{
	if (strncasecmp(url, "file:", strlen("file:")) != 0) {
		return url[strcspn(url, ":/")] == ':' ? NULL : url;
	}
	url += strlen("file:");
	if (!jb_starts_with(url, "//")) {
		return url;
	}
	url += strncasecmp(url, "//localhost/", strlen("//localhost/")) == 0 ? strlen("//localhost") : 2;
	return *url == '/' ? url : NULL;
}

static void add_reference(char *url, const char *jar, jb_string_list *paths)
{
	char *path = local_part(url);
	if (!path) {
		return;
	}
	php_raw_url_decode(path, strlen(path));

	size_t folder_length = *path == '/' ? 0 : strlen(jar);
	while (folder_length > 0 && !IS_SLASH(jar[folder_length - 1])) {
		folder_length--;
	}
	const char *last = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
	bool is_dots = strcmp(last, ".") == 0 || strcmp(last, "..") == 0;
	jb_string_list_add_format(paths, "%.*s%s%s", (int) folder_length, jar, path, is_dots ? "/" : "");
}

void jb_manifest_class_path(jb_slice manifest, const char *jar, jb_string_list *paths)
{
	jb_bytes value = read_attribute(manifest, JB_SLICE("Class-Path: "));
	char *rest;

	for (char *url = php_strtok_r((char *) value.data, " \t", &rest); url; url = php_strtok_r(NULL, " \t", &rest)) {
		add_reference(url, jar, paths);
	}
	jb_bytes_free(&value);
}
