#include "files/atomic_file.hpp"

#include <array>
#include <future>

#include "base/error.hpp"
#include "catch.hpp"
#include "temporary_directory.hpp"
#include "whole_files.hpp"

using namespace ngrid;
using namespace std::chrono_literals;

TEST_CASE("A file is read whole, up to its limit") {
  const TemporaryDirectory directory;
  const std::string path = directory / "file";
  CHECK_FALSE(read_file(path, 10));
  const std::string bytes("\0\xff\r\n", 4);
  put(path, bytes);
  CHECK(read_file(path, 4) == bytes);
  CHECK_THROWS_WITH(read_file(path, 3), path + " is over the limit of 3 bytes");
  CHECK(directory.file_count() == 1);
}

TEST_CASE("A second writer waits a bounded time, and can give up sooner") {
  const TemporaryDirectory directory;
  const std::string path = directory / "file";
  std::optional<FileReplacement> first(std::in_place, path);
  CHECK_THROWS_AS(FileReplacement(path, {.longest = 10ms}), Error);
  CHECK_THROWS_WITH(FileReplacement(path, {.meanwhile = [] { throw Error("Quit"); }}), "Quit");
  FileReplacement(path, {.meanwhile = [&] { first.reset(); }}).commit("second");
  CHECK(get(path) == "second");
}

TEST_CASE("A name may have any letters") {
  const TemporaryDirectory directory;
  const std::filesystem::path name(u8"r\u00e9sum\u00e9 \u73a9\u5bb6 \U0001f3ae");
  const std::string path = directory / utf8_of(name);
  put(path, "first");
  put(path, "second");
  CHECK(get(path) == "second");
  CHECK(std::filesystem::file_size(directory.native_path() / name) == 6);
  CHECK(directory.file_count() == 1);
}

TEST_CASE("A replacement is another file, and the old one is whole until then") {
  const TemporaryDirectory directory;
  const std::string path = directory / "file";
  put(path, "old");
  const FileFacts old = file_facts(path).value();
  FileReplacement replacement(path);
  CHECK(get(path) == "old");
  replacement.commit("new");
  CHECK_FALSE(file_facts(path).value().is_same_file(old));
}

TEST_CASE("A draft that nobody has locked is cleared away") {
  const TemporaryDirectory directory;
  put(directory / ".file.ngrid-new", "half");
  put(directory / "file", "whole");
  CHECK(get(directory / "file") == "whole");
  CHECK(directory.file_count() == 1);
}

TEST_CASE("A file is written though a directory has its draft's name") {
  const TemporaryDirectory directory;
  std::filesystem::create_directory(directory.native_path() / ".file.ngrid-new");
  append_marks(directory / "file", 2, {});
  CHECK(get(directory / "file") == "xx");
}

TEST_CASE("Writers in four threads lose no update") {
  const TemporaryDirectory directory;
  const std::string path = directory / "file";
  std::array<std::future<void>, 4> writers;
  for (auto& writer : writers) {
    writer = std::async(std::launch::async, [&] { append_marks(path, 25, {.longest = 60s}); });
  }
  for (auto& writer : writers) writer.get();
  CHECK(get(path).size() == 100);
  CHECK(directory.file_count() == 1);
}
