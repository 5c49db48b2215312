/* The result of jnibridge_inline_accessors(). */

#ifndef JB_INLINER_REPORT_H
#define JB_INLINER_REPORT_H

#include "inliner/inliner.h"

void jb_inlining_report(const jb_inlining *inlining, zval *report);

#endif
