/* For --call: runs the expression in call.txt in place of the program's main, which the build
 * renames. It includes one of the program's files, so that static functions can be called too. */
#include "host.h"
#undef main

int hanoi_disks(void); /* This is in prelude.h. */

/* Old C is built leniently, but "A" passed for a char would only print nonsense. C++ rejects
 * that by itself, so long as it is built without -fpermissive. */
#ifndef __cplusplus
#pragma GCC diagnostic error "-Wint-conversion"
#pragma GCC diagnostic error "-Wimplicit-function-declaration"
#endif

int main(void)
{
#include "call.txt"
    ;
    return 0;
}
