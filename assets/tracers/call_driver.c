/* For --call: runs the expression in call.txt in place of the program's main. It is compiled as C
 * or as C++, and includes the program so that static functions can be called too. */
#define main program_main
#ifdef __cplusplus
#include "program.cpp"
#else
#include "program.c"
#endif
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
