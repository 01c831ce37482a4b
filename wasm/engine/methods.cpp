#include "engine/methods.hpp"

#include "search/plain_search.hpp"
#include "search/setwise_search.hpp"

namespace statewave {

std::unique_ptr<Method> begin_method(AnyRules rules, const Key& from, bool plain, LayerLog& log,
                                     Budget& budget) {
  const auto begin = [&]<class R>(const R* own) -> std::unique_ptr<Method> {
    const auto start = state_of(*own, from);
    if constexpr (HasSetMoves<R>) {
      if (!plain) return std::make_unique<SetwiseSearch<R>>(*own, start, log, budget);
    }
    return std::make_unique<PlainSearch<R>>(*own, start, log, budget);
  };
  return std::visit(begin, rules);
}

}  // namespace statewave
