// Boost.Mp11 joins the lists, and one pack expansion turns the result into an array.
#if defined(REVERSE) || defined(TRANSFORM) || defined(AT)
#include <boost/mp11/algorithm.hpp>
#else
#include <boost/mp11/list.hpp>
#endif
#include <cstdio>
#ifdef APPEND
#include <utility>
#endif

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

static void print(Step step) { std::printf("plate-%d, (%d => %d)\n", step.plate, step.from, step.to); }

#if defined(REVERSE)
int main() {
    auto &steps = Array<boost::mp11::mp_reverse<Carry<PLATES, 0, 2, 1>::type>>::steps;
    for (int left = (1 << PLATES) - 1; left > 0; --left) print(steps[left - 1]);
}
#elif defined(TRANSFORM)
template <class M> using Mirror = Move<M::step.plate, 2 - M::step.from, 2 - M::step.to>;

int main() {
    for (Step step : Array<boost::mp11::mp_transform<Mirror, Carry<PLATES, 2, 0, 1>::type>>::steps) print(step);
}
#elif defined(AT)
int main() { print(boost::mp11::mp_at_c<Carry<PLATES, 0, 2, 1>::type, (1 << PLATES) - 2>::step); }
#elif defined(APPEND)
// 512 lists of one move each, all different.
template <std::size_t... I>
mp_append<mp_list<Move<I / 64 + 1, I / 8 % 8, I % 8>>...> joined(std::index_sequence<I...>);

int main() {
    for (Step step : Array<decltype(joined(std::make_index_sequence<512>{}))>::steps) print(step);
}
#else
int main() {
    for (Step step : Array<Carry<PLATES, 0, 2, 1>::type>::steps) print(step);
}
#endif
