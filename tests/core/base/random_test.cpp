#include "base/random.hpp"

#include <array>
#include <limits>
#include <map>

#include "catch.hpp"

using namespace ngrid;

namespace {

// Draws 6,000 times, and checks that there are six outcomes, about equally often.
template <class Draw>
void check_fair_die(Draw draw) {
  std::map<decltype(draw()), int> counts;
  for (int round = 0; round < 6000; ++round) ++counts[draw()];
  CHECK(counts.size() == 6);
  for (const auto& entry : counts) CHECK(std::abs(entry.second - 1000) < 120);
}

}  // namespace

TEST_CASE("Ranges scale the generator's bits, so a seed gives one game on every system") {
  // SplitMix64 from 0 begins 0xe220a839..., 0x6e789e6a..., 0x06c45d18...
  Random random(0);
  CHECK(random.below(0x10000) == 0xe220);
  CHECK(random.between(-0x80, 0x7f) == 0x6e - 0x80);
  CHECK(static_cast<int>(random.fraction() * 0x1000000) == 0x06c45d);
}

TEST_CASE("Ranges and shuffles are fair") {
  Random random(1);
  check_fair_die([&] { return random.below(6); });
  check_fair_die([&] { return random.between(-3, 2); });
  check_fair_die([&] { return static_cast<int>(random.fraction() * 6); });
  check_fair_die([&] { return random.below(std::int64_t{6} << 60) >> 60; });
  check_fair_die([&] {
    std::array items{1, 2, 3};
    random.shuffle(std::span<int>(items));
    return items;
  });
}

TEST_CASE("The smallest and largest ranges hold their numbers") {
  Random random(2);
  for (int round = 0; round < 100; ++round) {
    CHECK(random.below(1) == 0);
    CHECK(random.between(-5, -5) == -5);
    CHECK(random.below(std::numeric_limits<std::int64_t>::max()) >= 0);
  }
  const auto state = random.state();
  random.shuffle(std::span<int>());
  CHECK(random.state() == state);
}
