# How all C is compiled: the standard, warnings, hardening and sanitizers.

set(CMAKE_C_FLAGS_RELEASE -O3) # without NDEBUG: the few assertions guard memory
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_VISIBILITY_PRESET hidden)
add_compile_definitions(_GNU_SOURCE MAZED_VERSION="${PROJECT_VERSION}")

add_compile_options(
  -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wundef -Wvla -Wcast-qual
  -Wdouble-promotion -Wimplicit-fallthrough -Wmissing-prototypes -Wstrict-prototypes)
if(MAZE_WERROR)
  add_compile_options(-Werror)
endif()

include(CheckPIESupported)
check_pie_supported()
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_options(-fstack-protector-strong -fno-plt)
add_link_options(LINKER:-z,relro,-z,now,-z,noexecstack,--as-needed)
# Fortified calls need the optimiser, and would hide their accesses from a sanitizer.
if(NOT MAZE_SANITIZE AND NOT CMAKE_BUILD_TYPE STREQUAL Debug)
  add_compile_options(-U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2)
endif()

# The loader picks a dispatched function's copy before ThreadSanitizer is ready for it.
if(NOT MAZE_DISPATCH OR MAZE_SANITIZE MATCHES thread)
  add_compile_definitions(MAZE_NO_DISPATCH)
endif()
if(MAZE_SANITIZE)
  add_compile_options(-fsanitize=${MAZE_SANITIZE} -fno-sanitize-recover=all -g)
  add_link_options(-fsanitize=${MAZE_SANITIZE})
endif()
if(MAZE_SANITIZE MATCHES address)
  add_compile_definitions(MAZE_ADDRESS_SANITIZER)
endif()

# Judging a request is many small functions in many files, so the program gains from link-time
# optimisation. The objects hold machine code too, so that all else links at its usual speed.
if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_BUILD_TYPE STREQUAL Release AND NOT MAZE_SANITIZE)
  add_compile_options(-flto -ffat-lto-objects)
  add_link_options($<IF:$<STREQUAL:$<TARGET_PROPERTY:NAME>,mazed>,-flto=auto,-fno-lto>)
endif()
