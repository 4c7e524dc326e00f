#include "world/easing.hpp"

namespace ngrid {
namespace {

Fine squared(Fine number) { return static_cast<Fine>(times(number, number)); }

// A fall and three hops, each half as long as the one before. Time counts in elevenths.
Fine bounced(Fine share) {
  const Fine time = share * 11;
  Fine peak = 0;
  Fine half = fine(4);
  for (; time > peak + half; half /= 2) peak += half + half / 2;
  return kFineOne + (squared(time - peak) - squared(half)) / 16;
}

}  // namespace

Fine eased(Ease ease, Fine share) {
  const Fine rest = kFineOne - share;
  switch (ease) {
    case kEaseIn:
      return squared(share);
    case kEaseOut:
      return kFineOne - squared(rest);
    case kEaseInOut:
      return times(squared(share), fine(3) - 2 * share);
    case kBack:
      return kFineOne - times(squared(rest), kFineOne - share * 27 / 10);
    case kBounce:
      return bounced(share);
    case kElastic:
      return kFineOne + velocity_toward(share * 3 * 360, squared(squared(rest))).y;
    default:
      return share;
  }
}

}  // namespace ngrid
