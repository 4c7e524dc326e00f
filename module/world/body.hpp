// A thing that moves by rule. Lengths are cells, rates are per second, and angles are degrees.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "base/geometry.hpp"
#include "world/easing.hpp"

namespace ngrid {

enum Side : std::int32_t { kLeftSide, kRightSide, kUpSide, kDownSide, kNoSide };
inline constexpr std::array kSideNames{"left", "right", "up", "down"};
constexpr int axis_of(int side) { return side / 2; }
constexpr int sign_of_side(int side) { return side % 2 * 2 - 1; }
constexpr Side opposite(int side) { return static_cast<Side>(side ^ 1); }
constexpr Side side_toward(int axis, Fine distance) {
  return static_cast<Side>(axis * 2 + (distance > 0 ? 1 : 0));
}

// Indexed by axis. The high edges lie just outside.
struct Box {
  std::array<Fine, 2> low;
  std::array<Fine, 2> high;

  // Negative for a gap.
  Fine overlap(const Box& other, int axis) const {
    return std::min(high[axis], other.high[axis]) - std::max(low[axis], other.low[axis]);
  }
  bool meets(const Box& other) const { return std::min(overlap(other, 0), overlap(other, 1)) > 0; }
  bool holds(const Box& other) const {
    return low[0] <= other.low[0] && low[1] <= other.low[1] && high[0] >= other.high[0] &&
           high[1] >= other.high[1];
  }
  // How far this box can go toward a side before it reaches the other.
  Fine gap(const Box& other, Side side) const {
    const int axis = axis_of(side);
    return sign_of_side(side) > 0 ? other.low[axis] - high[axis] : low[axis] - other.high[axis];
  }
  Box stretched(int axis, Fine distance) const {
    Box longer = *this;
    (distance > 0 ? longer.high : longer.low)[axis] += distance;
    return longer;
  }
  Spot centre() const { return {(low[0] + high[0]) / 2, (low[1] + high[1]) / 2}; }
  // The cells that it overlaps.
  Rect cells() const {
    const Point first{floor_of(low[0]), floor_of(low[1])};
    return {first.x, first.y, floor_of(high[0] - 1) - first.x + 1,
            floor_of(high[1] - 1) - first.y + 1};
  }
  static Box of(Rect area) {
    return {{fine(area.x), fine(area.y)}, {fine(area.right()), fine(area.bottom())}};
  }
};

// What a body meets: another body's number, which is positive, or a cell, or one of these.
using Thing = std::int32_t;
inline constexpr Thing kNothing = 0;
inline constexpr Thing kGridEdge = -1;
constexpr Thing thing_at(Point cell) { return -2 - (cell.y << 12 | cell.x); }
constexpr bool is_cell(Thing thing) { return thing < kGridEdge; }
constexpr Point cell_of(Thing thing) { return {(-2 - thing) & 4095, (-2 - thing) >> 12}; }

// A tile, a layer or a function of the game's, as the cell that stands for it.
using Name = std::int32_t;
inline constexpr Name kNoName = kEmpty;

// Takes one field of a body to a value.
struct Tween {
  static constexpr std::int32_t kForever = -1;
  static constexpr Micros kShortest = kSecond / 1000;

  std::int32_t field = 0;  // In `body_fields`.
  Fine from = 0;
  Fine to = 0;
  Micros delay = 0;
  Micros length = 0;
  Micros elapsed = 0;
  std::int32_t begun = 0;
  std::int32_t ease = kLinear;
  std::int32_t runs = 1;  // That are left. Each goes back the way that the last one came.
  Name then = kNoName;
};

// Every saved field is one integer, so that one table can check, set, tween and save them all.
struct Body {
  static constexpr std::size_t kMostTweens = 64;
  static constexpr std::int32_t kAllEdges = 15;  // A bit for each side.
  static constexpr std::int32_t kWraps = 16;
  enum Patrol : std::int32_t { kNoPatrol, kTurnsAtWalls, kTurnsAtLedges };
  enum Jump : std::int32_t { kReleased, kHeld, kRising };

  Fine& position(int axis) { return axis == 0 ? x : y; }
  Fine& velocity(int axis) { return axis == 0 ? vx : vy; }
  Box box_at(Spot at) const {
    return {{at.x + box_x, at.y + box_y}, {at.x + box_x + width, at.y + box_y + height}};
  }
  Box box() const { return box_at({x, y}); }
  Spot travel() const { return {x - start.x, y - start.y}; }
  // Holds the body as it was at the start of this step, and as it is.
  Box swept_box() const { return box().stretched(0, start.x - x).stretched(1, start.y - y); }

  std::int32_t id = 0;
  bool gone = false;
  bool blocks = false;  // Some body may be stopped by this one.
  Spot start{};

  Name tile = kNoName;
  Fine x = 0, y = 0, vx = 0, vy = 0;
  Fine box_x = 0, box_y = 0, width = kFineOne, height = kFineOne;
  Fine gravity = 0, fall = kFastest, drag = 0, bounce = 0, deflect = 0;
  std::int32_t blocked = 0, touches = 0;  // Numbers of kinds.
  std::int32_t edges = kAllEdges;
  std::int32_t patrol = kNoPatrol;
  std::array<Thing, 4> against{};  // On each side, in the last step.
  Name on_hit = kNoName, on_touch = kNoName, on_leave = kNoName, on_cell = kNoName;

  Fine walk = 0, grip = 0;  // The speed that it wants, and how quickly it gets there.
  std::int32_t jump = kReleased;
  Micros footing = 0, jump_wish = 0;  // How much longer a jump is allowed, and wanted.

  Fine pace = 0;  // If it is positive, the body runs from cell to cell.
  std::int32_t heading = kNoSide, wish = kNoSide;
  Fine spare = 0;  // Travel that is owed since it stopped for the game to steer.

  Name layer = kNoName;
  std::int32_t fixed = 0, mirror = 0, flip = 0;
  Fine scale = kFineOne, stretch = kFineOne, angle = 0, spin = 0;
  Fine opacity = kFineOne, amount = kFineOne;
  std::int32_t color = -1, flash_color = 0;
  Micros life = 0, blink = 0, flash_left = 0, flash_length = 0;

  std::vector<Tween> tweens{};
};

struct BodyField {
  enum Unit {
    kNumber,
    kTime,
    kSwitch,
    kColor,
    kTile,
    kLayer,
    kFunction,
    kKind,
    kEdges,
    kPatrol,
    kSide,
    kPrivate
  };
  const char* name;
  std::int32_t Body::* member;
  Unit unit;
  std::int32_t lowest = 0;
  std::int32_t highest = 1;  // For a function, how many arguments it gets.

  bool is_name() const { return unit == kTile || unit == kLayer || unit == kFunction; }
};

// Saves hold the fields in this order, so a new one goes at the end.
std::span<const BodyField> body_fields();

inline constexpr std::int32_t kMostKinds = 256;
inline constexpr Fine kLargestBox = fine(4096);

}  // namespace ngrid
