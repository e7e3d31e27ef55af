#include <stdio.h>

void carry(int height, char here, char there, char via)
{
    if (height == 0)
        return;
    carry(height - 1, here, via, there);
    printf("Move disk %d from %c to %c\n", height, here, there);
    carry(height - 1, via, there, here);
}

int main(void)
{
    int disks = 0;
    char again = 'y';
    while (again == 'y') {
        do {
            printf("Disks, 2 to 5?\n");
            scanf("%d", &disks);
        } while (disks < 2 || disks > 5);
        carry(disks, 'A', 'C', 'B');
        printf("Again?\n");
        scanf(" %c", &again);
    }
}
