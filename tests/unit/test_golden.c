/*
 * Seed format 1. People keep URLs, so these hashes of walls, ends and solutions never change:
 * a failure here means that the code is wrong. New parameters and values add rows.
 */
#include "recipe.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    const char *recipe;
    uint64_t hash;
} Golden;

/* A golden hash covers its recipe in each setting of one of these lists. */
static const char *const sizes[] = {"size=3 seed=a", "w=7 h=5 seed=b", "size=30 seed=42",
                                    "w=131 h=40 seed=c", NULL};
static const char *const masks[] = {
    "mask=heart w=31 h=26",
    "mask=star size=27",
    "mask=disc w=20 h=9",
    "mask=ring size=18",
    "mask=diamond size=13",
    "mask=star size=5",
    "mask=1110,1011,1111 w=17 h=14",
    NULL,
};
static const char *const once[] = {"", NULL};

/* Like FNV-1a, a whole number at a time. */
static void mix(uint64_t *hash, int64_t number) {
    *hash = (*hash ^ (uint64_t)number) * UINT64_C(0x100000001b3);
    *hash ^= *hash >> 32;
}

static void mix_position(uint64_t *hash, maze_position at) {
    mix(hash, at.x);
    mix(hash, at.y);
}

static void mix_maze(uint64_t *hash, const maze *made) {
    for (int32_t y = 0; y < maze_rows(made); y++) {
        mix(hash, maze_row_length(made, y));
        for (int32_t x = 0; x < maze_row_length(made, y); x++) {
            mix(hash, maze_walls(made, x, y));
        }
    }
    maze_position start;
    maze_position end;
    if (maze_get_ends(made, &start, &end)) {
        mix_position(hash, start);
        mix_position(hash, end);
    }
    for (uint32_t index = 0; index < maze_solution_length(made); index++) {
        mix_position(hash, maze_solution_step(made, index));
    }
    maze_step step;
    for (uint32_t index = 0; maze_carving_step(made, index, &step); index++) {
        mix_position(hash, step.from);
        mix_position(hash, step.to);
    }
}

static bool has_changed(const Golden *golden, uint64_t hash) {
    if (hash != golden->hash) {
        print_error("\"%s\" gives 0x%016" PRIx64 "\n", golden->recipe, hash);
    }
    return hash != golden->hash;
}

static void expect_goldens(const Golden *goldens, size_t count, const char *const *settings) {
    int changed = 0;
    for (const Golden *golden = goldens; golden < goldens + count; golden++) {
        uint64_t hash = UINT64_C(0xcbf29ce484222325);
        uint64_t hash_by_url = hash;
        FOR_EACH(setting, settings) {
            maze *made = make("solve=1 %s %s", setting, golden->recipe);
            mix_maze(&hash, made);
            maze_error error;
            EXPECT(maze_generate_url(made, recipe_url("solve=1 %s %s", setting, golden->recipe), 0,
                                     &error));
            mix_maze(&hash_by_url, made);
            maze_free(made);
        }
        /* A URL cannot say the empty seed. */
        EXPECT(hash_by_url == hash || strcmp(golden->recipe, "seed=") == 0);
        changed += has_changed(golden, hash);
    }
    assert_int_equal(changed, 0);
}

