// Notes written as text, such as "C4 E4 G4>C5 - | . F#3".
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace ngrid {

// Time is counted in steps, of which each word of the text is one.
struct Note {
  int start = 0;
  int steps = 1;
  double hertz = 0;
  double last_hertz = 0;  // Differs in a slide.
};

struct Melody {
  std::vector<Note> notes;
  int steps = 0;
};

Melody parse_melody(std::string_view text);

// The finite number that is the whole of `text`, if it is one.
std::optional<double> parse_decimal(std::string_view text);

// Removes from `text` all up to and including the first separator, and returns what came before.
std::string_view take_until(std::string_view& text, std::string_view separators);

}  // namespace ngrid
