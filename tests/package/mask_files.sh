#!/usr/bin/env bash
# `mazed generate --mask FILE`.
source "$(dirname "$0")/harness.sh"
use_build "$1"

generate() {
    "$mazed" generate --seed 1 "$@"
}

# expect_mask FILE SPELLING
expect_mask() {
    expect_equal "$(generate --mask "$1" | jq -r .mask)" "$2"
}

# expect_refusal FILE REGEX
expect_refusal() {
    expect_exit 2 generate --mask "$1"
    expect_match "$(<stderr)" "^mazed: $1: .*$2"
}

# draw FILE WIDTH HEIGHT 'PYTHON EXPRESSION': an RGBA PNG, from x and y to a colour such as 'ff0000ff'.
draw() {
    python3 - "$@" <<'END'
import struct, sys, zlib
path, width, height, rule = sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), sys.argv[4]
colour = eval("lambda x, y: " + rule) if rule else None
rows = b"".join(b"\0" + bytes.fromhex("".join(colour(x, y) for x in range(width)))
                for y in range(height if rule else 0))
def chunk(data):
    return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))
header = chunk(b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
with open(path, "wb") as file:
    file.write(b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT" + zlib.compress(rows)) + chunk(b"IEND"))
END
}

cross=4x3.b2
in_cross="(y == 1 or x in (1, 2))"

test_rows_as_people_save_them() {
    local saved
    for saved in 'X..X\n....\nX..X\n' 'x--x\r\n----\r\nx--x' '\xef\xbb\xbf4x3\r\nX..X \r\n....\t\r\nX..X\r\n\r\n' \
        '\n0110\r1111\r0110\r' '0,1,1,0,\n1,1,1,1,\n0,1,1,0,\n,,,,\n' '0 1 1 0\n1 1 1 1\n0 1 1 0\n' \
        '0110,1111,0110\n'; do
        printf %b "$saved" >rows.txt
        expect_mask rows.txt $cross
    done
    expect_mask - $cross <rows.txt
}

test_the_url_gives_the_same_maze() {
    draw disc.png 600 400 "'000000ff' if (x - 300) ** 2 + (y - 200) ** 2 < 190 ** 2 else 'ffffffff'"
    generate --mask disc.png >maze
    expect_equal "$(jq -c '[.width, .height, (.url | length < 1500)]' maze)" "[200,133,true]"
    start_server "$mazed" --port 0
    get "$url/$(jq -r .url maze)" | cmp - maze
    stop "$pid"
}

test_a_name_is_not_taken_for_a_file() {
    echo '..' | tee heart 11 >outline
    expect_mask heart heart
    expect_mask 11 11
    expect_mask outline 2x1.w
    expect_mask x.,.x X.,.X
}

test_the_ground_of_a_picture() {
    draw clear.png 4 3 "'ffffffff' if $in_cross else '00000000'"
    expect_mask clear.png $cross
    draw night.png 4 3 "'ffff00ff' if $in_cross else '000080ff'"
    expect_mask night.png $cross
    draw pale.png 4 3 "['000000ff', 'ffd0d0ff'][y % 2] if $in_cross else 'ffffffff'"
    expect_mask pale.png $cross
    draw cropped.png 3 2 "'303030ff' if x == 0 or y == 1 else 'e0e0e0ff'"
    expect_mask cropped.png 3x2.n
}

test_thin_lines_outlast_scaling() {
    draw line.png 1000 20 "'000000ff' if y == 7 else 'ffffffff'"
    expect_equal "$(generate --mask line.png --include stats | jq .stats.cells)" 200
}

test_faults_are_named() {
    printf 'X..X\r\n\r\n...\r\n' >ragged.txt
    expect_refusal ragged.txt 'line 3 is 3 long'
    printf '....\n.#..\n' >unclear.txt
    expect_refusal unclear.txt 'line 2 .*"#"'
    printf '\xff\xfe.\0.\0' >wide.txt
    expect_refusal wide.txt UTF-16
    : >empty.txt
    expect_refusal empty.txt 'no rows'
    expect_refusal missing.txt 'No such file'
    draw blank.png 9 9 "'ffffffff'"
    expect_refusal blank.png 'No shape'
    head -c 45 blank.png >cut.png
    expect_refusal cut.png damaged
}

test_limits() {
    draw vast.png 5001 5000 ''
    expect_refusal vast.png '25 million pixels'
    truncate --size 32000001 long.txt
    expect_refusal long.txt '32 MB'
    head -c 10001 /dev/zero | tr '\0' . >broad.txt
    expect_refusal broad.txt 'at most 10000'
}

run_tests
