#include <stdlib.h>
#include <windows.h>

struct Rod {
    int plates[16];
    int height;
};

Rod rods[4];

void slide(int size, int from, int to)
{
    rods[to].plates[rods[to].height++] = size;
    rods[from].height--;
    system("cls");
    Sleep(100);
}

/* A plate may go only to the next rod. */
void
carry(int size,
      int from, int to)
{
    if (size == 0) // There is nothing to move.
    {
        return;
    }
    carry(size - 1, from, to);
    slide(size, from, 2);
    /* The smaller plates must
       go all the way back. */
    carry(size - 1, to, from);
    slide(size, 2, to);
    carry(size - 1, from, to);
}

int main()
{
    carry(3, 1, 3);
}
