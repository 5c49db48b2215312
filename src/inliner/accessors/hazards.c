/* Finds where removing an accessor, or widening its target, would change overriding or serialization. */

#include "inliner/accessors/accessor.h"

#include "inliner/accessors/strays.h"
#include "java/jdk/jdk.h"

/* Serialization heeds these only while they are private, or starts to apply them to subclasses once they are not. */
static const char *const serial_members[] = {
	"writeObject", "readObject", "readObjectNoData", "writeReplace", "readResolve", "serialPersistentFields", NULL};

/* The classes around the one whose accessors are being judged. */
typedef struct {
	jb_unit *unit;
	jb_unit_list ancestors; /* with the class itself */
	jb_unit_list relatives; /* the class, its subclasses, and all that any of them extends or implements */
} class_family;

static void gather(jb_program *program, class_family *family, jb_unit *unit)
{
	family->unit = unit;
	family->ancestors.count = 0;
	jb_unit_list_add(&family->ancestors, unit);
	jb_program_add_ancestors(program, &family->ancestors);

	family->relatives.count = 0;
	jb_unit_list_add(&family->relatives, unit);
	jb_program_add_descendants(program, &family->relatives);
	jb_program_add_ancestors(program, &family->relatives);
}

static bool is_serializable(const jb_unit_list *list)
{
	return jb_unit_list_has(list, JB_SLICE("java/io/Serializable"));
}

static void keep_if_unknown(jb_accessor *accessor, const jb_unit_list *list)
{
	for (size_t i = 0; i < list->count; i++) {
		if (list->units[i]->origin == JB_UNIT_MISSING) {
			jb_accessor_keep(accessor, JB_KEEP_UNKNOWN_HIERARCHY, list->units[i]->name);
		}
	}
}

/* The default is a hash of the members' flags and of every method that is not private. An enum's is always 0. */
static bool has_fixed_serial_version(const class_family *family)
{
	const jb_class_member *field =
		jb_class_file_member(&family->unit->file, JB_SLICE("serialVersionUID"), JB_SLICE("J"));
	uint16_t constant = JB_ACC_STATIC | JB_ACC_FINAL;

	return (field && (field->flags & constant) == constant)
		|| jb_unit_list_has(&family->ancestors, JB_SLICE("java/lang/Enum"));
}

static void judge_serial_version(const class_family *family, jb_accessor *accessor)
{
	if (has_fixed_serial_version(family)) {
		return;
	}
	if (is_serializable(&family->ancestors)) {
		jb_accessor_keep(accessor, JB_KEEP_SERIAL_VERSION, family->unit->name);
	}
	keep_if_unknown(accessor, &family->ancestors);
}

static void judge_serial_member(const class_family *family, jb_accessor *accessor)
{
	const jb_class_member *target = accessor->target.member;

	/* Deserializing runs the no-argument constructor of the first unserializable superclass, if it is accessible. */
	bool matters = accessor->is_constructor && JB_SLICE_IS(target->descriptor, "()V")
		&& !is_serializable(&family->ancestors) && family->unit->subtypes;

	if (!matters && !jb_slice_is_one_of(target->name, serial_members)) {
		return;
	}
	if (is_serializable(&family->relatives)) {
		jb_accessor_keep(accessor, JB_KEEP_SERIAL_MEMBER, family->unit->name);
	}
	keep_if_unknown(accessor, &family->relatives);
}

/* A private method takes no part in overriding, unless it too may be widened. */
static bool declares_rival(const jb_unit *unit, const jb_class_member *method)
{
	if (unit->origin == JB_UNIT_JDK) {
		return jb_jdk_declares_method(unit->name.bytes, method->name, method->descriptor);
	}
	const jb_class_member *rival = jb_class_file_member(&unit->file, method->name, method->descriptor);
	return rival && (!(rival->flags & JB_ACC_PRIVATE) || (jb_unit_marks(unit, rival) & JB_MARK_TARGET));
}

/* A subclass's interfaces count: their default method would lose to the widened one. */
static void keep_if_rivalled(const class_family *family, jb_accessor *accessor)
{
	for (size_t i = 0; i < family->relatives.count; i++) {
		const jb_unit *relative = family->relatives.units[i];
		if (!jb_slice_equals(relative->name, family->unit->name) && declares_rival(relative, accessor->target.member)) {
			jb_accessor_keep(accessor, JB_KEEP_OVERRIDING, relative->name);
		}
	}
	keep_if_unknown(accessor, &family->relatives);
}

static void judge_overriding(const class_family *family, jb_strays *strays, jb_accessor *accessor)
{
	const jb_class_member *target = accessor->target.member;
	const jb_unit *gap = jb_strays_gap(strays, family->unit, target);

	/* LambdaMetafactory treats such a handle in one way if its method is private, and in another if it is not. */
	if (jb_unit_marks(family->unit, target) & JB_MARK_SPECIAL_HANDLE) {
		jb_accessor_keep(accessor, JB_KEEP_HANDLE, family->unit->name);
	}
	keep_if_rivalled(family, accessor);
	if (gap) {
		jb_accessor_keep(accessor, JB_KEEP_UNKNOWN_HIERARCHY, gap->name);
	}
}

static void judge(const class_family *family, jb_strays *strays, jb_accessor *accessor)
{
	const jb_class_member *target = accessor->target.member;

	judge_serial_version(family, accessor);
	if (!(target->flags & JB_ACC_PRIVATE)) {
		return;
	}
	judge_serial_member(family, accessor);
	/* Fields resolve by name whatever their access, and constructors in their own class alone. */
	if (target->descriptor.bytes[0] != '(' || accessor->is_constructor) {
		return;
	}
	if (!(target->flags & JB_ACC_STATIC)) {
		judge_overriding(family, strays, accessor);
	} else if (target->flags & JB_ACC_FINAL) {
		/* Some releases of HotSpot take a subclass's method as overriding it, and refuse that class. */
		keep_if_rivalled(family, accessor);
	}
}

void jb_hazards_judge(jb_program *program, jb_accessor *accessors)
{
	class_family family = {0};
	jb_strays strays;

	jb_strays_find(&strays, program);
	for (jb_accessor *accessor = accessors; accessor; accessor = accessor->next) {
		if (!jb_accessor_goes(accessor)) {
			continue;
		}
		if (family.unit != accessor->unit) {
			gather(program, &family, accessor->unit);
		}
		judge(&family, &strays, accessor);
	}
	jb_strays_free(&strays);
	jb_unit_list_free(&family.ancestors);
	jb_unit_list_free(&family.relatives);
}
