// Sprites, shapes and text between cells. Options are read here, so a call makes no garbage.
#include <cmath>

#include "emacs/module.hpp"
#include "emacs/spots.hpp"
#include "render/pixel_font.hpp"

namespace ngrid::emacs {
namespace {

enum class FigureOption : std::uint8_t {
  kMirror,
  kFlip,
  kFrame,
  kTurn,
  kScale,
  kColor,
  kAmount,
  kOpacity,
  kLayer,
  kFixed,
  kHollow,
  kSize,
  kAlign,
  kWidth,
  kOutline,
  kBackground
};
constexpr std::array kFigureKeywords{
    ":mirror", ":flip",  ":frame",  ":turn", ":scale", ":color", ":amount",  ":opacity",
    ":layer",  ":fixed", ":hollow", ":size", ":align", ":width", ":outline", ":background"};

// Calls `take` with each option that is not nil.
template <class Take>
void read_figure_options(Env& env, const char* function, Options options,
                         std::initializer_list<FigureOption> allowed, Take take) {
  static const auto keywords = [&] {
    std::vector<Value> kept;
    kept.reserve(kFigureKeywords.size());
    for (const char* keyword : kFigureKeywords) kept.push_back(env.keep(env.intern(keyword)));
    return kept;
  }();
  for (std::size_t i = 0; i < options.size(); i += 2) {
    const auto* found = std::find_if(allowed.begin(), allowed.end(), [&](FigureOption option) {
      return env.eq(options[i], keywords[static_cast<int>(option)]);
    });
    if (found == allowed.end()) {
      std::string names;
      for (const FigureOption option : allowed) {
        names.append(" ").append(kFigureKeywords.at(static_cast<int>(option)));
      }
      throw Error(function, " has no option ", describe(env, options[i]), ": use one of", names);
    }
    if (i + 1 == options.size()) throw Error(describe(env, options[i]), " needs a value");
    if (!env.is_nil(options[i + 1])) take(*found, options[i + 1]);
  }
}

Color named_color(Env& env, Value color) {
  static auto* const rgb = env.keep(env.intern("ngrid--rgb"));
  return env.as<Color>(env.call(rgb, color));
}

int share_from(Env& env, Value value) {
  return (std::clamp(env.as<Amount>(value).fine, 0, kFineOne) * 255 + kFineOne / 2) >> 16;
}

// The options that every figure has.
void take_placing(Env& env, Figure& figure, FigureOption option, Value value) {
  static auto* const check_layer = env.keep(env.intern("ngrid--named-layer"));
  if (option == FigureOption::kOpacity) figure.opacity = share_from(env, value);
  if (option == FigureOption::kFixed) figure.fixed = true;
  if (option == FigureOption::kLayer)
    figure.layer = env.as<Layer>(env.call(check_layer, value)).name;
}

Fine turn_from(Env& env, Value quarters) {
  const double turns = env.is_integer(quarters)
                           ? static_cast<double>(env.as<std::int64_t>(quarters) % 4) / 4
                           : env.as<double>(quarters) / 4;
  if (!std::isfinite(turns))
    throw Error(":turn is a number of quarters, not ", describe(env, quarters));
  return static_cast<Fine>(std::lround((turns - std::floor(turns)) * kFineOne)) % kFineOne;
}

Cell nth_frame(Env& env, const Tileset& tiles, Cell cell, Value number) {
  const Tile* tile = tiles.find(cell);
  if (tile == nullptr || tile->frames.empty()) throw Error(":frame needs a tile that has :frames");
  const auto count = std::ssize(tile->frames);
  const auto index =
      env.as<std::int64_t>(env.is_integer(number) ? number : env.call("floor", number));
  return tile->frames[(index % count + count) % count];
}

void add_sprite(Env& env, Stage& stage, Value tile, Spot at, Options options) {
  using enum FigureOption;
  Figure figure{.at = at, .tile = tile_from(env, *stage.tiles, tile)};
  int amount = 255;
  read_figure_options(
      env, "ngrid-sprite", options,
      {kMirror, kFlip, kFrame, kTurn, kScale, kColor, kAmount, kOpacity, kLayer, kFixed},
      [&](FigureOption option, Value value) {
        if (option == kMirror) figure.mirror = true;
        if (option == kFlip) figure.flip = true;
        if (option == kFrame) figure.tile = nth_frame(env, *stage.tiles, figure.tile, value);
        if (option == kTurn) figure.turn = turn_from(env, value);
        if (option == kScale) figure.size = env.as<Spot>(value);
        if (option == kColor) figure.tint.color = named_color(env, value);
        if (option == kAmount) amount = share_from(env, value);
        take_placing(env, figure, option, value);
      });
  if (figure.tint.color.visible()) figure.tint.amount = amount;
  figure.mirror = figure.mirror != (figure.size.x < 0);
  figure.flip = figure.flip != (figure.size.y < 0);
  figure.size = {std::abs(figure.size.x), std::abs(figure.size.y)};
  stage.scene.add(figure);
}

void add_shape(Env& env, Stage& stage, const char* function, Figure figure, Value color,
               Options options) {
  using enum FigureOption;
  figure.tint.color = named_color(env, color);
  const auto take = [&](FigureOption option, Value value) {
    if (option == kHollow) figure.filled = false;
    take_placing(env, figure, option, value);
  };
  if (figure.kind == Figure::kRectangle || figure.kind == Figure::kCircle) {
    read_figure_options(env, function, options, {kHollow, kOpacity, kLayer, kFixed}, take);
  } else {
    read_figure_options(env, function, options, {kOpacity, kLayer, kFixed}, take);
  }
  stage.scene.add(figure);
}

void add_caption(Env& env, Stage& stage, Caption caption, Spot at, Options options) {
  using enum FigureOption;
  Figure figure{.kind = Figure::kText, .at = at, .tint = {kWhite}};
  read_figure_options(
      env, "ngrid-print", options,
      {kColor, kSize, kAlign, kWidth, kOutline, kBackground, kOpacity, kLayer, kFixed},
      [&](FigureOption option, Value value) {
        if (option == kColor) figure.tint.color = named_color(env, value);
        if (option == kSize) caption.size = font_size_from(env, value);
        if (option == kAlign) caption.align = env.as<Align>(value);
        if (option == kWidth) caption.width = std::max(env.as<Amount>(value).fine, 0);
        if (option == kOutline) caption.outline = named_color(env, value);
        if (option == kBackground) caption.paper = named_color(env, value);
        take_placing(env, figure, option, value);
      });
  stage.scene.add(figure, std::move(caption));
}

void bind_scene(Module& module) {
  module.define("ngrid--sprite", "Add a sprite to STAGE.\n\n(fn STAGE TILE X Y &rest OPTIONS)",
                [](Env& env, Stage& stage, Value tile, Amount x, Amount y, Options options) {
                  add_sprite(env, stage, tile, {x.fine, y.fine}, options);
                });
  module.define("ngrid--dot", "Add a pixel to STAGE.\n\n(fn STAGE X Y COLOR &rest OPTIONS)",
                [](Env& env, Stage& stage, Amount x, Amount y, Value color, Options options) {
                  add_shape(env, stage, "ngrid-dot",
                            {.kind = Figure::kDot, .at = {x.fine, y.fine}, .size = {}}, color,
                            options);
                });
  module.define(
      "ngrid--stroke", "Add a line to STAGE.\n\n(fn STAGE X Y TO-X TO-Y COLOR &rest OPTIONS)",
      [](Env& env, Stage& stage, Amount x, Amount y, Amount to_x, Amount to_y, Value color,
         Options options) {
        add_shape(env, stage, "ngrid-stroke",
                  {.kind = Figure::kLine, .at = {x.fine, y.fine}, .size = {to_x.fine, to_y.fine}},
                  color, options);
      });
  module.define(
      "ngrid--rect", "Add a rectangle to STAGE.\n\n(fn STAGE X Y WIDTH HEIGHT COLOR &rest OPTIONS)",
      [](Env& env, Stage& stage, Amount x, Amount y, Amount width, Amount height, Value color,
         Options options) {
        add_shape(
            env, stage, "ngrid-rect",
            {.kind = Figure::kRectangle, .at = {x.fine, y.fine}, .size = {width.fine, height.fine}},
            color, options);
      });
  module.define(
      "ngrid--disc", "Add a circle to STAGE.\n\n(fn STAGE X Y RADIUS COLOR &rest OPTIONS)",
      [](Env& env, Stage& stage, Amount x, Amount y, Amount radius, Value color, Options options) {
        add_shape(env, stage, "ngrid-disc",
                  {.kind = Figure::kCircle, .at = {x.fine, y.fine}, .size = {radius.fine, 0}},
                  color, options);
      });
  module.define("ngrid--print", "Add TEXT to STAGE.\n\n(fn STAGE TEXT X Y &rest OPTIONS)",
                [](Env& env, Stage& stage, Value text, Amount x, Amount y, Options options) {
                  if (!env.holds("stringp", text)) text = env.call("prin1-to-string", text, true);
                  add_caption(env, stage, {env.as<std::u32string>(text)}, {x.fine, y.fine},
                              options);
                });
  module.define("ngrid--clear-scene", "Remove the sprites and shapes of STAGE.\n\n(fn STAGE)",
                [](Stage& stage) { stage.scene.clear(); });
  module.define("ngrid--text-width",
                "Return the cells across TEXT in the font of SIZE.\n\n(fn STAGE TEXT SIZE)",
                [](Env& env, Stage& stage, const std::u32string& text, Value size) {
                  const PixelFont font(font_size_from(env, size));
                  Scene::check_length(text.size());
                  std::int64_t widest = 0;
                  for (const auto& line : wrap_text(text, kFarthestFine, font.advance())) {
                    widest = std::max<std::int64_t>(widest, font.width_of(line));
                  }
                  return static_cast<double>(widest) / stage.side();
                });
}

const Bindings kSceneBindings(bind_scene);

}  // namespace
}  // namespace ngrid::emacs
