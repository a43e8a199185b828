#!/usr/bin/env bash
# libmaze as installed, and the example in docs/library.md.
source "$(dirname "$0")/harness.sh"
use_build "$1"

cached() {
    sed -n "s/^$1:[A-Z]*=//p" "$build_dir/CMakeCache.txt"
}

compiler=$(cached CMAKE_C_COMPILER)
sanitizers=$(cached MAZE_SANITIZE)
flags=(-Wall -Wextra -Wpedantic -Werror ${sanitizers:+"-fsanitize=$sanitizers"})

set_up_prefix() {
    cmake --install "$build_dir" --prefix "$scratch/prefix"
}

installed() {
    find "$scratch/prefix" -name "$1"
}

test_example_builds_with_pkg_config() {
    local found
    library_page_block c >example.c
    PKG_CONFIG_PATH=$(installed pkgconfig) pkg-config --cflags --libs maze >options
    read -ra found <options
    "$compiler" -std=c99 "${flags[@]}" example.c "${found[@]}" -o example
    LD_LIBRARY_PATH=$(dirname "$(installed libmaze.so)") ./example >printed
    library_page_block text | cmp - printed
}

test_example_builds_with_cmake() {
    expect_cmake_project_links "$scratch/prefix" \
        -DCMAKE_C_COMPILER="$compiler" -DCMAKE_C_FLAGS="${flags[*]}"
}

test_the_python_binding_works() {
    [[ -z $sanitizers ]] || return 0 # Python cannot load a sanitized library
    library_page_block python >binding.py
    LD_LIBRARY_PATH=$(dirname "$(installed libmaze.so)") python3 binding.py >printed
    "$mazed" generate --algo wilson --size 4 --seed 42 >made
    python3 -c 'import json; print(json.load(open("made"))["walls"])' | cmp - printed
}

test_exports_are_the_headers_functions() {
    sed -n 's/^MAZE_API .*\(maze_[a-z_]*\)(.*/\1/p' "$(installed maze.h)" | sort >declared
    nm --dynamic --defined-only "$(installed libmaze.so)" | cut -d ' ' -f 3 | sort >exported
    grep -x maze_generate exported
    diff declared exported
}

test_needs_only_the_c_runtime() {
    needed_libraries "$(installed libmaze.so)" >needed
    grep '^libc\.so' needed
    expect_exit 1 grep -vE '^(lib(c|m|gcc_s|[a-z]+san)\.so|ld-linux)' needed
}

run_tests
