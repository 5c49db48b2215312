/*
 * The ways from a PHP call frame into a Java method. Each kind of quick plan has one with no loop and no lookup, which
 * only checks that the site's last plan still holds.
 */

#ifndef JB_BRIDGE_CALLS_ENTRANCES_H
#define JB_BRIDGE_CALLS_ENTRANCES_H

#include "bridge/calls/calls.h"

typedef void (*jb_entrance)(zend_execute_data *execute_data, zval *return_value, jb_method_cache *site);

/* By kind of quick plan; the first serves any call. */
extern const jb_entrance jb_entrances[];

/* What a site's plan starts as. */
extern const jb_plan jb_no_plan;

static zend_always_inline void jb_enter(zend_execute_data *execute_data, zval *return_value, jb_method_cache *site)
{
	jb_entrances[site->plan->quick_kind](execute_data, return_value, site);
}

#endif
