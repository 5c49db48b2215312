#include "jvm/start/option_words.h"

#include "java/bytes.h"
#include "support/file.h"
#include "support/settings.h"

#include <ctype.h>

#define MAX_FILE_SIZE (16 << 20)

/* The value of each may be the next word. */
static const char *const valued_options[] = {"--add-exports", "--add-modules", "--add-opens", "--add-reads",
	"--enable-native-access", "--limit-modules", "--module-path", "--patch-module", "--upgrade-module-path", NULL};

/* An empty meaning is for a word that says nothing to a JVM that PHP starts. */
static const struct {
	const char *word;
	const char *meaning;
} aliases[] = {
	{"-p", "--module-path"},
	{"-server", ""},
	{"-client", ""},
	{"-Xdiag", ""},
	{"-verbosegc", "-verbose:gc"},
	{"-noclassgc", "-Xnoclassgc"},
	{"-noverify", "-Xverify:none"},
	{"-verify", "-Xverify:all"},
	{"-verifyremote", "-Xverify:remote"},
};

static void end_word(jb_string_list *words, jb_bytes *word)
{
	if (word->length) {
		jb_write_u1(word, '\0');
		jb_string_list_add(words, (const char *) word->data);
		word->length = 0;
	}
}

/* Reads what follows a backslash, and returns the last character that it used. */
static const char *read_escape(jb_bytes *word, const char *at)
{
	static const char letters[] = "nrtf";
	static const char meanings[] = "\n\r\t\f";

	if (*at == '\n' || *at == '\r') {
		return at + strspn(at, " \t\f\r\n") - 1;
	}
	const char *letter = strchr(letters, *at);
	jb_write_u1(word, (uint8_t) (letter ? meanings[letter - letters] : *at));
	return at;
}

/* A file has comments, and escapes within quotes, which end with their line. Returns an unclosed quote, or 0. */
static char split(jb_string_list *words, const char *text, bool is_file)
{
	jb_bytes word = {0};
	char quote = '\0';

	for (const char *next = text; *next; next++) {
		if (is_file && (*next == '\n' || *next == '\r')) {
			quote = '\0';
		}
		if (!quote && isspace((unsigned char) *next)) {
			end_word(words, &word);
		} else if (is_file && !quote && *next == '#') {
			next += strcspn(next, "\r\n") - 1;
		} else if (is_file && quote && *next == '\\' && next[1]) {
			next = read_escape(&word, next + 1);
		} else if (!quote && (*next == '"' || *next == '\'')) {
			quote = *next;
		} else if (*next == quote) {
			quote = '\0';
		} else {
			jb_write_u1(&word, (uint8_t) *next);
		}
	}
	end_word(words, &word);
	jb_bytes_free(&word);
	return quote;
}

bool jb_jvm_words_of_setting(jb_string_list *words, jb_error *error)
{
	const char *text = JB_SETTING(jvm_options);
	char quote = split(words, text, false);

	return !quote || jb_fail(error, JB_ERROR_VALUE, "jnibridge.jvm_options has an unclosed %c: %s", quote, text);
}

bool jb_jvm_words_of_file(jb_string_list *words, const char *given, jb_error *error)
{
	char path[MAXPATHLEN];
	jb_file file;

	if (!jb_path_allowed(given, error)) {
		return false;
	}
	bool read = expand_filepath(given, path) && jb_file_open(&file, path, NULL);
	if (read) {
		char *text = pecalloc(MIN(file.size, MAX_FILE_SIZE) + 1, 1, true);
		read = file.size <= MAX_FILE_SIZE && jb_file_read_at(&file, 0, text, (size_t) file.size);
		split(words, read ? text : "", true);
		free(text);
		jb_file_close(&file);
	}
	return read || jb_fail(error, JB_ERROR_VALUE, "Cannot read the file of JVM options \"%s\"", given);
}

static const char *meaning_of(const char *word)
{
	for (size_t i = 0; i < JB_COUNT(aliases); i++) {
		if (strcmp(word, aliases[i].word) == 0) {
			return aliases[i].meaning;
		}
	}
	return word;
}

/* -mx1g is the old spelling of -Xmx1g. */
static bool is_old_size(const char *word)
{
	bool named = jb_starts_with(word, "-mx") || jb_starts_with(word, "-ms") || jb_starts_with(word, "-ss");

	return named && isdigit((unsigned char) word[3]);
}

static bool translate(jb_string_list *options, const jb_string_list *words, jb_error *error)
{
	for (size_t i = 0; i < words->count; i++) {
		const char *word = meaning_of(words->items[i]);
		size_t name_length = strcspn(word, " ");

		if (jb_slice_is_one_of((jb_slice){word, name_length}, valued_options)) {
			/* A script may also have both words in one string. */
			const char *value = word[name_length] ? word + name_length + 1 : words->items[++i];
			if (!value || *value == '-') {
				return jb_fail(error, JB_ERROR_VALUE, "Bad JVM option \"%s\": it needs a value", word);
			}
			jb_string_list_add_format(options, "%.*s=%s", (int) name_length, word, value);
		} else if (is_old_size(word)) {
			jb_string_list_add_format(options, "-X%s", word + 1);
		} else if (*word || !*words->items[i]) {
			jb_string_list_add(options, word);
		}
	}
	return true;
}

bool jb_jvm_options_of_words(jb_string_list *options, const jb_string_list *words, jb_error *error)
{
	jb_string_list expanded = {0};
	bool read = true;

	for (size_t i = 0; read && i < words->count; i++) {
		if (words->items[i][0] == '@') {
			read = jb_jvm_words_of_file(&expanded, words->items[i] + 1, error);
		} else {
			jb_string_list_add(&expanded, words->items[i]);
		}
	}
	read = read && translate(options, &expanded, error);
	jb_string_list_free(&expanded);
	return read;
}
