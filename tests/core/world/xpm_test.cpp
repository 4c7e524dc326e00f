#include <map>

#include "base/random.hpp"
#include "catch.hpp"
#include "drawings.hpp"
#include "world/image_formats.hpp"

using namespace ngrid;
using namespace ngrid::test;

namespace {

constexpr std::string_view kSample = R"(/* XPM */
static char *sample[] = {
/* "width" height colours characters */
"3 2 4 2 0 0",
"   c None",
"/* m black	c red",
"c  c sky blue g4 white",
"ss s grass c red",
"/*  c ",
"ssss/*"};
)";

std::string drawing_in(std::string_view text) {
  const auto art = read_xpm(text, [](const std::string& name, const std::string& symbol) {
    if (symbol == "grass") return kGreen;
    return std::map<std::string, Color>{{"red", kRed}, {"sky blue", kBlue}}[name];
  });
  return art ? drawing_of(*art) : "refused";
}

}  // namespace

TEST_CASE("An XPM may have comments, long codes, long names and symbolic colours") {
  CHECK(drawing_in(kSample) == "r.b ggr");
  std::string from_windows = "\xef\xbb\xbf";
  for (const char byte : kSample) from_windows += byte == '\n' ? "\r\n\r\n" : std::string(1, byte);
  CHECK(drawing_in(from_windows) == "r.b ggr");
}

TEST_CASE("An XPM whose header is wrong is refused") {
  const auto with_header = [](const std::string& header) {
    return drawing_in('"' + header + R"(", "a c red", "aa")");
  };
  CHECK(with_header("2 1 1 1") == "rr");
  for (const char* header :
       {"", "2 1 1", "3 1 1 1", "2 2 1 1", "2 1 2 1", "2 1 1 2", "0 1 1 1", "2 -1 1 1", "x 1 1 1",
        "2 1 1 0", "4097 1 1 1", "2 1 2147483647 1", "2 1 1 2147483647", "99999999999 1 1 1"}) {
    CAPTURE(header);
    CHECK(with_header(header) == "refused");
  }
}

TEST_CASE("An XPM that is cut short is refused") {
  for (std::size_t length = 0; length <= kSample.rfind('"'); ++length) {
    REQUIRE(drawing_in(kSample.substr(0, length)) == "refused");
  }
}

TEST_CASE("A damaged XPM is refused, or is no larger than its text") {
  constexpr std::string_view kBytes = "\"/* \t\n0129-cs\xff";
  Random random(1);
  int refused = 0;
  for (int round = 0; round < 3000; ++round) {
    std::string text(kSample);
    for (int left = random.between(1, 3); left > 0; --left) {
      text.replace(random.below(text.size()), random.below(3), random.below(3),
                   kBytes[random.below(kBytes.size())]);
    }
    const std::string drawing = drawing_in(text);
    REQUIRE(drawing.size() < text.size());
    refused += int{drawing == "refused"};
  }
  CHECK((refused > 300 && refused < 2700));
}
