#include "world/input_queue.hpp"

#include <deque>

#include "base/random.hpp"
#include "catch.hpp"

using namespace ngrid;

TEST_CASE("An input queue's capacity is bounded") {
  CHECK_THROWS_WITH(InputQueue(17, false), "An input queue holds from 1 to 16 keys, not 17");
  CHECK_THROWS_AS(InputQueue(0, true), Error);
}

TEST_CASE("A held key leaves no backlog") {
  InputQueue queue(4, false);
  const auto slot = queue.push(7);
  for (int repeat = 0; repeat < 100; ++repeat) queue.push(7);
  CHECK(queue.pop() == slot);
  CHECK_FALSE(queue.pop());
  CHECK(queue.push(7));
}

TEST_CASE("Every policy gives the keys that a plain list gives") {
  Random random(1);
  for (int capacity = 1; capacity <= InputQueue::kSlots; ++capacity) {
    for (const bool newest_wins : {false, true}) {
      InputQueue queue(capacity, newest_wins);
      std::array<int, InputQueue::kSlots> slots{};
      std::deque<int> plain;
      for (int step = 0; step < 600; ++step) {
        // The queue fills and drains by turns.
        if (random.below(10) < (step / 100 % 2 == 0 ? 8 : 3)) {
          const int key = random.below(4);
          if (const auto slot = queue.push(key)) slots.at(*slot) = key;
          if (!plain.empty() && plain.back() == key) continue;
          if (std::ssize(plain) == capacity && newest_wins) plain.pop_back();
          if (std::ssize(plain) < capacity) plain.push_back(key);
        } else if (plain.empty()) {
          REQUIRE_FALSE(queue.pop());
        } else {
          REQUIRE(slots.at(queue.pop().value()) == plain.front());
          plain.pop_front();
        }
      }
    }
  }
}

TEST_CASE("A second press of a key waits behind the first, and a repeat does not") {
  InputQueue queue(8, false);
  CHECK(queue.push('l', false) == 0);
  CHECK(queue.push('l', false) == 1);
  CHECK(queue.push('l', true) == std::nullopt);
}
