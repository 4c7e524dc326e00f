// The frames of games in gamegrid's layout.
#include "display/text_frame.hpp"
#include "emacs/cells.hpp"
#include "emacs/module.hpp"
#include "emacs/screen.hpp"

namespace ngrid::emacs {
namespace {

TextLooks& looks_of(Screen& screen, const WindowPane& window) {
  return screen.text_looks[int{window.terminal}];
}

int position_from(std::int64_t position) {
  constexpr std::int64_t kLast = 1 << 30;
  return static_cast<int>(std::clamp<std::int64_t>(position, 1, kLast));
}

// [START END MARK ... nil ...]
std::vector<GridText::Span> spans_from(Env& env, Value vector) {
  const auto at = [&](std::ptrdiff_t i) { return env.checked(&emacs_env::vec_get, vector, i); };
  std::vector<GridText::Span> spans;
  Value painted = env.intern("painted");
  Value unset = env.intern("unset");
  Value start = at(0);
  for (std::ptrdiff_t i = 0; !env.is_nil(start); i += 3, start = at(i)) {
    Value name = at(i + 2);
    GridText::Mark mark = env.eq(name, painted) ? GridText::kPainted : GridText::kOwn;
    if (env.eq(name, unset)) mark = GridText::kUnset;
    spans.push_back({position_from(env.as<std::int64_t>(start)),
                     position_from(env.as<std::int64_t>(at(i + 1))), mark});
  }
  return spans;
}

void bind_text_frames(Module& module) {
  module.define(
      "ngrid--set-look",
      "Show cells with KEY as TEXT in STYLE, or as ART, or else as they are.\n"
      "With both, ART is for rows in which every cell has some.\n\n"
      "(fn SCREEN PANE KEY ART TEXT STYLE NEEDS-CODE)",
      [](Screen& screen, WindowPane& window, std::int64_t key, const std::optional<Art>& art,
         const std::optional<std::u32string>& text, int style, bool needs_code) {
        Look look;
        if (art) look = {Shows::kPicture, *art};
        if (text) look = {Shows::kText, Art(), *text, style, needs_code};
        looks_of(screen, window).define(key, look, text ? art : std::nullopt);
      });
  module.define("ngrid--forget-looks", "Forget how cells look on SCREEN.\n\n(fn SCREEN)",
                [](Screen& screen) {
                  for (TextLooks& looks : screen.text_looks) looks.clear_looks();
                });
  module.define("ngrid--count-text-rows",
                "Return how many of COUNT rows, STRIDE apart from START, have never had a tile.\n\n"
                "(fn SCREEN PANE START STRIDE COUNT)",
                [](Screen& screen, WindowPane& window, std::int64_t start, int stride, int count) {
                  return looks_of(screen, window)
                      .count_text_rows(position_from(start), std::max(stride, 1), count);
                });
  module.define("ngrid--widest-row",
                "Return (TILES . LETTERS) for the widest row so far.\n\n(fn SCREEN PANE)",
                [](Screen& screen, WindowPane& window) {
                  const TextLooks::Extent widest = looks_of(screen, window).widest();
                  return Size{widest.tiles, widest.letters};
                });
  module.define(
      "ngrid--show-text",
      "Show the cells in TEXT, or return the keys that have no look.\n\n"
      "(fn SCREEN PANE VIEWPORT TEXT START SPANS PAINT)",
      [](Env& env, Screen& screen, WindowPane& window, const Viewport& viewport,
         std::u32string text, std::int64_t start, Value spans, std::optional<std::string> paint) {
        const GridText grid{std::move(text), position_from(start), spans_from(env, spans),
                            std::move(paint).value_or(""), viewport.cursor};
        TextLooks& looks = looks_of(screen, window);
        LookRows frame;
        const std::vector<Cell> unknown = looks.fill(grid, frame);
        if (unknown.empty()) {
          show_frame(env, screen, window, frame, looks.palette(), viewport);
        }
        return std::vector<std::int64_t>(unknown.begin(), unknown.end());
      });
  module.define("ngrid--revision", "Return a number that grows as LAYER changes.\n\n(fn LAYER)",
                [](Layer& layer) { return static_cast<std::int64_t>(layer.cells.revision()); });
  module.define("ngrid--each-changed-row",
                "Call FUNCTION with the number and text of each row changed after REVISION.\n\n"
                "(fn LAYER REVISION FUNCTION)",
                [](Env& env, Layer& layer, std::int64_t revision, Value function) {
                  for (int y = 0; y < layer.cells.height(); ++y) {
                    if (!layer.cells.row_changed_since(y, revision)) continue;
                    std::u32string text(layer.cells.row(y).begin(), layer.cells.row(y).end());
                    for (char32_t& cell : text) cell = cell < kEmpty ? cell : U'?';
                    env.call(function, y, text);
                  }
                });
}

const Bindings kTextGridBindings(bind_text_frames);

}  // namespace
}  // namespace ngrid::emacs
