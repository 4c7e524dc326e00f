#include "sound/synth.hpp"

#include "base/error.hpp"
#include "catch.hpp"
#include "listening.hpp"

namespace ngrid::listening {
namespace {

bool near(double value, double wanted, double share = 0.003) {
  return std::abs(value - wanted) <= wanted * share;
}

std::string refusal(const std::string& description) {
  try {
    parse_sound(description);
  } catch (const Error& error) {
    return error.what();
  }
  return "accepted";
}

TEST_CASE("Notes have their standard pitches") {
  const Melody melody = parse_melody("A4 C4 c#4 Db4 bb2 B#3 Cb5 C0 B9 123.5");
  const std::vector wanted{440.0,  261.63, 277.18, 277.18,  116.54,
                           261.63, 493.88, 16.352, 15804.3, 123.5};
  REQUIRE(melody.notes.size() == wanted.size());
  for (std::size_t at = 0; at < wanted.size(); ++at) {
    CHECK(near(melody.notes[at].hertz, wanted[at], 0.0001));
  }
}

TEST_CASE("Holds and rests take a step, and bar lines none") {
  const Melody melody = parse_melody("  - C4 - -|. - | E4 ");
  CHECK(melody.steps == 7);
  REQUIRE(melody.notes.size() == 2);
  CHECK((melody.notes[0].start == 1 && melody.notes[0].steps == 3));
  CHECK((melody.notes[1].start == 6 && melody.notes[1].steps == 1));
}

TEST_CASE("A bad description is refused by name") {
  for (const std::string word : {"H4", "C", "C44", "C4>", ">C4", "C4>D4>E4", "9", "nan", "4C"}) {
    CHECK(refusal("notes A4 " + word).starts_with('"' + word + "\" is not a note"));
  }
  CHECK(refusal("wave organ").ends_with("not organ"));
  CHECK(refusal("volume 5") == ":volume should be a number from 0 to 4, not 5");
  CHECK(refusal("loud 5").starts_with(":loud is not one of"));
  CHECK(refusal("wave saw").starts_with("it needs :notes"));
  CHECK(refusal("notes A4\nseconds 0").starts_with(":seconds should give"));
  CHECK(refusal("voice\ntempo 90").starts_with(":tempo belongs"));
  CHECK(refusal(std::string(kLongestDescription + 1, '.')).starts_with("its text is over"));
  std::string voices = "notes A4";
  for (std::size_t count = 0; count < kMostVoices; ++count) voices += "\nvoice";
  CHECK(refusal(voices) == "accepted");
  CHECK(refusal(voices + "\nvoice") == "it has over 16 voices");
}

TEST_CASE("Each wave plays its notes in tune, for the whole length") {
  for (const std::string wave : {"sine", "square", "triangle", "saw"}) {
    const Samples heard = render(sound("notes A4 . E5\nseconds 0.6\nwave " + wave), 1);
    CHECK(near(hertz(part(heard, 0.01, 0.19)), 440));
    CHECK(peak(part(heard, 0.201, 0.399)) == 0);
    CHECK(near(hertz(part(heard, 0.41, 0.59)), 659.26));
    CHECK(near(length(heard), 0.6));
  }
}

TEST_CASE("Each wave has its own overtones") {
  const auto overtone = [](const std::string& wave, int number) {
    const Samples heard = part(render(sound("notes 200\nseconds 1\nwave " + wave), 0.3), 0.1, 0.3);
    return strength(heard, 200 * number) / strength(heard, 200);
  };
  CHECK(overtone("sine", 3) < 0.001);
  CHECK(overtone("square", 2) < 0.001);
  CHECK(near(overtone("square", 3), 1 / 3.0, 0.02));
  CHECK(near(overtone("square\nduty 0.25", 2), std::sqrt(0.5), 0.02));
  CHECK(near(overtone("triangle", 3), 1 / 9.0, 0.02));
  CHECK(near(overtone("saw", 2), 1 / 2.0, 0.02));
}

TEST_CASE("A high saw has no loud alias, and noise has no tone") {
  // The 13th overtone of 3500 Hz would fold back to 2500 Hz, at a 13th of the strength.
  const Samples saw = part(render(sound("wave saw\nnotes 3500\nseconds 1"), 0.3), 0.1, 0.3);
  CHECK(strength(saw, 2500) < strength(saw, 3500) / 500);
  const Samples noise = render(sound("wave noise\nnotes A4\nseconds 0.5"), 0.5);
  CHECK(strength(noise, 440) < peak(noise) / 10);
  CHECK(hertz(noise) > 3 * hertz(render(sound("wave noise\nnotes A2\nseconds 0.5"), 0.5)));
}

TEST_CASE("A slide is even in semitones, and pitch transposes") {
  const Samples slide = render(sound("wave sine\nnotes A4>A6 -\nseconds 1"), 1);
  CHECK(near(hertz(part(slide, 0.48, 0.52)), 880, 0.01));
  CHECK(near(hertz(render(sound("wave sine\nnotes A4\npitch 5"), 0.2, {.pitch = 7})), 880));
  const Samples vibrato = render(sound("wave sine\nnotes A5\nvibrato 2"), 0.2);
  CHECK(hertz(part(vibrato, 0.03, 0.05)) > 960);
  CHECK(hertz(part(vibrato, 0.115, 0.135)) < 810);
}

TEST_CASE("An envelope shapes each note") {
  const Samples heard = render(
      sound("wave sine\nnotes 2000\nseconds 1\nattack 0.2\ndecay 0.2\nsustain 0.5\nrelease 0.2"),
      1);
  const auto level = [&](double at) { return peak(part(heard, at, at + 0.001)) / peak(heard); };
  CHECK(near(level(0.1), 0.5, 0.03));
  CHECK(near(level(0.2), 1, 0.03));
  CHECK(near(level(0.6), 0.5, 0.03));
  CHECK(near(level(0.9), 0.25, 0.03));
}

TEST_CASE("Voices sound together, a short one repeats, and a tune loops from any point") {
  const auto tune = sound(
      "wave sine\ntempo 150\nvoice\nnotes 200 300 400 500\nvoice\nnotes 600 700\n"
      "voice\nnotes 800\nvoice\nnotes 900 - - -");
  CHECK(near(tune->seconds, 0.8));
  const Samples heard = render(tune, 0.6, {.loops = true, .from_seconds = 8.6});
  for (const int frequency : {500, 700, 800, 900}) {
    CHECK(strength(part(heard, 0.05, 0.15), frequency) > 0.25);
  }
  for (const int frequency : {200, 600, 800, 900}) {
    CHECK(strength(part(heard, 0.25, 0.35), frequency) > 0.25);
  }
  CHECK(strength(part(heard, 0.25, 0.35), 700) < 0.01);
}

TEST_CASE("No note, cut or loop clicks") {
  const auto tune =
      sound("wave sine\nrelease 0\nseconds 0.1\nvoice\nnotes 110 . 97\nvoice\nnotes 83 -");
  CHECK(roughness(render(tune, 0.4, {.loops = true, .from_seconds = 0.013})) < 0.015);
  CHECK(roughness(render(tune, 0.2)) < 0.015);
}

TEST_CASE("A clip keeps its pitch, length and sides at another rate") {
  auto wav = std::make_shared<Sound>(parse_sound("volume 0.5\nfile a\nb.wav"));
  CHECK(wav->file == "a\nb.wav");
  CHECK(peak(render(wav, 0.1, {.loops = true})) == 0);
  wav->clip = {8000, 2, {}};
  for (int at = 0; at < 4000; ++at) {
    wav->clip.samples.push_back(16384 * std::cos(2 * std::numbers::pi * 100 * at / 8000));
    wav->clip.samples.push_back(0);
  }
  const Samples heard = render(wav, 1);
  CHECK(near(hertz(part(heard, 0, 0.49)), 100));
  CHECK(near(length(heard), 0.5));
  CHECK(near(peak(heard), 0.25));
  CHECK(roughness(heard) < 0.01);
  CHECK(std::all_of(heard.begin(), heard.end(), [](Stereo frame) { return frame.right == 0; }));
  CHECK(near(length(render(wav, 1, {.pitch = 12})), 0.25));
}

}  // namespace
}  // namespace ngrid::listening
