#include "sound/notes.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <string>

#include "base/error.hpp"

namespace ngrid {
namespace {

constexpr double kLowestHertz = 10;
constexpr double kHighestHertz = 20000;

// Equal temperament, with A4 at 440 Hz.
std::optional<double> named_pitch(std::string_view name) {
  if (name.size() < 2 || name.size() > 3 || name.back() < '0' || name.back() > '9') return {};
  const std::size_t letter = std::string_view("C D EF G A Bc d ef g a b").find(name.front());
  const std::size_t accidental = name.size() == 3 ? std::string_view("b #").find(name[1]) : 1;
  if (letter == std::string_view::npos || accidental == std::string_view::npos) return {};
  const int semitone = static_cast<int>(letter % 12 + accidental) - 1 + 12 * (name.back() - '0');
  return 440 * std::exp2((semitone - 57) / 12.0);
}

double pitch_in(std::string_view name, std::string_view word) {
  std::optional<double> hertz = named_pitch(name);
  if (!hertz) hertz = parse_decimal(name);
  if (!hertz || *hertz < kLowestHertz || *hertz > kHighestHertz) {
    throw Error("\"", word, "\" is not a note: write C4, F#3, Bb5, hertz from 10 to 20000, ",
                "C4>G4 to slide, - to hold or . to rest");
  }
  return *hertz;
}

}  // namespace

std::optional<double> parse_decimal(std::string_view text) {
  const std::string terminated(text);
  char* end = nullptr;
  const double number = std::strtod(terminated.c_str(), &end);
  if (text.empty() || end != terminated.c_str() + text.size() || !std::isfinite(number)) return {};
  return number;
}

std::string_view take_until(std::string_view& text, std::string_view separators) {
  const std::string_view taken = text.substr(0, text.find_first_of(separators));
  text.remove_prefix(std::min(text.size(), taken.size() + 1));
  return taken;
}

Melody parse_melody(std::string_view text) {
  Melody melody;
  bool sounding = false;
  while (!text.empty()) {
    const std::string_view word = take_until(text, " |");
    if (word.empty()) continue;
    if (word == ".") {
      sounding = false;
    } else if (word == "-") {
      if (sounding) ++melody.notes.back().steps;
    } else {
      const std::size_t slide = word.find('>');
      const double first = pitch_in(word.substr(0, slide), word);
      const double last =
          slide == std::string_view::npos ? first : pitch_in(word.substr(slide + 1), word);
      melody.notes.push_back({melody.steps, 1, first, last});
      sounding = true;
    }
    ++melody.steps;
  }
  return melody;
}

}  // namespace ngrid