static void algorithms_and_shapes(void **state) {
    (void)state;
    static const Golden goldens[] = {
        {"algo=kruskal", 0x888eb4e11b5c5f3b},
        {"algo=backtracker", 0x3abedb7f400d4d31},
        {"algo=prim", 0xc047341eb04ffac3},
        {"algo=hunt-and-kill", 0x7deb5c0f54392a6b},
        {"algo=growing-tree", 0x499f3e66d261159b},
        {"algo=aldous-broder", 0x56510a2ff3808bc1},
        {"algo=wilson", 0x34f956d8341a1c78},
        {"algo=sidewinder", 0xa990b2fa5da5703c},
        {"algo=binary-tree", 0x80b5118d4bb998e6},
        {"algo=eller", 0xdc0af9dde877b705},
        {"algo=division", 0x99b5fd63a3e7db48},
        {"algo=binary-tree bias=nw", 0x0e489348ceaee51b},
        {"algo=binary-tree bias=se", 0x8d1cea621e4b417c},
        {"algo=binary-tree bias=sw", 0xb1ec9334527ad959},
        {"algo=growing-tree pick=0", 0xebfb5bda77880842},
        {"algo=growing-tree pick=85", 0x682f542afb8f0636},
        {"algo=growing-tree pick=100", 0xf61a2ad3015a1456},
        {"algo=growing-tree pick=oldest", 0x57e735d10cdf0bd0},
        {"algo=growing-tree pick=middle", 0xf0f93935a921a8c9},
        {"algo=backtracker origin=0,1", 0x684954764e83efca},
        {"algo=prim origin=0,1", 0xe283a14bfb900ea8},
        {"algo=hunt-and-kill origin=0,1", 0x4aa7e491987e7f54},
        {"algo=growing-tree origin=0,1", 0xe8955a8df90a2d0f},
        {"algo=kruskal shape=hex", 0x1707cce45cc32cf2},
        {"algo=backtracker shape=hex", 0x17db9af6722fb285},
        {"algo=prim shape=hex", 0x79b3ed7e996a9eb4},
        {"algo=hunt-and-kill shape=hex", 0x9e85f860a91af91f},
        {"algo=growing-tree shape=hex", 0xc134982d44b68ace},
        {"algo=aldous-broder shape=hex", 0x479d53cd4b26408a},
        {"algo=wilson shape=hex", 0x2b9a56f4a15eefe9},
        {"algo=kruskal shape=triangle", 0xb2999c667421ae27},
        {"algo=backtracker shape=triangle", 0x567d865183cefd1f},
        {"algo=prim shape=triangle", 0xa25b57a3fbc92df6},
        {"algo=hunt-and-kill shape=triangle", 0xf857b8bedb601d92},
        {"algo=growing-tree shape=triangle", 0x3b311e16310190ce},
        {"algo=aldous-broder shape=triangle", 0xf1e2b13848a2c733},
        {"algo=wilson shape=triangle", 0xa59264daff1be3c4},
        {"algo=kruskal shape=circle", 0xa2b2bfe32ea596f1},
        {"algo=backtracker shape=circle", 0x89d2832cc4715795},
        {"algo=prim shape=circle", 0x4dfdf7d16a421b34},
        {"algo=hunt-and-kill shape=circle", 0xb783132d11ddebac},
        {"algo=growing-tree shape=circle", 0x4a121c8de60c9544},
        {"algo=aldous-broder shape=circle", 0xeac795894b580244},
        {"algo=wilson shape=circle", 0xe0301c3f88a5a64b},
    };
    expect_goldens(goldens, COUNT_OF(goldens), sizes);
}

static void algorithms_under_masks(void **state) {
    (void)state;
    static const Golden goldens[] = {
        {"algo=kruskal shape=square", 0x0aaed7daa94ac976},
        {"algo=backtracker shape=square", 0x01b953927cfd957a},
        {"algo=prim shape=square", 0x0753b0d76b63a162},
        {"algo=hunt-and-kill shape=square", 0xf0b163f10bcfcf7d},
        {"algo=growing-tree shape=square", 0xccc0108f4a03c387},
        {"algo=aldous-broder shape=square", 0x23502c327dc41d6f},
        {"algo=wilson shape=square", 0x7211c7b7062e7dcb},
        {"algo=kruskal shape=hex", 0x6d7aaa9a06f09cd7},
        {"algo=backtracker shape=hex", 0x21ab97d8bc80a01c},
        {"algo=prim shape=hex", 0x257dc0befdc5c74f},
        {"algo=hunt-and-kill shape=hex", 0xbf994bd17577c039},
        {"algo=growing-tree shape=hex", 0xc6edafe5205f6b12},
        {"algo=aldous-broder shape=hex", 0x7319f3bedddcbefd},
        {"algo=wilson shape=hex", 0x9e7ac1a2ec14e6c9},
        {"algo=kruskal shape=triangle", 0x72d2f60ae034fb96},
        {"algo=backtracker shape=triangle", 0xb3ff579acee5b200},
        {"algo=prim shape=triangle", 0x7d13e85441fdee49},
        {"algo=hunt-and-kill shape=triangle", 0x43121eabab5516cf},
        {"algo=growing-tree shape=triangle", 0x1f160eef51fbd6e7},
        {"algo=aldous-broder shape=triangle", 0x3a97561f3adca97d},
        {"algo=wilson shape=triangle", 0xae329543b7596f48},
    };
    expect_goldens(goldens, COUNT_OF(goldens), masks);
}

