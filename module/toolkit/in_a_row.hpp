// Games of k in a row for two players: noughts and crosses, four in a row, gomoku.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "toolkit/tree_search.hpp"
#include "world/grid.hpp"

namespace ngrid {

// The first straight or diagonal line of at least `length` cells of one value, whole; or none.
std::vector<Point> find_row(const Grid& grid, Cell piece, int length, Poll& poll);

// Where a player can win, or else must block, that is the only move offered. So the search finds
// both on any budget, and its playouts are not blind.
class InARow : public Rules {
 public:
  static constexpr int kLargestSide = 64;
  struct Options {
    Cell mover = 0;  // Player 0.
    Cell rival = 0;
    int length = 4;
    bool gravity = false;  // A piece rests on a cell that is not free, or on the bottom.
  };

  // Cells that are neither player's are free, unless they are obstacles.
  InARow(const Grid& grid, const CellSet& obstacles, Options options);

  Turn rewind() override;
  Turn play(int move) override;
  // Where a move of the position being searched puts its piece.
  Point cell_of(int move);

 private:
  enum Square : std::uint8_t { kMover, kRival, kFree, kObstacle };
  // Squares are numbered row by row, with a border of obstacles.
  struct Position {
    std::vector<Square> squares;
    std::vector<int> playable;
    std::array<std::vector<int>, 2> winning;  // Squares that would end the game, if still free.
    int player = 0;
    int forced = 0;  // The only square offered; zero if all are.
    bool is_won = false;
  };

  int square_at(Point at) const { return (at.y + 1) * stride_ + at.x + 1; }
  bool is_playable(int square) const;
  int count_from(int square, int step, Square piece) const;
  bool note_lines(int square);
  Turn next_turn();

  int stride_;
  Options options_;
  Position start_;
  Position now_;
};

}  // namespace ngrid
