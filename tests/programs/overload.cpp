#include <iostream>

void towerOfHanoi(int n, char fromRod, char toRod, char auxRod);

void towerOfHanoi(int n)
{
    towerOfHanoi(n, 'A', 'C', 'B');
}

void towerOfHanoi(int n, char fromRod, char toRod, char auxRod)
{
    if (n == 1)
    {
        std::cout << "Move disk 1 from rod " << fromRod << " to rod " << toRod << std::endl;
    }
    else
    {
        towerOfHanoi(n - 1, fromRod, auxRod, toRod);
        std::cout << "Move disk " << n << " from rod " << fromRod << " to rod " << toRod << '\n';
        towerOfHanoi(n - 1, auxRod, toRod, fromRod);
    }
}

int main()
{
    towerOfHanoi(3);
}
