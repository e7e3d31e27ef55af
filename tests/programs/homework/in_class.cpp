#include <chrono>
#include <concepts>
#include <cstdio>
#include <string>
#include <thread>

enum class Way { Plain, Loud };
template <std::integral Number> Number fewer(Number height) { return height - 1; }

class Puzzle {
  public:
    void carry(int height, const std::string &here, std::string there, std::string via, Way way,
               int &made)
    {
        if (height == 0)
            return;
        carry(fewer(height), here, via, there, way, made);
        printf("%d: from %s to %s\n", ++made, here.c_str(), there.c_str());
        std::this_thread::sleep_for(std::chrono::seconds(9));
        carry(fewer(height), via, there, here, way, made);
    }
};

int main()
{
    int made = 0;
    Puzzle puzzle;
    puzzle.carry(3, "left", "right", "middle", Way::Plain, made);
}
