// The floor for printing: as many bytes as the solution's text, from one constant buffer.
#include <unistd.h>

static char buffer[1 << 16];

int main() {
    long left = 0;
    for (int plate = 1; plate <= PLATES; ++plate) left += (plate < 10 ? 18L : 19L) << (PLATES - plate);
    for (char &byte : buffer) byte = '.';
    while (left > 0) {
        long written = write(1, buffer, left < long{sizeof buffer} ? left : sizeof buffer);
        if (written < 0) return 1;
        left -= written;
    }
}
