if(CMAKE_VERSION VERSION_LESS 4.4)
  message(FATAL_ERROR " Compiling ngrid needs CMake 4.4, but this is CMake ${CMAKE_VERSION}.")
endif()
cmake_minimum_required(VERSION 4.4)
project(ngrid LANGUAGES CXX)

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
include(module/system/toolchain.cmake)

option(NGRID_STRICT "Treat compiler warnings as errors" OFF)
option(NGRID_UNITY "Compile the module's files in batches, which is quicker" ON)
option(NGRID_NAMED_SCRATCH_FILES "On Linux, pass pictures to Emacs as other systems do" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
add_compile_options(-Wall -Wextra -Wshadow $<$<BOOL:${NGRID_STRICT}>:-Werror>)
# Fused multiply-adds round differently, and a seed must give the same game on every processor.
add_compile_options(-ffp-contract=off)

find_program(EMACS_PROGRAM NAMES $ENV{EMACS} emacs DOC "The Emacs to build for")

add_subdirectory(module)

# An Emacs package has this file and module/, but neither lisp/ nor tests/.
if(EXISTS ${PROJECT_SOURCE_DIR}/lisp/ngrid.el)
  add_subdirectory(lisp)
endif()

find_package(Catch2 QUIET)
if(Catch2_FOUND AND EXISTS ${PROJECT_SOURCE_DIR}/tests/core)
  enable_testing()
  add_subdirectory(tests/core)
endif()
