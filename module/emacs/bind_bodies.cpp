// Making bodies, changing them, and asking about them.
#include "emacs/motion.hpp"
#include "world/controls.hpp"

namespace ngrid::emacs {
namespace {

constexpr std::array kBoxFields{":box-x", ":box-y", ":width", ":height"};

bool is_box_keyword(Env& env, Value name) {
  static auto* const box = env.keep(env.intern(":box"));
  return env.eq(name, box);
}

void set_box(Env& env, Body& body, Value box, Motion& motion, const Stage& stage) {
  if (env.as<std::optional<int>>(env.call("proper-list-p", box)) != std::ssize(kBoxFields)) {
    throw Error(":box is (X Y WIDTH HEIGHT), not ", describe(env, box));
  }
  for (int index = 0; index < std::ssize(kBoxFields); ++index) {
    const BodyField& field = *field_named(env, env.intern(kBoxFields[index]));
    body.*field.member = field_from(env, field, env.call("nth", index, box), motion, stage);
  }
}

// A box that fits the old tile goes on to fit the new one.
void set_tile(Body& body, Name tile, const Stage& stage) {
  if (body.box_x == 0 && body.box_y == 0 &&
      Spot{body.width, body.height} == stage.extent(body.tile)) {
    body.width = std::clamp(stage.extent(tile).x, 1, kLargestBox);
    body.height = std::clamp(stage.extent(tile).y, 1, kLargestBox);
  }
  body.tile = tile;
}

// Ignores a name that is not a field's.
void set_field(Env& env, Body& body, Value name, Value value, Motion& motion, const Stage& stage) {
  if (is_box_keyword(env, name)) return set_box(env, body, value, motion, stage);
  const BodyField* field = field_named(env, name);
  if (field == nullptr) return;
  const std::int32_t number = field_from(env, *field, value, motion, stage);
  if (field->unit == BodyField::kTile) return set_tile(body, number, stage);
  if (field->member == &Body::pace) return set_pace(body, number);
  if (field->unit == BodyField::kSide) body.wish = number;
  body.*field->member = number;
}

void set_fields(Env& env, Body& body, const std::vector<Value>& plist, Motion& motion,
                const Stage& stage) {
  for (std::size_t index = 0; index + 1 < plist.size(); index += 2) {
    set_field(env, body, plist[index], plist[index + 1], motion, stage);
  }
}

// Works on a copy, so that a bad value changes nothing.
template <class Change>
void change_body(Motion& motion, std::int64_t id, Change change) {
  Body copy = body_from(motion, id);
  change(copy);
  Body& body = body_from(motion, id) = std::move(copy);
  motion.bodies.note_move(body);
  motion.note_change();
}

Value get_field(Env& env, Motion& motion, const Stage& stage, std::int64_t id, Value name) {
  if (is_box_keyword(env, name)) {
    std::vector<Value> box;
    box.reserve(kBoxFields.size());
    for (const char* part : kBoxFields)
      box.push_back(get_field(env, motion, stage, id, env.intern(part)));
    return env.make(box);
  }
  const BodyField* field = field_named(env, name);
  if (field == nullptr) throw Error("A body has no ", describe(env, name));
  return field_to(env, *field, body_from(motion, id).*field->member, motion, stage);
}

void bind_body_fields(Module& module) {
  module.define("ngrid--body-fields", "Return the components that the module keeps.\n\n(fn)",
                [](Env& env) {
                  std::vector<Value> names{env.intern(":box")};
                  for (const BodyField& field : body_fields()) {
                    if (field.unit != BodyField::kPrivate) names.push_back(env.intern(field.name));
                  }
                  return names;
                });
  module.define("ngrid--add-body", "Give ENTITY a body.\n\n(fn MOTION STAGE ENTITY COMPONENTS)",
                [](Env& env, SharedMotion& motion, Stage& stage, std::int64_t id,
                   const std::vector<Value>& plist) {
                  if (id < 1 || id > INT32_MAX) throw Error("This game has run out of entities");
                  Body body;
                  body.id = static_cast<std::int32_t>(id);
                  body.blocked =
                      motion->bodies.kinds.number_of({name_from(env, env.intern("solid"))});
                  set_fields(env, body, plist, *motion, stage);
                  motion->bodies.add(std::move(body));
                  motion->note_change();
                });
  module.define("ngrid--remove-body", "Remove any body of ENTITY.\n\n(fn MOTION ENTITY)",
                [](SharedMotion& motion, std::int64_t id) {
                  if (Body* body = motion->bodies.find(id)) motion->bodies.remove(*body);
                  motion->note_change();
                });
  module.define(
      "ngrid--body-p", "Return t if ENTITY has a body.\n\n(fn MOTION ENTITY)",
      [](SharedMotion& motion, std::int64_t id) { return motion->bodies.find(id) != nullptr; });
  module.define("ngrid--body-get", "Return a field.\n\n(fn MOTION STAGE BODY NAME)",
                [](Env& env, SharedMotion& motion, Stage& stage, std::int64_t id, Value name) {
                  return get_field(env, *motion, stage, id, name);
                });
  module.define(
      "ngrid--body-set", "Set a field.\n\n(fn MOTION STAGE BODY NAME VALUE)",
      [](Env& env, SharedMotion& motion, Stage& stage, std::int64_t id, Value name, Value value) {
        change_body(*motion, id,
                    [&](Body& body) { set_field(env, body, name, value, *motion, stage); });
      });
  module.define(
      "ngrid--body-change", "Set the fields in COMPONENTS.\n\n(fn MOTION STAGE BODY COMPONENTS)",
      [](Env& env, SharedMotion& motion, Stage& stage, std::int64_t id,
         const std::vector<Value>& plist) {
        change_body(*motion, id, [&](Body& body) { set_fields(env, body, plist, *motion, stage); });
      });
}

void bind_body_controls(Module& module) {
  module.define("ngrid--walk", "Have BODY walk.\n\n(fn MOTION BODY SPEED GRIP)",
                [](Env& env, SharedMotion& motion, std::int64_t id, Value speed, Value grip) {
                  change_body(*motion, id, [&](Body& body) {
                    body.walk = number_from(env, "A speed", speed, -kFastest, kFastest);
                    body.grip = number_from(env, "A grip", grip, 1, kStrongest);
                    if (body.walk != 0) body.mirror = body.walk < 0 ? 1 : 0;
                  });
                });
  module.define("ngrid--jump", "Return t if BODY takes off.\n\n(fn MOTION BODY HEIGHT HELD)",
                [](Env& env, SharedMotion& motion, std::int64_t id, Value height, bool is_held) {
                  const Fine cells = number_from(env, "A jump's height", height, 0, kLargestBox);
                  Body& body = body_from(*motion, id);
                  if (body.gravity <= 0)
                    throw Error("Body ", id, " needs a positive :gravity to jump");
                  return jump(body, cells, is_held);
                });
  module.define("ngrid--drop", "Drop BODY through a platform.\n\n(fn MOTION LAYER BODY)",
                [](SharedMotion& motion, Layer& layer, std::int64_t id) {
                  motion->bodies.kinds.follow(*layer.tiles);
                  return motion->drop(body_from(*motion, id), layer.cells);
                });
  module.define("ngrid--launch", "Set the velocity of BODY.\n\n(fn MOTION BODY SPEED ANGLE)",
                [](Env& env, SharedMotion& motion, std::int64_t id, Value speed, Value angle) {
                  change_body(*motion, id, [&](Body& body) {
                    const Fine length = number_from(env, "A speed", speed, 0, kFastest);
                    const Spot velocity =
                        env.is_nil(angle) ? velocity_along({body.vx, body.vy}, length)
                                          : velocity_toward(number_from(env, "An angle", angle,
                                                                        -kStrongest, kStrongest),
                                                            length);
                    body.vx = velocity.x;
                    body.vy = velocity.y;
                  });
                });
  module.define("ngrid--steer", "Have BODY turn when it can.\n\n(fn MOTION BODY SIDE PACE)",
                [](Env& env, SharedMotion& motion, std::int64_t id, Value side, Value pace) {
                  change_body(*motion, id, [&](Body& body) {
                    if (!env.is_nil(side))
                      body.wish = choice_from(env, "A direction", side, kSideNames);
                    if (!env.is_nil(pace))
                      set_pace(body, number_from(env, "A pace", pace, 0, kFastest));
                  });
                });
}

void bind_body_queries(Module& module) {
  module.define("ngrid--bodies", "List the bodies of KIND, or all.\n\n(fn MOTION LAYER KIND)",
                [](Env& env, SharedMotion& motion, Layer& layer, Value kind) {
                  const CellSet tiles = env.is_nil(kind) ? CellSet(1) : kind_from(env, layer, kind);
                  std::vector<int> ids;
                  for (const Body& body : motion->bodies.all()) {
                    if (!body.gone && tiles[body.tile] != 0) ids.push_back(body.id);
                  }
                  return ids;
                });
  module.define(
      "ngrid--touching", "List what BODY overlaps.\n\n(fn MOTION LAYER BODY KIND)",
      [](Env& env, SharedMotion& motion, Layer& layer, std::int64_t id, Value kind) {
        const CellSet tiles = env.is_nil(kind) ? CellSet() : kind_from(env, layer, kind);
        std::vector<Value> things;
        for (const Thing thing : motion->bodies.touching(body_from(*motion, id), layer.cells,
                                                         env.is_nil(kind) ? nullptr : &tiles)) {
          things.push_back(thing_to(env, thing));
        }
        return things;
      });
  module.define("ngrid--against", "Return what stopped BODY on SIDE.\n\n(fn MOTION BODY SIDE)",
                [](Env& env, SharedMotion& motion, std::int64_t id, Value side) {
                  const int index = choice_from(env, "A side", side, kSideNames);
                  const Thing thing = body_from(*motion, id).against[index];
                  return thing_to(
                      env, thing > 0 && motion->bodies.find(thing) == nullptr ? kNothing : thing);
                });
  module.define("ngrid--body-cell", "Return the cell under BODY's middle.\n\n(fn MOTION BODY)",
                [](SharedMotion& motion, std::int64_t id) {
                  const Spot centre = body_from(*motion, id).box().centre();
                  return Point{floor_of(centre.x), floor_of(centre.y)};
                });
}

void bind_bodies(Module& module) {
  bind_body_fields(module);
  bind_body_controls(module);
  bind_body_queries(module);
}

const Bindings kBodyBindings(bind_bodies);

}  // namespace
}  // namespace ngrid::emacs
