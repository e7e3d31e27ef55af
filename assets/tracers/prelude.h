/* Unbuffers a C or C++ program's output, so that a move is seen at the line that prints it and a
 * crash loses nothing. Compile this apart from the program, whose names may clash with libc's. */
#include <stdio.h>
#include <stdlib.h>

/* The priority puts this before the constructors of the program's globals, which may print. */
__attribute__((constructor(101))) static void unbuffer_output(void)
{
    setvbuf(stdout, NULL, _IONBF, 0);
}

/* This stands for {n} in the expression of --call. */
int hanoi_disks(void)
{
    const char *disks = getenv("HANOI_DISKS");
    return disks ? atoi(disks) : 0;
}

#ifdef __cplusplus
/* cout writes through stdout until sync_with_stdio(false) gives it a buffer, so the program gets
 * this function in place of libstdc++'s. Including <iostream> here would slow every build. */
namespace std
{
struct ios_base {
    static bool sync_with_stdio(bool);
};

bool ios_base::sync_with_stdio(bool)
{
    return true;
}
} // namespace std
#endif
