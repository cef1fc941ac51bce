# The install rules, and the contents of the binary and source packages.
include(GNUInstallDirs)
install(TARGETS firenet)
install(FILES README.md TYPE DOC)
install(DIRECTORY samples TYPE DOC FILES_MATCHING PATTERN *.in PATTERN *.out)

set(patterns .clang-format .clang-tidy .gitattributes .gitignore CMakeLists.txt README.md
  samples/*.in samples/*.out src/*.cmake src/*.cpp src/*.h src/*/*.h
  tests/.clang-tidy tests/CMakeLists.txt tests/*.cpp tests/benchmark/*.cpp
  tests/support/*.cpp tests/support/*.h)
# Escapes the glob metacharacters in the path of the source directory.
string(REGEX REPLACE "[][*?]" "[\\0]" escaped_source_directory "${PROJECT_SOURCE_DIR}")
list(TRANSFORM patterns PREPEND "${escaped_source_directory}/")
file(GLOB sources RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS ${patterns})
foreach(source IN LISTS sources)
  cmake_path(GET source PARENT_PATH directory)
  install(FILES ${source} DESTINATION ./${directory} COMPONENT source EXCLUDE_FROM_ALL)
endforeach()
install(PROGRAMS .ci/run DESTINATION .ci COMPONENT source EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_INSTALLED_DIRECTORIES "")
set(CPACK_SOURCE_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};firenet;source;/")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
