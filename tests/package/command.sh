#!/usr/bin/env bash
# `mazed generate`, as a shell user meets it.
source "$(dirname "$0")/harness.sh"
use_build "$1"

generate() {
    "$mazed" generate "$@"
}

# on_terminal 'OPTIONS': what a terminal shows, on standard output.
on_terminal() {
    script --quiet --return --command "${mazed@Q} generate $1" /dev/null </dev/null | tr -d '\r'
}

# expect_same 'OPTIONS' 'OPTIONS'
expect_same() {
    local left right
    read -ra left <<<"$1"
    read -ra right <<<"$2"
    generate --seed 1 "${left[@]}" >left
    generate --seed 1 "${right[@]}" >right
    cmp left right
}

# expect_refusal REGEX OPTION...
expect_refusal() {
    expect_exit 2 generate "${@:2}"
    expect_equal "$(<stdout)" ""
    expect_match "$(<stderr)" "^mazed: .*$1"
}

# Many minutes of work, so that a test which waits for the end cannot pass.
endless_batch=(--algo aldous-broder --difficulty hard -w 1 -h 1000 --count 100000 --format ndjson)

test_bytes_equal_the_services() {
    start_server "$mazed" --port 0
    expect_whole_service "$url" "$mazed"
    generate --seed s --count 300 --first 5 --include stats --format ndjson >mazes
    get "$url/maze.ndjson?seed=s&count=300&first=5&include=stats" | cmp - mazes
    generate --seed s --count 60 --per-page 4 --solve -o book.pdf
    get "$url/maze.pdf?seed=s&count=60&per_page=4&solve" | cmp - book.pdf
    generate --seed s --shape hex --mask heart --heat --bg '#fe9' -o heart.png
    get "$url/maze.png?seed=s&shape=hex&mask=heart&heat&bg=%23fe9" | cmp - heart.png
    stop "$pid"
}

test_options_take_effect() {
    generate --algorithm dfs --cols 3 --rows=2 --seed -1 --solve >maze
    expect_equal "$(jq -c '[.algorithm, .width, .height, .seed, .solution[-1]]' maze)" \
        '["backtracker",3,2,"-1",[2,1]]'
}

test_spellings_agree() {
    expect_same '-w 5 -h 4' '--width 5 --height 4'
    expect_same '--algo sidewinder --from-row 7' '--algo=Sidewinder --from_row=7'
    expect_same '--solve --size 4' '--solve=yes --size 4'
    expect_same '--solve' '--solve true'
    expect_same '--solve false --size 4' '--size 4'
    expect_same '--solve=0' ''
}

test_wrong_requests_say_why() {
    expect_refusal 'kruskal' --algo kruskall
    expect_refusal 'width' --widht 3
    expect_refusal '10,?000' --width 10001
    expect_refusal '--seed needs a value' --seed
    expect_refusal 'not an option' 30
    expect_refusal 'nocache' --nocache
    expect_refusal 'solve' --solve maybe
    expect_refusal '' -x
    expect_refusal '' --width 3 --width 4
    expect_refusal '' --seed $'\xff'
    expect_refusal 'too small for 200 unique' --size 3 --count 200 --unique --format npy
    expect_refusal 'give --format' -o maze.jpg
}

test_help_lists_every_parameter_in_the_spec() {
    local names name
    start_server "$mazed" --port 0
    names=$(get "$url/openapi.json" | jq -r '.. | objects | select(.in == "query") | .name')
    generate --help >help
    (($(wc -w <<<"$names") > 30))
    for name in $names; do
        grep -qE -- "^  --${name//_/-}[ ,]" help || fail "--help lacks $name"
    done
    grep -A5 -- "^  --bias " help | grep -qF "Only for --algo binary-tree."
    grep -A6 -- "^  --animate " help | grep -qF "Only for --format svg, html."
    (($(wc -L <help) <= 80))
    generate -h | cmp - help
}

test_extension_implies_format() {
    local format
    for format in "${formats[@]}"; do
        generate --seed 1 -o "maze.$format"
        generate --seed 1 --format "$format" | cmp - "maze.$format"
    done
    generate --seed 1 --format tmj --output map.json
    cmp map.json maze.tmj
    generate --seed 1 -o ./plain
    cmp plain maze.json
}

