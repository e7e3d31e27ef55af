#include <stdio.h>
#include <unistd.h>
#define DISKS 5

enum peg { LEFT, MIDDLE, RIGHT };

static void carry(int height, enum peg here, enum peg there, enum peg via, int *made)
{
    if (height == 0)
        return;
    carry(height - 1, here, via, there, made);
    printf("%d. from %c to %c\n", ++*made, 'A' + here, 'A' + there);
    sleep(9);
    usleep(900000);
    carry(height - 1, via, there, here, made);
}

int main(void)
{
    int made = 0;
    carry(DISKS, LEFT, RIGHT, MIDDLE, &made);
}
