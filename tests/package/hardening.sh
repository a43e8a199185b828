#!/usr/bin/env bash
# The default build is hardened, as read from the program itself.
source "$(dirname "$0")/harness.sh"
use_build "$1"

expect_elf() {
    readelf --wide --program-headers --dynamic --dyn-syms "$mazed" >elf
    grep -E "$1" elf
}

test_position_independent() {
    expect_elf '\(FLAGS_1\).* PIE'
}

test_relocations_are_read_only() {
    expect_elf GNU_RELRO
    expect_elf '\(FLAGS\).* BIND_NOW'
}

test_stack_is_not_executable() {
    expect_elf 'GNU_STACK.* RW  '
}

test_stack_protector() {
    expect_elf __stack_chk_fail
}

test_fortified_calls() {
    expect_elf '__[a-z]+printf_chk'
}

run_tests
