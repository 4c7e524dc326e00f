#include "toolkit/in_a_row.hpp"

#include "base/error.hpp"

namespace ngrid {
namespace {

constexpr std::array<Point, 4> kRowAxes{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}};

void check_row_length(int length) {
  if (length < 2) throw Error("A row is at least 2 long, not ", length);
}

}  // namespace

std::vector<Point> find_row(const Grid& grid, Cell piece, int length, Poll& poll) {
  check_row_length(length);
  const auto holds = [&](Point at) { return grid.contains(at) && grid[at] == piece; };
  std::vector<Point> row;
  for (Point first; first.y < grid.height(); ++first.y) {
    poll(grid.width());
    for (first.x = 0; first.x < grid.width(); ++first.x) {
      if (!holds(first)) continue;
      for (const Point way : kRowAxes) {
        if (holds(first - way)) continue;
        row.clear();
        for (Point at = first; holds(at); at = at + way) row.push_back(at);
        if (std::ssize(row) >= length) return row;
      }
    }
  }
  return {};
}

InARow::InARow(const Grid& grid, const CellSet& obstacles, Options options)
    : stride_(grid.width() + 2), options_(options) {
  check_row_length(options.length);
  if (std::max(grid.width(), grid.height()) > kLargestSide) {
    throw Error("A board of ", grid.width(), "x", grid.height(),
                " is too large to search: each side is at most ", kLargestSide);
  }
  if (options.mover == options.rival) throw Error("The two players need different tiles");
  now_.squares.assign(Size{stride_, grid.height() + 2}.area(), kObstacle);
  for (Point at; at.y < grid.height(); ++at.y) {
    for (at.x = 0; at.x < grid.width(); ++at.x) {
      Square& square = now_.squares[square_at(at)];
      if (obstacles[grid[at]] == 0) square = kFree;
      if (grid[at] == options.mover) square = kMover;
      if (grid[at] == options.rival) square = kRival;
    }
  }
  for (int square = 0; square < std::ssize(now_.squares); ++square) {
    if (is_playable(square)) now_.playable.push_back(square);
    if (now_.squares[square] <= kRival && note_lines(square)) {
      now_.is_won = true;
      now_.player = now_.squares[square];
    }
  }
  start_ = now_;
}

Turn InARow::rewind() {
  now_ = start_;
  return next_turn();
}

Turn InARow::play(int move) {
  auto& playable = now_.playable;
  const auto slot = now_.forced == 0 ? playable.begin() + move
                                     : std::find(playable.begin(), playable.end(), now_.forced);
  const int square = *slot;
  now_.squares[square] = static_cast<Square>(now_.player);
  if (options_.gravity && is_playable(square - stride_)) {
    *slot = square - stride_;
  } else {
    *slot = playable.back();
    playable.pop_back();
  }
  now_.is_won = note_lines(square);
  if (!now_.is_won) now_.player = 1 - now_.player;
  return next_turn();
}

Point InARow::cell_of(int move) {
  if (move < 0 || move >= rewind().moves) throw Error("This board has no move ", move);
  const int square = now_.forced == 0 ? now_.playable[move] : now_.forced;
  return {square % stride_ - 1, square / stride_ - 1};
}

bool InARow::is_playable(int square) const {
  return now_.squares[square] == kFree &&
         (!options_.gravity || now_.squares[square + stride_] != kFree);
}

// How many pieces follow a square without a gap.
int InARow::count_from(int square, int step, Square piece) const {
  int count = 0;
  for (square += step; now_.squares[square] == piece; square += step) ++count;
  return count;
}

// Records the winning squares at the ends of the lines through a piece. True if it has won.
bool InARow::note_lines(int square) {
  const Square piece = now_.squares[square];
  for (const Point way : kRowAxes) {
    const int step = way.y * stride_ + way.x;
    const int ahead = count_from(square, step, piece);
    const int behind = count_from(square, -step, piece);
    const int missing = options_.length - (ahead + behind + 1);
    if (missing <= 0) return true;
    const auto note = [&](int end, int outward) {
      if (now_.squares[end] == kFree && 1 + count_from(end, outward, piece) >= missing) {
        now_.winning[piece].push_back(end);
      }
    };
    note(square + step * (ahead + 1), step);
    note(square - step * (behind + 1), -step);
  }
  return false;
}

Turn InARow::next_turn() {
  if (now_.is_won) return {0, now_.player};
  if (now_.playable.empty()) return {0, kNobody};
  for (const int player : {now_.player, 1 - now_.player}) {
    for (const int square : now_.winning[player]) {
      if (!is_playable(square)) continue;
      now_.forced = square;
      return {1, now_.player};
    }
  }
  now_.forced = 0;
  return {static_cast<int>(now_.playable.size()), now_.player};
}

}  // namespace ngrid
