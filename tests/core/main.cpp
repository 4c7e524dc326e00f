#define CATCH_CONFIG_RUNNER
#include "catch.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): Catch2 reports the exceptions of tests itself.
int main(int argc, char** argv) { return Catch::Session().run(argc, argv); }
