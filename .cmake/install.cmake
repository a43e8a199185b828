# What `cmake --install` and `cpack` deliver: the program, and libmaze for CMake and pkg-config.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# The version script also hides the symbols that compilers make for dispatched functions.
set(exports ${CMAKE_CURRENT_LIST_DIR}/libmaze.map)
add_library(maze SHARED $<TARGET_OBJECTS:maze_core>)
add_dependencies(maze maze_core)
target_include_directories(maze INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(maze PRIVATE m)
target_link_options(maze PRIVATE LINKER:--version-script=${exports})
set_target_properties(maze PROPERTIES
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR} LINK_DEPENDS ${exports})

install(TARGETS mazed)
install(TARGETS maze EXPORT maze)
install(DIRECTORY include/maze TYPE INCLUDE)

set(MAZE_FONT_NOTICE /usr/share/doc/fonts-dejavu-core/copyright
  CACHE FILEPATH "The licence of DejaVu Sans, which is embedded in mazed")
install(FILES ${MAZE_FONT_NOTICE} TYPE DOC RENAME DejaVu-Sans.copyright)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/maze)
write_basic_package_version_file(maze-config-version.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT maze NAMESPACE maze:: FILE maze-config.cmake DESTINATION ${package_folder})
install(FILES ${PROJECT_BINARY_DIR}/maze-config-version.cmake DESTINATION ${package_folder})

# Paths in maze.pc are relative to it, since the prefix can still change at install time.
file(RELATIVE_PATH lib_to_include ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${CMAKE_CURRENT_LIST_DIR}/maze.pc.in maze.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/maze.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The mazed project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION web)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "The mazed service and command, and the C library libmaze with its header.")
include(CPack)