static void loops_ends_difficulty_and_windows(void **state) {
    (void)state;
    static const Golden goldens[] = {
        {"braid=1", 0x499233695933200d},
        {"braid=50", 0x2b3617f2ebb4f92c},
        {"braid=100", 0xa79205f65f38b495},
        {"braid=60 shape=hex", 0x72b3112eb59ad1d1},
        {"braid=60 shape=triangle", 0xab9c83806ccbde25},
        {"braid=60 shape=circle", 0x16fa9cd0955e63a9},
        {"difficulty=easy", 0xae1cbf33ad6a3e1f},
        {"difficulty=medium", 0xdb191e902490ca27},
        {"difficulty=hard", 0x065bfe619f13ba46},
        {"difficulty=hard ends=longest braid=20", 0x52ef789e6723d739},
        {"difficulty=easy ends=random shape=circle", 0x3314f4bf17896af6},
        {"start=1,1", 0xc32b28da4d5738f6},
        {"end=0,1", 0x05573f3f3f978020},
        {"start=1,0 end=0,0 open=0", 0x6a3a4a55cdc5579b},
        {"ends=sides shape=square", 0xda7b530a2b84bbb7},
        {"ends=sides shape=hex", 0x41ec67e8ad2e485a},
        {"ends=sides shape=triangle", 0x74e12bc1f54138ba},
        {"ends=sides shape=circle", 0xf05eef6f27afb0a7},
        {"ends=center shape=square", 0x804f5245b337f007},
        {"ends=center shape=hex", 0x8d44ac59044bc7e0},
        {"ends=center shape=triangle", 0xb928572d8b501313},
        {"ends=center shape=circle", 0x5d4d51d102cc2b50},
        {"ends=longest shape=square", 0xb49239cda9e7f977},
        {"ends=longest shape=hex", 0x1ad40402a06fdd31},
        {"ends=longest shape=triangle", 0x1f238bcabc766ce3},
        {"ends=longest shape=circle", 0x825f6b0c326f0099},
        {"ends=random shape=square", 0xcb7ed0f5ccf13706},
        {"ends=random shape=hex", 0xdc7e3e89fcd585f5},
        {"ends=random shape=triangle", 0x8a6c008e59e22d75},
        {"ends=random shape=circle", 0x7f571fe389459fea},
        {"solve=0 algo=sidewinder from_row=0", 0x3bd0d97cfac33d4a},
        {"solve=0 algo=sidewinder from_row=999999999999999", 0xfa9f01bef36cb822},
        {"solve=0 algo=binary-tree from_row=0", 0x274ebf81c234a960},
        {"solve=0 algo=binary-tree from_row=999999999999999", 0x32ea08955101856d},
        {"solve=0 algo=binary-tree bias=nw from_row=0", 0x4c8e9d248587dfef},
        {"solve=0 algo=binary-tree bias=nw from_row=999999999999999", 0x6763436473ab891d},
    };
    expect_goldens(goldens, COUNT_OF(goldens), sizes);
}

