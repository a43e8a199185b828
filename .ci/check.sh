# shellcheck shell=bash disable=SC2154 # check_packages comes from packages.sh
# The steps of `./dev check`. Step NAME is the function check_NAME, and builds under build/check.

check_steps=(format includes shell web gcc clang tidy address thread golden slow fuzz container microhttpd)
check_root=build/check

# source_files FIND_TEST...: the names, each ended by a NUL.
source_files() {
    find dev .ci include src tests docs -name node_modules -prune -o -type f \( "$@" \) -print0
}

# strict_build NAME TARGET COMPILER [CMAKE_OPTION]...
strict_build() {
    build "$check_root/$1" "$2" -G Ninja -DMAZE_WERROR=ON -DCMAKE_C_COMPILER="$3" "${@:4}"
}

check_format() {
    source_files -name '*.[ch]' | xargs -0 clang-format --dry-run --Werror
}

check_includes() {
    .ci/check-includes
}

check_shell() {
    source_files -name '*.sh' -o -exec grep -qE '^#!.*[/ ](ba)?sh$' {} \; |
        xargs -0 shellcheck --external-sources --source-path=SCRIPTDIR
}

check_web() {
    tests/browser/lint
}

check_gcc() {
    strict_build gcc all gcc
}

check_clang() {
    strict_build clang all clang
    run_tests "$check_root/clang" --label-exclude slow
}

check_tidy() {
    strict_build clang all clang
    # One file a process: given several, clang-tidy 14 misreads va_start in all but the first.
    source_files -name '*.c' | xargs -0 -n 1 -P "$(nproc)" \
        clang-tidy --quiet -p "$check_root/clang" --extra-arg=-fno-caret-diagnostics
}

# GCC warns falsely about the code that UBSan adds.
check_address() {
    strict_build address all gcc -DMAZE_SANITIZE=address,undefined -DMAZE_WERROR=OFF
    run_tests "$check_root/address" --label-exclude slow
}

check_thread() {
    strict_build thread tests/http/all gcc -DMAZE_SANITIZE=thread
    run_tests "$check_root/thread" --tests-regex '^test_http_'
}

# A seed must give the same maze whatever compiled the program, and on whatever CPU.
check_golden() {
    local compiler type dispatch name
    for compiler in gcc clang; do
        for type in Debug Release; do # -O0 and -O3
            for dispatch in ON OFF; do
                name=golden-$compiler-$type-$dispatch
                strict_build "$name" test_golden "$compiler" \
                    -DCMAKE_BUILD_TYPE="$type" -DMAZE_DISPATCH="$dispatch"
                run_tests "$check_root/$name" --tests-regex golden
            done
        done
    done
}

check_slow() {
    strict_build gcc all gcc
    run_tests "$check_root/gcc" --label-regex slow
}

check_fuzz() {
    tests/fuzz/run 10
}

check_container() {
    if docker info &>/dev/null; then
        tests/package/container.sh docker
    else
        as_root tests/package/container.sh buildah
    fi
}

# Debian 12 has libmicrohttpd 0.9.75. Newer systems have 1.0, which differs in places.
check_microhttpd() {
    if ! command -v micromamba >/dev/null; then
        echo "NOT RUN: libmicrohttpd 1.0 comes from conda-forge, and micromamba is not installed."
        return "$not_run"
    fi
    local conda=$PWD/$check_root/conda
    [[ -e $conda/lib/libmicrohttpd.so ]] ||
        micromamba create --quiet --yes --prefix "$conda" --channel conda-forge 'libmicrohttpd=1.0'

    # Show pkg-config this one library, and leave the rest to the system.
    mkdir -p "$conda/only"
    cp "$conda/lib/pkgconfig/libmicrohttpd.pc" "$conda/only"
    PKG_CONFIG_PATH=$conda/only strict_build microhttpd tests/http/all gcc
    ldd "$check_root/microhttpd/mazed" | grep "libmicrohttpd.*$conda"
    run_tests "$check_root/microhttpd" --tests-regex '^test_http_'
}

# The exit code of a step that cannot run here. The usual 77 is what libFuzzer gives for a finding.
not_run=200

# check [STEP]...: goes on after a failure, and ends with a summary.
check() {
    local steps=("$@") step began code result summary=() failures=0
    (($# > 0)) || steps=("${check_steps[@]}")
    for step in "${steps[@]}"; do
        if [[ " ${check_steps[*]} " != *" $step "* ]]; then
            echo "There is no step '$step'. The steps are: ${check_steps[*]}" >&2
            return 2
        fi
    done
    install_packages "${check_packages[@]}"

    for step in "${steps[@]}"; do
        echo "==== $step"
        began=$SECONDS
        # Under `if` or `||`, Bash would ignore errexit inside the step.
        set +e
        (
            set -e
            "check_$step"
        )
        code=$?
        set -e
        case $code in
        0) result=passed ;;
        "$not_run") result="NOT RUN" ;;
        *) result=FAILED failures=$((failures + 1)) ;;
        esac
        summary+=("$(printf '%-11s %-8s %4d s' "$step" "$result" $((SECONDS - began)))")
    done
    printf '%s\n' "==== summary" "${summary[@]}"
    ((failures == 0))
}
