// Everything in a game that moves by rule.
#pragma once

#include <optional>

#include "world/effects.hpp"

namespace ngrid {

class Motion : public Cast {
 public:
  static constexpr Micros kLongestStep = kSecond / 10;

  // Lets time pass, and drops the notices of the last step. If bodies are `frozen`, only tweens
  // move them.
  void step(const Grid& grid, const Tileset& tiles, Micros time, bool frozen);
  // The next call that the last step owes, unless the game has since removed what it is about,
  // or frozen the bodies.
  std::optional<Notice> next_notice(const Grid& grid, bool frozen);
  // Whether another step could change anything.
  bool is_busy(bool frozen) const;
  // Takes a body just through the one-way platform that it stands on. Returns whether it did.
  bool drop(Body& body, const Grid& grid);
  // To be called after any change between steps.
  void note_change() { revision_ = ++last_revision; }

  void draw(Spot corner, Spot far_corner, Scene& scene) const override;
  Tint veil() const override;
  std::uint64_t revision() const override { return revision_; }

  Bodies bodies;
  Effects effects;
  std::int32_t followed = 0;  // The body that the camera follows.

 private:
  // Shared, so that a game's new motion is never taken for its old.
  static inline std::uint64_t last_revision = 0;

  BoxIndex blockers_;
  std::vector<Notice> notices_;
  std::size_t given_ = 0;
  std::uint64_t revision_ = ++last_revision;
};

}  // namespace ngrid
