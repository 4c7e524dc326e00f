# The program that plays sound, which is built beside the module where SDL2 is found.
find_package(SDL2 CONFIG QUIET)
if(NOT SDL2_FOUND)
  message(STATUS "SDL2 is missing, so games will be silent")
  return()
endif()

add_executable(ngrid-speaker main.cpp)
if(TARGET SDL2::SDL2)
  target_link_libraries(ngrid-speaker PRIVATE ngrid-core SDL2::SDL2)
else()
  # Older releases of SDL2 define only variables.
  string(STRIP "${SDL2_LIBRARIES}" libraries)
  target_include_directories(ngrid-speaker SYSTEM PRIVATE ${SDL2_INCLUDE_DIRS})
  target_link_libraries(ngrid-speaker PRIVATE ngrid-core ${libraries})
endif()
target_link_options(ngrid-speaker PRIVATE ${ngrid_runtime_options})
set_target_properties(ngrid-speaker PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(ngrid-module ngrid-speaker)
