add_library(fuzz_target OBJECT target.c)
target_link_libraries(fuzz_target PUBLIC maze_api maze_mask_files)

# inputs/ holds the fuzzer's starting points and everything that it has found.
file(GLOB inputs CONFIGURE_DEPENDS inputs/*)
add_executable(test_fuzz_inputs replay.c)
target_link_libraries(test_fuzz_inputs PRIVATE fuzz_target)
add_test(NAME test_fuzz_inputs COMMAND test_fuzz_inputs ${inputs})

# Links only with Clang. ./run builds it.
add_executable(fuzz EXCLUDE_FROM_ALL mutator.c)
target_link_libraries(fuzz PRIVATE fuzz_target)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
