#include "emacs/motion.hpp"

namespace ngrid::emacs {
namespace {

constexpr std::array kPatrolNames{"nil", "walls", "t"};

// In units of which `one` makes 1.
std::int32_t scaled_from(Env& env, const char* what, Value value, std::int32_t one,
                         std::int32_t lowest, std::int32_t highest) {
  static auto* const real = env.keep(env.intern("float"));
  std::optional<double> number;
  if (env.is_integer(value)) {
    number = env.as<double>(value);
  } else if (env.eq(env.type_of(value), real)) {
    number = env.checked(&emacs_env::extract_float, value);
  }
  // NaN fails both comparisons.
  if (number && *number * one > lowest - 0.5 && *number * one < highest + 0.5) {
    return static_cast<std::int32_t>(*number * one + (*number < 0 ? -0.5 : 0.5));
  }
  const bool is_tiny = lowest > 0 && lowest < one;
  throw Error(what, " is a number ", is_tiny ? "above " : "from ", lowest / one,
              is_tiny ? " and up to " : " to ", highest / one, ", not ", describe(env, value));
}

std::int32_t edges_from(Env& env, Value value) {
  if (env.eq(value, env.make(true))) return Body::kAllEdges;
  if (env.eq(value, env.intern("wrap"))) return Body::kWraps;
  if (!env.holds("proper-list-p", value)) {
    throw Error(":edges is t, wrap or a list of sides, not ", describe(env, value));
  }
  std::int32_t edges = 0;
  for (Value side : elements(env, value))
    edges |= 1 << choice_from(env, "An edge", side, kSideNames);
  return edges;
}

Value edges_to(Env& env, std::int32_t edges) {
  if (edges == Body::kAllEdges) return env.make(true);
  if (edges == Body::kWraps) return env.intern("wrap");
  std::vector<Value> sides;
  for (int side = 0; side < kNoSide; ++side) {
    if ((edges >> side & 1) != 0) sides.push_back(env.intern(kSideNames[side]));
  }
  return env.make(sides);
}

}  // namespace

Body& body_from(Motion& motion, std::int64_t id) {
  Body* body = motion.bodies.find(id);
  if (body == nullptr) throw Error("Entity ", id, " is not a body; see `ngrid-body'");
  return *body;
}

Layer tile_lookup(const Stage& stage) { return {Grid(), stage.tiles, true}; }

Fine number_from(Env& env, const char* what, Value value, Fine lowest, Fine highest) {
  return scaled_from(env, what, value, kFineOne, lowest, highest);
}

Micros time_from(Env& env, const char* what, Value value, Micros shortest) {
  return std::max(shortest, scaled_from(env, what, value, kSecond, 0, kLongestSpan));
}

Name function_from(Env& env, const char* what, Value value, int arguments) {
  if (env.is_nil(value)) return kNoName;
  env.call("ngrid--check-listener", std::string(what), value, arguments);
  return name_from(env, value);
}

std::int32_t rgb_from(Env& env, Value color) { return env.as<int>(env.call("ngrid--rgb", color)); }

int choice_from(Env& env, const char* what, Value value, std::span<const char* const> names) {
  std::string list;
  for (int index = 0; index < std::ssize(names); ++index) {
    if (env.eq(value, env.intern(names[index]))) return index;
    if (index > 0) list += index + 1 < std::ssize(names) ? ", " : " or ";
    list += names[index];
  }
  throw Error(what, " is ", list, ", not ", describe(env, value));
}

Value thing_to(Env& env, Thing thing) {
  if (is_cell(thing)) return env.make(cell_of(thing));
  if (thing == kGridEdge) return env.intern("edge");
  return thing == kNothing ? env.nil() : env.make(thing);
}

const BodyField* field_named(Env& env, Value keyword) {
  static const std::vector<Value> keywords = [&] {
    std::vector<Value> kept;
    for (const BodyField& field : body_fields()) kept.push_back(env.keep(env.intern(field.name)));
    return kept;
  }();
  for (std::size_t index = 0; index < keywords.size(); ++index) {
    const BodyField& field = body_fields()[index];
    if (field.unit != BodyField::kPrivate && env.eq(keyword, keywords[index])) return &field;
  }
  return nullptr;
}

std::int32_t field_from(Env& env, const BodyField& field, Value value, Motion& motion,
                        const Stage& stage) {
  static const Body plain;
  if (env.is_nil(value) && field.unit != BodyField::kEdges) return plain.*field.member;
  switch (field.unit) {
    case BodyField::kNumber:
      return number_from(env, field.name, value, field.lowest, field.highest);
    case BodyField::kTime:
      return time_from(env, field.name, value, field.member == &Body::life ? 1 : 0);
    case BodyField::kColor:
      return rgb_from(env, value);
    case BodyField::kTile:
      return tile_from(env, *stage.tiles, value);
    case BodyField::kLayer:
      env.call("ngrid--named-layer", value);
      return name_from(env, value);
    case BodyField::kFunction:
      return function_from(env, field.name, value, field.highest);
    case BodyField::kKind:
      return motion.bodies.kinds.number_of(kinds_from(env, tile_lookup(stage), value));
    case BodyField::kEdges:
      return edges_from(env, value);
    case BodyField::kPatrol:
      return choice_from(env, field.name, value, kPatrolNames);
    case BodyField::kSide:
      return choice_from(env, field.name, value, kSideNames);
    default:
      return 1;
  }
}

Value field_to(Env& env, const BodyField& field, std::int32_t value, const Motion& motion,
               const Stage& stage) {
  if (field.is_name()) return cell_to(env, tile_lookup(stage), value);
  switch (field.unit) {
    case BodyField::kNumber:
      return env.make(static_cast<double>(value) / kFineOne);
    case BodyField::kTime:
      return value == 0 ? env.nil() : env.make(static_cast<double>(value) / kSecond);
    case BodyField::kColor:
      return value < 0 ? env.nil() : env.call("format", std::string("#%06x"), value);
    case BodyField::kKind: {
      std::vector<Value> kind;
      for (const Cell cell : motion.bodies.kinds.lists[value]) {
        kind.push_back(cell_to(env, tile_lookup(stage), cell));
      }
      return env.make(kind);
    }
    case BodyField::kEdges:
      return edges_to(env, value);
    case BodyField::kPatrol:
      return env.intern(kPatrolNames[value]);
    case BodyField::kSide:
      return value == kNoSide ? env.nil() : env.intern(kSideNames[value]);
    default:
      return env.make(value != 0);
  }
}

}  // namespace ngrid::emacs