static void ends_under_masks(void **state) {
    (void)state;
    static const Golden goldens[] = {
        {"ends=sides", 0x3a4ad57936aca26a},
        {"ends=center", 0x5cc3a61a154153df},
        {"ends=longest", 0x8db8e2335fcb3e98},
        {"ends=random", 0x0279ee994cd6f66d},
        {"ends=random shape=hex braid=40", 0x18f3ee5339fa8695},
        {"ends=longest shape=triangle difficulty=medium", 0x4ec33d27fc1c8d6f},
    };
    expect_goldens(goldens, COUNT_OF(goldens), masks);
}

static void puzzles_and_weaves(void **state) {
    (void)state;
    static const Golden goldens[] = {
        {"algo=puzzle difficulty=easy", 0xe23d6c0f0d55ca0e},
        {"algo=puzzle", 0x7b9e4499bbf0b8da},
        {"algo=puzzle difficulty=hard", 0x486ff2a27759122c},
        {"algo=puzzle difficulty=easy shape=hex ends=tips", 0xede316fa29d57b8a},
        {"algo=puzzle difficulty=hard shape=hex ends=sides", 0x61bab89dab882323},
        {"algo=puzzle difficulty=hard shape=triangle ends=random", 0xa4643439cc362ff9},
        {"algo=puzzle difficulty=hard shape=circle ends=center", 0x997e3d6a7b9fdb4b},
        {"algo=puzzle shape=circle ends=tips", 0xbdc1ebf4f7b29423},
        {"algo=puzzle braid=30", 0x5eb3a1226b23b649},
        {"algo=puzzle braid=90", 0x88c343f9e7cbb603},
        {"algo=puzzle difficulty=hard weave=60", 0xb4fed855fe8cf31e},
        {"weave=1", 0x7fa321871c43abde},
        {"weave=100", 0xbbaef61e2700a9d0},
        {"weave=70 ends=center braid=40", 0x48d7423719226810},
        {"weave=70 difficulty=hard", 0xe5183b1a334c0905},
        {"weave=70 algo=backtracker", 0x41e77fa9e371e2c1},
        {"weave=70 algo=prim", 0xb0741f0b4951e896},
        {"weave=70 algo=hunt-and-kill", 0xcdc37f94309f5a15},
        {"weave=70 algo=growing-tree", 0xec26e361979c6bee},
        {"weave=70 algo=aldous-broder", 0x24faa26aec8149c3},
        {"weave=70 algo=wilson", 0xc746639d979de8c3},
    };
    expect_goldens(goldens, COUNT_OF(goldens), sizes);
    static const Golden masked[] = {
        {"ends=tips", 0x3372f7b661a8f647},
        {"ends=tips shape=hex", 0xc79d0a21317f3b1c},
        {"ends=tips shape=triangle", 0x6979b7e02ff41cd4},
        {"weave=100", 0x329d662e475ecfb8},
        {"algo=puzzle difficulty=hard ends=tips", 0x15f815fe70c45195},
        {"algo=puzzle difficulty=easy weave=50", 0x1fb8ab918980e46a},
    };
    expect_goldens(masked, COUNT_OF(masked), masks);
    static const Golden singles[] = {
        {"algo=puzzle difficulty=hard size=400", 0xef93fa48c882c814},
        {"algo=puzzle difficulty=easy size=5 seed=z-125", 0xd5326a449bc697d2}};
    expect_goldens(singles, COUNT_OF(singles), once);
}

