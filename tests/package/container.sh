#!/usr/bin/env bash
# container.sh docker|buildah: builds the Dockerfile and runs the image. buildah needs root.
source "$(dirname "$0")/harness.sh"
# shellcheck source=engine-buildah.sh
source "$(dirname "$0")/engine-$1.sh"

# An engine's file gives these functions:
#   set_up_image     which leaves the image's files in $scratch/root
#   image_config     as JSON
#   run_in_image     runs the entry point to its end, with arguments
#   start_container  sets url; the service is PID 1 and has nowhere to write
#   check_health     runs the image's HEALTHCHECK against that service
#   stop_container   sends SIGTERM, and fails unless the exit code is 0 and no file has changed

test_image_is_at_most_25_mb() {
    local bytes
    bytes=$(du --summarize --bytes "$scratch/root" | cut -f 1)
    ((bytes <= 25000000)) || fail "the image holds $bytes bytes"
}

test_mazed_is_the_only_program() {
    expect_equal "$(find "$scratch/root" -path '*bin/*' -printf %P)" usr/bin/mazed
}

test_user_is_not_root() {
    expect_match "$(image_config | jq -r .User)" '^[1-9][0-9]*:[1-9][0-9]*$'
}

test_licences_are_included() {
    grep -q Bitstream "$scratch/root/usr/share/doc/mazed/DejaVu-Sans.copyright"
    test -s "$scratch/root/usr/share/doc/libcairo2/copyright"
}

test_serves_every_format_and_stops_cleanly() {
    start_container
    check_health
    expect_whole_service "$url" run_in_image
    get "$url/maze.png?shape=circle&solve" >circle.png
    expect_match "$(file circle.png)" 'PNG image'
    get --no-fail "$url/maze.png?algo=none" >error.png
    expect_match "$(file error.png)" 'PNG image'
    expect_match "$(pdftotext served.pdf -)" Ω
    stop_container
}

test_health_fails_without_a_server() {
    expect_exit 1 run_in_image health
}

run_tests
