// What is only for the eye: particles, rising text, and flashes and fades of the whole view.
#pragma once

#include "base/random.hpp"
#include "world/bodies.hpp"

namespace ngrid {

struct Particle {
  static constexpr Fine kLargest = fine(64);

  Fine x = 0, y = 0, vx = 0, vy = 0;  // Of its middle.
  Fine gravity = 0, drag = 0;
  Fine size = kFineOne / 4;  // Across a dot, or the scale of a tile.
  Micros left = 0, life = kSecond / 2;
  std::int32_t color = 0xffffff;
  Name tile = kNoName;
};

struct Burst {
  Particle model{};  // With the longest life that any of them has.
  int count = 12;
  Fine speed = fine(8);  // Of the fastest.
  Fine angle = 0;
  Fine spread = kFullTurn;
  Spot area{};  // They start anywhere in a box of this size.
  std::vector<std::int32_t> colors{};
};

struct PopUp {
  static constexpr std::size_t kLongest = 200;
  static constexpr int kLargest = 32;

  std::u32string text;
  Fine x = 0, y = 0;
  Fine rise = fine(3) / 2;
  std::int32_t color = 0xffffff;
  std::int32_t size = 1;
  Micros left = 0, life = kSecond * 8 / 10;
};

// A colour that comes over the view, and goes again.
struct Veil {
  std::int32_t color = 0;
  Micros coming = 0, going = 0;  // What is left of each half.
  Micros length = 0;             // Of a half.
  Name then = kNoName;           // Called between the two.

  Fine amount() const {
    if (coming > 0) return kFineOne - share_of(coming, length);
    return going > 0 ? share_of(going, length) : 0;
  }
};

struct Effects {
  static constexpr std::size_t kMostParticles = 100'000;
  static constexpr std::size_t kMostPopUps = 1000;

  // When there is no more room, new particles and pop-ups are left out.
  void add(const Burst& burst);
  void add(PopUp pop_up);
  void step(Micros time, std::vector<Notice>& notices);
  bool is_busy() const;

  std::vector<Particle> particles;
  std::vector<PopUp> pop_ups;
  Veil flash;
  Veil fade;
  Random random;  // Its own, so that more sparks do not change how the game goes.
};

}  // namespace ngrid
