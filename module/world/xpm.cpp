// XPM version 3, as in the XPM Manual by Arnaud Le Hors.
#include <charconv>
#include <unordered_map>

#include "world/image_formats.hpp"

namespace ngrid {
namespace {

using Words = std::vector<std::string_view>;

Words quoted_strings(std::string_view text) {
  Words strings;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool comment = text.substr(at, 2) == "/*";
    if (!comment && text[at] != '"') continue;
    const std::size_t end = comment ? text.find("*/", at + 2) : text.find('"', at + 1);
    if (end == std::string_view::npos) break;
    if (!comment) strings.push_back(text.substr(at + 1, end - at - 1));
    at = comment ? end + 1 : end;
  }
  return strings;
}

Words words_of(std::string_view text) {
  Words words;
  for (std::size_t at = 0; (at = text.find_first_not_of(" \t", at)) != std::string_view::npos;) {
    words.push_back(text.substr(at, text.find_first_of(" \t", at) - at));
    at += words.back().size();
  }
  return words;
}

int number_or_zero(std::string_view word) {
  int number = 0;
  std::from_chars(word.data(), word.data() + word.size(), number);
  return number;
}

// A definition is keys, each followed by a name that may have several words.
std::string value_of_key(const Words& definition, std::string_view wanted) {
  std::string value;
  std::string_view key;
  for (const std::string_view word : definition) {
    if (word == "c" || word == "s" || word == "m" || word == "g" || word == "g4") {
      key = word;
    } else if (key == wanted) {
      value.append(value.empty() ? "" : " ").append(word);
    }
  }
  return value;
}

}  // namespace

std::optional<Art> read_xpm(std::string_view text, const XpmColors& colors) {
  const Words strings = quoted_strings(text);
  const Words header = strings.empty() ? Words{} : words_of(strings[0]);
  if (header.size() < 4) return std::nullopt;
  const Size size{number_or_zero(header[0]), number_or_zero(header[1])};
  const int color_count = number_or_zero(header[2]);
  const int code_length = number_or_zero(header[3]);
  if (std::min({size.width, size.height, color_count, code_length}) < 1 ||
      std::max(size.width, size.height) > Art::kLargestSide ||
      std::ssize(strings) <= std::int64_t{color_count} + size.height) {
    return std::nullopt;
  }

  std::unordered_map<std::string_view, Color> by_code;
  for (int i = 1; i <= color_count; ++i) {
    if (std::ssize(strings[i]) < code_length) return std::nullopt;
    const Words definition = words_of(strings[i].substr(code_length));
    by_code[strings[i].substr(0, code_length)] =
        colors(value_of_key(definition, "c"), value_of_key(definition, "s"));
  }

  Art art(size);
  for (int y = 0; y < size.height; ++y) {
    std::string_view row = strings[1 + color_count + y];
    for (int x = 0; x < size.width; ++x, row.remove_prefix(code_length)) {
      const auto found = by_code.find(row.substr(0, code_length));
      if (found == by_code.end()) return std::nullopt;
      art[{x, y}] = found->second;
    }
  }
  return art;
}

}  // namespace ngrid
