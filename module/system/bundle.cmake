# A script that copies the picture libraries of ${module} to ${destination}, with their licences. An
# Emacs without graphics does not bring them. Other systems than Linux use their own copies.
if(NOT CMAKE_HOST_SYSTEM_NAME STREQUAL Linux)
  return()
endif()
file(GET_RUNTIME_DEPENDENCIES MODULES ${module} RESOLVED_DEPENDENCIES_VAR libraries
  PRE_INCLUDE_REGEXES "^lib(png|gif)" PRE_EXCLUDE_REGEXES .)
foreach(library IN LISTS libraries)
  get_filename_component(name ${library} NAME)
  configure_file(${library} ${destination}/${name} COPYONLY)
  string(REGEX MATCH "png|gif" kind ${name})
  file(GLOB licences /usr/share/doc/lib${kind}*/copyright /usr/share/licenses/*${kind}*/[LC]*)
  if(licences)
    list(GET licences 0 licence)
    configure_file(${licence} ${destination}/${name}.licence COPYONLY)
  endif()
endforeach()
