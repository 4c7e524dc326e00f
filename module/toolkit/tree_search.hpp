// Monte Carlo tree search: UCT (Kocsis and Szepesvari, 2006), which also proves wins and losses
// (Winands, Bjornsson and Saito, 2008).
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/random.hpp"
#include "toolkit/poll.hpp"

namespace ngrid {

inline constexpr int kNobody = -1;

struct Turn {
  int moves = 0;   // How many there are to choose from; none once the game is over.
  int player = 0;  // Who chooses; or, once it is over, the winner or kNobody.
};

// A game without chance, for any number of players. Moves are numbered from 0 in each position.
class Rules {
 public:
  virtual ~Rules() = default;
  // Goes back to the position being searched.
  virtual Turn rewind() = 0;
  virtual Turn play(int move) = 0;
};

class TreeSearch {
 public:
  explicit TreeSearch(std::uint64_t seed) : random_(seed) {}

  // Searches on, over the same rules as before, until either budget is spent or the move is
  // certain. It makes at least one playout. An exception loses only the playout under way.
  void think(Rules& rules, std::int64_t playouts, double seconds, Poll& poll);

  // Frees the tree below the first moves.
  void prune();

  std::int64_t playouts() const { return playouts_; }
  bool is_certain() const;
  // None if the game is over, or before the first playout.
  std::optional<int> best_move() const;

 private:
  static constexpr int kUnproven = -2;
  struct Node {
    std::int64_t visits = 0;
    std::int64_t points = 0;  // For the player who moved here: two for a win, one for a draw.
    int first_child = 0;
    int children = 0;
    int player = 0;
    int winner = kUnproven;
  };

  void check_idle() const;
  void playout(Rules& rules, Poll& poll);
  bool expand(int index, Turn turn);
  int select(const Node& node);
  int finish_at_random(Rules& rules, Turn turn, Poll& poll);
  void prove(Node& node) const;

  Random random_;
  std::vector<Node> nodes_{1};
  std::vector<int> trail_;
  std::int64_t playouts_ = 0;
  bool is_thinking_ = false;
};

}  // namespace ngrid
