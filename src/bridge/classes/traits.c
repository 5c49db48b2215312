#include "bridge/classes/traits.h"

#include "support/zend.h"

#define TRAIT_CLASS(NAME, name) {JB_TRAIT_##NAME, name},

static const struct {
	jb_trait trait;
	const char *name;
} trait_classes[] = {JB_TRAITS(TRAIT_CLASS) JB_TRAIT_KIN(TRAIT_CLASS)};

uint32_t jb_traits_given_by(const char *name)
{
	for (size_t i = 0; i < JB_COUNT(trait_classes); i++) {
		if (strcmp(name, trait_classes[i].name) == 0) {
			return 1U << trait_classes[i].trait;
		}
	}
	return 0;
}
