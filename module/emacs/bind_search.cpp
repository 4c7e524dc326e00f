// Tree search, and its rules.
#include "emacs/toolkit.hpp"
#include "toolkit/in_a_row.hpp"
#include "world/draw.hpp"

namespace ngrid::emacs {

template <>
inline constexpr const char* kHandleName<TreeSearch> = "search tree";
template <>
inline constexpr const char* kHandleName<InARow> = "board";

namespace {

// Rules behind one Lisp function. It takes a move's number, or nil to rewind, and returns a turn.
class LispRules : public Rules {
 public:
  LispRules(Env& env, Value referee) : env_(env), referee_(referee) {}
  Turn rewind() override { return turn_from(env_.call(referee_, env_.nil())); }
  Turn play(int move) override { return turn_from(env_.call(referee_, move)); }

 private:
  Turn turn_from(Value value) {
    constexpr int kMostMoves = 100'000;
    const auto [moves, player] = env_.as<Point>(value);
    if (moves < 0 || moves > kMostMoves) {
      throw Error("A position has ", moves, " moves; a search takes up to ", kMostMoves);
    }
    return {moves, std::max(player, kNobody)};
  }

  Env& env_;
  Value referee_;
};

Grid part_of(const Grid& grid, Rect area) {
  if (area.width < 1 || area.height < 1 || area.clipped(grid.size()) != area) {
    throw Error("The board must have cells, and lie inside the ", grid.width(), "x", grid.height(),
                " grid");
  }
  Grid part(area.size(), kEmpty);
  copy_area(grid, area, part, {0, 0});
  return part;
}

void bind_boards(Module& module) {
  module.define("ngrid--make-board",
                "Return native rules.\n\n(fn LAYER AREA BLOCKED MOVER RIVAL LENGTH GRAVITY)",
                [](Env& env, Layer& layer, Rect area, Value blocked, Value mover, Value rival,
                   int length, bool gravity) {
                  const InARow::Options options{cell_from(env, layer, mover),
                                                cell_from(env, layer, rival), length, gravity};
                  return std::make_unique<InARow>(part_of(layer.cells, area),
                                                  kind_from(env, layer, blocked), options);
                });
  module.define("ngrid--board-cell", "Return where MOVE puts a piece.\n\n(fn BOARD MOVE)",
                [](InARow& board, int move) { return board.cell_of(move); });
  module.define("ngrid--find-row", "List the cells of a row.\n\n(fn LAYER PIECE LENGTH)",
                [](Env& env, Layer& layer, Value piece, int length) {
                  Poll poll = quit_poll(env);
                  return find_row(layer.cells, cell_from(env, layer, piece), length, poll);
                });
}

}  // namespace

void bind_search(Module& module) {
  bind_boards(module);
  module.define("ngrid--make-tree", "Return a search tree, seeded from RANDOM.\n\n(fn RANDOM)",
                [](Random& random) { return std::make_unique<TreeSearch>(random.next()); });
  module.define("ngrid--think",
                "Grow TREE over a board or a function.  Return t if the move is certain.\n\n"
                "(fn TREE RULES PLAYOUTS SECONDS)",
                [](Env& env, TreeSearch& tree, Value rules, std::int64_t playouts, double seconds) {
                  Poll poll = quit_poll(env);
                  if (env.holds("functionp", rules)) {
                    LispRules in_lisp(env, rules);
                    tree.think(in_lisp, playouts, seconds, poll);
                  } else {
                    tree.think(env.as<InARow>(rules), playouts, seconds, poll);
                  }
                  return tree.is_certain();
                });
  module.define("ngrid--tree-playouts", "Count the playouts of TREE.\n\n(fn TREE)",
                [](TreeSearch& tree) { return tree.playouts(); });
  module.define("ngrid--tree-move", "Return the number of the best move.\n\n(fn TREE)",
                [](TreeSearch& tree) { return tree.best_move(); });
  module.define("ngrid--prune-tree", "Free TREE below its first moves.\n\n(fn TREE)",
                [](TreeSearch& tree) { tree.prune(); });
}

}  // namespace ngrid::emacs
