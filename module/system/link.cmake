# ngrid_add_module(TARGET DIRECTORY [PORTABLE]): links the module into DIRECTORY, with the two
# exports that Emacs needs. Hidden visibility alone would export the standard library's templates.
# A PORTABLE module is stripped, and looks for its shared libraries beside itself.
function(ngrid_add_module target directory)
  if(APPLE)
    add_library(${target} SHARED)
  else()
    add_library(${target} MODULE)
  endif()
  target_link_libraries(${target} PRIVATE ngrid-bindings ngrid-core)
  target_link_options(${target} PRIVATE ${ngrid_runtime_options})
  set_target_properties(${target} PROPERTIES
    PREFIX "" OUTPUT_NAME ngrid-native LIBRARY_OUTPUT_DIRECTORY ${directory})

  if(APPLE)
    # Apple's linker can hide symbols, and zig's cannot.
    include(CheckLinkerFlag)
    check_linker_flag(CXX LINKER:-exported_symbol,_main NGRID_LINKER_HIDES)
    if(NGRID_LINKER_HIDES)
      target_link_options(${target} PRIVATE
        LINKER:-exported_symbol,_emacs_module_init
        LINKER:-exported_symbol,_plugin_is_GPL_compatible)
    endif()
  elseif(WIN32)
    file(CONFIGURE OUTPUT exports.def
      CONTENT "EXPORTS\nemacs_module_init\nplugin_is_GPL_compatible DATA\n")
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/exports.def)
    # Emacs would not find GCC's thread library, which is not on its PATH.
    target_link_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-static>)
  else()
    file(CONFIGURE OUTPUT exports.map
      CONTENT "{ global: emacs_module_init; plugin_is_GPL_compatible; local: *; };\n")
    # Binding at once makes a missing symbol fail the load, and not end Emacs at its first call.
    target_link_options(${target} PRIVATE LINKER:-z,now
      "LINKER:--version-script,${CMAKE_CURRENT_BINARY_DIR}/exports.map")
    if("PORTABLE" IN_LIST ARGN)
      target_link_options(${target} PRIVATE -s)
      set_target_properties(${target} PROPERTIES BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH $ORIGIN)
    endif()
  endif()
endfunction()