static void outlines_and_bridges(void **state) {
    (void)state;
    static const char *const cells[] = {"shape=square", "shape=hex", "shape=triangle", NULL};
    static const Golden goldens[] = {
        {"mask=triangle invert=0", 0x72bebb72a495a4c0},
        {"mask=hexagon invert=0", 0xb8079308bcdb25a5},
        {"mask=triangle w=40 h=auto", 0x1741124cf0100f5b},
        {"mask=hexagon w=auto h=33", 0x4f5bda623016fbf9},
        {"mask=star w=auto h=25", 0x608410f20996ed10},
        {"w=auto h=17", 0x6f8256f984a02d21},
        {"mask=ring invert=1", 0x2b580f1eb2386005},
        {"mask=heart invert=1 w=31 h=26", 0x45d99668b4719652},
        {"mask=X..X,..XX,X... invert=0", 0xd6257ba114e302d8},
        {"mask=9x6.gA.C_.CAw w=31 h=auto", 0x4467b985bcb562b4},
        {"mask=10101,00000,01001,10010 w=33 h=21", 0x1facf43e6700bbeb},
        {"mask=10101,01010,10101 w=5 h=3", 0x6166b115967ab07a},
        {"mask=1000,0000 size=2", 0xe5902fba7fb91f00},
        {"text=Emma", 0x2e87a888573cfe82},
        {"text=Emma invert=1", 0x70448012f25aa9d9},
        {"text=Emma w=45", 0x4c73e797eb15018f},
        {"text=Hi+there|a||you+all", 0x8735fc5ca4a0e1d3},
        {"text=Hi|Grandma", 0x4f429eaf69ed1de4},
        {"text=Merry|Christmas|Sam w=90", 0x40f995d7819030f9},
        {"text=Hi|you invert=1", 0x8cf0e0bee5d6f348},
        {"text=ABCDEFGHIJKLMNOPQRSTUVWXYZ", 0x2ae7099a159c9a76},
        {"text=abcdefghijklmnopqrstuvwxyz", 0x6e76adb5e217ec5b},
        {"text=0123456789♥€£$%25", 0xc39812d1731998a0},
        {"text=.,:;!%3F¡¿'\"„-_·()[]/…%26", 0x5ce9d1a339795abc},
        {"text=@%23*%2B=<>«»°", 0x8877030d0055960f},
        {"text=ÆæŒœØøßẞÐðđÞþŁłĦħŊŋŦŧƏəďťľĽģįıȷ", 0xc268bb2bb15ef51e},
        {"text=ÀàÍíÊîÕñĀūĞğİżÜïÅůŐűŠřȘțÇķĄę", 0xca371c65e01d11e1},
    };
    expect_goldens(goldens, COUNT_OF(goldens), cells);
}

static void splits_and_lengths(void **state) {
    (void)state;
    static const char *const roomy[] = {"size=6 seed=a", "w=9 h=7 seed=b", "size=30 seed=42",
                                        "mask=heart w=31 h=26 seed=c", NULL};
    static const Golden goldens[] = {
        {"ends=anywhere", 0xdc3b40121f88394d},
        {"ends=anywhere start=4,4 shape=hex", 0xf2932d6e90089744},
        {"length=21", 0x69067916b30ff3e5},
        {"length=5-14 braid=30 algo=backtracker", 0x0945b31f3c6646a4},
        {"length=7 end=4,4 weave=100", 0x1ef65467e50ff482},
        {"length=12 difficulty=hard shape=triangle split=train", 0x4bf3a3f1d35c4190},
        {"split=train", 0x2c546c1bc9821392},
        {"split=validation algo=wilson shape=hex", 0xe3960812ae1d5871},
        {"split=test weave=50 ends=random", 0x502b84ab44bf8ec7},
        {"split=test difficulty=easy", 0xc5d9394bff29beaa},
    };
    expect_goldens(goldens, COUNT_OF(goldens), roomy);
    static const Golden singles[] = {
        {"shape=circle size=9 split=test length=9", 0x5f483bd7baafdf08},
        {"size=5 length=17 difficulty=medium", 0x6cfbe4d8c84bf60f},
    };
    expect_goldens(singles, COUNT_OF(singles), once);
}

