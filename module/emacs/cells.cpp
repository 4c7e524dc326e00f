#include "emacs/cells.hpp"

#include "base/utf8.hpp"

namespace ngrid::emacs {
namespace {

// Symbols are few and shared by all games, so they are kept for good.
std::vector<Value>& tile_names() {
  static std::vector<Value> names;
  return names;
}

bool is_symbol(Env& env, Value value) {
  static auto* const symbol = env.keep(env.intern("symbol"));
  return env.eq(env.type_of(value), symbol);
}

bool is_label(Env& env, Value value) { return env.holds("stringp", env.call("car-safe", value)); }

// kEmpty if the value is neither a character nor a name.
Cell plain_cell_from(Env& env, const Tileset& tiles, Value value) {
  static auto* const integer = env.keep(env.intern("integer"));
  static auto* const symbol = env.keep(env.intern("symbol"));
  // A frame names the same tile many times in a row.
  static Cell last = kFirstNamed;
  const std::vector<Value>& names = tile_names();
  if (names.empty() || !env.eq(value, names[last - kFirstNamed])) {
    Value type = env.type_of(value);
    if (env.eq(type, integer)) {
      const auto number = env.as<std::int64_t>(value);
      if (number >= 0 && number < kEmpty) return number;
    }
    if (!env.eq(type, symbol) || env.is_nil(value)) return kEmpty;
    last = name_from(env, value);
  }
  if (!tiles.has(last)) throw Error("No tile is named ", describe(env, value));
  return last;
}

}  // namespace

Color Convert<Color>::from(Env& env, Value value) {
  return env.is_nil(value) ? Color{} : Color::from_rgb(env.as<int>(value));
}

Value Convert<Color>::to(Env& env, Color color) {
  return color.visible() ? env.make(std::int64_t{color.rgb()}) : env.nil();
}

std::u32string Convert<std::u32string>::from(Env& env, Value value) {
  std::u32string text = decode_utf8(env.as<std::string>(value));
  // A unibyte string arrives unchecked.
  for (char32_t& character : text) character = character < kEmpty ? character : U'\ufffd';
  return text;
}

Value Convert<std::u32string>::to(Env& env, const std::u32string& text) {
  return env.make(encode_utf8(text));
}

Label Convert<Label>::from(Env& env, Value value) {
  Label label{env.as<std::u32string>(env.call("nth", 0, value)),
              env.as<Color>(env.call("nth", 1, value)), env.as<Color>(env.call("nth", 2, value))};
  if (label.text.empty() || label.text.size() > Label::kLongest ||
      *std::min_element(label.text.begin(), label.text.end()) < U' ') {
    throw Error("A cell's text is one or two printable characters, not ", describe(env, value));
  }
  return label;
}

Value Convert<Label>::to(Env& env, const Label& label) {
  return env.call("list", label.text, label.ink, label.paper);
}

Cell name_from(Env& env, Value symbol) {
  static auto* const get = env.keep(env.intern("get"));
  static auto* const property = env.keep(env.intern("ngrid--cell"));
  std::vector<Value>& names = tile_names();
  const auto known = env.as<std::optional<std::int64_t>>(env.call(get, symbol, property));
  if (known && *known >= 0 && *known < std::ssize(names)) return kFirstNamed + *known;
  if (kFirstNamed + names.size() == kFirstLabel) throw Error("There are too many names of tiles");
  const std::int64_t index = std::ssize(names);
  names.push_back(env.keep(symbol));
  env.call("put", symbol, property, index);
  return kFirstNamed + index;
}

Cell tile_from(Env& env, const Tileset& tiles, Value value) {
  const Cell cell = plain_cell_from(env, tiles, value);
  if (cell != kEmpty) return cell;
  throw Error("A tile is a character or a name, not ", describe(env, value));
}

Cell cell_from(Env& env, const Layer& layer, Value value) {
  const Cell cell = plain_cell_from(env, *layer.tiles, value);
  if (cell != kEmpty || (layer.see_through && env.is_nil(value))) return cell;
  if (is_label(env, value)) return layer.tiles->intern(env.as<Label>(value));
  throw Error("A cell holds a Unicode character or the name of a tile, not ", describe(env, value));
}

Value cell_to(Env& env, const Layer& layer, Cell cell) {
  if (cell < kEmpty) return env.make(std::int64_t{cell});
  if (cell == kEmpty) return env.nil();
  if (cell < kFirstLabel) return tile_names().at(cell - kFirstNamed);
  return env.make(layer.tiles->label(cell));
}

std::vector<Cell> kinds_from(Env& env, const Layer& layer, Value kind) {
  static auto* const solid = env.keep(env.intern("solid"));
  const bool single = is_symbol(env, kind) || !env.holds("consp", kind) || is_label(env, kind);
  std::vector<Cell> kinds;
  for (Value item : single ? std::vector{kind} : elements(env, kind)) {
    if (env.is_nil(item)) {
      kinds.push_back(kEmpty);
    } else if (!is_symbol(env, item)) {
      kinds.push_back(cell_from(env, layer, item));
    } else {
      const Cell name = kinds.emplace_back(name_from(env, item));
      // The toolkit asks for `solid` by default, also in a world with no walls.
      if (!env.eq(item, solid) && layer.tiles->find(name) == nullptr &&
          !layer.tiles->is_flag(name)) {
        throw Error("No tile or flag is named ", describe(env, item));
      }
    }
  }
  return kinds;
}

CellSet kind_from(Env& env, const Layer& layer, Value kind) {
  return layer.tiles->cells_of(kinds_from(env, layer, kind));
}

std::function<int(char32_t)> column_counter(Env& env) {
  return [&env](char32_t character) {
    return character < 0x7f ? 1 : env.as<int>(env.call("char-width", std::int64_t{character}));
  };
}

}  // namespace ngrid::emacs
