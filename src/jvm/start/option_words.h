/* Reads options as the `java` command does, and spells them as the JVM itself takes them. */

#ifndef JB_JVM_START_OPTION_WORDS_H
#define JB_JVM_START_OPTION_WORDS_H

#include "support/error.h"
#include "support/string_list.h"

/* Adds the words of jnibridge.jvm_options. Quotes keep spaces within a word. */
bool jb_jvm_words_of_setting(jb_string_list *words, jb_error *error);

/* Adds the words of a file, in the syntax of `java @file`. */
bool jb_jvm_words_of_file(jb_string_list *words, const char *path, jb_error *error);

/* Adds the options that the words stand for: it reads each `@file`, and joins `--add-opens X` and its like. */
bool jb_jvm_options_of_words(jb_string_list *options, const jb_string_list *words, jb_error *error);

#endif
