// The frames of kit games: for windows, terminals and files.
#include "emacs/module.hpp"
#include "emacs/screen.hpp"
#include "emacs/spots.hpp"
#include "render/picture_files.hpp"
#include "render/projector.hpp"

namespace ngrid::emacs {

template <>
inline constexpr const char* kHandleName<Projector> = "projector";
template <>
inline constexpr const char* kHandleName<GifWriter> = "GIF writer";

// (NAME PLACE HIGHLIGHT LINE...), where a line is (TEXT COLOR ALIGN BIG).
template <>
struct Convert<Panel> {
  static Panel from(Env& env, Value list) {
    const auto place =
        std::clamp(env.as<int>(env.call("nth", 1, list)), 0, int(Panel::Place::kAway));
    Panel panel{name_from(env, env.call("car", list)),
                {},
                env.as<std::optional<int>>(env.call("nth", 2, list)),
                Panel::Place(place)};
    for (Value line : elements(env, env.call("nthcdr", 3, list))) {
      panel.lines.push_back({env.as<std::u32string>(env.call("nth", 0, line)),
                             env.as<Color>(env.call("nth", 1, line)),
                             env.as<Align>(env.call("nth", 2, line)), env.holds("nth", 3, line)});
    }
    return panel;
  }
};

namespace {

// The editor's buffer has a position for each place, and a newline after each `stride` - 1.
LookRows frame_of(Painting painting, int stride) {
  LookRows frame{std::move(painting.looks), {}};
  for (int y = 0; y < painting.size.height; ++y) {
    frame.rows.push_back(
        {1 + y * stride, (y + 1) * stride, painting.size.index({0, y}), painting.size.width});
  }
  return frame;
}

void show_stage(Env& env, Screen& screen, WindowPane& window, const Viewport& viewport,
                Projector& projector, const Stage& stage, Layers layers, int stride) {
  const Size places = projector.surface().places;
  stride = std::clamp(stride, places.width + 1, 2 * Grid::kLargestSide);
  const Columns columns = column_counter(env);
  Projection projection = projector.project(stage, layers, columns);
  if (projection.picture != nullptr) {
    const Size size = projection.picture->size();
    show_art(env, window, *projection.picture, hash_of(projection.key, size.width),
             {size.width * projection.scale, size.height * projection.scale}, 1,
             places.height * stride);
    return;
  }
  // Each code takes a named face, which is slow to make and which the editor never frees.
  constexpr std::size_t kMostStageCodes = 1000;
  constexpr std::size_t kMostNewCodes = 100;
  screen.codes.set_limit(std::min(screen.codes.size() + kMostNewCodes, kMostStageCodes));
  show_frame(env, screen, window, frame_of(std::move(projection.painting), stride),
             *projection.palette, viewport);
}

Art picture_of(Env& env, Projector& projector, const Stage& stage, Value layers) {
  const Projection projection =
      projector.project(stage, layers_from(env, stage, layers), column_counter(env));
  if (projection.picture == nullptr) throw Error("This projector does not make pictures");
  return enlarged(*projection.picture, projection.scale);
}

void bind_projectors(Module& module) {
  module.define(
      "ngrid--make-projector",
      "Return what shows a VIEW of a stage in PLACES.\n\n(fn KIND PLACES VIEW SIDE COLORS)",
      [](int kind, Size places, Spot view, Amount side, const std::vector<Color>& colors) {
        Grid::check_size(places);
        const auto length = [](Fine cells) {
          return std::clamp(cells, 0, Grid::kLargestSide * kFineOne);
        };
        return std::make_unique<Projector>(
            Surface{Surface::Kind(std::clamp(kind, 0, int(Surface::Kind::kPicture))),
                    places,
                    {length(view.x), length(view.y)},
                    std::clamp(side.fine, kFineOne, 1024 * kFineOne)},
            TerminalColors(colors));
      });
  module.define(
      "ngrid--show-stage",
      "Show STAGE through PROJECTOR.\n\n(fn SCREEN PANE VIEWPORT PROJECTOR STAGE LAYERS STRIDE)",
      [](Env& env, Screen& screen, WindowPane& window, const Viewport& viewport,
         Projector& projector, Stage& stage, Value layers, int stride) {
        show_stage(env, screen, window, viewport, projector, stage, layers_from(env, stage, layers),
                   stride);
      });
  module.define("ngrid--project",
                "Lay STAGE out in PROJECTOR, but show nothing.\n\n(fn PROJECTOR STAGE LAYERS)",
                [](Env& env, Projector& projector, Stage& stage, Value layers) {
                  projector.project(stage, layers_from(env, stage, layers), column_counter(env));
                });
  module.define("ngrid--projected-corner",
                "Return the corner of what PROJECTOR last showed.\n\n(fn PROJECTOR)",
                [](Projector& projector) { return projector.corner(); });
  module.define(
      "ngrid--projected-line",
      "Return the line of PANEL that PROJECTOR showed at X, Y.\n\n(fn PROJECTOR PANEL X Y)",
      [](Env& env, Projector& projector, Value panel, Amount x, Amount y) {
        return projector.line_at(name_from(env, panel), {x.fine, y.fine});
      });
  module.define("ngrid--projected-whole-p",
                "Return nil if PROJECTOR had to cut PANEL.\n\n(fn PROJECTOR PANEL)",
                [](Env& env, Projector& projector, Value panel) {
                  return projector.shows_whole(name_from(env, panel));
                });
}

void bind_pictures(Module& module) {
  module.define("ngrid--project-png", "Return a PNG of STAGE.\n\n(fn PROJECTOR STAGE LAYERS)",
                [](Env& env, Projector& projector, Stage& stage, Value layers) {
                  return env.make(Bytes{write_png(picture_of(env, projector, stage, layers))});
                });
  module.define("ngrid--project-art", "Return a picture of STAGE.\n\n(fn PROJECTOR STAGE LAYERS)",
                [](Env& env, Projector& projector, Stage& stage, Value layers) {
                  return std::make_unique<Art>(picture_of(env, projector, stage, layers));
                });
  module.define("ngrid--art-pixel", "Return the colour of ART at X, Y.\n\n(fn ART X Y)",
                [](Art& art, int x, int y) { return art.cut({x, y, 1, 1})[{0, 0}]; });
  module.define("ngrid--make-gif", "Return a GIF with no pictures yet.\n\n(fn)",
                [] { return std::make_unique<GifWriter>(); });
  module.define(
      "ngrid--add-to-gif",
      "Have GIF show STAGE for some HUNDREDTHS of a second.\n\n(fn GIF PROJECTOR STAGE LAYERS "
      "HUNDREDTHS)",
      [](Env& env, GifWriter& gif, Projector& projector, Stage& stage, Value layers, int time) {
        gif.add(picture_of(env, projector, stage, layers), std::clamp(time, 2, 1000));
      });
  module.define("ngrid--finish-gif", "Return the bytes of GIF.\n\n(fn GIF)",
                [](Env& env, GifWriter& gif) { return env.make(Bytes{gif.finish()}); });
}

void bind_stage_frames(Module& module) {
  bind_projectors(module);
  bind_pictures(module);
  module.define(
      "ngrid--fingerprint",
      "Return a number that changes with what STAGE and LAYERS show.\n\n(fn STAGE LAYERS)",
      [](Env& env, Stage& stage, Value layers) {
        return static_cast<std::int64_t>(stage.fingerprint(layers_from(env, stage, layers)) >> 4);
      });
  module.define("ngrid--view-origin",
                "Return the corner of the VIEW that STAGE has of MAP.\n\n(fn STAGE MAP VIEW)",
                [](Stage& stage, Layer& map, Spot view) {
                  return stage.corner_of(map.cells.size(), view, stage.pixels > 0);
                });
  module.define("ngrid--natural-side", "Return the pixels along a cell of STAGE.\n\n(fn STAGE)",
                [](Stage& stage) { return stage.side(); });
  module.define(
      "ngrid--set-panels", "Show PANELS over STAGE, the last on top.\n\n(fn STAGE PANELS)",
      [](Stage& stage, std::vector<Panel> panels) { stage.set_panels(std::move(panels)); });
}

const Bindings kStageBindings(bind_stage_frames);

}  // namespace
}  // namespace ngrid::emacs
