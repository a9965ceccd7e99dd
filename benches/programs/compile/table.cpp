// A C++20 constexpr array, filled by the plain recursion. Copying repeated towers is no quicker,
// since the compiler copies an element at a time.
#include <cstdio>

using Byte = unsigned char;

struct Step {
    Byte plate, from, to;
};

struct Table {
    Step steps[(1 << PLATES) - 1];
    int filled = 0;

    constexpr void carry(Byte plates, Byte from, Byte to, Byte rem) {
        if (plates > 1) carry(plates - 1, from, rem, to);
        steps[filled++] = {plates, from, to};
        if (plates > 1) carry(plates - 1, rem, to, from);
    }

    constexpr Table() { carry(PLATES, 0, 2, 1); }
};

constexpr Table table;

int main() {
    for (Step step : table.steps) std::printf("plate-%d, (%d => %d)\n", step.plate, step.from, step.to);
}
