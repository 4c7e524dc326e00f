#include "moving_ai.hpp"

#include <cmath>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <sstream>

#include "base/error.hpp"

namespace ngrid::bench {
namespace {

using Words = std::vector<std::string>;

// The words of each line that is not blank.
std::vector<Words> read_lines(const std::string& file) {
  std::ifstream input(file);
  if (!input) throw Error("Cannot read ", file);
  std::vector<Words> lines;
  for (std::string line; std::getline(input, line);) {
    std::istringstream stream(line.starts_with("\xEF\xBB\xBF") ? line.substr(3) : line);
    const Words words(std::istream_iterator<std::string>(stream), {});
    if (!words.empty()) lines.push_back(words);
  }
  return lines;
}

double number_in(const std::string& file, const std::string& word) {
  char* end = nullptr;
  const double number = std::strtod(word.c_str(), &end);
  if (*end == '\0' && number >= 0 && number < 1e9) return number;
  throw Error(file, " has \"", word, "\" where a number belongs");
}

int whole_digits(double number) { return std::ssize(std::to_string(static_cast<int>(number))); }

}  // namespace

Grid read_map(const std::string& file) {
  const std::vector<Words> lines = read_lines(file);
  Size size;
  auto line = lines.begin();
  for (; line != lines.end() && line->front() != "map"; ++line) {
    if (line->front() == "width") size.width = static_cast<int>(number_in(file, line->back()));
    if (line->front() == "height") size.height = static_cast<int>(number_in(file, line->back()));
  }
  if (size.area() == 0 || lines.end() - line != size.height + 1) {
    throw Error(file, " is not a whole map: it needs a height, a width, \"map\" and every row");
  }
  Grid map(size, '@');
  for (int y = 0; y < size.height; ++y) {
    const std::string& row = (++line)->front();
    if (std::ssize(row) != size.width) throw Error(file, ": row ", y, " has the wrong width");
    for (int x = 0; x < size.width; ++x) {
      if (row[x] == '.' || row[x] == 'G' || row[x] == 'S') map.set({x, y}, '.');
    }
  }
  return map;
}

std::vector<Query> read_scenario(const std::string& file, const Grid& map) {
  std::vector<Query> queries;
  // Some files have a fixed number of decimals, and others of significant digits.
  int decimals = 0;
  int digits = 0;
  for (const Words& words : read_lines(file)) {
    if (words.front() == "version") continue;
    if (words.size() < 9) throw Error(file, ": query ", queries.size() + 1, " lacks columns");
    // Counted from the end, since a map's name may have spaces.
    const auto column = [&](int back) { return number_in(file, words[words.size() - back]); };
    const auto point = [&](int back) {
      return Point{static_cast<int>(column(back)), static_cast<int>(column(back - 1))};
    };
    const Query query{point(5), point(3), column(1)};
    if (!map.contains(query.start) || !map.contains(query.goal)) {
      throw Error(file, ": query ", queries.size() + 1, " is outside the map");
    }
    const std::size_t dot = std::min(words.back().find('.'), words.back().size() - 1);
    const int shown = static_cast<int>(words.back().size() - 1 - dot);
    decimals = std::max(decimals, shown);
    digits = std::max(digits, whole_digits(query.length) + shown);
    queries.push_back(query);
  }
  if (queries.empty()) throw Error(file, " has no queries");
  for (Query& query : queries) {
    // The files were made with the root of 2 rounded to nine decimals.
    query.rounding = std::pow(10, std::max(-decimals, whole_digits(query.length) - digits)) / 2 +
                     query.length * 1e-9;
  }
  return queries;
}

}  // namespace ngrid::bench
