// Functions that look inside a search. Each gives nothing for a key that is not this case's.
#include <optional>
#include <string>

#include "bindings/convert.hpp"
#include "bindings/search.hpp"
#include "inspect/impasse.hpp"
#include "inspect/key_view.hpp"
#include "inspect/moves.hpp"
#include "inspect/obstacles.hpp"

namespace statewave::js {
namespace {

Array<MoveView> moves(const SearchHandle& handle, const std::string& text, int layer) {
  const auto key = handle.puzzle->layout().read(text);
  return out(key ? moves_of(*handle.puzzle, *handle.search, {*key, layer})
                 : std::vector<MoveView>());
}

Maybe<KeyView> key_view(const SearchHandle& handle, const std::string& text) {
  const auto key = handle.puzzle->layout().read(text);
  return out(key ? std::optional(key_view_of(*handle.puzzle, *key)) : std::nullopt);
}

Maybe<Bucket> bucket(const SearchHandle& handle, const std::string& text) {
  const auto key = handle.puzzle->layout().read(text);
  return out(key ? bucket_of(*handle.puzzle, *handle.search, *key) : std::nullopt);
}

Array<Obstacle> obstacles(const SearchHandle& handle) {
  return out(obstacles_of(*handle.puzzle, *handle.search));
}

Impasse impasse(const SearchHandle& handle) { return impasse_of(*handle.puzzle, *handle.search); }

Maybe<Turn> turn(const SearchHandle& handle, std::uint32_t position) {
  const auto queue = handle.search->queue();
  return out(queue ? turn_at(*handle.puzzle, *queue, position) : std::nullopt);
}

Array<StateView> queued(const SearchHandle& handle, std::uint32_t begin, std::uint32_t end) {
  std::vector<StateView> views;
  if (const auto queue = handle.search->queue()) {
    for (std::uint32_t at = begin; at < std::min(end, queue->tree.pushed()); ++at) {
      views.push_back(view_of(*handle.puzzle, queue->tree.state_at(at)));
    }
  }
  return out(views);
}

}  // namespace

EMSCRIPTEN_BINDINGS(inspect) {
  Record<Refusal>("Refusal")
      .field<&Refusal::code>("code")
      .field<&Refusal::at>("at")
      .field<&Refusal::detail>("detail");
  Record<MoveView>("Move")
      .field<&MoveView::way>("way")
      .computed(
          "direction", +[](const MoveView& move) { return out(move.way.token()); })
      .field<&MoveView::cost>("cost")
      .field<&MoveView::next>("next")
      .field<&MoveView::refusal>("refusal")
      .field<&MoveView::is_new>("isNew")
      .field<&MoveView::position>("position");
  Record<Turn>("Turn")
      .field<&Turn::state>("state")
      .field<&Turn::pushed_before>("pushedBefore")
      .field<&Turn::moves>("moves");
  Record<PartView>("KeyPart").field<&PartView::value>("value").field<&PartView::cells>("cells");
  Record<FieldView>("KeyField")
      .field<&FieldView::name>("name")
      .field<&FieldView::bits_per_part>("bitsPerPart")
      .field<&FieldView::parts>("parts");
  Record<KeyView>("KeyView")
      .field<&KeyView::fields>("fields")
      .field<&KeyView::possible_keys>("possibleKeys")
      .field<&KeyView::classic>("classic");
  Record<Bucket>("Bucket")
      .field<&Bucket::same_configuration>("sameConfiguration")
      .field<&Bucket::other_states>("otherStates")
      .field<&Bucket::other_configurations>("otherConfigurations")
      .field<&Bucket::examples>("examples");
  Record<Obstacle>("Obstacle").field<&Obstacle::state>("state").field<&Obstacle::move>("move");
  Record<Impasse>("Impasse")
      .field<&Impasse::only_covered>("onlyCovered")
      .field<&Impasse::reason>("reason");

  emscripten::function("movesOf(search, key, layer)", &moves);
  emscripten::function("keyViewOf(search, key)", &key_view);
  emscripten::function("bucketOf(search, key)", &bucket);
  emscripten::function("obstaclesOf(search)", &obstacles);
  emscripten::function("impasseOf(search)", &impasse);
  emscripten::function("turnAt(search, position)", &turn);
  emscripten::function("queuedStates(search, begin, end)", &queued);
}

}  // namespace statewave::js
