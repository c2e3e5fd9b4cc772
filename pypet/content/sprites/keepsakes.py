"""What callers leave behind."""

KEEPSAKES: dict[str, str] = {
    "bookmark": """
        ..yy
        .y..
        RRRR
        rrrR
        ryrR
        yyyR
        ryrR
        rrrR
        rrrR
        r..R
    """,
    "silk tassel": """
        ..YYY..
        ..Y.Y..
        ...Y...
        ..vvv..
        .vpvpv.
        ..YYY..
        .vvvvv.
        .vpvpv.
        vpvVvpv
        vpvVvpv
        vVvVvVv
    """,
    "conker": """
        ...OOOO...
        ..OwoOOO..
        .OOoOOOON.
        .OOOOOOON.
        lcOOOOONcl
        glcNNNNclg
        .gllcclgg.
        g.gggggG.G
        ...G..G...
    """,
    "honeycomb": """
        ..yyy.....
        .yOOOyyyy.
        yOYYYyOOOy
        yOYcYyYYOy
        .yYYyyYcYy
        ..yyyOOyy.
        .yOOyYYOy.
        .yYYyYcYy.
        ..yy.yyy..
        ......Y...
    """,
    "anchor": """
        ....yyy....
        ....y.y....
        ....yyy....
        ..bbbAbbb..
        .....A.....
        .....A.....
        b....A....b
        bb...A...bb
        .bbb.A.bbb.
        ..BBbbbBB..
    """,
    "water lily": """
        .....p.....
        ..p.pwp.p..
        ..ppuwupp..
        p.pwpwpwp.p
        ppuwwywwupp
        .pppuyuppp.
        ggguuuuuggg
        .GGgggggGG.
    """,
    "moon dust": """
        ..nnn..
        ..ntn..
        ..aaa..
        .aDDDa.
        aDDcDDa
        aDcDDya
        aDccDDa
        avvvvva
        .aaaaa.
    """,
    "jam tart": """
        ...C.CC.C...
        .CCCCCCCCCC.
        CCrrpprrrrCC
        CrrpwrrrrRRC
        CCrrrrRRRRCC
        .tCCCCCCCCt.
        .tntntntntn.
        ..ntntntnt..
    """,
    "snowflake": """
        ....AwA....
        .AA.AwA.AA.
        .Aww.w.wwA.
        ..wwwwwww..
        AA.wwaww.AA
        wwwwaAawwww
        AA.wwaww.AA
        ..wwwwwww..
        .Aww.w.wwA.
        .AA.AwA.AA.
        ....AwA....
    """,
}