static void wraps(void **state) {
    (void)state;
    static const Golden goldens[] = {
        {"wrap=x", 0x6d9026e3062b2f35},
        {"wrap=y", 0x706b9f7946117256},
        {"wrap=both", 0xa07dc55048acb72d},
        {"wrap=x ends=random", 0xf7fca610737dcb0f},
        {"wrap=y ends=random", 0x848bbf14dd94d26a},
        {"wrap=both algo=backtracker", 0xdadb6cb6099f996f},
        {"wrap=both algo=prim ends=center", 0xbb616cb7ced3561e},
        {"wrap=both algo=hunt-and-kill ends=random", 0x493c1b26f9dfa7ce},
        {"wrap=both algo=growing-tree ends=longest", 0x52748b0be91a473d},
        {"wrap=x algo=aldous-broder ends=tips", 0x83801a46f9770641},
        {"wrap=y algo=wilson ends=sides", 0x0b5ce5f7adb919ff},
        {"wrap=both algo=puzzle difficulty=hard", 0x779e40a520f8e79f},
        {"wrap=both braid=40 difficulty=hard", 0xd74ba581914f6e09},
    };
    expect_goldens(goldens, COUNT_OF(goldens), sizes);
    static const Golden masked[] = {{"wrap=x", 0x68a63e7d79f467de},
                                    {"wrap=x ends=random", 0x5ed538b3e60cfa44},
                                    {"wrap=both", 0x86f2c44f30e3e6b8}};
    expect_goldens(masked, COUNT_OF(masked), masks);
    static const Golden woven[] = {{"wrap=both weave=100", 0xe22f253deaf97438},
                                   {"wrap=x weave=60 algo=puzzle", 0xb902f7b5e69874a5}};
    expect_goldens(woven, COUNT_OF(woven), once);
}

static void levels(void **state) {
    (void)state;
    static const Golden on_any_grid[] = {
        {"solve=0 algo=world", 0xa5610cacc85ea951},
        {"solve=0 algo=world from_row=-1000000000000000 from_col=1000000000000000",
         0xf9c700b380db0d7b},
        {"solve=0 algo=world from_row=999999999999999 from_col=-20", 0xc547ba15d432924b},
        {"prune=35", 0x5a42169350e9e5eb},
        {"solve=0 ends=none prune=100", 0x6e61ad1591a0a397},
        {"prune=70 shape=hex braid=20", 0x925fb3ae2c0e0f0c},
        {"prune=70 shape=circle", 0x548d519f1b90e565},
    };
    expect_goldens(on_any_grid, COUNT_OF(on_any_grid), sizes);
    static const char *const roomy[] = {"w=13 h=10 seed=a", "size=30 seed=42", "w=131 h=40 seed=c",
                                        NULL};
    static const Golden with_rooms[] = {
        {"rooms=8", 0xafdf735ce1b56183},
        {"solve=0 ends=none rooms=8 prune=70", 0xd819a26c47b743f8},
        {"rooms=500 room_size=2-12 algo=backtracker", 0xfe091bbf66ece9b6},
        {"rooms=8 algo=wilson mask=heart", 0x20f6b473c50557e9},
        {"rooms=8 hub=3 algo=puzzle ends=center", 0x943699936cce8261},
        {"rooms=8 weave=100 wrap=x", 0x46e7bb32f8f7e491},
        {"hub=4 braid=50", 0xf903be04e659f1ea},
        {"hub=4 shape=hex difficulty=hard", 0x0cd0f43d2bb5e76d},
        {"hub=4 shape=triangle algo=prim", 0x2424e870779ef700},
        {"hub=4 shape=circle ends=center", 0xbc788030e04f85a4},
    };
    expect_goldens(with_rooms, COUNT_OF(with_rooms), roomy);
    static const Golden cramped[] = {
        {"size=10 hub=8 ends=anywhere start=5,5", 0x45904217a6096723},
        {"w=45 h=30 rooms=1 mask=000000001,000000000,000000000,000000000,000000000,000000000",
         0x3bced9fd530c492b},
    };
    expect_goldens(cramped, COUNT_OF(cramped), once);
}

