#!/usr/bin/env bash
# The check of includes passes a sound tree, and fails each kind of unsound one.
source "$(dirname "$0")/harness.sh"

check=$source_dir/.ci/check-includes

# include FILE HEADER
include() {
    mkdir -p "$(dirname "$1")"
    echo "#include \"$2\"" >>"$1"
}

test_downwards_passes() {
    include grid/grid.c grid/grid.h
    include grid/grid.h base/arena.h
    "$check" .
}

test_upwards_fails() {
    include grid/grid.c draw/pen.h
    expect_exit 1 "$check" .
    grep 'not below' stderr
}

test_an_unlisted_folder_fails() {
    include other/thing.c base/arena.h
    expect_exit 1 "$check" .
}

test_a_circle_fails() {
    include api/one.c api/two.h
    include api/two.c api/one.h
    expect_exit 1 "$check" .
    grep api/two stderr
}

run_tests
