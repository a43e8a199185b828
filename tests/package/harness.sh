# shellcheck shell=bash disable=SC2034 # the scripts use the variables
# A test is a function named test_*. It runs in an empty folder and fails at its first error.

set -uo pipefail
shopt -s inherit_errexit

source_dir=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
formats=(json svg png pdf txt tmj ndjson html)

# use_build DIRECTORY
use_build() {
    build_dir=$(realpath "$1")
    mazed=$build_dir/mazed
}

fail() {
    echo "$*" >&2
    return 1
}

expect_equal() {
    [[ $1 == "$2" ]] || fail "got '$1', expected '$2'"
}

# expect_match TEXT REGEX
expect_match() {
    [[ $1 =~ $2 ]] || fail "'$1' does not match '$2'"
}

# expect_exit CODE COMMAND...: leaves its output in the files stdout and stderr.
expect_exit() {
    local code=0
    "${@:2}" >stdout 2>stderr || code=$?
    ((code == $1)) || fail "exit code $code, expected $1, from ${*:2}: $(<stderr)"
}

# eventually COMMAND...: waits up to 20 seconds for it to succeed.
eventually() {
    local deadline=$((SECONDS + 20))
    until "$@" &>/dev/null; do
        ((SECONDS < deadline)) || fail "gave up waiting for: $*"
        sleep 0.02
    done
}

get() {
    curl --disable --noproxy '*' --silent --show-error --fail --globoff --max-time 30 "$@"
}

# start_server COMMAND...: sets pid, and the url and port that it prints.
start_server() {
    local log
    log=$(mktemp -p . server-XXXXXX.log)
    "$@" &>"$log" &
    pid=$!
    eventually grep 'http://.*/' "$log" || fail "$(<"$log")"
    port=$(sed -n 's|.*http://.*:\([0-9]*\)/.*|\1|p' "$log")
    url=http://127.0.0.1:$port
}

# stop PID: fails unless it exits with 0.
stop() {
    kill -TERM "$1"
    wait "$1"
}

# expect_whole_service URL MAZED_COMMAND...: it has its pages, and the command's bytes in each format.
expect_whole_service() {
    local format
    expect_match "$(get "$1/")" '<html'
    expect_match "$(get "$1/docs")" '<html'
    expect_match "$(get "$1/openapi.yaml")" 'openapi: .?3'
    for format in "${formats[@]}"; do
        get "$1/maze.$format?w=9&h=7&seed=%C5%81ucja&solve&title=%CE%A9" >"served.$format"
        "${@:2}" generate -w 9 -h 7 --seed Łucja --solve --title Ω --format "$format" >made
        test -s made
        cmp made "served.$format"
    done
}

needed_libraries() {
    readelf --dynamic "$1" | sed -n 's/.*(NEEDED).*\[\(.*\)\]/\1/p'
}

# library_page_block LANGUAGE: the code in docs/library.md that is fenced as that language.
library_page_block() {
    sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/p" "$source_dir/docs/library.md" | sed '1d;$d'
}

# expect_cmake_project_links PREFIX [CMAKE_OPTION]...
expect_cmake_project_links() {
    mkdir project
    library_page_block c >project/example.c
    library_page_block cmake >project/CMakeLists.txt
    cmake -S project -B project/build -DCMAKE_PREFIX_PATH="$1" "${@:2}"
    cmake --build project/build
    expect_match "$(ldd project/build/example)" "libmaze.so.1 => $1/"
    expect_equal "$(project/build/example)" "$(library_page_block text)"
}

stop_jobs() {
    jobs -p | xargs -r kill 2>/dev/null || true
    wait
}

run_one() (
    set -eE
    trap 'echo "failed at ${BASH_SOURCE[0]##*/}:$LINENO: $BASH_COMMAND" >&2' ERR
    trap stop_jobs EXIT
    mkdir "$scratch/$1"
    cd "$scratch/$1"
    "$1"
)

# A function named set_up_* runs first, like a test, and the tests only if it passes.
run_tests() {
    local name code passed=0 failed=0
    scratch=$(mktemp -d)
    trap 'rm -rf --one-file-system "$scratch"' EXIT
    for name in $(compgen -A function set_up_) $(compgen -A function test_); do
        run_one "$name" &>"$scratch/$name.log" # under `if`, Bash would ignore errexit
        code=$?
        if ((code == 0)); then
            echo "ok   $name"
            passed=$((passed + 1))
        else
            echo "FAIL $name"
            tail -n 40 "$scratch/$name.log"
            failed=$((failed + 1))
            [[ $name == test_* ]] || break
        fi
    done
    echo "$passed passed, $failed failed"
    ((failed == 0 && passed > 0))
}
