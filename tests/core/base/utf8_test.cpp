#include "base/utf8.hpp"

#include "base/random.hpp"
#include "catch.hpp"

using namespace ngrid;

TEST_CASE("UTF-8 agrees with the compiler's at the edge of each length") {
  const std::u32string text = U"\x7f\u0080\u07ff\u0800\uffff\U00010000\U0010ffff";
  const std::u8string bytes = u8"\x7f\u0080\u07ff\u0800\uffff\U00010000\U0010ffff";
  CHECK(encode_utf8(text) == std::string(bytes.begin(), bytes.end()));
}

TEST_CASE("Every character comes back from UTF-8") {
  std::u32string text;
  for (char32_t code = 0; code <= 0x10ffff; ++code) text += code;
  CHECK((decode_utf8(encode_utf8(text)) == text));
  CHECK(decode_utf8("").empty());
}

TEST_CASE("Bytes that are not UTF-8 do not spoil the text after them") {
  Random random(1);
  for (int round = 0; round < 1000; ++round) {
    std::string bytes(random.below(12), 0);
    for (char& byte : bytes) byte = static_cast<char>(random.between(0x70, 0xff));
    const std::u32string text = decode_utf8(bytes + "aé");
    REQUIRE(text.size() <= bytes.size() + 2);
    REQUIRE(text.ends_with(U"aé"));
  }
}
