pkg_check_modules(cjson REQUIRED IMPORTED_TARGET GLOBAL libcjson)
pkg_check_modules(drawing REQUIRED IMPORTED_TARGET GLOBAL cairo cairo-ft freetype2 libisal)
find_library(UNISTRING_LIBRARY unistring REQUIRED)
find_file(MAZE_FONT DejaVuSans.ttf REQUIRED
  PATHS /usr/share/fonts /usr/local/share/fonts
  PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF truetype
  DOC "The font that is built into the program")

add_layer(maze_formats encode draw formats)
target_link_libraries(maze_formats
  PUBLIC maze_core PkgConfig::cjson PkgConfig::drawing ${UNISTRING_LIBRARY} Threads::Threads)

file(GLOB game CONFIGURE_DEPENDS html/game/*)
add_custom_command(
  OUTPUT game_template.c
  COMMAND ${CMAKE_COMMAND} -D output=game_template.c
          -P ${CMAKE_CURRENT_SOURCE_DIR}/html/game/bundle.cmake
  DEPENDS ${game}
  VERBATIM)
target_sources(maze_formats PRIVATE game_template.c)

# The first lets rounding to an integer be one instruction rather than a call. The second keeps GCC
# from loading as one a Point that it has just stored as two, which stalls the processor.
target_compile_options(maze_formats PRIVATE -fno-math-errno -fno-tree-slp-vectorize)

# The assembler reads the font file, which link-time optimisation cannot follow.
set_source_files_properties(../draw/font.c PROPERTIES
  COMPILE_DEFINITIONS "FONT_FILE=\"${MAZE_FONT}\"" COMPILE_OPTIONS -fno-lto)
