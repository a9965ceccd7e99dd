// The top 8 plates make only three different runs of 255 moves, so those come from tables.
#include <cstdint>
#include <cstdio>

struct Step {
    uint8_t plate, from, to;
};

static Step step_on_turn(int plates, int plate, uint64_t turn) {
    int stride = (plates - plate) % 2 ? 1 : 2, from = turn % 3 * stride % 3;
    return {uint8_t(plate), uint8_t(from), uint8_t((from + stride) % 3)};
}

static Step step_at(int plates, uint64_t index) {
    int plate = __builtin_ctzll(~index) + 1;
    return step_on_turn(plates, plate, index >> plate);
}

int main() {
    volatile int opaque = PLATES;
    const int plates = opaque;
    Step runs[3][255];
    for (int run = 0; run < 3; ++run)
        for (int index = 0; index < 255; ++index) runs[run][index] = step_at(plates, run * 256 + index);

    uint64_t sum = 0, count = uint64_t{1} << (plates - 8);
    auto take = [&](Step step) { sum = (sum << 5 | sum >> 59) + (step.plate << 4 | step.from << 2 | step.to); };
    for (uint64_t run = 0; run < count; ++run) {
#pragma GCC unroll 17
        for (Step step : runs[run % 3]) take(step);
        if (run + 1 < count) take(step_at(plates, run * 256 + 255));
    }
    std::printf("%llu\n", static_cast<unsigned long long>(sum));
}
