#include "emacs/module.hpp"
#include "world/options.hpp"

namespace ngrid::emacs {
namespace {

constexpr std::uint8_t kEveryMode = (1 << kDisplayModes.size()) - 1;
// Also ends a circular list.
constexpr std::size_t kLongestChain = 1000;

bool is_named(Env& env, Value value, const char* name) { return env.eq(value, env.intern(name)); }

std::uint8_t modes_of(Env& env, Value locale) {
  if (is_named(env, locale, "t")) return kEveryMode;
  const bool listed = env.holds("proper-list-p", locale);
  std::uint8_t modes = 0;
  for (std::size_t i = 0; i < kDisplayModes.size(); ++i) {
    Value mode = env.intern(kDisplayModes[i]);
    if (listed ? env.holds("memq", mode, locale) : env.eq(mode, locale)) modes |= 1U << i;
  }
  return modes;
}

Datum glyph_datum(Env& env, Value value) {
  if (env.holds("characterp", value)) return Datum::kCharacter;
  if (is_named(env, value, "colorize")) return Datum::kColorize;
  if (!env.holds("consp", value) && !env.holds("vectorp", value)) return Datum::kOther;
  Value image = env.call("ngrid--option-image", value);
  if (is_named(env, image, "malformed")) return Datum::kMalformed;
  return env.is_nil(image) ? Datum::kMissingImage : Datum::kImage;
}

Datum face_datum(Env& env, Value value) {
  if (is_named(env, value, "color-x")) return Datum::kColorXFace;
  return is_named(env, value, "color-tty") ? Datum::kColorTtyFace : Datum::kOther;
}

Datum color_datum(Env& env, Value value) {
  if (env.holds("ngrid--color-name-p", value)) return Datum::kColorName;
  return env.holds("ngrid--color-vector-p", value) ? Datum::kRgb : Datum::kOther;
}

// Like gamegrid, this minds a fault in a chain only if no choice before it wins.
struct Chain {
  Chain(Env& env, Value specs, int mode, Datum (*datum_of)(Env&, Value)) {
    for (; env.holds("consp", specs) && values.size() < kLongestChain;
         specs = env.call("cdr", specs)) {
      Value spec = env.call("car", specs);
      if (!env.holds("listp", spec) || !env.holds("listp", env.call("cdr", spec))) break;
      Value value = values.emplace_back(env.call("nth", 1, spec));
      Choice choice{modes_of(env, env.call("car", spec))};
      if (((choice.modes >> mode) & 1) != 0 && !env.is_nil(value))
        choice.datum = datum_of(env, value);
      choices.push_back(choice);
    }
    if (!env.is_nil(specs)) choices.push_back({kEveryMode, Datum::kMalformed});
  }

  Value winner(Env& env, std::optional<int> index) const {
    return index ? values[*index] : env.nil();
  }

  std::vector<Choice> choices;
  std::vector<Value> values;
};

Value resolve_entry(Env& env, int tile, Value entry, Value mode_name) {
  int mode = 0;
  while (!is_named(env, mode_name, kDisplayModes[mode])) {
    if (++mode == std::ssize(kDisplayModes)) {
      throw Error("No display mode is named ", describe(env, mode_name));
    }
  }
  const auto take_part = [&] {
    if (!env.holds("listp", entry)) {
      throw Error("Tile ", tile, ": an entry needs to be a list (GLYPHS FACES COLOURS)");
    }
    return env.call("car", std::exchange(entry, env.call("cdr", entry)));
  };
  const Chain glyphs(env, take_part(), mode, glyph_datum);
  const Chain faces(env, take_part(), mode, face_datum);
  const Chain colors(env, take_part(), mode, color_datum);
  const Resolution winners = resolve(tile, {glyphs.choices, faces.choices, colors.choices}, mode);
  return env.call("list", glyphs.winner(env, winners.glyph), faces.winner(env, winners.face),
                  colors.winner(env, winners.color));
}

void bind_options(Module& module) {
  module.define("ngrid--resolve",
                "Return (GLYPH FACE COLOR) for TILE, from its ENTRY, in MODE.\n\n"
                "(fn TILE ENTRY MODE)",
                [](Env& env, int tile, Value entry, Value mode) {
                  return resolve_entry(env, tile, entry, mode);
                });
}

const Bindings kOptionsBindings(bind_options);

}  // namespace
}  // namespace ngrid::emacs
