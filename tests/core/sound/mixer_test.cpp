#include "sound/mixer.hpp"

#include "base/error.hpp"
#include "catch.hpp"
#include "listening.hpp"
#include "sound/orders.hpp"

namespace ngrid::listening {
namespace {

std::shared_ptr<const Sound> tone(int frequency) {
  return sound("wave sine\nseconds 2\nnotes " + std::to_string(frequency));
}

void append(Samples& samples, const Samples& more) {
  samples.insert(samples.end(), more.begin(), more.end());
}

TEST_CASE("Thirty-two sounds are all heard, with no clipping or distortion") {
  Mixer mixer(kRate);
  for (int count = 0; count < Mixer::kMostEffects; ++count)
    mixer.play(1, tone(200 + 50 * count), {});
  const Samples heard = render(mixer, 0.3);
  CHECK(peak(heard) <= 0.951);
  const Samples steady = part(heard, 0.1, 0.3);
  for (int count = 0; count < Mixer::kMostEffects; ++count) {
    CHECK(strength(steady, 200 + 50 * count) > 0.025);
  }
  CHECK(strength(steady, 2000) < 0.001);
}

TEST_CASE("Starting, replacing, stopping and turning down sounds never clicks or clips") {
  Random random(7);
  Mixer mixer(kRate);
  Samples heard;
  for (int round = 0; round < 150; ++round) {
    const int game = random.below(2);
    if (round > 60 && random.below(8) == 0) mixer.stop_effects(game);
    if (random.below(8) == 0) mixer.stop_music(game);
    if (random.below(8) == 0) mixer.set_volume(random.below(2));
    mixer.play(game, tone(random.between(40, 100)), {.loops = random.below(8) == 0});
    append(heard, render(mixer, random.fraction() / 200));
  }
  CHECK(peak(heard) > 0.9);
  CHECK(peak(heard) <= 0.951);
  CHECK(roughness(heard) < 0.03);
}

TEST_CASE("One effect too many replaces the oldest, but never the music") {
  Mixer mixer(kRate);
  mixer.play(1, tone(100), {.loops = true});
  for (int count = 0; count <= Mixer::kMostEffects; ++count)
    mixer.play(1, tone(200 + 50 * count), {});
  const Samples heard = part(render(mixer, 0.2), 0.1, 0.2);
  CHECK(strength(heard, 100) > 0.02);
  CHECK(strength(heard, 200) < 0.002);
  CHECK(strength(heard, 250) > 0.02);
}

TEST_CASE("A sound begins within 2 ms, and is no louder for being played twice at once") {
  Mixer mixer(kRate);
  const auto coin = tone(1000);
  mixer.play(1, coin, {});
  mixer.play(1, coin, {});
  const Samples heard = render(mixer, 0.1);
  CHECK(peak(part(heard, 0, 0.002)) > 0.01);
  CHECK(peak(heard) == peak(render(coin, 0.1)));
}

struct Speaker {
  Mixer mixer{kRate};
  int loads = 0;
  Orders orders{[this](const std::string& /*file*/) {
    ++loads;
    return Clip{8000, 1, std::vector<std::int16_t>(8000, 8192)};
  }};

  Samples obey(std::string_view order) {
    orders.prepare(order, 100)(mixer);
    return part(render(mixer, 0.15), 0.05, 0.15);
  }
};

TEST_CASE("Orders reach only their own game") {
  Speaker speaker;
  speaker.obey("music 1 0\nwave sine\nnotes 200\nseconds 9");
  speaker.obey("music 2 0\nwave sine\nnotes 300\nseconds 9");
  speaker.obey("effect 1 100 1 12\nwave sine\nnotes 200\nseconds 9");
  Samples heard = speaker.obey("stop-music 1");
  CHECK(strength(heard, 200) < 0.01);
  CHECK(strength(heard, 300) > 0.29);
  CHECK(strength(heard, 400) > 0.29);
  speaker.obey("stop-effects 1");
  heard = speaker.obey("volume 0.5");
  CHECK(strength(heard, 400) < 0.01);
  CHECK(std::abs(strength(heard, 300) - 0.15) < 0.001);
}

TEST_CASE("A late effect is dropped, a file is read once, and a bad order is refused") {
  Speaker speaker;
  CHECK(peak(speaker.obey("effect 1 98 1 0\nnotes A4")) == 0);
  CHECK(peak(speaker.obey("effect 1 100 1 0\nfile a.wav")) == 0.25);
  CHECK(peak(speaker.obey("effect 1 100 1 0\nfile a.wav")) == 0.5);
  CHECK(speaker.loads == 1);
  for (const char* order : {"", "sing 1", "volume 2", "music 1 -1\nnotes A4", "effect 1 100"}) {
    CHECK_THROWS_AS(speaker.obey(order), Error);
  }
}

}  // namespace
}  // namespace ngrid::listening