test_failure_leaves_the_old_file() {
    mkdir out
    echo old >out/maze.svg
    expect_exit 2 generate --mask heart --start 0,0 -o out/maze.svg
    expect_exit 2 generate --mask heart --start 0,0 -o out/new.svg
    (
        ulimit -f 4
        expect_exit 1 generate --size 200 -o out/maze.svg
    )
    expect_match "$(<stderr)" '^mazed: cannot write out/maze.svg: '
    expect_equal "$(ls -A out) $(<out/maze.svg)" "maze.svg old"
}

test_signal_leaves_no_file() {
    mkdir out
    "$mazed" generate "${endless_batch[@]}" -o out/mazes &
    eventually compgen -G 'out/.mazed-*'
    kill -TERM $!
    expect_exit 143 wait $!
    expect_equal "$(ls -A out)" ""
}

test_files_keep_modes_and_links() {
    umask 027
    generate --seed 1 -o maze.json
    expect_equal "$(stat -c %a maze.json)" 640
    chmod 604 maze.json
    ln -s maze.json link.json
    generate --seed 2 -o link.json
    expect_equal "$(stat -c %a maze.json) $(jq -r .seed maze.json)" "604 2"
    test -L link.json
}

test_dangling_links_are_followed() {
    mkdir links files
    ln -s ../files/maze.json links/second
    ln -s "$PWD/links/second" first.json
    generate --seed 1 -o first.json
    test -L first.json
    test -L links/second
    expect_equal "$(ls -A files) $(jq -r .seed files/maze.json)" "maze.json 1"
    ln -s missing/maze.json nowhere.json
    expect_exit 1 generate -o nowhere.json
    test -L nowhere.json
}

test_waits_for_a_slow_reader_on_a_non_blocking_pipe() {
    generate --seed 1 --size 500 >maze
    {
        dd if=/dev/null oflag=nonblock status=none # the flag stays on the pipe
        generate --seed 1 --size 500
    } | {
        sleep 0.5
        cmp - maze
    }
}

test_writes_to_pipes_and_descriptors() {
    generate --seed 1 >maze
    generate --seed 1 -o /dev/stdout | cmp - maze
    generate --seed 1 -o - | cmp - maze
    generate --seed 1 -o >(cat) | cmp - maze
    echo first >log
    generate --seed 1 -o /dev/fd/3 3>>log
    cmp log <(echo first && cat maze)
}

test_write_errors_exit_1() {
    expect_exit 1 generate -o missing/maze.svg
    expect_match "$(<stderr)" '^mazed: cannot write missing/maze.svg: '
    expect_exit 1 generate -o /dev/fd/3 3>/dev/full
}

test_batch_streams_and_stops_quietly_with_its_reader() {
    timeout 60 "$mazed" generate "${endless_batch[@]}" --seed s 2>stderr | head -n 1 >first
    expect_equal "$(jq -r .seed first)" s-1
    expect_equal "$(<stderr)" ""
}

test_fresh_seed_is_reported_unless_the_output_holds_it() {
    generate --format png >maze.png 2>report
    expect_match "$(<report)" '^seed: (.+)$'
    expect_exit 0 generate --format png --seed "${BASH_REMATCH[1]}"
    cmp stdout maze.png
    expect_equal "$(<stderr)" ""
    expect_exit 0 generate
    expect_equal "$(<stderr)" ""
}

test_fresh_seed_is_reported_when_the_reader_leaves_early() {
    generate --format txt --size 500 2>report | head -n 3 >top
    expect_match "$(<report)" '^seed: (.+)$'
    generate --format txt --size 500 --seed "${BASH_REMATCH[1]}" | head -n 3 | cmp - top
}

test_terminal_gets_unicode_text() {
    generate --seed 1 --format txt --style unicode >boxes
    generate --seed 1 --format txt >ascii
    generate --seed 1 >json
    on_terminal '--seed 1' | cmp - boxes
    on_terminal '--seed 1 --style ascii' | cmp - ascii
    on_terminal '--seed 1 --format json' | cmp - json
}

test_terminal_gets_no_binary() {
    expect_exit 2 on_terminal '--format png'
    expect_match "$(<stdout)" '^mazed: .*-o maze.png'
    expect_exit 2 on_terminal '--format pdf -o /dev/tty'
}

test_long_batch_shows_progress_on_a_terminal() {
    # The reader holds the batch up past the first tick, and leaves a few mazes later.
    local reader='{ read -r line; sleep 0.3; head -c 1000000 >/dev/null; }'
    expect_match "$(on_terminal "--count 99999 --format ndjson | $reader")" '[0-9]+ of 99999 mazes'
}

run_tests
