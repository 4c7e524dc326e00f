// Replacing files among POSIX's permissions, links and processes.
#ifdef __linux__

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

#include "base/error.hpp"
#include "base/random.hpp"
#include "catch.hpp"
#include "temporary_directory.hpp"
#include "whole_files.hpp"

using namespace ngrid;
using namespace std::chrono_literals;

namespace {

// Unless they are 0, these calls fail so, as they do on some network file systems.
int flock_error = 0;
int fsync_error = 0;

int call_or_fail(int error, long call, int descriptor, int argument = 0) {
  if (error == 0) return static_cast<int>(syscall(call, descriptor, argument));
  errno = error;
  return -1;
}

pid_t in_child(const std::function<bool()>& work) {
  const pid_t child = fork();
  if (child != 0) return child;
  try {
    _exit(work() ? 0 : 1);
  } catch (...) {
    _exit(2);
  }
}

bool succeeds(pid_t child) {
  int status = -1;
  waitpid(child, &status, 0);
  return status == 0;
}

bool write_is_refused(const std::string& path, int cause) {
  try {
    put(path, "a longer text");
  } catch (const Error& error) {
    return error.what() == "Cannot write " + path + ": " + std::strerror(cause);
  }
  return false;
}

// Permissions do not bind root.
bool leave_root() { return geteuid() != 0 || setuid(65534) == 0; }

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" int flock(int descriptor, int operation) noexcept {
  return call_or_fail(flock_error, SYS_flock, descriptor, operation);
}
extern "C" int fsync(int descriptor) { return call_or_fail(fsync_error, SYS_fsync, descriptor); }
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

TEST_CASE("What is not a regular file is refused without waiting") {
  const TemporaryDirectory directory;
  REQUIRE(mkfifo((directory / "pipe").c_str(), 0600) == 0);
  std::filesystem::create_symlink("loop", directory / "loop");
  for (const std::string& path : {directory / "pipe", directory / "loop", directory.path(),
                                  directory / std::string("a\0b", 3)}) {
    CHECK_THROWS_AS(read_file(path, 10), Error);
    CHECK_THROWS_AS(put(path, "x"), Error);
  }
  CHECK(directory.file_count() == 2);
}

TEST_CASE("Permissions and symbolic links survive a replacement") {
  namespace fs = std::filesystem;
  const TemporaryDirectory directory;
  const std::string real = directory / std::string(255, 'n');
  fs::create_symlink(real, directory / "absolute");
  fs::create_symlink("absolute", directory / "relative");
  put(directory / "relative", "first");
  for (const auto mode : {fs::perms{0600}, fs::perms{0666}}) {
    fs::permissions(real, mode);
    put(directory / "relative", "second");
    CHECK(fs::status(real).permissions() == mode);
  }
  CHECK(get(real) == "second");
  CHECK(fs::is_symlink(directory / "relative"));
  CHECK(fs::is_symlink(directory / "absolute"));
}

TEST_CASE("A write that fails leaves the old file, and nothing else") {
  const TemporaryDirectory directory;
  const std::string path = directory / "file";
  put(path, "old");
  SECTION("no room") {
    CHECK(succeeds(in_child([&] {
      const rlimit limit{4, 4};
      return setrlimit(RLIMIT_FSIZE, &limit) == 0 && write_is_refused(path, EFBIG);
    })));
  }
  SECTION("no room, in a read-only directory") {
    chmod(path.c_str(), 0666);
    chmod(directory.path().c_str(), 0555);
    CHECK(succeeds(in_child([&] {
      const rlimit limit{4, 4};
      return leave_root() && setrlimit(RLIMIT_FSIZE, &limit) == 0 && write_is_refused(path, EFBIG);
    })));
    chmod(directory.path().c_str(), 0700);
  }
  SECTION("a failing disk") {
    CHECK(succeeds(in_child([&] {
      fsync_error = EIO;
      return write_is_refused(path, EIO);
    })));
  }
  SECTION("a read-only file") {
    chmod(path.c_str(), 0444);
    chmod(directory.path().c_str(), 0777);
    CHECK(succeeds(in_child([&] { return leave_root() && write_is_refused(path, EACCES); })));
  }
  CHECK(get(path) == "old");
  CHECK(directory.file_count() == 1);
}

TEST_CASE("Writers in eight processes lose no update, whatever the place allows") {
  const TemporaryDirectory directory;
  const std::string path = directory / "file";
  put(path, "");
  chmod(path.c_str(), 0666);
  const auto [mode, no_lock, no_flush] = GENERATE(table<mode_t, int, int>(
      {{0777, 0, 0}, {0755, 0, 0}, {0555, 0, 0}, {01777, 0, 0}, {0777, ENOLCK, EINVAL}}));
  CAPTURE(mode, no_lock);
  chmod(directory.path().c_str(), mode);
  // Root, if that is who we are, renames where the other user must overwrite.
  std::array<pid_t, 8> writers{};
  for (int index = 0; index < 8; ++index) {
    writers.at(index) = in_child([&, lock = no_lock, flush = no_flush] {
      flock_error = lock;
      fsync_error = flush;
      if (index % 2 == 0 && !leave_root()) return false;
      append_marks(path, 10, {.longest = 60s});
      return true;
    });
  }
  for (const pid_t writer : writers) CHECK(succeeds(writer));
  chmod(directory.path().c_str(), 0700);
  CHECK(get(path).size() == 80);
  CHECK(directory.file_count() == 1);
}

TEST_CASE("A file in a read-only directory can grow and shrink") {
  const TemporaryDirectory directory;
  const std::string path = directory / "file";
  put(path, "middle");
  chmod(path.c_str(), 0666);
  chmod(directory.path().c_str(), 0555);
  for (const std::string text : {"a longer text", "short", ""}) {
    CHECK(succeeds(in_child([&] { return leave_root() && (put(path, text), true); })));
    CHECK(get(path) == text);
  }
  chmod(directory.path().c_str(), 0700);
}

TEST_CASE("A dead writer's draft stops nobody") {
  const TemporaryDirectory directory;
  const std::string path = directory / "file";
  const std::string draft = directory / ".file.ngrid-new";
  put(path, "");
  put(draft, "half");
  chmod(path.c_str(), 0666);
  chmod(draft.c_str(), GENERATE(0666, 0600));
  chmod(directory.path().c_str(), GENERATE(0777, 01777, 0755));
  const int no_lock = GENERATE(0, ENOLCK);
  CHECK(succeeds(in_child([&] {
    flock_error = no_lock;
    if (!leave_root()) return false;
    append_marks(path, 1, {.longest = 60s, .unlocked_draft = 5ms});
    return true;
  })));
  CHECK(get(path) == "x");
}

TEST_CASE("A writer killed 200 times leaves the old file or the new one, and no lock") {
  const TemporaryDirectory directory;
  const std::string path = directory / "file";
  const std::string one(100000, '1');
  const std::string other(200000, '2');
  Random random(3);
  for (int round = 0; round < 200; ++round) {
    put(path, one);
    const pid_t writer = in_child([&]() -> bool {
      for (bool flip = true;; flip = !flip) put(path, flip ? other : one);
    });
    REQUIRE(writer > 0);
    usleep(random.below(5000));
    kill(writer, SIGKILL);
    REQUIRE_FALSE(succeeds(writer));
    const std::string found = get(path);
    REQUIRE((found == one || found == other));
  }
  put(path, one);
  CHECK(directory.file_count() == 1);
}

#endif
