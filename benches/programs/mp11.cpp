// Boost.Mp11 joins the lists, and one pack expansion turns the result into an array.
#include <boost/mp11/list.hpp>
#include <cstdio>

using boost::mp11::mp_append;
using boost::mp11::mp_list;

struct Step {
    unsigned char plate, from, to;
};

template <int Plate, int From, int To> struct Move {
    static constexpr Step step{Plate, From, To};
};

template <int N, int From, int To, int Rem> struct Carry {
    using type = mp_append<typename Carry<N - 1, From, Rem, To>::type, mp_list<Move<N, From, To>>,
                           typename Carry<N - 1, Rem, To, From>::type>;
};
template <int From, int To, int Rem> struct Carry<0, From, To, Rem> {
    using type = mp_list<>;
};

template <class List> struct Array;
template <class... Moves> struct Array<mp_list<Moves...>> {
    static constexpr Step steps[] = {Moves::step...};
};

int main() {
    for (Step step : Array<Carry<PLATES, 0, 2, 1>::type>::steps)
        std::printf("plate-%d, (%d => %d)\n", step.plate, step.from, step.to);
}
