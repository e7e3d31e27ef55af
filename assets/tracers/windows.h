/* Stands in for the header that course code from Windows includes, to wait and to draw on the
 * console. The timing is ours and there is no console, so each of its functions does nothing. */
#pragma once
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef int BOOL;
typedef short SHORT;
typedef unsigned short WORD;
typedef unsigned UINT;
typedef unsigned long DWORD;
typedef void *HANDLE;
typedef struct {
    SHORT X, Y;
} COORD;
typedef struct {
    DWORD dwSize;
    BOOL bVisible;
} CONSOLE_CURSOR_INFO;

#define FALSE 0
#define TRUE 1
#define CP_UTF8 65001
#define STD_INPUT_HANDLE 0
#define STD_OUTPUT_HANDLE 1
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8

static inline BOOL hanoi_do_nothing(int unused, ...)
{
    return !unused;
}

#define GetStdHandle(stream) ((HANDLE)0)
#define Beep(...) hanoi_do_nothing(0, __VA_ARGS__)
#define GetConsoleCursorInfo(...) hanoi_do_nothing(0, __VA_ARGS__)
#define SetConsoleCP(...) hanoi_do_nothing(0, __VA_ARGS__)
#define SetConsoleCursorInfo(...) hanoi_do_nothing(0, __VA_ARGS__)
#define SetConsoleOutputCP(...) hanoi_do_nothing(0, __VA_ARGS__)
#define SetConsoleTextAttribute(...) hanoi_do_nothing(0, __VA_ARGS__)
#define SetConsoleTitle(...) hanoi_do_nothing(0, __VA_ARGS__)
#define SetConsoleTitleA(...) hanoi_do_nothing(0, __VA_ARGS__)

static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD place)
{
    return hanoi_do_nothing(0, console, place);
}

static inline void Sleep(DWORD milliseconds)
{
    (void)milliseconds;
}
