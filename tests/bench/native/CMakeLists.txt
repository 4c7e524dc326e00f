# Benchmarks of the toolkit without Emacs. They stand apart so that libtcod is never a dependency.
cmake_minimum_required(VERSION 4.4)
project(ngrid-benchmarks LANGUAGES CXX)

set(CMAKE_BUILD_TYPE Release)
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
add_compile_options(-Wall -Wextra -Wshadow)

set(module ${PROJECT_SOURCE_DIR}/../../../module)
file(GLOB toolkit_sources CONFIGURE_DEPENDS ${module}/toolkit/*.cpp)
add_library(toolkit STATIC ${toolkit_sources} moving_ai.cpp
  ${module}/world/draw.cpp ${module}/world/grid.cpp ${module}/world/life.cpp)
target_include_directories(toolkit PUBLIC ${module})
set_target_properties(toolkit PROPERTIES UNITY_BUILD ON)

add_executable(paths paths.cpp)
target_link_libraries(paths PRIVATE toolkit)

add_executable(libtcod libtcod.cpp)
target_link_libraries(libtcod PRIVATE toolkit tcod)
