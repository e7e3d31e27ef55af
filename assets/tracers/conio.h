/* Stands in for the DOS console header that old course code includes. Keys come from standard
 * input, and there is no screen to clear. */
#pragma once
#include <stdio.h>

#define getch() getchar()
#define getche() getchar()
#define _getch() getchar()
#define clrscr() ((void)0)
