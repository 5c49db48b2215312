/* The attributes that a connection has, and that each of its statements takes from it and may change. */

#ifndef JB_PDO_OPTIONS_H
#define JB_PDO_OPTIONS_H

#include "pdo/imports.h"

/* All zero by default. */
typedef struct {
	int timeout; /* in seconds, or 0 for none */
	bool is_lazy; /* PDO::ATTR_PREFETCH is off */
} jb_pdo_options;

/* Returns false after throwing for a bad value, or with nothing thrown for an attribute that is not one of these. */
bool jb_pdo_options_set(jb_pdo_options *options, zend_long attribute, zval *value);

/* Returns false for an attribute that is not one of these. */
bool jb_pdo_options_get(const jb_pdo_options *options, zend_long attribute, zval *value);

/* Sets those that an array names. Returns false after throwing. */
bool jb_pdo_options_read(jb_pdo_options *options, HashTable *attributes);

#endif
