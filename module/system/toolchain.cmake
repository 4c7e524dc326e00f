# Refuses a compiler that cannot build ngrid, and sets ngrid_runtime_options.
# Each message starts with a space, which keeps CMake from wrapping it. `ngrid-compile-module' shows
# the line that starts with "Compiling ngrid needs".
include(CheckSourceCompiles)

check_source_compiles(CXX [[
  #include <version>
  #if defined(_LIBCPP_VERSION) ? _LIBCPP_VERSION < 190000 : _GLIBCXX_RELEASE < 16
  #error The standard library is too old
  #endif
  int main() {}
]] NGRID_LIBRARY_IS_SUPPORTED)
if(NOT NGRID_LIBRARY_IS_SUPPORTED OR NOT cxx_std_23 IN_LIST CMAKE_CXX_COMPILE_FEATURES)
  unset(NGRID_LIBRARY_IS_SUPPORTED CACHE)
  message(FATAL_ERROR " Compiling ngrid needs GCC 16, or Clang 19 with libc++, but the compiler is "
    "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}: set CXX to a newer one.")
endif()

# Emacs often has a libstdc++ loaded already, which may be older than the compiler's. The sanitizers
# intercept the shared library's functions, and on macOS and BSD libc++ is part of the system.
set(ngrid_runtime_options)
if(NOT APPLE AND NOT BSD AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
  set(ngrid_runtime_options -static-libstdc++ -static-libgcc)
  block()
    set(CMAKE_REQUIRED_LINK_OPTIONS ${ngrid_runtime_options})
    check_source_compiles(CXX "int main() { throw 0; }" NGRID_HAS_STATIC_RUNTIME)
  endblock()
  if(NOT NGRID_HAS_STATIC_RUNTIME)
    unset(NGRID_HAS_STATIC_RUNTIME CACHE)
    message(FATAL_ERROR " Compiling ngrid needs the compiler's static C++ library: "
      "install libstdc++-static (Fedora) or its equivalent.")
  endif()
endif()
