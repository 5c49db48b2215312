/*
 * PHP 8.2's array_sum() and array_product() skip an object without asking its handlers, so the sum of some BigDecimals
 * would be 0. There they are made to refuse a wrapper, as later versions do by asking it for a number.
 */

#ifndef JB_BRIDGE_OBJECTS_SUMS_H
#define JB_BRIDGE_OBJECTS_SUMS_H

void jb_sums_startup(void);

#endif
