// A game's motion as a whole: showing it, stepping it and saving it.
#include "emacs/motion.hpp"
#include "world/packed_motion.hpp"

namespace ngrid::emacs {
namespace {

// (ROLE FUNCTION ARGUMENT...)
Value call_for(Env& env, const Notice& notice, const Layer& layer) {
  if (notice.kind == Notice::kExpiry) {
    return env.call("list", env.intern(":life"), env.intern("ngrid-despawn"), notice.body);
  }
  constexpr std::array kRoles{":on-hit", ":on-touch", ":on-cell", ":on-leave", ":then"};
  std::vector<Value> call{env.intern(kRoles[notice.kind]), cell_to(env, layer, notice.function)};
  if (notice.body != 0) call.push_back(env.make(notice.body));
  if (notice.other != kNothing) call.push_back(thing_to(env, notice.other));
  if (notice.names_tile()) call.push_back(cell_to(env, layer, notice.tile));
  if (notice.side != kNoSide) call.push_back(env.intern(kSideNames[notice.side]));
  return env.make(call);
}

std::vector<Value> legend_to(Env& env, const std::vector<Cell>& legend, const Stage& stage) {
  std::vector<Value> values;
  values.reserve(legend.size());
  for (const Cell cell : legend) values.push_back(cell_to(env, tile_lookup(stage), cell));
  return values;
}

// A symbol may name a flag, a layer or a function, so it is not looked up among the tiles.
std::vector<Cell> legend_from(Env& env, Value legend, const Stage& stage) {
  std::vector<Cell> cells;
  for (Value value : elements(env, legend)) {
    const bool is_name = !env.is_nil(value) && env.holds("symbolp", value);
    cells.push_back(is_name ? name_from(env, value) : cell_from(env, tile_lookup(stage), value));
  }
  return cells;
}

void bind_motion_state(Module& module) {
  module.define("ngrid--make-motion", "Return motion with nothing in it.\n\n(fn)", [](Env& env) {
    auto motion = std::make_shared<Motion>();
    motion->bodies.kinds.one_way = name_from(env, env.intern("one-way"));
    return std::make_unique<SharedMotion>(std::move(motion));
  });
  module.define("ngrid--show-motion", "Have STAGE draw MOTION.\n\n(fn MOTION STAGE)",
                [](SharedMotion& motion, Stage& stage) { stage.cast = motion; });
  module.define("ngrid--empty-motion", "Free all that MOTION holds.\n\n(fn MOTION)",
                [](SharedMotion& motion) { *motion = Motion(); });
  module.define("ngrid--pack-motion", "Return (NAMES FUNCTIONS NUMBERS).\n\n(fn MOTION STAGE)",
                [](Env& env, SharedMotion& motion, Stage& stage) {
                  const PackedMotion packed = pack(*motion);
                  return env.call("list", legend_to(env, packed.names, stage),
                                  legend_to(env, packed.functions, stage), Bytes{packed.numbers});
                });
  module.define("ngrid--unpack-motion",
                "Return saved motion.\n\n(fn STAGE NAMES FUNCTIONS NUMBERS)",
                [](Env& env, Stage& stage, Value names, Value functions, std::string numbers) {
                  return std::make_unique<SharedMotion>(
                      unpack(PackedMotion{legend_from(env, names, stage),
                                          legend_from(env, functions, stage), std::move(numbers)}));
                });
}

void bind_motion(Module& module) {
  bind_motion_state(module);
  module.define("ngrid--step-motion", "Let TIME pass.\n\n(fn MOTION LAYER TIME FROZEN)",
                [](SharedMotion& motion, Layer& layer, int time, bool frozen) {
                  motion->step(layer.cells, *layer.tiles, time, frozen);
                });
  module.define("ngrid--next-notice",
                "Return the next call that is owed.\n\n(fn MOTION LAYER FROZEN)",
                [](Env& env, SharedMotion& motion, Layer& layer, bool frozen) {
                  const auto notice = motion->next_notice(layer.cells, frozen);
                  return notice ? call_for(env, *notice, layer) : env.nil();
                });
  module.define("ngrid--motion-busy-p", "Return t if MOTION needs steps.\n\n(fn MOTION FROZEN)",
                [](SharedMotion& motion, bool frozen) { return motion->is_busy(frozen); });
  module.define("ngrid--follow-body", "Have the camera follow BODY, or none.\n\n(fn MOTION BODY)",
                [](SharedMotion& motion, std::optional<std::int64_t> id) {
                  motion->followed = id ? body_from(*motion, *id).id : 0;
                });
  module.define("ngrid--aim-at-followed",
                "Return t if there is a body to aim at.\n\n(fn MOTION STAGE)",
                [](SharedMotion& motion, Stage& stage) {
                  const Body* body = motion->bodies.find(motion->followed);
                  if (body != nullptr) stage.aim_camera(body->box().centre());
                  return body != nullptr;
                });
}

const Bindings kMotionBindings(bind_motion);

}  // namespace
}  // namespace ngrid::emacs
