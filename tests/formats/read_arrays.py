"""Reads .npy answers with NumPy, and holds them against the JSON of the same mazes."""

import io
import json
import subprocess
import sys
import tempfile
import unittest

import numpy as np

MAZED = sys.argv.pop(1)
FLOOR, WALL, START, GOAL, SOLUTION = range(5)


def command(extension, options):
    return [MAZED, "generate", "--seed", "s", "--format", extension, *options.split()]


def generate(extension, options):
    return subprocess.run(command(extension, options), check=True, stdout=subprocess.PIPE).stdout


def array(options):
    return np.load(io.BytesIO(generate("npy", options)))


def lines(options):
    return [json.loads(line) for line in generate("ndjson", options).splitlines()]


def painted(maze):
    tiles = np.array(maze["tiles"], np.uint8)
    for x, y in maze.get("tile_solution", []):
        tiles[y, x] = SOLUTION
    for key, mark in ("tile_end", GOAL), ("tile_start", START):
        if key in maze:
            tiles[maze[key][1], maze[key][0]] = mark
    return tiles


def peak_kilobytes(extension, options):
    """Of the command alone, read again after each megabyte that it writes."""
    with subprocess.Popen(command(extension, options), stdout=subprocess.PIPE) as run:
        peak = 0
        while run.stdout.read(1 << 20):
            with open(f"/proc/{run.pid}/status", encoding="ascii") as status:
                peak = max([peak] + [int(row.split()[1]) for row in status if "VmHWM" in row])
    return peak


class Arrays(unittest.TestCase):
    def test_shapes(self):
        self.assertEqual(array("-w 3 -h 2").shape, (5, 7))
        self.assertEqual(array("-w 3 -h 2 --count 1").shape, (1, 5, 7))
        self.assertEqual(array("-w 3 -h 2 --count 12 --span 3").shape, (12, 9, 13))
        self.assertEqual(array("--size 1").dtype, np.uint8)

    def test_tiles_are_those_of_the_json(self):
        for options in [
            "-w 7 -h 4",
            "--size 6 --ends anywhere --open false",
            "--size 3 --solve --unique --split train",
            "--size 9 --length 12-20 --solve --span 2 --braid 0-60",
            "--size 11 --mask ring,heart --algo dfs,wilson --ends anywhere --solve --span 3",
        ]:
            with self.subTest(options):
                expected = [painted(maze) for maze in lines(f"{options} --count 40 --include tiles")]
                np.testing.assert_array_equal(array(f"{options} --count 40"), expected)

    def test_a_tile_solution_walks_the_floor_through_the_cells_of_the_solution(self):
        for span in 1, 2, 5:
            for maze in lines(f"--count 20 --ends anywhere --solve --include tiles --span {span}"):
                way = np.array(maze["tile_solution"])
                self.assertEqual(way[[0, -1]].tolist(), [maze["tile_start"], maze["tile_end"]])
                self.assertEqual(set(abs(np.diff(way, axis=0)).sum(axis=1)), {1})
                self.assertFalse(np.array(maze["tiles"])[way[:, 1], way[:, 0]].any())
                self.assertEqual((way[:: span + 1] // (span + 1)).tolist(), maze["solution"])

    def test_a_wrapped_solution_shows_as_in_blocks(self):
        marks = {".": FLOOR, "#": WALL, "S": START, "G": GOAL, "*": SOLUTION}
        options = "-w 6 -h 4 --wrap both --ends anywhere --solve --span 2 --count 40"
        mazes = lines(f"{options} --include text,tiles --style blocks")
        tiles = array(options)
        self.assertTrue((tiles[:, 0] == SOLUTION).any() and (tiles[:, :, 0] == SOLUTION).any())
        self.assertEqual(tiles.shape, (40, 4 * 3, 6 * 3))
        np.testing.assert_array_equal(tiles, [painted(maze) for maze in mazes])
        blocks = [[[marks[mark] for mark in row] for row in maze["text"].split()] for maze in mazes]
        np.testing.assert_array_equal(tiles, blocks)

    def test_a_file_can_be_mapped(self):
        with tempfile.TemporaryDirectory() as folder:
            generate("npy", f"--size 5 --count 3000 --unique --length 9 --solve -o {folder}/a.npy")
            mazes = np.load(f"{folder}/a.npy", mmap_mode="r")
            self.assertEqual(set((mazes >= START).sum(axis=(1, 2))), {2 * 9 - 1})
            self.assertEqual(len(np.unique(mazes[:, 1:-1, 1:-1] == WALL, axis=0)), 3000)

    def test_a_long_run_takes_no_more_memory(self):
        short = peak_kilobytes("npy", "--size 10 --count 10000")
        self.assertGreater(short, 0)
        self.assertLess(peak_kilobytes("npy", "--size 10 --count 40000"), short + 2000)


unittest.main()
