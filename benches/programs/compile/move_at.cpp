// An unexpanded tower: a move's type comes from the one half of the recursion that holds it.
#ifdef IOSTREAM
#include <iostream>
#else
#include <cstdio>
#endif

using Index = unsigned long long;

template <int Plate, int From, int To> struct Move {
    static constexpr int plate = Plate, from = From, to = To;
};

template <int N, int From, int To, int Rem, Index K> constexpr auto move_at() {
    constexpr Index middle = (Index{1} << (N - 1)) - 1;
    if constexpr (K < middle) return move_at<N - 1, From, Rem, To, K>();
    else if constexpr (K > middle) return move_at<N - 1, Rem, To, From, K - middle - 1>();
    else return Move<N, From, To>{};
}

int main() {
    using Last = decltype(move_at<PLATES, 0, 2, 1, (~Index{0} >> (64 - PLATES)) - 1>());
#ifdef IOSTREAM
    std::cout << "plate-" << Last::plate << ", (" << Last::from << " => " << Last::to << ")\n";
#else
    std::printf("plate-%d, (%d => %d)\n", Last::plate, Last::from, Last::to);
#endif
}
