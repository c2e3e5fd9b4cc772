"""What the pet gives as presents."""

GIFTS: dict[str, str] = {
    "pebble": """
        ...SSSS...
        .SSwwSSSs.
        SSwSSSSSss
        SSSSSSsSss
        sSSsSSSssK
        .ssssssKK.
    """,
    "leaf": """
        ......llll
        ...lllllgg
        ..lllllGgg
        .lllllGggg
        .llllGgggG
        .lllGgggG.
        .llGggggG.
        ..GgggGG..
        .G.GGG....
        G.........
    """,
    "button": """
        ..ppppp..
        .pwpppup.
        pwuuuuupU
        ppuRpRppU
        ppuppppuU
        ppuRpRppU
        pppppppuU
        .ppuuuuU.
        ..UUUUU..
    """,
    "feather": """
        .......aaa
        .....aaawA
        ....aaawAb
        ...aaawAAb
        ..aaawAAb.
        ..aawAAb..
        ..awAb....
        ..wAbb....
        .w........
        w.........
    """,
    "acorn": """
        ....N...
        ..NNNN..
        .NnNnNN.
        NnNnNnNm
        mmmmmmmm
        .tCtttn.
        .tCtttn.
        .ttttnn.
        ..ttnn..
        ...nn...
    """,
    "flower": """
        ...ppp...
        .pppwppp.
        ppwpyppwp
        pppyyYppp
        .pppYppp.
        ..ppuppp.
        ....g....
        .ll.g.gg.
        ..llggg..
        ....G....
    """,
    "shell": """
        ...pccp...
        .ccpccpcc.
        cpcpccpcpc
        cpcpccpcpu
        ccpcppcpcu
        .cpcppcpu.
        ..cppppu..
        ...uppu...
        ..ccppcu..
    """,
    "marble": """
        ..AAAA..
        .AwwAAb.
        AwaAooAb
        AAAoyAAb
        AAoyAAbb
        AooAAbbB
        .bAAbbB.
        ..bBBB..
    """,
    "clover": """
        .ll...gg.
        llll.gggg
        lllggglgG
        .lggGggG.
        ...GGG...
        .lggGggg.
        lllgGgggG
        llgg.gggG
        .gg.G.GG.
        .....G...
    """,
    "ribbon": """
        rr......rr
        rprr..rrpr
        rprrRRrrrr
        rrrRrrRrrR
        rrrrRRrrRR
        RR.rRRr.RR
        ..rrR.rr..
        .rrR..Rrr.
        .rR....Rr.
    """,
    "pinecone": """
        ....g...
        ...NN...
        .ntNntN.
        nNNnNNnN
        ntNtnNtn
        NNnNNnNm
        .ntNtnN.
        .NNnNNm.
        ..tNtN..
        ...Nm...
    """,
    "drawing": """
        wwwwwwwwww
        wwwwwwwyyw
        wwwrwwwyyw
        wwrrrwwwww
        wrrrrrwwww
        wwbwbwwgww
        wwbbbwwgww
        gggggggggg
        wwwwwwwwwS
    """,
}
