// A libFuzzer target for the score parser. docs/formats.md has the command that runs it.
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "../core/score_properties.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  for (const auto format : {ngrid::RowFormat::kTabbed, ngrid::RowFormat::kHelper}) {
    const std::string_view broken = broken_score_property(bytes, bytes, format);
    if (broken.empty()) continue;
    std::fprintf(stderr, "Broken: %s\n", std::string(broken).c_str());
    std::abort();
  }
  return 0;
}
