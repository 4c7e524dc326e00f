#include "toolkit/tree_search.hpp"

#include <cmath>

#include "base/error.hpp"
#include "catch.hpp"
#include "maps.hpp"
#include "toolkit/in_a_row.hpp"

using namespace ngrid;
using namespace ngrid::test;

namespace {

// Players take one to three stones, and whoever takes the last one wins.
struct Nim : Rules {
  explicit Nim(int stones) : start(stones) {}
  Turn rewind() override {
    left = start;
    player = 0;
    return {std::min(left, 3), player};
  }
  Turn play(int move) override {
    left -= move + 1;
    if (left > 0) player = 1 - player;
    return {std::min(left, 3), player};
  }
  int start;
  int left = 0;
  int player = 0;
};

std::optional<Point> choose(const Grid& grid, InARow::Options options, int playouts,
                            Random& random) {
  InARow rules(grid, only('#'), options);
  TreeSearch search(random.next());
  Poll poll;
  search.think(rules, playouts, INFINITY, poll);
  const auto move = search.best_move();
  return move ? std::optional(rules.cell_of(*move)) : std::nullopt;
}

std::vector<Point> legal_moves(const Grid& grid, bool gravity) {
  std::vector<Point> moves = points_of(grid);
  std::erase_if(moves, [&](Point at) {
    const Point below{at.x, at.y + 1};
    return grid[at] != '.' || (gravity && grid.contains(below) && grid[below] == '.');
  });
  return moves;
}

bool has_row(const Grid& grid, Cell piece, int length) {
  Poll poll;
  return !find_row(grid, piece, length, poll).empty();
}

std::vector<Point> winning_moves(const Grid& grid, Cell piece, InARow::Options options) {
  std::vector<Point> moves = legal_moves(grid, options.gravity);
  std::erase_if(moves, [&](Point at) {
    Grid after = grid;
    after.set(at, piece);
    return !has_row(after, piece, options.length);
  });
  return moves;
}

}  // namespace

TEST_CASE("The search solves Nim") {
  Poll poll;
  for (const int stones : {1, 2, 3, 5, 6, 7, 9, 10, 11, 13}) {
    Nim rules(stones);
    TreeSearch search(stones);
    search.think(rules, 100000, INFINITY, poll);
    CHECK(search.is_certain());
    CHECK(search.best_move() == stones % 4 - 1);
  }
}

TEST_CASE("Thinking in slices is the same as thinking at once") {
  InARow rules(Grid({7, 6}, '.'), only('#'), {'x', 'o', 4, true});
  Poll poll;
  for (int seed = 0; seed < 10; ++seed) {
    TreeSearch whole(seed);
    TreeSearch sliced(seed);
    whole.think(rules, 60, INFINITY, poll);
    for (int slice = 0; slice < 60; ++slice) sliced.think(rules, 1000, 0, poll);
    CHECK(sliced.playouts() == 60);
    CHECK(sliced.best_move() == whole.best_move());
  }
}

TEST_CASE("An interrupted search can go on") {
  InARow rules(Grid({7, 6}, '.'), only('#'), {'x', 'o', 4, true});
  TreeSearch search(1);
  Poll quit([] { throw std::runtime_error("quit"); });
  CHECK_THROWS_WITH(search.think(rules, INT64_MAX, INFINITY, quit), "quit");
  Poll never;
  search.think(rules, 20000, INFINITY, never);
  CHECK(rules.cell_of(search.best_move().value_or(0)) == Point{3, 5});
}

TEST_CASE("On any board and any budget, a win is taken and a loss is blocked") {
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    Grid grid({random.between(3, 8), random.between(3, 7)}, '.');
    grid.set(random_point(grid, random), '#');
    InARow::Options options{'x', 'o', random.between(2, 5), round % 2 == 0};
    while (!has_row(grid, options.rival, options.length)) {
      const std::vector<Point> legal = legal_moves(grid, options.gravity);
      if (legal.empty()) break;
      std::vector<Point> right = winning_moves(grid, options.mover, options);
      if (right.empty()) right = winning_moves(grid, options.rival, options);
      if (right.empty()) right = legal;
      const auto move = choose(grid, options, random.between(1, 20), random);
      REQUIRE(std::find(right.begin(), right.end(), move) != right.end());
      grid.set(legal[random.below(legal.size())], options.mover);
      std::swap(options.mover, options.rival);
    }
    REQUIRE_FALSE(choose(grid, options, 10, random).has_value());
  }
}

TEST_CASE("Noughts and crosses against itself is a draw") {
  Random random(2);
  for (int round = 0; round < 10; ++round) {
    Grid grid({3, 3}, '.');
    InARow::Options options{'x', 'o', 3, false};
    while (const auto move = choose(grid, options, 5000, random)) {
      grid.set(*move, options.mover);
      std::swap(options.mover, options.rival);
    }
    CHECK(legal_moves(grid, false).empty());
    CHECK_FALSE(has_row(grid, 'x', 3));
  }
}

TEST_CASE("A row is found whole, in any direction") {
  const Grid grid = grid_of({"o..x.", "o.x..", ".x...", "xoooo"});
  Poll poll;
  CHECK(find_row(grid, 'x', 3, poll) == std::vector<Point>{{3, 0}, {2, 1}, {1, 2}, {0, 3}});
  CHECK(find_row(grid, 'o', 4, poll).front() == Point{1, 3});
  CHECK(find_row(grid, 'o', 2, poll).back() == Point{0, 1});
  CHECK(find_row(grid, 'o', 5, poll).empty());
  CHECK_THROWS_AS(InARow(Grid({65, 3}, '.'), only('#'), {'x', 'o', 4, true}), Error);
}
