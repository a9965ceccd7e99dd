// The classic template design: a pack of move types. A flag chooses one of four ways to print it,
// and that choice decides most of the compile time.
#include <cstdio>

template <int Plate, int From, int To> struct Move {};
template <class... Moves> struct Pack {};

template <class Away, class Middle, class Back> struct Join;
template <class... Away, class Middle, class... Back>
struct Join<Pack<Away...>, Middle, Pack<Back...>> {
    using type = Pack<Away..., Middle, Back...>;
};

template <int N, int From, int To, int Rem> struct Carry {
    using type = typename Join<typename Carry<N - 1, From, Rem, To>::type, Move<N, From, To>,
                               typename Carry<N - 1, Rem, To, From>::type>::type;
};
template <int From, int To, int Rem> struct Carry<0, From, To, Rem> {
    using type = Pack<>;
};

#if defined(ARRAY)
// One pack expansion fills an array, and a loop prints it.
struct Step {
    unsigned char plate, from, to;
};

template <int... Plate, int... From, int... To> void print(Pack<Move<Plate, From, To>...>) {
    static constexpr Step steps[] = {{Plate, From, To}...};
    for (Step step : steps) std::printf("plate-%d, (%d => %d)\n", step.plate, step.from, step.to);
}
#elif defined(LEFT_FOLD)
// ((first, second), third)
template <int... Plate, int... From, int... To> void print(Pack<Move<Plate, From, To>...>) {
    (..., std::printf("plate-%d, (%d => %d)\n", Plate, From, To));
}
#elif defined(RIGHT_FOLD)
// (first, (second, third))
template <int... Plate, int... From, int... To> void print(Pack<Move<Plate, From, To>...>) {
    (std::printf("plate-%d, (%d => %d)\n", Plate, From, To), ...);
}
#else
// One function for each move, which calls the next.
void print(Pack<>) {}

template <int Plate, int From, int To, class... Later>
void print(Pack<Move<Plate, From, To>, Later...>) {
    std::printf("plate-%d, (%d => %d)\n", Plate, From, To);
    print(Pack<Later...>{});
}
#endif

int main() { print(Carry<PLATES, 0, 2, 1>::type{}); }
