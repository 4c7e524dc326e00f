#include "toolkit/tree_search.hpp"

#include <chrono>
#include <cmath>
#include <tuple>

#include "base/error.hpp"

namespace ngrid {
namespace {

// The tree stops growing at 32 MB; playouts go on.
constexpr std::size_t kMostTreeNodes = 1 << 20;
// A playout that is longer counts as a draw, so that a game may go round in circles.
constexpr int kLongestPlayout = 10000;

// The logarithm to base 2, within 0.09. std::log may round differently on another system.
double rough_log2(std::int64_t count) {
  int exponent = 0;
  const double fraction = std::frexp(static_cast<double>(count), &exponent);
  return exponent - 2 + (fraction + fraction);
}

}  // namespace

void TreeSearch::think(Rules& rules, std::int64_t playouts, double seconds, Poll& poll) {
  check_idle();
  is_thinking_ = true;
  try {
    const auto start = std::chrono::steady_clock::now();
    const auto elapsed = [&] {
      return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    };
    while (!is_certain()) {
      playout(rules, poll);
      const bool has_time = elapsed() < seconds;
      if (playouts <= 1 || !has_time) break;
      --playouts;
    }
  } catch (...) {
    is_thinking_ = false;
    throw;
  }
  is_thinking_ = false;
}

void TreeSearch::prune() {
  check_idle();
  nodes_.resize(1 + nodes_[0].children);
  nodes_.shrink_to_fit();
  for (Node& child : std::span(nodes_).subspan(1)) child.children = 0;
}

void TreeSearch::check_idle() const {
  if (is_thinking_) throw Error("A search's rules cannot ask that search to think");
}

bool TreeSearch::is_certain() const {
  return nodes_[0].winner != kUnproven || nodes_[0].children == 1;
}

std::optional<int> TreeSearch::best_move() const {
  const Node& root = nodes_[0];
  if (root.children == 0) return std::nullopt;
  const auto merit = [&](int move) {
    const Node& child = nodes_[root.first_child + move];
    const bool loses = child.winner >= 0 && child.winner != root.player;
    return std::tuple(child.winner == root.player, !loses, child.visits, child.points);
  };
  int best = 0;
  for (int move = 1; move < root.children; ++move) {
    if (merit(move) > merit(best)) best = move;
  }
  return best;
}

void TreeSearch::playout(Rules& rules, Poll& poll) {
  Turn turn = rules.rewind();
  int index = 0;
  trail_.assign(1, index);
  while (turn.moves > 0 && nodes_[index].winner == kUnproven && expand(index, turn)) {
    poll(turn.moves);
    const int move = select(nodes_[index]);
    turn = rules.play(move);
    index = nodes_[index].first_child + move;
    trail_.push_back(index);
  }
  if (turn.moves == 0) nodes_[index].winner = turn.player;
  bool is_proven = nodes_[index].winner != kUnproven;
  const int winner = is_proven ? nodes_[index].winner : finish_at_random(rules, turn, poll);
  for (std::size_t depth = trail_.size() - 1; depth > 0; --depth) {
    Node& node = nodes_[trail_[depth]];
    Node& parent = nodes_[trail_[depth - 1]];
    ++node.visits;
    node.points += winner == parent.player ? 2 : static_cast<int>(winner == kNobody);
    if (is_proven) prove(parent);
    is_proven = parent.winner != kUnproven;
  }
  ++nodes_[0].visits;
  ++playouts_;
}

// Gives a node its children on its second visit. False if it stays a leaf.
bool TreeSearch::expand(int index, Turn turn) {
  if (nodes_[index].children > 0) {
    if (nodes_[index].children == turn.moves) return true;
    throw Error(
        "The same moves led to different positions: rules must not use chance, "
        "or change a position in place");
  }
  const std::size_t first = nodes_.size();
  if (index > 0 && (nodes_[index].visits == 0 || first + turn.moves > kMostTreeNodes)) return false;
  nodes_.resize(first + turn.moves);
  nodes_[index].first_child = static_cast<int>(first);
  nodes_[index].children = turn.moves;
  nodes_[index].player = turn.player;
  return true;
}

int TreeSearch::select(const Node& node) {
  const double curiosity = rough_log2(node.visits + 1) / 2;
  int best = 0;
  double best_promise = -1;
  for (int left = node.children, move = random_.below(left); left > 0; --left) {
    move = move + 1 == node.children ? 0 : move + 1;
    const Node& child = nodes_[node.first_child + move];
    if (child.visits == 0) return move;
    if (child.winner >= 0) continue;  // A loss: a win would have settled this node.
    const auto visits = static_cast<double>(child.visits);
    const double promise =
        static_cast<double>(child.points) / (visits + visits) + std::sqrt(curiosity / visits);
    if (promise > best_promise) {
      best = move;
      best_promise = promise;
    }
  }
  return best;
}

int TreeSearch::finish_at_random(Rules& rules, Turn turn, Poll& poll) {
  for (int length = 0; turn.moves > 0; ++length) {
    if (length == kLongestPlayout) return kNobody;
    poll();
    turn = rules.play(random_.below(turn.moves));
  }
  return turn.player;
}

void TreeSearch::prove(Node& node) const {
  int winner = nodes_[node.first_child].winner;
  for (int move = 0; move < node.children; ++move) {
    const int outcome = nodes_[node.first_child + move].winner;
    if (outcome == node.player) {
      winner = outcome;
      break;
    }
    if (outcome == kUnproven || (outcome == kNobody && winner != kUnproven)) winner = outcome;
  }
  node.winner = winner;
}

}  // namespace ngrid
