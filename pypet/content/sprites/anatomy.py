"""Crests and clothes that are fixed to the procedural body."""

ANATOMY: dict[str, str] = {
    "bud": """
        .p.
        pyp
        .p.
    """,
    "sprout": """
        .......lll.
        .lll..llllg
        lllll.lllgg
        llllg.lggg.
        .gggggGgg..
        .....G.....
        .....G.....
    """,
    "daisy": """
        ..www..
        ..www..
        wwyyyww
        wwyyYww
        .wwYww.
        .ww.ww.
    """,
    "blossom": """
        ..ppp..
        ..pwp..
        pppyppp
        pwyyYwp
        .ppYpp.
        .pp.pp.
    """,
    "marigold": """
        ..ooo..
        ..ooo..
        oooyooo
        ooywyoo
        .ooyoo.
        .oo.oo.
    """,
    "thistle flower": """
        .p.p.p.
        vpvpvpv
        .vvvvV.
        ..glg..
        ..gGG..
        ...G...
    """,
    "crest star": """
        ....y....
        ...yyy...
        yyyywyyyy
        .yywwyyY.
        ..yyyyY..
        .yyyYyyY.
        .yY...YY.
    """,
    "cane": """
        .tt.
        t..t
        t..t
        t...
        t...
        t...
        t...
        t...
        t...
        t...
        t...
        t...
        t...
        t...
        t...
        t...
        t...
    """,
    "basket": """
        ttttttttttttttttt
        nNnnNnnNnnNnnNnnN
        .tnttnttnttnttnt.
        .NnnNnnNnnNnnNnn.
        ..nttnttnttnttn..
        ...NNNNNNNNNNN...
    """,
    "bindle": """
        .r.r.........
        ..r..........
        .rrrnn.......
        rwrrr.nn.....
        rrrwrr..nn...
        rrrrrR....nn.
        rwrrwR......n
        .RRRR........
    """,
}
