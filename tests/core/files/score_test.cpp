#include <array>

#include "base/error.hpp"
#include "base/random.hpp"
#include "catch.hpp"
#include "files/score_file.hpp"
#include "score_properties.hpp"
#include "temporary_directory.hpp"

using namespace ngrid;

namespace {

constexpr std::string_view kDate = "Fri Jan  1 00:00:00 2027";

std::string tabbed(const std::string& score, const std::string& player = "P <>") {
  return score + "\t" + std::string(kDate) + "\t" + player;
}
std::string helper(const std::string& score) {
  return score + " login P <>  " + std::string(kDate);
}

class ScoreFile {
 public:
  explicit ScoreFile(const std::string& text = "") { FileReplacement(path_).commit(text); }
  std::string text() const { return read_file(path_, 2 * kLargestScoreFile).value(); }
  std::size_t add(const std::string& score, ScoreRules rules = {},
                  const std::string& player = "P <>") const {
    const ScoreRow row{Score::parse(score).value(), player, kDate};
    return add_score(path_, row, "login", rules).value_or(0);
  }

 private:
  TemporaryDirectory directory_;
  std::string path_ = directory_ / "scores";
};

}  // namespace

TEST_CASE("Both formats of row give the same fields") {
  for (const std::string& line : {tabbed("-0012", "A B <c>"), "  " + tabbed("-12", "A B <c> \r\n"),
                                  "-0012   " + std::string(kDate) + "     A B <c>",
                                  "-12 login A B <c>  " + std::string(kDate)}) {
    const ScoreRow row = ScoreRow::parse(line).value();
    CHECK(row.score.to_string() == "-12");
    CHECK(row.player == "A B <c>");
    CHECK(row.date == kDate);
  }
}

TEST_CASE("Other text is not a row") {
  for (const std::string& line : std::vector<std::string>{
           "", "\n", "High scores", "2027 season", "2027\tseason", "2027", "-", tabbed("  inf"),
           tabbed("1x"), "Score\tDate\tPlayer", tabbed(std::string(401, '9'))}) {
    CHECK_FALSE(ScoreRow::parse(line));
  }
}

TEST_CASE("Scores are ordered as numbers, whatever their size or sign") {
  const std::array rising{"-1180591620717411303424", "-0100", "-5", "-0000", "7", "99999", "100000",
                          "1180591620717411303424"};
  for (std::size_t one = 0; one < rising.size(); ++one) {
    for (std::size_t other = 0; other < rising.size(); ++other) {
      CHECK((Score::parse(rising[one]).value() <=> Score::parse(rising[other]).value()) ==
            (one <=> other));
    }
  }
}

TEST_CASE("A file's shape survives a new row") {
  const std::string high = tabbed("00030");
  const std::string added = tabbed("00020");
  const std::string low = tabbed("00010", "Ren\xe9");
  const std::string mark = "\xef\xbb\xbf";
  const std::vector<std::pair<std::string, std::string>> changes{
      {"", added + "\n"},
      {high, high + "\n" + added + "\n"},
      {"Title", "Title\n" + added + "\n"},
      {low + "\r\n" + high + "\r\n", high + "\r\n" + added + "\r\n" + low + "\r\n"},
      {low + "\r" + high, high + "\r" + added + "\r" + low + "\r"},
      {mark + low + "\n", mark + added + "\n" + low + "\n"},
      {"2027 season\n\n" + high + "\n\n" + low + "\nEnd\n",
       "2027 season\n\n" + high + "\n\n" + added + "\n" + low + "\nEnd\n"},
      {helper("30") + "\n", helper("30") + "\n" + helper("20") + "\n"},
      {helper("9") + "\n" + high + "\n", high + "\n" + added + "\n" + helper("9") + "\n"},
  };
  for (const auto& [before, after] : changes) {
    const ScoreFile file(before);
    file.add("20");
    CHECK(file.text() == after);
  }
}

TEST_CASE("A new row displaces one row at most, and no other text") {
  const ScoreFile file("Title\n" + tabbed("99999") + "\n" + tabbed("20000") + "\nNote\n" +
                       tabbed("100000") + "\nEnd\n");
  CHECK(file.add("5", {.length = 1}) == 0);
  CHECK(file.add("30000", {.length = 1}) == 3);
  CHECK(file.text() == "Title\n" + tabbed("100000") + "\n" + tabbed("99999") + "\nNote\n" +
                           tabbed("30000") + "\nEnd\n");
}

