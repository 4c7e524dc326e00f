// What the bindings of bodies and effects share.
#pragma once

#include "emacs/cells.hpp"
#include "emacs/module.hpp"
#include "world/motion.hpp"

namespace ngrid::emacs {

// The stage draws the motion, so they share it.
using SharedMotion = std::shared_ptr<Motion>;
template <>
inline constexpr const char* kHandleName<SharedMotion> = "motion";

// Signals unless the entity has a body.
Body& body_from(Motion& motion, std::int64_t id);
// For converting cells where only the tiles matter.
Layer tile_lookup(const Stage& stage);

// Each of these names `what` in its error. A number is in cells, and a time in seconds.
Fine number_from(Env& env, const char* what, Value value, Fine lowest, Fine highest);
Micros time_from(Env& env, const char* what, Value value, Micros shortest = 0);
Name function_from(Env& env, const char* what, Value value, int arguments);
std::int32_t rgb_from(Env& env, Value color);
// The index of a symbol among `names`.
int choice_from(Env& env, const char* what, Value value, std::span<const char* const> names);

// An entity, a point, `edge` or nil.
Value thing_to(Env& env, Thing thing);

// The field that a keyword names, or null.
const BodyField* field_named(Env& env, Value keyword);
std::int32_t field_from(Env& env, const BodyField& field, Value value, Motion& motion,
                        const Stage& stage);
Value field_to(Env& env, const BodyField& field, std::int32_t value, const Motion& motion,
               const Stage& stage);

}  // namespace ngrid::emacs
