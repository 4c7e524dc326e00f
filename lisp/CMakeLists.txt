# The packages, and `cmake --install`. All put the library and the samples side by side.

file(GLOB lisp_files CONFIGURE_DEPENDS ngrid*.el ../examples/ngrid*)
list(FILTER lisp_files EXCLUDE REGEX "(\\.elc|~)$")
file(GLOB pages CONFIGURE_DEPENDS ../docs/[a-z]*.md)

set_property(DIRECTORY PROPERTY CMAKE_CONFIGURE_DEPENDS ngrid.el)
file(READ ngrid.el headers LIMIT 2000)
string(REGEX MATCH "--- ([^\n]*[^ ]) +-\\*- lexical" match "${headers}")
set(summary ${CMAKE_MATCH_1})
string(REGEX MATCH "Version: ([0-9.]+)" match "${headers}")
set(version ${CMAKE_MATCH_1})
string(REGEX MATCH "Package-Requires: ([^\n]+)" match "${headers}")
set(requirements ${CMAKE_MATCH_1})

file(CONFIGURE OUTPUT ngrid-pkg.el CONTENT [[
;; -*- no-byte-compile: t; lexical-binding: t -*-
(define-package "ngrid" "${version}" "${summary}" '${requirements})
]])

set(write_manual ${EMACS_PROGRAM} -Q --batch -L ${CMAKE_CURRENT_SOURCE_DIR} -l ngrid-manual
  -f ngrid--write-info-files)

# The target NAME makes FILE in the build directory. Any further arguments are commands that add to
# the package, which is the directory ${package}.
function(ngrid_add_package name file)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name})
  add_custom_target(${name}
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${package}
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/module ${package}/module
    COMMAND ${CMAKE_COMMAND} -E copy ${lisp_files} ../ngrid-pkg.el
      ${PROJECT_SOURCE_DIR}/CMakeLists.txt ${PROJECT_SOURCE_DIR}/LICENSE ${package}
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/docs ${package}/docs
    COMMAND ${CMAKE_COMMAND} -E chdir ${package} ${write_manual}
    ${ARGN}
    COMMAND ${CMAKE_COMMAND} -E tar cf ${PROJECT_BINARY_DIR}/${file} --format=gnutar ${package}
    WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name} COMMENT "Making ${file}" VERBATIM)
endfunction()

set(package ngrid-${version})
ngrid_add_package(ngrid-package ${package}.tar)

ngrid_add_module(ngrid-portable-module ${CMAKE_CURRENT_BINARY_DIR}/portable PORTABLE)
set_target_properties(ngrid-portable-module PROPERTIES EXCLUDE_FROM_ALL ON)
set(programs)
if(TARGET ngrid-speaker)
  set(programs ngrid-speaker)
  set(program_files $<TARGET_FILE:ngrid-speaker>)
endif()
string(TOLOWER ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} platform)
ngrid_add_package(ngrid-binary-package ${package}-${platform}.tar
  COMMAND ${CMAKE_COMMAND} -E make_directory ${package}/prebuilt
  COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:ngrid-portable-module> ${program_files}
    ${package}/prebuilt
  COMMAND ${CMAKE_COMMAND} -Dmodule=$<TARGET_FILE:ngrid-module> -Ddestination=${package}/prebuilt
    -P ${PROJECT_SOURCE_DIR}/module/system/bundle.cmake)
add_dependencies(ngrid-binary-package ngrid-module ngrid-portable-module)

set(NGRID_LISP_DIR share/emacs/site-lisp/ngrid CACHE STRING "Where to install the Lisp files")
set(NGRID_MODULE_DIR ${NGRID_LISP_DIR} CACHE STRING "Where to install the module, on load-path")
install(TARGETS ngrid-module ${programs} DESTINATION ${NGRID_MODULE_DIR})
install(FILES ${lisp_files} DESTINATION ${NGRID_LISP_DIR})
install(FILES ${pages} DESTINATION ${NGRID_LISP_DIR}/docs)
install(CODE "set(emacs [[${EMACS_PROGRAM}]])\nset(directory [[${NGRID_LISP_DIR}]])")
install(CODE [[
  get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}/" ABSOLUTE)
  get_filename_component(directory "${directory}" ABSOLUTE BASE_DIR "${prefix}")
  message(STATUS "Making autoloads and byte-compiling in $ENV{DESTDIR}${directory}")
  file(GLOB sources "$ENV{DESTDIR}${directory}/ngrid*.el")
  execute_process(
    COMMAND "${emacs}" -Q --batch -L . -l package
      --eval "(package-generate-autoloads 'ngrid default-directory)"
      -l ngrid-manual -f ngrid--write-info-files -f batch-byte-compile ${sources}
    WORKING_DIRECTORY "$ENV{DESTDIR}${directory}" RESULT_VARIABLE status ERROR_VARIABLE log)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "${emacs} failed (${status}): ${log}")
  endif()
]])
