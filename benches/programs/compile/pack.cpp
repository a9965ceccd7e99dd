// The classic template design: a pack of move types, and a printer that recurses once per move.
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

void print(Pack<>) {}

template <int Plate, int From, int To, class... Later> void print(Pack<Move<Plate, From, To>, Later...>) {
    std::printf("plate-%d, (%d => %d)\n", Plate, From, To);
    print(Pack<Later...>{});
}

int main() { print(Carry<PLATES, 0, 2, 1>::type{}); }
