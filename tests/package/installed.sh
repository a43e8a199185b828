#!/usr/bin/env bash
# Both ways of installing give a service and a library that work away from the checkout.
source "$(dirname "$0")/harness.sh"
use_build "$1"

expect_working_prefix() {
    start_server "$1/bin/mazed" --port 0
    expect_whole_service "$url" "$1/bin/mazed"
    stop "$pid"
    expect_cmake_project_links "$1"
    grep -q Bitstream "$1/share/doc/mazed/DejaVu-Sans.copyright"
}

# expect_dependencies DEB PROGRAM: the package names the owner of each library that it links to.
expect_dependencies() {
    local depends library owner
    depends=$(dpkg-deb --field "$1" Depends)
    expect_match "$depends" libmicrohttpd
    for library in $(needed_libraries "$2"); do
        owner=$(dpkg-query --search "*/$(cc -print-multiarch)/$library" | sed -n '1s/:.*//p')
        expect_match "$depends" "(^| )$owner( |,|$)"
    done
    apt-get install --simulate "$PWD/$1"
}

test_from_the_deb() {
    cpack --config "$build_dir/CPackConfig.cmake" -B .
    dpkg-deb --extract mazed_*.deb root
    expect_dependencies mazed_*.deb root/usr/bin/mazed
    expect_working_prefix "$PWD/root/usr"
}

test_from_a_clone() {
    git clone "file://$source_dir" clone
    cmake -S clone -B clone/build -DBUILD_TESTING=OFF
    cmake --build clone/build --parallel "$(nproc)"
    cmake --install clone/build --prefix "$PWD/prefix"
    rm -rf clone
    expect_working_prefix "$PWD/prefix"
}

run_tests
