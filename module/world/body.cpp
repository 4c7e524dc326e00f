#include "world/body.hpp"

namespace ngrid {

std::span<const BodyField> body_fields() {
  using enum BodyField::Unit;
  static constexpr BodyField kFields[] = {
      {":x", &Body::x, kNumber, -kFarthest, kFarthest},
      {":y", &Body::y, kNumber, -kFarthest, kFarthest},
      {":vx", &Body::vx, kNumber, -kFastest, kFastest},
      {":vy", &Body::vy, kNumber, -kFastest, kFastest},
      {":tile", &Body::tile, kTile},
      {":box-x", &Body::box_x, kNumber, -kLargestBox, kLargestBox},
      {":box-y", &Body::box_y, kNumber, -kLargestBox, kLargestBox},
      {":width", &Body::width, kNumber, 1, kLargestBox},
      {":height", &Body::height, kNumber, 1, kLargestBox},
      {":gravity", &Body::gravity, kNumber, -kStrongest, kStrongest},
      {":fall", &Body::fall, kNumber, 0, kFastest},
      {":drag", &Body::drag, kNumber, 0, fine(1000)},
      {":bounce", &Body::bounce, kNumber, 0, kFineOne},
      {":deflect", &Body::deflect, kNumber, 0, fine(89)},
      {":blocked", &Body::blocked, kKind, 0, kMostKinds - 1},
      {":touches", &Body::touches, kKind, 0, kMostKinds - 1},
      {":edges", &Body::edges, kEdges, 0, Body::kWraps},
      {":patrol", &Body::patrol, kPatrol, 0, Body::kTurnsAtLedges},
      {":on-hit", &Body::on_hit, kFunction, 0, 4},
      {":on-touch", &Body::on_touch, kFunction, 0, 3},
      {":on-leave", &Body::on_leave, kFunction, 0, 1},
      {":on-cell", &Body::on_cell, kFunction, 0, 2},
      {":walk", &Body::walk, kNumber, -kFastest, kFastest},
      {":grip", &Body::grip, kNumber, 0, kStrongest},
      {":pace", &Body::pace, kNumber, 0, kFastest},
      {":heading", &Body::heading, kSide, 0, kNoSide},
      {":layer", &Body::layer, kLayer},
      {":fixed", &Body::fixed, kSwitch},
      {":mirror", &Body::mirror, kSwitch},
      {":flip", &Body::flip, kSwitch},
      {":scale", &Body::scale, kNumber, 0, fine(256)},
      {":stretch", &Body::stretch, kNumber, 1, fine(16)},
      {":angle", &Body::angle, kNumber, -kStrongest, kStrongest},
      {":spin", &Body::spin, kNumber, -kStrongest, kStrongest},
      {":opacity", &Body::opacity, kNumber, 0, kFineOne},
      {":color", &Body::color, kColor, -1, 0xffffff},
      {":amount", &Body::amount, kNumber, 0, kFineOne},
      {":life", &Body::life, kTime, 0, kLongestSpan},
      {":blink", &Body::blink, kTime, 0, kLongestSpan},
      {"jump", &Body::jump, kPrivate, 0, Body::kRising},
      {"footing", &Body::footing, kPrivate, 0, kSecond},
      {"jump wish", &Body::jump_wish, kPrivate, 0, kSecond},
      {"wish", &Body::wish, kPrivate, 0, kNoSide},
      {"spare", &Body::spare, kPrivate, 0, kFineOne},
      {"flash colour", &Body::flash_color, kPrivate, 0, 0xffffff},
      {"flash left", &Body::flash_left, kPrivate, 0, kLongestSpan},
      {"flash length", &Body::flash_length, kPrivate, 0, kLongestSpan},
  };
  return kFields;
}

}  // namespace ngrid
