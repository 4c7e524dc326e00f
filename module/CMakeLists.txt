get_filename_component(emacs_directory "${EMACS_PROGRAM}" REALPATH)
get_filename_component(emacs_directory "${emacs_directory}" DIRECTORY)
find_path(EMACS_INCLUDE_DIR emacs-module.h
  HINTS ${emacs_directory}/../include ${emacs_directory}/../Resources/include)
if(NOT EMACS_INCLUDE_DIR)
  message(FATAL_ERROR "emacs-module.h is missing: install Emacs 28 or later with its header "
    "(Debian: emacs-common, Fedora: emacs-devel), or set EMACS_INCLUDE_DIR.")
endif()
# A copy, so that the other headers in that directory cannot shadow the system's.
configure_file(${EMACS_INCLUDE_DIR}/emacs-module.h include/emacs-module.h COPYONLY)

# Names start with a letter, which leaves out the lock files of an Emacs that is editing them.
file(GLOB core_sources CONFIGURE_DEPENDS */[a-z]*.cpp)
file(GLOB binding_sources CONFIGURE_DEPENDS emacs/[a-z]*.cpp)
file(GLOB_RECURSE stamped_files CONFIGURE_DEPENDS [a-z]*.[ch]pp [a-z]*.cmake CMakeLists.txt)

# A batch holds files of one folder, so a file-local name can collide only with its neighbours', and
# the system's headers reach no other folder. Large folders are cut up to keep every core busy.
foreach(source IN LISTS core_sources)
  string(REGEX REPLACE ".*/([^/]+)/[^/]+$" "\\1" folder "${source}")
  list(APPEND seen_${folder} x)
  list(LENGTH seen_${folder} count)
  math(EXPR batch "(${count} - 1) / 12")
  set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${folder}${batch})
endforeach()
list(REMOVE_ITEM core_sources ${binding_sources})

add_library(ngrid-core STATIC ${core_sources})
target_include_directories(ngrid-core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

# These do not link to the core, so that both compile at the same time.
add_library(ngrid-bindings OBJECT ${binding_sources})
target_include_directories(ngrid-bindings PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(ngrid-bindings SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/include)

set_target_properties(ngrid-core ngrid-bindings PROPERTIES
  UNITY_BUILD ${NGRID_UNITY} UNITY_BUILD_MODE GROUP)

if(NGRID_NAMED_SCRATCH_FILES)
  set_source_files_properties(system/scratch_file.cpp PROPERTIES
    COMPILE_DEFINITIONS NGRID_NAMED_SCRATCH_FILES)
endif()

find_package(Threads REQUIRED)
target_link_libraries(ngrid-core PUBLIC ${CMAKE_DL_LIBS} Threads::Threads)

find_package(PNG 1.6 QUIET)
find_package(GIF 5.1 QUIET)
foreach(library PNG GIF)
  if(${library}_FOUND)
    target_link_libraries(ngrid-core PUBLIC ${library}::${library})
    target_compile_definitions(ngrid-core PUBLIC NGRID_WITH_${library})
    target_compile_definitions(ngrid-bindings PRIVATE NGRID_WITH_${library})
  endif()
endforeach()

include(system/link.cmake)
ngrid_add_module(ngrid-module ${PROJECT_BINARY_DIR})

add_subdirectory(sound/speaker)

# lisp/ngrid-module-file.el compares this stamp with the sources before it loads the module.
add_custom_command(TARGET ngrid-module POST_BUILD
  COMMAND ${CMAKE_COMMAND} -Dstamp=${PROJECT_BINARY_DIR}/ngrid-native.sha1 -P stamp.cmake
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} VERBATIM)
set_property(TARGET ngrid-module APPEND PROPERTY LINK_DEPENDS ${stamped_files})
