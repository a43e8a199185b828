#!/usr/bin/env bash
# A program that was built against release 1.0.0 prints the same with today's shared library.
source "$(dirname "$0")/harness.sh"
use_build "$1"

release=4c0dc86

test_an_old_program_runs_on_the_new_library() {
    git -C "$source_dir" archive --prefix=old/ "$release" | tar --extract
    cmake -S old -B old/build -DBUILD_TESTING=OFF
    cmake --build old/build --target maze --parallel "$(nproc)"
    cc -fstack-protector-all -Iold/include "$source_dir/tests/package/old_program.c" \
        -Lold/build -lmaze -o program

    LD_LIBRARY_PATH=old/build ./program >expected
    expect_match "$(LD_LIBRARY_PATH=$build_dir ldd program)" "libmaze.so.1 => $build_dir/"
    LD_LIBRARY_PATH=$build_dir ./program >printed
    (($(wc -l <expected) > 100))
    cmp expected printed
}

run_tests
