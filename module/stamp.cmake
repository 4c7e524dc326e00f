# A script that writes the checksums of the module's sources to the file ${stamp}.
file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_LIST_DIR}
  [a-z]*.[ch]pp [a-z]*.cmake CMakeLists.txt)
foreach(source IN LISTS sources)
  file(SHA1 ${source} checksum)
  string(APPEND lines "${checksum}  ${source}\n")
endforeach()
file(WRITE ${stamp} "${lines}")