static void orders_of_carving(void **state) {
    (void)state;
    static const char *const grids[] = {"include=carving w=9 h=7 seed=b", "include=carving size=30",
                                        NULL};
    static const Golden goldens[] = {
        {"algo=kruskal", 0xf356cb789a1e27a6},
        {"algo=backtracker", 0x2d1140c7d12ccc40},
        {"algo=prim", 0x433bef7671605359},
        {"algo=hunt-and-kill", 0xe9453ba841433303},
        {"algo=growing-tree", 0xe65ec4ea22e16cc6},
        {"algo=aldous-broder", 0x52429752382eecaa},
        {"algo=wilson", 0x41f17a2c48e8ed4a},
        {"algo=sidewinder", 0x2853ed2e421d3dd5},
        {"algo=binary-tree", 0x70d3f5859d5bae15},
        {"algo=eller", 0x6099f750f8f23433},
        {"algo=division", 0x125a9c05b03a5a80},
        {"algo=puzzle", 0x2f806415a46c8065},
        {"algo=binary-tree bias=sw", 0x7d026ec2fce79fa9},
        {"algo=division braid=50", 0x1c09ce7ad18174ca},
        {"shape=circle braid=50", 0x8e09038629ae8fd7},
        {"shape=hex mask=heart difficulty=hard", 0xcbef396b89736b4c},
        {"wrap=both weave=100", 0x19d398220aca3aaf},
        {"algo=backtracker rooms=4 prune=30", 0xd283579d4737f42a},
        {"algo=backtracker weave=70", 0xca327f2dac4d2e35},
    };
    expect_goldens(goldens, COUNT_OF(goldens), grids);
}

static void series_and_implied_ends(void **state) {
    (void)state;
    static const Golden goldens[] = {
        {"count=7&size=5-16&braid=90-0", 0xb4642698ee69ad7d},
        {"count=7&first=3&w=9-20&h=8&weave=0-100&difficulty=easy,medium,hard", 0x21d49297250544ff},
        {"count=7&first=2&shape=square,hex,triangle&algo=puzzle,prim&mask=none,heart",
         0xdfe5963156650678},
        {"count=7&size=3&unique&first=5", 0x27e57d442e4c5d72},
        {"count=7&rooms=3&prune=70", 0xae940f36e64dcd4c},
        {"count=7&weave=100&wrap=both", 0x4bb442b1541ada0e},
    };
    maze *made = maze_new();
    int changed = 0;
    for (const Golden *golden = goldens; golden < goldens + COUNT_OF(goldens); golden++) {
        uint64_t hash = UINT64_C(0xcbf29ce484222325);
        for (uint32_t index = 0; index < 7; index++) {
            maze_error error;
            assert_true(maze_generate_url(made, golden->recipe, index, &error));
            mix_maze(&hash, made);
        }
        changed += has_changed(golden, hash);
    }
    maze_free(made);
    assert_int_equal(changed, 0);
}

static void seeds_and_large_grids(void **state) {
    (void)state;
    static const Golden goldens[] = {
        {"seed=", 0xc315921d01113a5a},
        {"seed=0", 0x252d1f6e2c3ed4e9},
        {"seed=-1", 0xd166347e80d89c2f},
        {"seed=2027-01-02", 0x566f56aa195ae0e7},
        {"seed=Łucja", 0x225dca5bb86a0cab},
        {"algo=kruskal size=700", 0xfb842223b3dcd6c7},
        {"algo=prim size=700", 0x7a034a339462d873},
        {"algo=growing-tree size=400", 0xd36a181bd3443531},
        {"algo=division w=10000 h=9", 0xdbe88a844163b39c},
        {"algo=sidewinder w=10000 h=9", 0x64b156a0b073fd05},
        {"algo=eller w=10000 h=9", 0xe25fb3028a8e1eb4},
        {"shape=circle size=401", 0x909622e3090084e9},
    };
    expect_goldens(goldens, COUNT_OF(goldens), once);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(algorithms_and_shapes),
        cmocka_unit_test(algorithms_under_masks),
        cmocka_unit_test(loops_ends_difficulty_and_windows),
        cmocka_unit_test(ends_under_masks),
        cmocka_unit_test(puzzles_and_weaves),
        cmocka_unit_test(outlines_and_bridges),
        cmocka_unit_test(splits_and_lengths),
        cmocka_unit_test(wraps),
        cmocka_unit_test(levels),
        cmocka_unit_test(orders_of_carving),
        cmocka_unit_test(series_and_implied_ends),
        cmocka_unit_test(seeds_and_large_grids),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