TEST_CASE("A full file that is sorted the other way keeps its order and all its rows") {
  const auto rows = [](std::initializer_list<const char*> scores) {
    std::string text;
    for (const char* score : scores) text += tabbed(score) + "\n";
    return text;
  };
  const ScoreFile golf(rows({"00004", "00009"}));
  CHECK(golf.add("7", {.length = 2}) == 2);
  CHECK(golf.add("8", {.length = 2}) == 2);
  CHECK(golf.text() == rows({"00004", "00007", "00008", "00009"}));
  CHECK(golf.add("5", {ScoreOrder::kLowestFirst, 2}) == 2);
  CHECK(golf.text() == rows({"00004", "00005", "00007", "00008"}));

  const ScoreFile tetris(rows({"00009", "00004"}));
  CHECK(tetris.add("1", {ScoreOrder::kLowestFirst, 2}) == 1);
  CHECK(tetris.text() == rows({"00009", "00004", "00001"}));
}

TEST_CASE("A name stays one field, and holds no file variable") {
  CHECK(as_score_field("A\n99999\tB\r") == "A 99999 B ");
  CHECK(as_score_field("-*-*- mode: c -*-") == "-* *- mode: c -* ");
  CHECK(as_score_field("Local\nVARIABLES: x") == "Local VARIABLES  x");
  CHECK(as_score_field("Jos\xc3\xa9 O'Neil-Li") == "Jos\xc3\xa9 O'Neil-Li");
}

TEST_CASE("A file that cannot take a row is refused, untouched") {
  for (const std::string& text :
       {std::string(kLargestScoreFile + 1, 'x'), std::string(kLargestScoreFile, 'x'),
        std::string("\xff\xfe\x31\0", 4), std::string("\x31\0\x32\0", 4)}) {
    const ScoreFile file(text);
    CHECK_THROWS_AS(file.add("1"), Error);
    CHECK((file.text() == text));
  }
}

TEST_CASE("Ranks and rows agree with a plain list") {
  Random random(11);
  for (int round = 0; round < 12; ++round) {
    const int sign = round % 2 == 0 ? 1 : -1;
    const ScoreRules rules{sign > 0 ? ScoreOrder::kHighestFirst : ScoreOrder::kLowestFirst,
                           random.below(std::size_t{12})};
    const ScoreFile file;
    std::vector<std::pair<int, int>> kept;  // How bad the score is, and when it came.
    for (int arrival = 0; arrival < 25; ++arrival) {
      const int score = random.between(-4, 4) * (random.below(2) == 0 ? 1 : 33333);
      const std::pair entry{-sign * score, arrival};
      const auto place = kept.insert(std::upper_bound(kept.begin(), kept.end(), entry), entry);
      const std::size_t rank = place - kept.begin() + 1;
      kept.resize(std::min(kept.size(), rules.length));
      REQUIRE(file.add(std::to_string(score), rules, std::to_string(arrival)) ==
              (rank <= rules.length ? rank : 0));
    }
    std::string expected;
    for (const auto& [badness, arrival] : kept) {
      std::array<char, 16> padded{};
      std::snprintf(padded.data(), padded.size(), "%05d", -sign * badness);
      expected += tabbed(padded.data(), std::to_string(arrival)) + "\n";
    }
    CHECK(file.text() == expected);
  }
}

TEST_CASE("Any text takes a row from any player and loses nothing") {
  const std::vector<std::string> pieces{"\n",
                                        "\n",
                                        "\r\n",
                                        "\r",
                                        "\t",
                                        " ",
                                        "-",
                                        "*",
                                        "0",
                                        "42",
                                        "100000",
                                        "x",
                                        "\xe9",
                                        "\xef\xbb\xbf",
                                        std::string(1, '\0'),
                                        std::string(kDate),
                                        tabbed("7"),
                                        helper("420")};
  Random random(5);
  const auto jumble = [&](int most) {
    std::string text;
    for (int left = random.below(most); left > 0; --left) {
      text += pieces[random.below(pieces.size())];
    }
    return text;
  };
  for (int round = 0; round < 3000; ++round) {
    const std::string text = jumble(30);
    const std::string player = jumble(8);
    CAPTURE(text, player);
    const RowFormat format = round % 2 == 0 ? RowFormat::kTabbed : RowFormat::kHelper;
    const std::string broken(broken_score_property(text, player, format));
    CAPTURE(broken);
    REQUIRE(broken.empty());
  }
}
