/* jnibridge_class_file() and JniBridge\ClassPath. */

#ifndef JB_CLASSVIEW_FUNCTIONS_H
#define JB_CLASSVIEW_FUNCTIONS_H

void jb_class_functions_startup(void);

#endif
