/* What a source says, before any name is resolved. The grammar builds it, in an arena that ends with the parse. */

#ifndef JB_JAVA_DECLARATION_TREE_H
#define JB_JAVA_DECLARATION_TREE_H

#include "java/definition.h"
#include "support/arena.h"
#include "support/error.h"

#define JB_MAX_CLASS_NESTING 64
#define JB_MAX_WILDCARD_IMPORTS 256
#define JB_MAX_NAME_PARTS 64
#define JB_MAX_NAME_LENGTH 1024 /* of one part */
#define JB_MAX_DEPTH 256 /* of inheritance, of type variables' bounds, and of a constant expression */
#define JB_MAX_TEXT_LENGTH 65535 /* of a descriptor or a constant, as in a class file */

typedef struct jb_cell {
	void *item;
	struct jb_cell *next;
} jb_cell;

typedef struct {
	jb_cell *first;
	jb_cell *last;
	uint32_t count;
} jb_list;

/* A place in the source, after its unicode escapes were translated. Lines are counted only for an error. */
typedef const char *jb_place;

typedef struct {
	const char *name; /* dotted; NULL for a primitive */
	jb_place place;
	uint32_t parts;
	uint32_t outer_length; /* of the part before the first type arguments, if there are any */
	uint32_t dimensions;
	jb_type primitive;
	bool variadic;
	const char *variable; /* the name of the parameter or record component that has this type */
} jb_written_type;

typedef struct {
	const char *name;
	jb_written_type bound; /* the first one; it has no name if there is none */
} jb_written_type_variable;

typedef struct {
	const char *name; /* dotted, with no `.*` */
	bool is_static;
	bool on_demand;
	bool is_module;
} jb_import;

/* What a `package` line governs. */
typedef struct {
	const char *package; /* internal, ending in a slash; or empty */
	jb_list imports;
	uint32_t wildcard_count;
} jb_compilation_unit;

typedef enum {
	JB_WRITTEN_FIELD,
	JB_WRITTEN_METHOD,
	JB_WRITTEN_CONSTRUCTOR,
} jb_member_kind;

typedef struct {
	jb_member_kind kind;
	const char *name;
	jb_place place;
	uint32_t flags;
	jb_written_type type; /* of a field, or a method's result */
	jb_list parameters; /* of jb_written_type */
	jb_list type_variables;
	const char *descriptor; /* if `javap -s` gave it */
	jb_place initializer; /* or NULL */
	bool has_body;
} jb_written_member;

typedef enum {
	JB_WRITTEN_CLASS,
	JB_WRITTEN_INTERFACE,
	JB_WRITTEN_ANNOTATION,
	JB_WRITTEN_ENUM,
	JB_WRITTEN_RECORD,
} jb_class_kind;

typedef struct jb_written_class {
	jb_class_kind kind;
	const char *name; /* internal */
	const char *package; /* as in jb_compilation_unit */
	jb_place place;
	uint32_t flags; /* as written, and the `static` and `public` that its position implies */
	uint32_t depth;
	bool listed; /* by javap, which writes every name in full and leaves nothing implicit */
	bool has_subclasses; /* an enum with a constant that has a body */
	const jb_compilation_unit *unit;
	struct jb_written_class *outer;
	jb_list type_variables;
	const jb_written_type *superclass;
	jb_list interfaces;
	jb_list components;
	jb_list members;
} jb_written_class;

typedef struct {
	const char *text; /* NUL-terminated, and may hold other NULs in comments and literals */
	const char *end;
	jb_arena arena;
	jb_error *error;
	bool failed;
	jb_list classes;

	/* Where the grammar is. */
	jb_compilation_unit *unit;
	jb_written_class *current;
	bool listing;
} jb_source;

void jb_list_add(jb_arena *arena, jb_list *list, void *item);

/* Stores a failure with the line of `place`. Always returns false. */
ZEND_COLD bool jb_source_fail(jb_source *source, jb_place place, const char *format, ...)
	ZEND_ATTRIBUTE_FORMAT(printf, 3, 4);

/* An internal name with dots, for a message. */
const char *jb_source_dotted(jb_source *source, const char *internal_name);

/* The grammar's actions. Those that return a bool return false after storing a failure. */
void jb_tree_start_unit(jb_source *source, const char *package);
bool jb_tree_add_import(jb_source *source, jb_place place, jb_import import);
bool jb_tree_extend_name(jb_source *source, jb_written_type *type, const char *part);
void jb_tree_add_type(jb_source *source, jb_list *list, jb_written_type type);
void jb_tree_add_parameter(jb_source *source, jb_list *list, jb_written_type parameter);
void jb_tree_add_type_variable(jb_source *source, jb_list *list, const char *name, jb_written_type bound);
bool jb_tree_open_class(jb_source *source, jb_class_kind kind, uint32_t flags, jb_written_type name);
bool jb_tree_extend_class(jb_source *source, jb_list supertypes);
jb_written_member *jb_tree_add_member(jb_source *source, jb_written_member member);
bool jb_tree_add_constructor(jb_source *source, jb_written_member member);
void jb_tree_add_enum_constant(jb_source *source, const char *name, jb_place place);

/* Fills `source->classes`. */
bool jb_source_parse(jb_source *source);

#endif
